"""A picture of a player's own level, with what is wrong with it, before it is played."""

from collections.abc import Callable, Sequence
from functools import partial

from game.content.uploads import Upload
from game.engine import layout
from game.engine.canvas import Box, Canvas
from game.engine.ui import TOUCH, Ui
from game.scenes.context import Game
from game.scenes.custom.share import share
from game.scenes.overlay import Overlay
from game.view.fitting import shortened
from game.view.makers.pins import draw_pin
from game.view.pager import draw_pager, paginate
from game.view.palette import FADED, PINE, RUST
from game.view.sheet import draw_sheet, sheet_room

_MOST_NOTES = 40
_LONGEST_NOTE = 150
_INDENT = 36


class Proof(Overlay):
    """Without `play`, the notes say why it cannot be played. `extra` is one more button."""

    name = "proof"

    def __init__(
        self,
        game: Game,
        upload: Upload,
        picture: Callable[[Ui, Box], object],
        about: str,
        notes: Sequence[str],
        play: Callable[[], object] | None,
        extra: tuple[str, Callable[[], object]] | None = None,
    ) -> None:
        super().__init__(game)
        self._upload, self._picture, self._about, self._play = upload, picture, about, play
        self._extra, self._count, self._page = extra, len(notes), 0
        self._notes = [
            note[0].upper() + note[1:_LONGEST_NOTE] + "…" * (len(note) > _LONGEST_NOTE)
            for note in notes[:_MOST_NOTES]
        ]
        self.ui.targets.focus = "Play" if play else "Pick a file"

    def show(self) -> None:
        """A corrected file takes the place of the last one."""
        if isinstance(self.game.stack.top, Proof):
            self.game.stack.pop()
        self.game.stack.push(self)

    def draw(self, canvas: Canvas, blend: float) -> None:
        if self is not self.game.stack.top:
            return
        ui, size = self.ui, (620, 720) if canvas.portrait else (960, 480)
        title = shortened(canvas, self._upload.title, 26, sheet_room(canvas, *size).width - 64)
        body = draw_sheet(ui, title, *size, self.close)
        if canvas.portrait:
            frame = layout.take_top(body, body.height * 0.4, 10)
        else:
            frame = layout.take_left(body, body.width * 0.52, 20)
        ui.panel(frame, "night")
        self._picture(ui, layout.inset(frame, 14))
        self._draw_buttons(layout.take_bottom(body, 52, 10))
        if body.height > 240 or not self._notes:
            ui.paragraph(self._about, body, 17, FADED)
        self._draw_notes(body)

    def _draw_buttons(self, row: Box) -> None:
        first, *others = layout.grid(row, 1 + bool(self._play) + bool(self._extra), 1, 8)
        if self._play is None:
            pick = self.game.engine.host.page.pick_file
            self.ui.button(first, "Pick a file", pick, style="primary", size=20)
        else:
            self.ui.button(first, "Play", self._play, "play", "primary", 20)
            self.ui.button(others[0], "Share", partial(share, self.game, self._upload), size=20)
        if self._extra:
            self.ui.button(others[-1], *self._extra, size=20)

    def _draw_notes(self, box: Box) -> None:
        ui, heading = self.ui, layout.take_top(box, 40)
        if self._play is None:
            verdict = "It cannot be played yet"
        else:
            verdict = f"{self._count} to look at" if self._count else "No mistakes found"
        ui.label(verdict, heading.left, heading.centery, 20, RUST if self._count else PINE, "left")
        heights = [ui.paragraph_height(note, box.width - _INDENT, 17) + 10 for note in self._notes]
        pages = paginate(heights, box.height - (TOUCH + 8) * (sum(heights) > box.height))
        self._page %= len(pages)
        if len(pages) > 1:
            draw_pager(ui, box, self._page, len(pages), partial(setattr, self, "_page"))
        for index in pages[self._page]:
            row = layout.take_top(box, heights[index])
            draw_pin(ui.canvas, layout.take_left(row, _INDENT).left + 13, row.top + 12, index + 1)
            ui.paragraph(self._notes[index], row, 17)
