"""What was understood of a list, with ways to correct its columns and its encoding."""

import zlib
from functools import partial

from game.content.reading import ContentError
from game.content.uploads import Upload
from game.content.word_lists.columns import Columns, guess_columns
from game.content.word_lists.entries import WordList, as_upload, read_entries
from game.content.word_lists.table import EncodingError, Table, read_table
from game.engine import layout
from game.engine.canvas import Box, Canvas
from game.engine.ports import PASTED
from game.engine.ui import TOUCH
from game.scenes.context import Game
from game.scenes.custom.share import share
from game.scenes.custom.shelf import shelve
from game.scenes.lists.glyphs import want_glyphs
from game.scenes.overlay import Overlay
from game.view.fitting import shortened
from game.view.palette import FADED, GOLD, INDIGO, INK, RUST
from game.view.sheet import draw_sheet

_ENCODINGS = {"cp932": "Shift JIS", "utf-16": "UTF-16", "euc_jp": "EUC-JP"}
_LEFT_OUT = "Play without these, or correct them and open the list again."
_ROW = 32


class Preview(Overlay):
    """Raises ContentError for a file that no correction could save."""

    name = "preview"

    def __init__(self, game: Game, upload: Upload) -> None:
        super().__init__(game)
        self._upload = upload
        self._table, self._columns, self._list = (
            Table([], []),
            Columns(0, None, 1),
            WordList([], []),
        )
        self._page, self._showing_faults, self._lettered = 0, False, ""
        self._encoding = game.engine.host.page.options.get("encoding", "utf-8")
        self._pages, self._may_recode = 1, False
        try:
            self._read()
        except EncodingError:
            self._may_recode, self._encoding = True, ""
            return
        if not self._table.rows:
            raise ContentError(upload.name, "there are no words in it")

    @property
    def _title(self) -> str:
        """Pasted lists are named by their first words, so that each has its place on the shelf."""
        if self._upload.name == PASTED and self._list.entries:
            return "、".join(entry.word for entry in self._list.entries[:3]).replace("/", "・")[:20]
        return self._upload.title

    def show(self) -> None:
        """A corrected file takes the place of the last one."""
        if isinstance(self.game.stack.top, Preview):
            self.game.stack.pop()
        self.game.stack.push(self)

    def draw(self, canvas: Canvas, blend: float) -> None:
        if self is not self.game.stack.top:
            return
        title = shortened(canvas, self._title, 26, min(canvas.width, 760) - 120)
        rows = max(len(self._list.entries), 2 * len(self._list.faults), 3)
        full = min(720, 220 + _ROW * rows) if canvas.portrait else min(520, 166 + _ROW * rows)
        height = full if self._table.rows else 210 if canvas.portrait else 170
        body = draw_sheet(self.ui, title, 760, height, self.close)
        counter = self._draw_buttons(body)
        if self._may_recode:
            cells = layout.grid(layout.take_top(body, TOUCH - 4, 6), len(_ENCODINGS), 1, 6)
            for (encoding, name), cell in zip(_ENCODINGS.items(), cells, strict=True):
                style = "right" if encoding == self._encoding else "button"
                self.ui.button(cell, name, partial(self._recode, encoding), style=style, size=17)
        if not self._table.rows:
            layout.take_top(body, 16)
            text = "This text is not in UTF-8. Pick the encoding in which its words look right."
            self.ui.paragraph(text, body, 19, align="center")
        elif self._showing_faults:
            self._draw_faults(body)
        else:
            self._draw_words(body)
        if self._table.rows:
            self._draw_counter(counter)
        if (text := "".join(self.ui.text)) != self._lettered:
            self._lettered = text
            want_glyphs(self.game, text)

    def _draw_buttons(self, body: Box) -> Box:
        """Returns the room that is left for the count of words."""
        ui = self.ui
        row = layout.take_bottom(body, TOUCH, 6)
        if self._list.entries:
            actions = row if ui.canvas.portrait else layout.take_right(row, row.width * 0.46, 8)
            link, play = layout.grid(actions, 2, 1, 8)
            ui.button(play, "Play", self._play, "play", "primary")
            ui.button(link, "Class link", lambda: share(self.game, self._kept()), size=19)
            row = layout.take_bottom(body, TOUCH, 6) if ui.canvas.portrait else row
        return row

    def _draw_counter(self, row: Box) -> None:
        ui, (entries, faults) = self.ui, self._list
        arrows = ("Next page", "next", 1), ("Previous page", "back", -1)
        for label, icon, step in arrows * (self._pages > 1):
            ui.icon_button(layout.take_right(row, TOUCH, 6), label, partial(self._turn, step), icon)
        count = f"{len(entries):,} word{'s' * (len(entries) != 1)}"
        if not faults:
            ui.label(count, row.left + 4, row.centery, 19, align="left")
        elif self._showing_faults:
            ui.button(row, f"Show the {count}", self._flip, size=17)
        else:
            ui.button(row, f"{count}, {len(faults):,} left out", self._flip, style="wood", size=17)

    def _draw_words(self, box: Box) -> None:
        ui = self.ui
        heads = layout.grid(layout.take_top(box, TOUCH, 4), 3, 1, 6)
        for role, head in zip(Columns._fields, heads, strict=False):
            index = getattr(self._columns, role)
            face = ui.card(head, f"{role.capitalize()} column", partial(self._move, role))
            source = "none" if index is None else f"column {chr(ord('A') + index)}"
            ui.label(role.capitalize(), face.centerx, face.top + 14, 17)
            ui.label(source + " ▶" * (face.width > 110), face.centerx, face.top + 32, 16, RUST)
        if not self._list.entries:
            layout.take_top(box, 16)
            text = "No row has a word and a meaning. Press a heading to try another column."
            ui.paragraph(text, box, 18, FADED, "center")
        for number in self._on_page(len(self._list.entries), box.height // _ROW):
            row = layout.take_top(box, _ROW)
            ui.canvas.fill(row, GOLD, 0.16 * (number % 2))
            for text, head, color in zip(
                self._list.entries[number], heads, (INK, INK, INDIGO), strict=True
            ):
                size = 20 if head.width > 150 else 16
                ui.label(
                    shortened(ui.canvas, text, size, head.width),
                    head.centerx,
                    row.centery,
                    size,
                    color,
                )

    def _draw_faults(self, box: Box) -> None:
        self.ui.paragraph(_LEFT_OUT, box, 17)
        layout.take_top(box, 8)
        height = 52 if self.ui.canvas.portrait else _ROW
        for number in self._on_page(len(self._list.faults), box.height // height):
            line, cause = self._list.faults[number]
            self.ui.paragraph(f"Line {line}: {cause}", layout.take_top(box, height), 17, RUST)

    def _on_page(self, count: int, fit: float) -> range:
        rows = max(1, int(fit))
        self._pages = max(1, -(-count // rows))
        self._page %= self._pages
        return range(count)[self._page * rows :][:rows]

    def _turn(self, step: int) -> None:
        self._page += step

    def _flip(self) -> None:
        self._page, self._showing_faults = 0, not self._showing_faults

    def _read(self) -> None:
        self._table = read_table(self._upload, self._encoding)
        self._use(guess_columns(self._table))

    def _use(self, columns: Columns) -> None:
        self._list = read_entries(self._upload.name, self._table, columns)
        self._columns, self._page, self._showing_faults = columns, 0, False

    def _recode(self, encoding: str) -> None:
        before, self._encoding = self._encoding, encoding
        try:
            self._read()
        except ContentError as error:
            self._encoding = before
            wrong = isinstance(error, EncodingError)
            self.game.notify(f"It is not in {_ENCODINGS[encoding]}." if wrong else str(error))

    def _move(self, role: str) -> None:
        width = max(len(row.cells) for row in self._table.rows)
        choices = [*range(width), *[None] * (role == "reading")]
        now = getattr(self._columns, role)
        after = choices[(choices.index(now) + 1) % len(choices) if now in choices else 0]
        try:
            self._use(self._columns._replace(**{role: after}))  # type: ignore[arg-type]
        except ContentError as error:
            self.game.notify(str(error))

    def _kept(self) -> Upload:
        """The list as corrected, which goes on the shelf. Its words decide its seed."""
        upload = as_upload(self._title, self._list.entries)
        shelve(self.game, upload)
        return upload._replace(seed=zlib.crc32(upload.data) % 10_000)

    def _play(self) -> None:
        from game.scenes.lists.lesson import start_lesson  # The preview need not wait for the keep.

        start_lesson(self.game, self._title, self._list.entries, self._kept().seed or 0)
