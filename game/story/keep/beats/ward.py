"""Warded generators. Each bears a word, and is shielded until the matching charm is brought."""

from collections.abc import Generator as Steps
from collections.abc import Iterator
from dataclasses import dataclass

from game.dungeon import script
from game.dungeon.entities import Generator
from game.dungeon.geometry import TILE
from game.dungeon.stats import Stats
from game.japanese.words import Word
from game.story.keep.hordes import muster, pour, thinned
from game.story.keep.magic import cast
from game.story.keep.mishaps import mishap
from game.story.keep.plan import Beat, Script, unknown
from game.story.keep.props import Choice, Prop, Puzzle, shown, written
from game.story.keep.stage import Stage


@dataclass(frozen=True)
class Ward(Beat):
    generators: str = "grunt"
    want: str = ""
    among: str = ""
    horde: str = ""
    penalty: str = ""

    def word_ids(self) -> list[str]:
        return f"{self.want} {self.among}".split()

    def hordes(self) -> list[str]:
        return [self.generators, self.horde, self.penalty]

    def faults(self, stats: Stats) -> Iterator[str]:
        yield from unknown("generator", muster(self.generators), stats.generators)
        if len(self.want.split()) not in (0, len(muster(self.generators))):
            yield "`want` needs one word for each generator"

    def play(self, stage: Stage) -> Script:
        kinds, among = muster(self.generators), stage.words(self.among)
        words = stage.words(self.want) or [
            stage.deck.draw(lambda word: not among or word in among) for _ in kinds
        ]
        rivals = stage.shuffled(among) or stage.deck.rivals(words[0], len(words) + 2)
        spare = [word for word in rivals if word not in words][:2]
        charms = self._set_out(stage, stage.shuffled(words + spare))
        wards: dict[Choice, tuple[Word, Generator]] = {}
        for kind, word, at in zip(kinds, words, stage.room.spread(len(kinds), -3), strict=True):
            if nest := script.spawn_generator(stage.dungeon, kind, *at):
                nest.shielded = True
                label = stage.show(Prop(*at, text=written(word), lift=0.45, on=nest))
                wards[Choice(word.text, label, word)] = word, nest
        stage.meanwhile(pour(stage, self.horde))
        misses = dict.fromkeys(wards, 0)
        while wards:
            ward, charm = yield from _fetch(stage, list(wards), list(charms), misses)
            (word, nest), brought = wards[ward], charms[charm]
            stage.grade([word], brought == word)
            if brought == word:
                del wards[ward], charms[charm]
                stage.strike(ward.prop, charm.prop)
                stage.meanwhile(_unshield(stage, nest, word))
                stage.meanwhile(pour(stage, self.horde))
                continue
            misses[ward] += 1
            stage.correct(shown(brought), shown(word))
            yield from mishap(stage, brought)
            yield from pour(stage, self.penalty, ward.prop.place)
        stage.strike(*(charm.prop for charm in charms))
        yield from thinned(stage)

    def _set_out(self, stage: Stage, words: list[Word]) -> dict[Choice, Word]:
        charms = {}
        gap = 2 if all(word.picture for word in words) else 3  # A meaning may take several lines.
        for word, at in zip(words, stage.room.spread(len(words), 2, gap=gap), strict=True):
            prop = stage.show(Prop(*at, "keep/charm", word, size=1.55, motion="float"))
            charms[Choice(word.meanings[0], prop, word)] = word
        return charms


def _fetch(
    stage: Stage, wards: list[Choice], charms: list[Choice], misses: dict[Choice, int]
) -> Steps[None, None, tuple[Choice, Choice]]:
    """Charms may be swapped freely: the answer is the one that is held up to a generator."""
    first = wards[0]
    ways = {charm.word == first.word: [charm.label, first.label] for charm in charms}
    wrong = [[charm.label, first.label] for charm in charms if charm.word != first.word]
    puzzle = stage.puzzle = Puzzle(ways[True], wrong, misses[first])
    chosen = yield from stage.choose(charms)
    while True:
        held, size = chosen, chosen.prop.size
        held.prop.on, held.prop.lift, held.prop.size = stage.hero, 1.45, 1.1
        stage.sound("key")
        chosen = yield from stage.choose(wards + [charm for charm in charms if charm is not held])
        held.prop.on, held.prop.lift, held.prop.size = None, 0, size
        if held.prop not in stage.props:  # It fell with a hero.
            stage.show(held.prop)
        if chosen in wards:
            puzzle.misses = misses[chosen]
            return chosen, held


def _unshield(stage: Stage, nest: Generator, word: Word) -> Script:
    cast(stage, word, (nest.x, nest.y + 3 * TILE))
    yield from stage.wait(2.5)
    nest.shielded = False
    stage.burst("water", (nest.x, nest.y), 2)
    stage.sound("wall-break")
