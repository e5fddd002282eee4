"""What the journal's pages share."""

from collections.abc import Callable, Iterator, Sequence
from typing import TypeVar

from game.engine import layout
from game.engine.canvas import Box, Canvas
from game.engine.input import InputEvent
from game.engine.ui import TOUCH, Ui
from game.scenes.context import Game
from game.scenes.overlay import Overlay
from game.scenes.talk.panel import Panel
from game.view.pager import draw_pager
from game.view.sheet import draw_sheet, sheet_room
from game.view.tall import Tall

T = TypeVar("T")
MakePanel = Callable[[Ui], Panel]
_GAP = 8
_DEAL = 2  # Cards laid down a frame, so that no frame has many new pictures to rasterise.


class Page:
    """A list. What is chosen from it shows on the facing page, or on a slip if there is none."""

    folded = True  # False where it needs the whole spread.

    def __init__(self, game: Game, ui: Ui) -> None:
        self.game, self.ui = game, ui
        self.memory = game.profile.memory
        self.has_facing = False
        self.leaf = self._dealt = 0
        self._chosen: tuple[str, Panel] | None = None
        self.prepare()

    @property
    def seconds(self) -> float:
        return next(scene.age for scene in self.game.stack.scenes if scene.ui is self.ui)

    def prepare(self) -> None:
        """Read what the page shows."""

    def draw(self, box: Box) -> None:
        raise NotImplementedError

    def draw_facing(self, box: Box) -> None:
        if self._chosen:
            panel = self._chosen[1]
            panel.draw(layout.centered(box, box.width, panel.height(box.width), 0))

    def handle(self, event: InputEvent) -> bool:
        return False

    def show(self, title: str, make: MakePanel) -> None:
        if self.has_facing:
            self._chosen = title, make(self.ui)
        else:
            self.game.stack.push(Slip(self.game, title, make))

    def suggest(self, title: str, make: MakePanel) -> None:
        """Fill the facing page, if nothing has been chosen for it."""
        if self.has_facing and self._chosen is None and self._dealt:
            self.show(title, make)

    def cells(
        self, box: Box, things: Sequence[T], width: float, height: float
    ) -> Iterator[tuple[T, Box]]:
        """This leaf's share of the things, each with a cell of about that size."""
        columns = max(1, int((box.width + _GAP) // (width + _GAP)))
        rows = max(1, int((box.height + _GAP) // (height + _GAP)))
        if len(things) > columns * rows:
            rows = max(1, int((box.height - TOUCH) // (height + _GAP)))
            leaves = -(-len(things) // (columns * rows))
            self.leaf = min(self.leaf, leaves - 1)
            draw_pager(self.ui, box, self.leaf, leaves, self.turn_to)
        else:
            self.leaf = 0
        box.height = min(box.height, rows * (height * 1.2 + _GAP))
        first = self.leaf * columns * rows
        shown = things[first : first + self._dealt]
        self._dealt += _DEAL
        return zip(shown, layout.grid(box, columns, rows, _GAP), strict=False)

    def deal(self, leaf: int) -> None:
        self.leaf, self._dealt = leaf, 0

    def turn_to(self, leaf: int) -> None:
        self.deal(leaf)
        self.game.sound("page")


class Slip(Overlay):
    """One panel on a sheet of its own."""

    name = "slip"

    def __init__(self, game: Game, title: str, make: MakePanel) -> None:
        super().__init__(game)
        self._title, self._panel = title, make(self.ui)
        self._tall = Tall()

    def draw(self, canvas: Canvas, blend: float) -> None:
        width = 740 if canvas.height < 520 else 460
        height = self._panel.height(sheet_room(canvas, width, 0).width)
        self._panel.draw(draw_sheet(self.ui, self._title, width, height, self.close, self._tall))
        self._tall.finish(self.ui)
