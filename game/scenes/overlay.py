"""A scene that lies over another until it is closed."""

from game.engine.input import InputEvent, Press
from game.scenes.context import GameScene


class Overlay(GameScene):
    overlay = True
    rests = True
    closes_on: tuple[str, ...] = ("menu", "back")

    def close(self) -> None:
        self.game.stack.pop()

    def handle(self, event: InputEvent) -> None:
        if isinstance(event, Press) and event.action in self.closes_on:
            self.game.sound("ui-back")
            self.close()
