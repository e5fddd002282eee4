"""One casting of a word: what every effect has to work with."""

from typing import NamedTuple

from game.japanese.words import Word
from game.story.keep.hordes import slay, within
from game.story.keep.plan import Spell
from game.story.keep.props import Motion, Place, Prop
from game.story.keep.stage import Stage

IN_SIGHT = 14  # Tiles.


class Cast(NamedTuple):
    stage: Stage
    word: Word
    spell: Spell
    at: Place

    def conjure(self, at: Place, size: float, motion: Motion, seconds: float) -> Prop:
        return self.stage.show(Prop(*at, word=self.word, size=size, motion=motion), seconds)

    def thickest(self) -> Place:
        """The middle of the worst crowd."""
        places = [(m.x, m.y) for m in within(self.stage, self.at, IN_SIGHT)[:24]]
        return max(places, key=lambda place: len(within(self.stage, place, 3)), default=self.at)

    def blast(self, at: Place, tiles: float) -> None:
        self.stage.burst("blast", at, tiles)
        slay(self.stage, at, tiles)
