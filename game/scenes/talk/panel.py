"""A part of a dialog's paper: a line, a card or a way to answer."""

from abc import ABC, abstractmethod

from game.engine.canvas import Box
from game.engine.input import InputEvent
from game.engine.ui import Ui
from game.scenes.context import Game


class Panel(ABC):
    def __init__(self, game: Game, ui: Ui) -> None:
        self.game, self.ui = game, ui

    @property
    def raised(self) -> bool:
        """Whether it must stand at the top of the screen, clear of a phone's keyboard."""
        return False

    @abstractmethod
    def height(self, width: float) -> float:
        """The room it needs."""

    @abstractmethod
    def draw(self, box: Box) -> None: ...

    def handle(self, event: InputEvent) -> bool:
        """Return whether the event was used up."""
        return False

    def update(self) -> None:  # noqa: B027
        """One step."""
