"""Raiders go for a thing's label, a character each. What they make off with must be respelled."""

from dataclasses import dataclass

from game.dungeon import script
from game.japanese.kana import syllables
from game.story.dialog import GAP
from game.story.keep.beats.spell import Spelling
from game.story.keep.hordes import minions, muster, pour, thinned, within
from game.story.keep.loot import shower
from game.story.keep.magic import cast
from game.story.keep.plan import Beat, Script
from game.story.keep.props import Prop, Want, written
from game.story.keep.stage import Stage

_REACH = 1.1  # Tiles.
_WARNING, _FILE, _GETAWAY = 1.5, 0.45, 1.5  # Seconds: before a raid, between raiders and thefts.


@dataclass(frozen=True)
class Guard(Beat):
    """Each of the `raids` files in from one den. The word is then cast on the `horde`."""

    want: str
    raids: list[str]
    horde: str
    reward: str = "gold gold gold gold gold potion"
    penalty: str = ""

    def word_ids(self) -> list[str]:
        return [self.want]

    def hordes(self) -> list[str]:
        return [*self.raids, self.horde, self.penalty]

    def play(self, stage: Stage) -> Script:
        word, middle = stage.lexicon[self.want], stage.room.middle
        thing = stage.show(Prop(*middle, word=word, size=1.8, motion="drop"))
        label = stage.show(Prop(*middle, text=written(word), lift=1.1))
        stage.want = Want(en="Keep them off its label!", art=f"words/{word.picture}")
        stage.meanwhile(_steal(stage, label, syllables(word.reading)))
        yield from self._raid(stage)
        script.release_monsters(stage.dungeon)
        stage.want = None
        stage.strike(thing, label)
        if label.text == written(word):
            shower(stage, self.reward, middle)
            yield from pour(stage, self.horde)
            cast(stage, word, middle)
            yield from stage.wait(2)
            yield from thinned(stage, 4)
        else:
            stage.peeked = True  # It has only just been read.
            yield from Spelling(self.horde, self.want, self.penalty).play(stage)

    def _raid(self, stage: Stage) -> Script:
        dens = stage.shuffled(stage.room.dens)
        for index, raid in enumerate(self.raids):
            den = dens[index % len(dens)]
            stage.show(Prop(*den, "keep/fx-target", size=2, flat=True), _WARNING + 1)
            stage.sound("growl")
            yield from stage.wait(_WARNING)
            script.lure_monsters(stage.dungeon, *stage.room.middle)  # Anew: a spell may end a lure.
            for kind in muster(raid):
                script.spawn_monster_near(stage.dungeon, kind, *den)
                yield from stage.wait(_FILE)
        while minions(stage):
            yield


def _steal(stage: Stage, label: Prop, beats: list[str]) -> Script:
    left = stage.shuffled(range(len(beats)))
    while left and label.ends is None:
        for thief in within(stage, label.place, _REACH)[:1]:
            at = left.pop()
            stage.show(Prop(thief.x, thief.y, f"keep/monster-{thief.kind}", motion="rise"), 1.2)
            stage.show(
                Prop(*label.place, "ui/tile", lettered=beats[at], lift=1, motion="rise"), 1.2
            )
            script.remove(stage.dungeon, thief)
            beats[at] = GAP
            label.text = "".join(beats)
            stage.sound("steal")
            yield from stage.wait(_GETAWAY)
        yield from stage.wait(0.1)
