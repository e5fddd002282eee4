"""Text typed into the window, through SDL's own support for IMEs."""

import pygame

from game.engine.ports import Ending, Typed

_EVENTS = (pygame.TEXTINPUT, pygame.TEXTEDITING, pygame.KEYDOWN)


class WindowEntry:
    def __init__(self) -> None:
        self._text = self._composing = ""
        self._focused = False

    def place(self, box: tuple[float, float, float, float]) -> None:
        pygame.key.set_text_input_rect(box)

    def focus(self, wanted: bool) -> None:
        self._focused = wanted
        pygame.event.clear(pygame.TEXTINPUT)  # Such as the space that opened the field.

    def replace(self, text: str) -> None:
        self._text, self._composing = text, ""

    def poll(self) -> Typed | None:
        events = pygame.event.get(_EVENTS) if self._focused else []
        ending: Ending = ""
        for event in events:
            if event.type == pygame.TEXTINPUT:
                self.replace(self._text + event.text)
            elif event.type == pygame.TEXTEDITING:
                self._composing = event.text
            elif not self._composing:
                ending = self._key(event.scancode) or ending
        typed = Typed(self._text + self._composing, bool(self._composing), True, ending)
        return typed if events else None

    def close(self) -> None:
        self.replace("")
        self._focused = False

    def _key(self, scancode: int) -> Ending:
        if scancode == pygame.KSCAN_BACKSPACE:
            self._text = self._text[:-1]
        if scancode in (pygame.KSCAN_RETURN, pygame.KSCAN_KP_ENTER):
            return "submit"
        leaving = pygame.KSCAN_ESCAPE, pygame.KSCAN_TAB, pygame.KSCAN_DOWN
        return "leave" if scancode in leaving else ""
