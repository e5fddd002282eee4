"""A whisper says where something is hidden. There is one search, and nobody has to make it."""

from collections.abc import Iterator
from dataclasses import dataclass

from game.dungeon.geometry import TILE, length
from game.dungeon.stats import Stats
from game.story.dialog import Say
from game.story.keep.loot import FAN, shower
from game.story.keep.plan import Beat, Script, unknown
from game.story.keep.props import Line, Prop, Want, shown
from game.story.keep.stage import Stage

_PLACES = ((-3.5, -2), (3.5, -2), (-3.5, 2), (3.5, 2))  # Off the straight ways through a room.


@dataclass(frozen=True)
class Clue(Line):
    want: str


@dataclass(frozen=True)
class Secret(Beat):
    """The floor goes on meanwhile. A search is made by walking into a thing, so none is graded."""

    among: str
    calls: list[Clue]
    holds: str = "key"
    who: str = "spirit"

    def lines(self) -> Iterator[Say]:
        return (Say(self.who, call.say, call.en) for call in self.calls)

    def word_ids(self) -> list[str]:
        return self.among.split()

    def faults(self, stats: Stats) -> Iterator[str]:
        yield from unknown("hiding place", [call.want for call in self.calls], self.word_ids())
        yield from unknown("treasure", self.holds.split() or [""], [*stats.treasures, FAN])
        if len(self.word_ids()) > len(_PLACES):
            yield f"there is room for {len(_PLACES)} hiding places"

    def play(self, stage: Stage) -> Script:
        stage.place_hero(0, 0)
        stage.meanwhile(self._await_search(stage, stage.shuffled(self.calls)[0]))
        yield

    def _await_search(self, stage: Stage, call: Clue) -> Script:
        room, wanted = stage.room, stage.lexicon[call.want]
        things = {
            stage.show(Prop(*room.at(*at), word=word, size=1.8, motion="drop", flat=True)): word
            for word, at in zip(stage.shuffled(stage.words(self.among)), _PLACES, strict=False)
        }
        line = stage.line = Say(self.who, call.say, call.en)
        prize = f"keep/treasure-{self.holds.split()[0]}"
        want = stage.want = Want(en="Something is hidden here", art=prize)
        searched = None
        while stage.room is room and not (searched := _touched(stage, list(things))):
            yield
        if stage.line is line:
            stage.line = None
        if stage.want is want:
            stage.want = None
        stage.strike(*things)
        if searched and things[searched] == wanted:
            stage.sound("sparkle")
            stage.burst("sparkle", searched.place, 4)
            shower(stage, self.holds, searched.place)
        elif searched:
            stage.sound("giggle")
            stage.correct(shown(things[searched]), shown(wanted))


def _touched(stage: Stage, things: list[Prop]) -> Prop | None:
    heroes = stage.dungeon.standing()
    return next((t for t in things for h in heroes if length(h.x - t.x, h.y - t.y) < TILE), None)
