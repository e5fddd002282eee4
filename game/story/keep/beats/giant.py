"""A giant who cannot be fought. The outline of something heavy hangs over him, to be spelled."""

from dataclasses import dataclass

from game.dungeon import script
from game.dungeon.actors import Monster
from game.japanese.words import Word
from game.story.keep.beats.spell import spell_out
from game.story.keep.hordes import slay
from game.story.keep.loot import shower
from game.story.keep.magic import spell_of
from game.story.keep.plan import Beat, Script
from game.story.keep.props import FALL, Prop
from game.story.keep.reports import Spoken
from game.story.keep.stage import Stage

_UNDYING = 1e9
_SIZE = 1.25


@dataclass(frozen=True)
class Giant(Beat):
    monster: str
    want: str
    outline: str
    holds: str
    lettered: str = ""

    def word_ids(self) -> list[str]:
        return [self.want]

    def hordes(self) -> list[str]:
        return [self.monster]

    def play(self, stage: Stage) -> Script:
        word, place = stage.lexicon[self.want], stage.room.at(0, -1)
        giant = script.spawn_monster_near(stage.dungeon, self.monster, *place)
        if giant is None:
            return
        giant.held, giant.health = True, _UNDYING
        place = giant.x, giant.y
        stage.boss = giant
        sign = stage.show(Prop(*place, self.holds, lettered=self.lettered, size=1.1, lift=-0.1))
        stage.burst("blast", place, 3)
        stage.sound("boss-roar")
        stage.pose(giant, "laugh", size=_SIZE)
        yield from stage.wait(2.2)
        outline = Prop(*place, f"words/{self.outline}", size=2.6, lift=3, motion="float")
        stage.show(outline)
        misses = 0
        while True:
            stage.pose(giant, "idle", size=_SIZE)
            yield from stage.wait(1.1)
            made = yield from spell_out(stage, word, misses, self.outline)
            if made == word:
                break
            misses += 1
            yield from _enjoy(stage, giant, made)
        stage.strike(outline)
        stage.reports.append(Spoken(word))
        stage.pose(giant, "shock", size=_SIZE)
        yield from stage.wait(0.5)
        stage.show(Prop(*place, word=word, size=2.6, lift=0.35, motion="drop"), 2.2)
        yield from stage.wait(FALL)
        stage.strike(sign)
        stage.pose(giant, "squashed", size=_SIZE)
        stage.sound("crash")
        stage.burst("blast", place, 4)
        yield from stage.wait(1.7)
        stage.boss = None
        slay(stage, place, 2)
        shower(stage, "gold " * 8, place)


def _enjoy(stage: Stage, giant: Monster, made: Word | None) -> Script:
    """Whatever else is spelled, he makes the best of it."""
    if made is None:
        stage.pose(giant, "laugh", size=_SIZE)
        stage.sound("giggle")
        yield from stage.wait(2.4)
        return
    stage.reports.append(Spoken(made))
    if spell_of(stage, made).effect == "heal":
        stage.show(Prop(giant.x, giant.y, word=made, size=1.1, lift=0.9, motion="drop"), 1.1)
        yield from stage.wait(FALL)
        for pose, sound in (("eat", "munch"), ("burp", "burp")):
            stage.pose(giant, pose, size=_SIZE)
            stage.sound(sound)
            yield from stage.wait(1.3)
    else:
        stage.show(Prop(giant.x + 62, giant.y + 16, word=made, size=1.6, motion="drop"), 2.6)
        stage.pose(giant, "laugh", size=_SIZE)
        stage.sound("clunk")
        yield from stage.wait(2.6)
