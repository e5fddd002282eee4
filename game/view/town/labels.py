"""The writing that stands in a town: on signboards, and on tiles above things."""

from game.engine.canvas import Box, Canvas
from game.japanese.lexicon import Lexicon
from game.story.dialog import GAP
from game.story.speech import read_label
from game.view.palette import INK, STONE
from game.view.tiles import draw_tile_row
from game.view.writing import Aid

_BEAT = 0.2  # Seconds for which a tile is lit.
_UPRIGHT = str.maketrans("ー", "｜")


class Labels:
    def __init__(self, lexicon: Lexicon, aid: Aid) -> None:
        self._lexicon, self._aid = lexicon, aid
        self._tiles: dict[str, list[tuple[str, str]]] = {}
        self._texts: dict[str, str] = {}
        self._spoken, self._spoken_at = "", 0.0

    def refresh(self) -> None:
        """The player may need less help now."""
        self._tiles.clear()

    def hear(self, line: str, now: float) -> None:
        """Tiles light up in turn as a line that begins with their word is said."""
        self._spoken, self._spoken_at = line.lstrip("…"), now

    def text(self, label: str) -> str:
        if label not in self._texts:
            self._texts[label] = "".join(text for text, _ in self._pieces(label))
        return self._texts[label]

    def draw_tiles(
        self, canvas: Canvas, label: str, x: float, y: float, side: float, now: float
    ) -> None:
        sounding = self._spoken.startswith(self.text(label))
        lit = int((now - self._spoken_at) / _BEAT) if sounding else -1
        draw_tile_row(canvas, self._pieces(label), x, y, side, lit)

    def draw_board(self, canvas: Canvas, label: str, board: Box) -> None:
        """Write across a wide board, and down a tall one."""
        down = board.height > board.width
        text = self.text(label).translate(_UPRIGHT if down else {})
        along, across = (board.height, board.width) if down else board.size
        pitch = min(along / len(text), across * 0.9)
        for index, character in enumerate(text if text.strip(GAP) else ""):  # A blank is left bare.
            offset = (index - (len(text) - 1) / 2) * pitch
            x, y = board.centerx + (0 if down else offset), board.centery + (offset if down else 0)
            color = STONE if character == GAP else INK
            canvas.text(character, x, y, round(pitch * 0.92), color)

    def _pieces(self, label: str) -> list[tuple[str, str]]:
        if label not in self._tiles:
            tokens = read_label(self._lexicon, label).tokens
            self._tiles[label] = [(p.text, self._aid(p)) for token in tokens for p in token.pieces]
        return self._tiles[label]
