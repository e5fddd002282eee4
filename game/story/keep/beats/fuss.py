"""A boss finds fault with his tea. The right label mends each fault, until he has none left."""

from collections.abc import Generator, Iterator
from dataclasses import dataclass, field

from game.dungeon.stats import Stats
from game.japanese.words import Word
from game.story.dialog import Say
from game.story.keep.hordes import punish
from game.story.keep.loot import shower
from game.story.keep.plan import Beat, Script, unknown
from game.story.keep.props import FALL, Choice, Line, Prop, Puzzle, Want, shown, written
from game.story.keep.reports import Spoken
from game.story.keep.stage import Stage

_FAULTS = 3
_CUP = 1.6  # Its size.


@dataclass(frozen=True)
class Complaint(Line):
    fix: str


@dataclass(frozen=True)
class Fuss(Beat):
    """The labels offered are two pairs of `opposites`, so the word that he says is among them."""

    who: str
    cue: str
    serves: str
    opposites: list[tuple[str, str]]
    calls: list[Complaint]
    praise: Line
    disgust: Line
    sizes: dict[str, float] = field(default_factory=dict)
    penalty: str = ""

    def lines(self) -> Iterator[Say]:
        lines = (*self.calls, self.praise, self.disgust)
        return (Say(self.who, line.say, line.en) for line in lines)

    def word_ids(self) -> list[str]:
        return [self.serves, *(word for pair in self.opposites for word in pair)]

    def hordes(self) -> list[str]:
        return [self.penalty]

    def faults(self, stats: Stats) -> Iterator[str]:
        yield from unknown("label", [call.fix for call in self.calls], self.word_ids()[1:])

    def play(self, stage: Stage) -> Script:
        drink = stage.lexicon[self.serves]
        cup = stage.show(Prop(*stage.room.at(0, 0.6), word=drink, size=_CUP, motion="drop"))
        slips = 0
        for call in stage.shuffled(self.calls)[:_FAULTS]:
            wanted, misses = stage.lexicon[call.fix], 0
            while (label := (yield from self._ask(stage, call, misses))) != wanted:
                misses += 1
                stage.correct(shown(label), shown(wanted))
                yield from self._stick(stage, cup, label)
                stage.pose_boss("attack")
                yield from stage.speak(Say(self.who, self.disgust.say, self.disgust.en))
                yield from punish(stage, self.penalty)
            slips += misses
            yield from self._stick(stage, cup, label)
        stage.strike(cup)
        stage.pose_boss("eat")
        stage.sound("gulp")
        yield from stage.wait(1.2)
        if not slips:
            shower(stage, "gold gold gold gold food2", cup.place)
        stage.pose_boss("shock")
        yield from stage.speak(Say(self.who, self.praise.say, self.praise.en))

    def _ask(self, stage: Stage, call: Complaint, misses: int) -> Generator[None, None, Word]:
        pairs = sorted(stage.shuffled(self.opposites), key=lambda pair: call.fix not in pair)[:2]
        words = stage.shuffled([stage.lexicon[word] for pair in pairs for word in pair])
        places = [stage.room.at(across, down) for down in (1.8, 4) for across in (-3, 3)]
        labels = {
            Choice(word.text, stage.show(Prop(*place, text=written(word), tile=True))): word
            for word, place in zip(words, places, strict=False)
        }
        wanted = stage.lexicon[call.fix]
        stage.place_hero(0, 3)
        stage.pose_boss("talk")
        stage.puzzle = Puzzle([wanted.text], [[w.text] for w in words if w != wanted], misses)
        stage.line = Say(self.who, call.say, call.en, listen=not misses)
        stage.want, stage.hushed = Want(en=self.cue), True
        label = labels[(yield from stage.choose(list(labels)))]
        stage.line, stage.want, stage.hushed = None, None, False
        stage.grade([wanted], label == wanted)
        stage.strike(*(choice.prop for choice in labels))
        return label

    def _stick(self, stage: Stage, cup: Prop, label: Word) -> Script:
        """Right or wrong, the cup becomes what its label says."""
        stage.reports.append(Spoken(label))
        stage.show(Prop(cup.x, cup.y, word=label, size=1.3, lift=0.6, motion="drop"), 0.9)
        yield from stage.wait(FALL)
        cup.size = self.sizes.get(label.id, cup.size)
        stage.burst("sparkle", cup.place, 3)
        stage.sound("pop")
        yield from stage.wait(0.9)
