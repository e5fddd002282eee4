"""A bell cannot help striking the hour. Set the clock to his nap time, and he strikes himself."""

from collections.abc import Generator, Iterator
from dataclasses import dataclass

from game.dungeon.stats import Stats
from game.story.dialog import Say
from game.story.keep.dial import RADIUS, lay_dial, on_dial
from game.story.keep.hordes import pour, punish
from game.story.keep.loot import shower
from game.story.keep.plan import Beat, Script, unknown
from game.story.keep.props import Choice, Line, Prop, Puzzle, Want, shown, written
from game.story.keep.reports import Spoken
from game.story.keep.stage import Stage

# Each hour, with the number that its last stroke is counted by.
_HOURS = {
    "ichiji": "ichi", "niji": "ni", "sanji": "san-three", "yoji": "yon", "goji": "go",
    "rokuji": "roku", "shichiji": "nana", "hachiji": "hachi", "kuji": "kyuu", "juuji": "juu",
}  # fmt: skip
_STROKE = 0.55  # Seconds.


@dataclass(frozen=True)
class Timetable(Line):
    hour: str


@dataclass(frozen=True)
class Clock(Beat):
    """At any other hour he says `alarm`, and every stroke lets in the `penalty`."""

    who: str
    cue: str
    calls: list[Timetable]
    praise: Line
    alarm: Line
    penalty: str = ""

    def lines(self) -> Iterator[Say]:
        lines = (*self.calls, self.praise, self.alarm)
        return (Say(self.who, line.say, line.en) for line in lines)

    def word_ids(self) -> list[str]:
        return [call.hour for call in self.calls]

    def hordes(self) -> list[str]:
        return [self.penalty]

    def faults(self, stats: Stats) -> Iterator[str]:
        return unknown("hour", [call.hour for call in self.calls], _HOURS)

    def play(self, stage: Stage) -> Script:
        call = stage.last_asked = stage.fresh(self.calls)[0]
        face, hand = lay_dial(stage)
        stage.place_boss(stage.room.middle)
        misses = 0
        while (hour := (yield from self._ask(stage, call, misses))) != call.hour:
            misses += 1
            stage.correct(shown(stage.lexicon[hour]), shown(stage.lexicon[call.hour]))
            yield from _strike(stage, hand, hour, self.penalty)
            yield from stage.speak(Say(self.who, self.alarm.say, self.alarm.en))
            yield from punish(stage, "")
        yield from _strike(stage, hand, hour, "")
        if not misses:
            shower(stage, "gold gold gold food1", stage.here)
        stage.pose_boss("dizzy")
        yield from stage.speak(Say(self.who, self.praise.say, self.praise.en))
        stage.strike(face, hand)

    def _ask(self, stage: Stage, call: Timetable, misses: int) -> Generator[None, None, str]:
        stage.place_hero(0, RADIUS)
        stage.pose_boss("talk")
        stops = {}
        for hour in dict.fromkeys(each.hour for each in self.calls):
            word, place = stage.lexicon[hour], on_dial(stage, 30 * _strokes(hour), RADIUS - 0.8)
            stops[Choice(word.text, stage.show(Prop(*place, text=written(word), tile=True)))] = hour
        wanted = stage.lexicon[call.hour]
        wrong = [[stop.label] for stop, hour in stops.items() if hour != call.hour]
        stage.puzzle, stage.hushed = Puzzle([wanted.text], wrong, misses), True
        stage.line = Say(self.who, call.say, call.en, listen=not misses)
        stage.want = Want(en=self.cue)
        hour = stops[(yield from stage.choose(list(stops)))]
        stage.line, stage.want, stage.hushed = None, None, False
        stage.grade([wanted], hour == call.hour)
        stage.strike(*(stop.prop for stop in stops))
        return hour


def _strokes(hour: str) -> int:
    return list(_HOURS).index(hour) + 1


def _strike(stage: Stage, hand: Prop, hour: str, horde: str) -> Script:
    """The hand moves on an hour at each stroke, and the strokes are counted aloud."""
    for count, number in enumerate(list(_HOURS.values())[: _strokes(hour)], 1):
        hand.turn = 30 * count
        stage.pose_boss("attack" if horde else "shock")
        stage.sound("clang")
        stage.burst("blast", stage.room.middle, 3)
        stage.reports.append(Spoken(stage.lexicon[number]))
        stage.meanwhile(pour(stage, horde))
        yield from stage.wait(_STROKE)
