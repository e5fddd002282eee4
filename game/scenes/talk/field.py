"""A line of typed text. The system's own field takes the keys; the game draws the result."""

from collections.abc import Callable

from game.engine.canvas import Box
from game.engine.input import InputEvent
from game.engine.ports import Typed
from game.engine.ui import Ui
from game.scenes.context import Game
from game.view.palette import FADED, INK, VERMILION

_LONGEST = 80


class Field:
    """`shown` turns what was typed into what is displayed, except while an IME is composing."""

    def __init__(
        self,
        game: Game,
        ui: Ui,
        label: str,
        submit: Callable[[], object],
        shown: Callable[[str], str] = str,
        eager: bool = True,
    ) -> None:
        self._game, self._ui, self._entry = game, ui, game.engine.host.entry
        self._label, self._submit, self._shown = label, submit, shown
        self.text = ""
        self.focused = self._composing = self._attached = False
        # A phone's keyboard comes only when it is asked for.
        self._wants_focus = eager and game.input.last_used in ("keys", "mouse")

    @property
    def displayed(self) -> str:
        return self.text if self._composing else self._shown(self.text)

    def replace(self, text: str) -> None:
        self.text, self._composing = text[:_LONGEST], False
        self._entry.replace(self.text)

    def leave(self) -> None:
        """Give the keys back to the game."""
        self._focus(False)

    def handle(self, event: InputEvent) -> bool:
        if not isinstance(event, Typed):
            return False
        self.text, self._composing, self.focused = event[:3]
        if len(self.text) > _LONGEST:
            self.replace(self.text)
        if event.ending == "submit":
            self._submit()
        elif event.ending == "leave":
            self._focus(False)
        return True

    def draw(self, box: Box, size: float = 30) -> None:
        ui, text = self._ui, self.displayed
        if ui is self._game.stack.top.ui:
            self._attach(box)
        ui.panel(box, "well")
        ui.target(box, self._label, lambda: self._focus(True))
        while ui.canvas.typeface.width(text, size) > box.width - 28:
            text = text[1:]
        left = box.left + 12
        if text:
            ui.label(text, left, box.centery, size, INK, "left")
        else:
            ui.label(self._label, left + 6, box.centery, 17, FADED, "left")
        if self.focused:
            caret = left + ui.canvas.typeface.width(text, size) + 1
            ui.canvas.fill(Box(caret, box.top + 10, 2, box.height - 20), VERMILION)

    def _attach(self, box: Box) -> None:
        if self._game.engine.place_entry(box) or not self._attached:
            self._attached = True
            self.replace(self.text)
            self._focus(self._wants_focus)

    def _focus(self, wanted: bool) -> None:
        self.focused = self._wants_focus = wanted
        if wanted:
            self._ui.targets.focus = self._label
        self._entry.focus(wanted)
