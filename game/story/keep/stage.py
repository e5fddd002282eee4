"""What beats act on: the dungeon, the room, and everything set out in it."""

from collections.abc import Generator, Iterable, Sequence
from dataclasses import replace
from typing import TypeVar

from game.dungeon import script
from game.dungeon.actors import Hero
from game.dungeon.dungeon import Dungeon
from game.dungeon.entities import Entity
from game.dungeon.events import Event
from game.dungeon.geometry import TILE, ticks
from game.japanese.words import Word
from game.story.dialog import Ask, Say
from game.story.keep.deck import Deck
from game.story.keep.plan import Keep, Script
from game.story.keep.props import Choice, Correction, Place, Pose, Prop, Puzzle, Shown, Want
from game.story.keep.reports import Burst, BurstKind, Graded, Noise, Report
from game.story.keep.rooms import CLEARING
from game.story.speech import speaking_seconds

T = TypeVar("T")
CORRECTION_SECONDS = 3.5


class Stage:
    def __init__(self, keep: Keep, dungeon: Dungeon, deck: Deck, room: int) -> None:
        self.keep, self.dungeon, self.deck = keep, dungeon, deck
        self.lexicon = keep.lexicon
        self.room = keep.rooms[room]
        self.now = 0  # Sixtieths of a second, however slowly the dungeon runs.
        self.events: list[Event] = []  # The dungeon's, since the scripts last ran.
        self.reports: list[Report] = []
        self.asides: list[Script] = []

        self.props: list[Prop] = []
        self.poses: dict[int, Pose] = {}  # By entity id. A hero in a pose cannot act.
        self.line: Say | None = None
        self.want: Want | None = None
        self.correction: Correction | None = None
        self.boss: Entity | None = None
        self.goal: Place | None = None  # Where to go, when there is nothing to choose.
        self.hushed = False  # Slow motion, wherever the hero is.
        self.advised = ""  # The word-power that suits this fight.
        self.boons: dict[str, int] = {}  # When each wears off.

        self.choices: list[Choice] = []
        self.chosen: Choice | None = None
        self.question: Ask | None = None  # Time stands still until there is an `answer`.
        self.answer = ""
        self.puzzle: Puzzle | None = None
        self.peeked = False
        self.last_asked: object = None

    @property
    def hero(self) -> Hero:
        """The one who reads: the first still standing."""
        return (self.dungeon.standing() or self.dungeon.heroes)[0]

    @property
    def here(self) -> Place:
        return self.hero.x, self.hero.y

    def has(self, boon: str) -> bool:
        return self.boons.get(boon, 0) > self.now

    def grant(self, boon: str, seconds: float) -> None:
        self.boons[boon] = max(self.now, self.boons.get(boon, 0)) + ticks(seconds)

    def words(self, ids: str) -> list[Word]:
        return [self.lexicon[word_id] for word_id in ids.split()]

    def shuffled(self, items: Sequence[T]) -> list[T]:
        rest = list(items)
        return [rest.pop(self.dungeon.rng.below(len(rest))) for _ in items]

    def fresh(self, items: Sequence[T]) -> list[T]:
        """Shuffled, without the one just asked, unless that would give the next away."""
        return self.shuffled([i for i in items if i is not self.last_asked or len(items) < 3])

    def wait(self, seconds: float) -> Script:
        for _ in range(ticks(seconds)):
            yield

    def meanwhile(self, script: Script) -> None:
        self.asides.append(script)

    def show(self, prop: Prop, seconds: float | None = None) -> Prop:
        prop.born = self.now
        prop.ends = None if seconds is None else self.now + ticks(seconds)
        self.props.append(prop)
        return prop

    def strike(self, *props: Prop) -> None:
        for prop in props:
            prop.ends = self.now + ticks(0.2)

    def pose(self, who: Entity, name: str, art: str = "", size: float = 1.0) -> None:
        self.poses[who.id] = Pose(name, self.now, art, size)

    def unpose(self, who: Entity) -> None:
        self.poses.pop(who.id, None)

    def place_hero(self, across: float, down: float) -> None:
        """Whisk the reader to a place so many tiles from the room's middle."""
        script.move_hero(self.dungeon, self.hero, *self.room.at(across, down))
        self.burst("puff", self.here, 3)

    def step_aside(self, choices: Iterable[Choice]) -> None:
        """Move a reader who stands where these have appeared, and would hide one."""
        places = [choice.prop.place for choice in choices]

        def hides(x: float, y: float) -> bool:
            return any(abs(x - at[0]) < 2 * TILE and abs(y - at[1]) < 1.3 * TILE for at in places)

        if hides(*self.here):
            rows = (down for down in (4, 2, 5) if not hides(*self.room.at(0, down)))
            self.place_hero(0, next(rows, -CLEARING))

    def place_boss(self, place: Place) -> None:
        """There, or as near as he fits."""
        if self.boss:
            spot = self.dungeon.grid.room_near(self.boss, *place) or place
            self.dungeon.relocate(self.boss, *spot)

    def pose_boss(self, name: str, art: str = "", size: float = 1.0) -> None:
        if self.boss:
            self.pose(self.boss, name, art, size)

    def sound(self, name: str) -> None:
        self.reports.append(Noise(name))

    def burst(self, kind: BurstKind, at: Place, tiles: float = 2) -> None:
        self.reports.append(Burst(kind, *at, tiles))

    def speak(self, say: Say) -> Script:
        """A line that is only heard, and then goes."""
        self.line = replace(say)
        yield from self.wait(speaking_seconds(self.lexicon.parse(say.say)) + 1.3)
        self.line = None

    def choose(self, choices: Sequence[Choice]) -> Generator[None, None, Choice]:
        self.choices, self.chosen = list(choices), None
        while (chosen := self.chosen) is None:
            yield
        self.choices = []
        return chosen

    def ask(self, question: Ask) -> Generator[None, None, str]:
        self.question = question
        while self.question:
            yield
        return self.answer

    def grade(self, words: Sequence[Word], right: bool, producing: bool = False) -> None:
        """Close the puzzle. Only a first try is evidence."""
        if self.puzzle and not self.puzzle.misses:
            self.reports.append(Graded(list(words), producing, right, self.peeked))
        self.puzzle, self.peeked, self.correction = None, False, None
        self.sound("right" if right else "wrong")
        for word in () if right else words:
            self.deck.miss(word)

    def correct(self, chosen: Shown, wanted: Shown) -> None:
        self.correction = Correction(chosen, wanted, self.now + ticks(CORRECTION_SECONDS))
