"""A fight on a clock's face, whose hand goes round and flattens whoever it meets."""

from dataclasses import dataclass

from game.dungeon import script
from game.dungeon.geometry import TILE, length, ticks
from game.story.keep.beats.fight import Fight
from game.story.keep.dial import lay_dial, on_dial
from game.story.keep.hordes import slay
from game.story.keep.plan import Script
from game.story.keep.props import Prop
from game.story.keep.stage import Stage

_ALONG = (1, 2, 3, 4)  # Tiles from the pivot.
_REACH = 0.6  # Tiles.
_HURT = 60


@dataclass(frozen=True)
class Sweep(Fight):
    def play(self, stage: Stage) -> Script:
        face, hand = lay_dial(stage)
        stage.meanwhile(_go_round(stage, hand))
        yield from super().play(stage)
        stage.strike(face, hand)


def _go_round(stage: Stage, hand: Prop) -> Script:
    spared: dict[int, int] = {}  # Until when, by hero: one blow a pass.
    while hand.ends is None:
        hand.turn = (hand.turn + 1) % 360
        for tiles in _ALONG if hand.turn % 6 == 0 else ():
            x, y = on_dial(stage, int(hand.turn), tiles)
            slay(stage, (x, y), _REACH + 0.2)
            for hero in stage.dungeon.standing():
                near = length(hero.x - x, hero.y - y) < _REACH * TILE
                if near and spared.get(hero.id, 0) <= stage.now:
                    spared[hero.id] = stage.now + ticks(2)
                    script.hurt_hero(stage.dungeon, hero, _HURT, "clock")
                    stage.sound("clang")
        yield
