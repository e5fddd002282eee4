"""Grandmother's footsteps: creep up on a boss, but only when a voice says that it is safe."""

from collections.abc import Generator, Iterator
from dataclasses import dataclass

from game.dungeon import script
from game.dungeon.geometry import ticks
from game.dungeon.stats import Stats
from game.story.dialog import Say
from game.story.keep.hordes import pour, thinned
from game.story.keep.plan import Beat, Script
from game.story.keep.props import Choice, Line, Place, Prop, Puzzle, Want, shown, written
from game.story.keep.stage import Stage

_PATH = ((0, 4), (-2.2, 2.6), (1.6, 1.4), (0, -0.2))  # In tiles from the room's middle.
_WALK, _WAIT = "aruku", "matsu"


@dataclass(frozen=True)
class Whisper(Line):
    tests: str
    safe: bool


@dataclass(frozen=True)
class Footsteps(Beat):
    """Each call is answered by taking the next step, or by letting its `seconds` run out."""

    who: str
    sleeper: str
    carrying: str
    calls: list[Whisper]
    caught: Line
    reached: Line
    seconds: float = 7.0
    penalty: str = ""

    def lines(self) -> Iterator[Say]:
        yield from (Say(self.who, call.say, call.en) for call in self.calls)
        yield from (Say(self.sleeper, line.say, line.en) for line in (self.caught, self.reached))

    def word_ids(self) -> list[str]:
        tested = (word for call in self.calls for word in call.tests.split())
        return [_WALK, _WAIT, self.carrying, *tested]

    def hordes(self) -> list[str]:
        return [self.penalty]

    def faults(self, stats: Stats) -> Iterator[str]:
        if {call.safe for call in self.calls} != {True, False}:
            yield "some calls must be safe, and some not"

    def play(self, stage: Stage) -> Script:
        load = stage.show(Prop(0, 0, word=stage.lexicon[self.carrying], lift=1.2, on=stage.hero))
        path = [stage.room.at(*place) for place in _PATH]
        calls: list[Whisper] = []
        misses = 0
        while len(path) > 1:
            calls = calls or stage.shuffled(self.calls)
            call = calls.pop()
            script.move_hero(stage.dungeon, stage.hero, *path[0])
            yield from stage.wait(0.8)  # The camera catches up.
            stepped = yield from self._offer(stage, call, path[1], misses)
            if stepped != call.safe:
                misses += 1
                yield from self._blunder(stage, stepped)
            elif stepped:
                path.pop(0)
        stage.strike(load)
        stage.sound("gulp")
        yield from stage.speak(Say(self.sleeper, self.reached.say, self.reached.en))

    def _offer(
        self, stage: Stage, call: Whisper, place: Place, misses: int
    ) -> Generator[None, None, bool]:
        """Whether the hero took the step."""
        walk = stage.lexicon[_WALK]
        tile = stage.show(Prop(*place, text=written(walk), tile=True))
        step = [walk.text]
        stage.puzzle = Puzzle(step, [[]], misses) if call.safe else Puzzle([], [step], misses)
        stage.line = Say(self.who, call.say, call.en, listen=not misses)
        stage.want = Want(en="Creep up if it is safe. If not, wait.")
        stage.choices, stage.chosen = [Choice(walk.text, tile)], None
        ends = stage.now + ticks(self.seconds)
        while stage.chosen is None and stage.now < ends:
            yield
        stepped = stage.chosen is not None
        stage.choices, stage.line, stage.want = [], None, None
        stage.strike(tile)
        if stepped:  # Standing still may be no choice at all.
            stage.grade(stage.words(call.tests), call.safe)
        stage.puzzle, stage.peeked = None, False
        return stepped

    def _blunder(self, stage: Stage, stepped: bool) -> Script:
        walk, wait = (shown(stage.lexicon[word]) for word in (_WALK, _WAIT))
        if stepped:
            stage.correct(walk, wait)
            yield from stage.speak(Say(self.sleeper, self.caught.say, self.caught.en))
            yield from pour(stage, self.penalty)
            yield from thinned(stage)
        else:
            stage.correct(wait, walk)
            yield from stage.wait(2)
