"""Hide-and-seek: pillows lie on and under the furniture, and a voice says which is the one."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Literal

from game.story.dialog import Say
from game.story.keep.hordes import punish
from game.story.keep.loot import shower
from game.story.keep.plan import Beat, Script
from game.story.keep.props import Choice, Line, Prop, Puzzle, Shown
from game.story.keep.stage import Stage

_APART = 3.1  # Tiles from the room's middle to each landmark.
_SIDES = {"ue": ("on", -0.9), "shita": ("under", 2.3)}


@dataclass(frozen=True)
class Hint(Line):
    by: str
    side: Literal["ue", "shita"]


@dataclass(frozen=True)
class Hide(Beat):
    """Each try turns the room over: two of the calls' landmarks are set out afresh."""

    who: str
    calls: list[Hint]
    praise: Line
    penalty: str = ""

    def lines(self) -> Iterator[Say]:
        return (Say(self.who, line.say, line.en) for line in (*self.calls, self.praise))

    def word_ids(self) -> list[str]:
        return [word for call in self.calls for word in (call.by, call.side)]

    def hordes(self) -> list[str]:
        return [self.penalty]

    def play(self, stage: Stage) -> Script:
        call = stage.last_asked = stage.fresh(self.calls)[0]
        wanted = _label(stage, call.by, call.side)
        misses = 0
        while True:
            # From here, every pillow is on the screen and clear of his words.
            stage.place_hero(0, 1)
            landmarks, pillows = self._set_out(stage, call)
            yield from stage.wait(0.8)  # The camera catches up.
            wrong = [[pillow.label] for pillow in pillows if pillow.label != wanted]
            stage.line = Say(self.who, call.say, call.en, listen=not misses)
            stage.puzzle, stage.hushed = Puzzle([wanted], wrong, misses), True
            chosen = yield from stage.choose(pillows)
            stage.hushed, stage.line = False, None
            stage.grade(stage.words(f"{call.by} {call.side}"), chosen.label == wanted)
            stage.strike(*landmarks, *(pillow.prop for pillow in pillows))
            if chosen.label == wanted:
                break
            misses += 1
            stage.correct(Shown("", en=chosen.label), Shown(call.say, en=wanted))
            yield from punish(stage, self.penalty, chosen.prop.place)
        stage.burst("blast", chosen.prop.place, 2)
        stage.sound("thud")
        if not misses:
            shower(stage, "gold gold gold food1", chosen.prop.place)
        yield from stage.speak(Say(self.who, self.praise.say, self.praise.en))

    def _set_out(self, stage: Stage, call: Hint) -> tuple[list[Prop], list[Choice]]:
        others = stage.shuffled(sorted({each.by for each in self.calls} - {call.by}))
        landmarks, pillows = [], []
        for by, across in zip([call.by, *others], stage.shuffled([-_APART, _APART]), strict=False):
            landmark = Prop(
                *stage.room.at(across, 0.3), word=stage.lexicon[by], size=2.6, motion="drop"
            )
            landmarks.append(stage.show(landmark))
            for side, (_, down) in _SIDES.items():
                pillow = Prop(*stage.room.at(across, down), "words/pillow", size=1.0, motion="drop")
                pillows.append(Choice(_label(stage, by, side), stage.show(pillow)))
        return landmarks, pillows


def _label(stage: Stage, by: str, side: str) -> str:
    return f"{_SIDES[side][0]} the {stage.lexicon[by].meanings[0]}"
