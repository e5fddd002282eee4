"""A lost boss asks the way, and is steered there by the points of the compass."""

from collections.abc import Generator, Iterator
from dataclasses import dataclass

from game.dungeon.stats import Stats
from game.japanese.words import Word
from game.story.dialog import Say
from game.story.keep.hordes import pour, thinned
from game.story.keep.loot import shower
from game.story.keep.plan import Beat, Script
from game.story.keep.props import Choice, Line, Place, Prop, Puzzle, shown, written
from game.story.keep.stage import Stage

Block = tuple[int, int]
_POINTS = {"kita": (0, -1), "minami": (0, 1), "higashi": (1, 0), "nishi": (-1, 0)}
_CORNERS = ((-1, -1), (1, -1), (-1, 1), (1, 1))


@dataclass(frozen=True)
class Request(Line):
    to: str


@dataclass(frozen=True)
class Steer(Beat):
    """The places stand at four corners round him, two steps away. Either step may come first."""

    who: str
    calls: list[Request]
    praise: Line
    astray: Line
    penalty: str = ""

    def lines(self) -> Iterator[Say]:
        lines = (*self.calls, self.praise, self.astray)
        return (Say(self.who, line.say, line.en) for line in lines)

    def word_ids(self) -> list[str]:
        return [*_POINTS, *(call.to for call in self.calls)]

    def hordes(self) -> list[str]:
        return [self.penalty]

    def faults(self, stats: Stats) -> Iterator[str]:
        if len({call.to for call in self.calls}) != len(_CORNERS):
            yield "the calls must name four different places"

    def play(self, stage: Stage) -> Script:
        call = stage.last_asked = stage.fresh(self.calls)[0]
        misses = 0
        while not (yield from self._try(stage, call, misses)):
            misses += 1
            yield from stage.speak(Say(self.who, self.astray.say, self.astray.en))
            yield from pour(stage, self.penalty)
            yield from thinned(stage, 2)
        if not misses:
            shower(stage, "gold gold gold food1", stage.room.middle)
        yield from stage.speak(Say(self.who, self.praise.say, self.praise.en))

    def _try(self, stage: Stage, call: Request, misses: int) -> Generator[None, None, bool]:
        places = stage.shuffled(sorted({each.to for each in self.calls}))
        corners = dict(zip(places, _CORNERS, strict=True))
        props = [
            stage.show(Prop(*_place(stage, at), word=stage.lexicon[to], size=1.8, motion="drop"))
            for to, at in corners.items()
        ]
        tiles = _lay_compass(stage)
        across, down = corners[call.to]
        route = [stage.lexicon[p] for p, way in _POINTS.items() if way in ((across, 0), (0, down))]
        tested = [stage.lexicon[call.to], *route]
        here = (0, 0)
        _stride(stage, here)
        stage.place_hero(0, 1.2)
        yield from stage.wait(0.8)  # The camera catches up.
        wrong = [[tile.label] for tile, point in tiles.items() if point not in route]
        stage.puzzle = Puzzle([point.text for point in route], wrong, misses)
        stage.line, stage.hushed = Say(self.who, call.say, call.en, listen=not misses), True
        while route:
            point = tiles[(yield from stage.choose(list(tiles)))]
            here = (here[0] + _POINTS[point.id][0], here[1] + _POINTS[point.id][1])
            _stride(stage, here)
            if point not in route:
                break
            route.remove(point)
        stage.line, stage.hushed = None, False
        stage.grade(tested, not route)
        if route:
            stage.correct(shown(point), shown(route[0]))
        yield from stage.wait(0.8)
        stage.strike(*props, *(tile.prop for tile in tiles))
        return not route


def _lay_compass(stage: Stage) -> dict[Choice, Word]:
    """In a shuffled row, so that a tile's place says nothing of its meaning."""
    tiles = {}
    for index, point in enumerate(stage.shuffled(stage.words(" ".join(_POINTS)))):
        prop = Prop(*stage.room.at(2.2 * index - 3.3, 3), text=written(point), tile=True)
        tiles[Choice(point.text, stage.show(prop))] = point
    return tiles


def _place(stage: Stage, block: Block) -> Place:
    return stage.room.at(3.2 * block[0], 1.5 * block[1] - 1)


def _stride(stage: Stage, block: Block) -> None:
    place = _place(stage, block)
    stage.place_boss(place)
    stage.burst("water", place, 2)
    stage.sound("thud")
