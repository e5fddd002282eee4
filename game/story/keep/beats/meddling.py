"""Labelled boxes that a monster has got at."""

from dataclasses import dataclass

from game.dungeon.geometry import TILE, turned
from game.story.dialog import GAP
from game.story.keep.beats.boxes import Boxes
from game.story.keep.plan import Script
from game.story.keep.props import Choice, Prop
from game.story.keep.stage import Stage

_RING = 3.2 * TILE
_DEGREES_A_STEP = 0.3
_BLANK = "Rubbed out"


@dataclass(frozen=True)
class _Meddled(Boxes):
    by: str = "imp"

    def hordes(self) -> list[str]:
        return [self.by, *super().hordes()]

    def monster_at(self, stage: Stage, box: Choice, lift: float) -> Prop:
        art = f"keep/monster-{self.by}"
        return stage.show(Prop(*box.prop.place, art, size=1.2, lift=lift, motion="trot"))


@dataclass(frozen=True)
class Parade(_Meddled):
    """The boxes are carried round the room, and must be read on the move."""

    def meddle(self, stage: Stage, boxes: list[Choice]) -> None:
        for index, box in enumerate(boxes):
            stage.meanwhile(self._carry(stage, box, 360 * index // len(boxes)))

    def _carry(self, stage: Stage, box: Choice, start: int) -> Script:
        bearer, prop, (x, y) = self.monster_at(stage, box, -0.8), box.prop, stage.room.middle
        dx, dy = turned(0.0, -_RING, start)
        share = 0.0
        while prop.art == "keep/box" and prop.ends is None:
            next_x, next_y = turned(dx, dy, 1)
            prop.x = bearer.x = x + dx + (next_x - dx) * share
            prop.y = bearer.y = y + dy + (next_y - dy) * share
            share += _DEGREES_A_STEP
            if share >= 1:
                dx, dy, share = next_x, next_y, share - 1
            yield
        stage.strike(bearer)


@dataclass(frozen=True)
class Rubbed(_Meddled):
    """One label is blank. Only reading the others tells whether that box is the one."""

    def meddle(self, stage: Stage, boxes: list[Choice]) -> None:
        box = stage.shuffled(boxes)[0]
        stage.meanwhile(self._rub(stage, box, box.prop.text))
        box.label, box.prop.text = _BLANK, GAP * 2

    def _rub(self, stage: Stage, box: Choice, text: str) -> Script:
        rubber = self.monster_at(stage, box, 0.1)
        rubber.x += 0.7 * TILE
        while box.prop.art == "keep/box" and box.prop.ends is None:
            yield
        box.prop.text = text
        stage.strike(rubber)
