"""A voice names one of several things: the spirit guide's forks, and most of a boss's tricks."""

from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from typing import Literal

from game.dungeon import script
from game.dungeon.geometry import TILE
from game.dungeon.stats import Stats
from game.japanese.words import Word
from game.story.dialog import Say
from game.story.keep.hordes import punish
from game.story.keep.loot import shower
from game.story.keep.mishaps import mishap
from game.story.keep.plan import Beat, Script, unknown
from game.story.keep.props import Choice, Line, Place, Prop, Puzzle, shown, written
from game.story.keep.rooms import CLEARING
from game.story.keep.stage import Stage

Side = Literal["", "up", "down", "left", "right", "speaker", "hero", "far"]
_WAYS = {"up": (0, -1), "down": (0, 1), "left": (-1, 0), "right": (1, 0)}


@dataclass(frozen=True)
class Call(Line):
    want: str
    tests: str = ""
    shows: str = ""


@dataclass(frozen=True)
class Option:
    word: str
    at: Side = ""
    no: Line | None = None


@dataclass(frozen=True)
class Listen(Beat):
    """With no `calls`, the voice says a word picked by memory, and the ways bear pictures."""

    who: str = "spirit"
    look: Literal["ways", "things", "tiles", "baskets"] = "ways"
    options: list[Option] = field(default_factory=list)
    calls: list[Call] = field(default_factory=list)
    praise: Line | None = None
    becomes: bool = False
    penalty: str = ""

    def lines(self) -> Iterator[Say]:
        lines = (*self.calls, *(option.no for option in self.options), self.praise)
        return (Say(self.who, line.say, line.en) for line in lines if line)

    def word_ids(self) -> list[str]:
        named = " ".join(f"{call.want} {call.tests} {call.shows}" for call in self.calls)
        return named.split() + [option.word for option in self.options]

    def hordes(self) -> list[str]:
        return [self.penalty]

    def faults(self, stats: Stats) -> Iterator[str]:
        words = [option.word for option in self.options]
        return unknown("option", [call.want for call in self.calls], words)

    def play(self, stage: Stage) -> Script:
        call, options = self._pick(stage)
        wanted = stage.lexicon[call.want]
        tested = stage.words(call.tests or call.want)
        misses = 0
        if self.look == "ways":  # No way may be nearer than another.
            stage.place_hero(0, 0)
        while True:
            choices = self._set_out(stage, options)
            if self.look in ("things", "tiles"):
                stage.step_aside(choices)
            extras = self._present(stage, call)
            stage.line = Say(self.who, call.say, call.en, listen=not misses)
            if misses > 1:
                stage.line = replace(stage.line, picture=tested[0].picture)
            labels = {word: choice.label for choice, word in choices.items()}
            stage.puzzle = Puzzle(
                [labels.pop(wanted)], [[each] for each in labels.values()], misses
            )
            stage.hushed = True
            chosen = yield from stage.choose(list(choices))
            stage.hushed, stage.line = False, None
            stage.grade(tested, choices[chosen] == wanted)
            stage.strike(*extras, *(choice.prop for choice in choices if choice is not chosen))
            if choices[chosen] == wanted:
                break
            misses += 1
            stage.correct(shown(choices[chosen]), shown(wanted))
            no = next(option.no for option in options if option.word == call.want)
            stage.meanwhile(self._say(stage, no, "laugh"))
            if self.look in ("things", "tiles"):
                yield from mishap(stage, tested[0] if call.shows else choices[chosen])
            stage.strike(chosen.prop)
            yield from punish(stage, self.penalty, chosen.prop.place)
        yield from self._reward(stage, chosen, wanted, misses)

    def _pick(self, stage: Stage) -> tuple[Call, list[Option]]:
        if not self.calls:
            word = stage.deck.draw()
            words = [word, *stage.deck.rivals(word, 2)]
            return Call(written(word), word.meanings[0], word.id), [Option(w.id) for w in words]
        # The neediest word is likelier, but never certain, or it could be told without listening.
        ids = [word.id for word in stage.deck.words]
        pair = stage.fresh(self.calls)[: 2 if len(self.calls) > 2 else 1]
        call = min(pair, key=lambda call: ids.index(call.want) if call.want in ids else len(ids))
        stage.last_asked = call
        if call.want in ids:
            stage.deck.draw(lambda word: word.id == call.want)
        return call, self.options

    def _set_out(self, stage: Stage, options: list[Option]) -> dict[Choice, Word]:
        places = _take_corners(stage) if self.look == "baskets" else {}
        for side, (across, down) in _WAYS.items():
            places[side] = stage.room.at(across * CLEARING, down * CLEARING)
        row = -3.5 if self.look == "ways" and not stage.boss else 1.5  # Clear of the speaker.
        loose = stage.shuffled(stage.room.spread(len(options), row + (len(options) > 3) / 2, gap=3))
        choices = {}
        for option, spot in zip(options, loose, strict=True):
            word = stage.lexicon[option.word]
            prop, label = Prop(*places.get(option.at, spot), size=1.4), word.meanings[0]
            if self.look == "tiles":
                prop.tile, prop.text, label = True, written(word), word.text
            elif self.look == "things":
                prop.art, prop.word, prop.motion, prop.size = "keep/pedestal", word, "drop", 1.8
            elif self.look == "baskets":
                prop.art, prop.motion, prop.size = "keep/basket", "drop", 1.7
            else:
                prop.art, prop.word = "keep/torii", None if option.at else word
            choices[Choice(label, stage.show(prop))] = word
        return choices

    def _present(self, stage: Stage, call: Call) -> list[Prop]:
        if not stage.boss:
            return [stage.show(Prop(*stage.room.middle, "keep/spirit", lift=1.7, motion="float"))]
        stage.pose(stage.boss, "talk")
        return [
            stage.show(Prop(0, 0, word=word, size=1.7, lift=2.9, motion="trot", on=stage.boss))
            for word in stage.words(call.shows)
        ]

    def _reward(self, stage: Stage, chosen: Choice, wanted: Word, misses: int) -> Script:
        place = chosen.prop.place
        stage.burst("sparkle", place, 3)
        if not misses:
            shower(stage, "gold gold gold food1", place)
        if stage.boss and self.look != "tiles":  # He dives for it, a moment too late.
            stage.place_boss(place)
            stage.burst("blast", place, 2)
            stage.sound("thud")
        if self.becomes:
            stage.strike(chosen.prop)
            stage.pose_boss("idle", f"words/{wanted.picture}", 1.8)
            yield from stage.wait(1.8)
            stage.burst("puff", place, 5)
            stage.sound("pop")
        stage.meanwhile(self._say(stage, self.praise, "shock"))
        yield from stage.wait(1.1)
        stage.strike(chosen.prop)
        if self.look == "ways":
            stage.sound("teleport")
            stage.burst("puff", stage.here, 4)

    def _say(self, stage: Stage, line: Line | None, pose: str) -> Script:
        stage.pose_boss(pose)
        if line:
            yield from stage.speak(Say(self.who, line.say, line.en))


def _take_corners(stage: Stage) -> dict[str, Place]:
    """Speaker and hero are whisked to new places, so that "by me" cannot be learned by heart."""
    across, down = stage.shuffled([-1, 1])[0], stage.shuffled([-1, 1])[0]
    speaker, hero = stage.room.at(3 * across, 3 * down), stage.room.at(-3 * across, 3 * down)
    script.move_hero(stage.dungeon, stage.hero, *hero)
    stage.place_boss(speaker)
    for place in (speaker, hero):
        stage.burst("puff", place, 3)
    return {
        "speaker": (speaker[0], speaker[1] + 1.8 * TILE),
        "hero": (hero[0], hero[1] + 1.6 * TILE),
        "far": stage.room.at(0, -CLEARING * down),
    }
