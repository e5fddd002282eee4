"""Draws the things that a floor sets out, and the labels on them."""

import math
from collections.abc import Callable

from game.dungeon.geometry import TILE
from game.engine.canvas import Box
from game.engine.skins import draw_skin
from game.engine.tween import STEP, clamp, overshoot
from game.engine.ui import Ui
from game.japanese.words import Word
from game.story.keep.props import FALL, Place, Prop
from game.story.keep.stage import Stage
from game.view.dungeon.lens import Lens
from game.view.palette import GOLD, INDIGO, INK, NIGHT
from game.view.writing import Writing

_PICTURE = 0.62  # A word's picture at this size covers about a tile.
_HUGE = 4  # Tiles. Its edge may show while its middle does not.
_DUSK = (190, 185, 215)  # Scenery keeps behind what matters.
# On other art: how much smaller the picture is, and how far down its foot is.
_MOUNTS = {"keep/charm": (0.64, 11), "keep/pedestal": (0.9, -3), "keep/torii": (0.62, 8)}


class Props:
    def __init__(self, stage: Stage, ui: Ui, write: Callable[[str], Writing]) -> None:
        self.boxes: dict[Prop, Box] = {}  # Where each was last drawn, on the canvas.
        self._stage, self._ui, self._write = stage, ui, write

    def draw_under(self, lens: Lens, near: Prop | None) -> None:
        self.boxes = {}
        self._draw_scenery(lens)
        for choice in self._stage.choices:
            x, y = choice.prop.place
            lens.glow(x, y, 3.4, GOLD, 0.55 if choice.prop is near else 0.2)
        for prop in self._stage.props:
            if self._is_under(prop):
                self._draw(lens, prop)

    def _draw_scenery(self, lens: Lens) -> None:
        for thing in self._stage.keep.floor.scenery:
            x, y = ((tiles + 0.5) * TILE for tiles in thing.at)
            if lens.sees(x, y) or lens.sees(x, y - 2 * TILE):
                scale = lens.scale * thing.size
                lens.canvas.picture(
                    thing.art, *lens.point(x, y), scale, grow=lens.grow, color=_DUSK
                )

    def draw_over(self, lens: Lens) -> None:
        """Whatever must be read stays above the crowd."""
        for prop in self._stage.props:
            if not self._is_under(prop):
                self._draw(lens, prop)
        for prop in self._stage.props:
            if prop.text and not prop.tile and prop.ends is None:
                x, y = self._place(lens, prop)
                self._draw_label(lens, prop, *lens.point(x, y - 0.45 * TILE))

    def _is_under(self, prop: Prop) -> bool:
        (x, y), hero = prop.place, self._stage.hero
        close = abs(hero.x - x) < 2 * TILE and abs(hero.y - y) < 2 * TILE
        return prop.flat or (close and not prop.lift and (prop.tile or hero.y > y - 8))

    def _place(self, lens: Lens, prop: Prop) -> Place:
        x, y = lens.place(prop.on) if prop.on else prop.place
        return x, y - prop.lift * TILE

    def _draw(self, lens: Lens, prop: Prop) -> None:
        x, y = self._place(lens, prop)
        if prop.size < _HUGE and not lens.sees(x, y):
            return
        now = self._stage.now
        age = (now - prop.born) * STEP
        alpha = 1.0 if prop.ends is None else clamp((prop.ends - now) * STEP * 5)
        grow, turn = overshoot(clamp(age * 4, 0.05)), prop.turn
        if prop.motion == "drop":
            grow, fallen = 1.0, clamp(age / FALL)
            if fallen < 1:
                lens.picture("keep/fx-glow", x, y, prop.size * 1.6, 0, NIGHT, fallen)
            y -= 7 * TILE * (1 - fallen**2)
        elif prop.motion == "float":
            y += 2.5 * math.sin(lens.seconds * 3 + prop.x)
        elif prop.motion == "trot":
            y, turn = y - 5 * abs(math.sin(age * 11)), 6 * math.sin(age * 11)
        elif prop.motion == "spin":
            turn = age * 700 % 360
        elif prop.motion == "rise":
            y -= 1.6 * TILE * age
        if prop.tile:
            self._draw_label(lens, prop, *lens.point(x, y), alpha)
            return
        side = max(56.0, prop.size * lens.tile)
        self.boxes[prop] = Box(0, 0, side, side).move_to(center=lens.point(x, y))
        # Large things are rasterised large, so that they stay sharp.
        scale, grow = lens.scale * prop.size, grow * lens.grow
        if prop.art:
            left, top = lens.point(x, y)
            lens.canvas.picture(prop.art, left, top, scale, grow=grow, turn=turn, alpha=alpha)
        if prop.lettered:
            size = round(40 * scale)
            lens.canvas.text(
                prop.lettered, *lens.point(x, y - 1), size, INK, grow=grow, alpha=alpha
            )
        if prop.word:
            share, down = _MOUNTS.get(prop.art, (1.0, 10))
            scale, foot = scale * _PICTURE * share, lens.point(x, y + prop.size * down)
            _draw_word(lens, prop.word, foot, scale, grow, turn, prop.flip, alpha)

    def _draw_label(self, lens: Lens, prop: Prop, x: float, y: float, alpha: float = 1) -> None:
        canvas, writing, want = lens.canvas, self._write(prop.text), self._stage.want
        small = min(canvas.width, canvas.height) < 500
        size = (24, 24, 20, 17)[min(len(writing.sentence.text), 4) - 1] if small else 26
        block = writing.block(canvas, size, 300, True)
        box = Box(0, 0, max(52, block.width + 16), max(48 if prop.tile else 0, block.height + 8))
        box = box.move_to(center=(x, y)) if prop.tile else box.move_to(midbottom=(x, y))
        laid = want is not None and prop.text in want.slots
        self._ui.panel(box, "wood" if prop.tile else "paper", alpha * (0.4 if laid else 1))
        if alpha == 1:
            writing.draw(self._ui, box.move(0, -2).inflate(300 - box.width, 0), size, center=True)
        self.boxes[prop] = box.union(self.boxes.get(prop, box))


def _draw_word(
    lens: Lens,
    word: Word,
    foot: Place,
    scale: float,
    grow: float,
    turn: float,
    flip: bool,
    alpha: float,
) -> None:
    """Its picture, or its meaning if it has none."""
    if word.picture:
        name = f"words/{word.picture}"
        lens.canvas.picture(name, *foot, scale, grow=grow, turn=turn, flip=flip, alpha=alpha)
        return
    lines = lens.canvas.typeface.wrap(word.meanings[0], 16, 84)[:4]
    width = max(lens.canvas.typeface.width(line, 16) for line in lines)
    tag = Box(0, 0, width + 12, len(lines) * 19 + 14).move_to(center=(foot[0], foot[1] - 8))
    draw_skin(lens.canvas, "ui/skin-paper", tag, alpha=alpha)
    for index, line in enumerate(lines):
        lens.canvas.text(line, foot[0], tag.top + 15 + index * 19, 16, INDIGO, alpha=alpha)
