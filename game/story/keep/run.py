"""One attempt at a floor, from a checkpoint until it is won or the party falls.

Call `advance` sixty times a second. The dungeon ticks `pace` times as often, with its commands
passed through `steer` and its events handed to `hear`.
"""

from collections.abc import Sequence
from dataclasses import replace

from game.dungeon import script
from game.dungeon.commands import FIRE, IDLE, POTION, direction_in
from game.dungeon.dungeon import Dungeon
from game.dungeon.events import Event
from game.dungeon.geometry import NO_DIRECTION, TICKS_PER_SECOND, TILE, length, ticks
from game.dungeon.options import Member, Options
from game.japanese.words import Word
from game.story.keep import loot, magic
from game.story.keep.deck import Deck
from game.story.keep.hordes import thinned
from game.story.keep.magic.aids import HASTE
from game.story.keep.plan import Keep, Script
from game.story.keep.props import Choice
from game.story.keep.reports import Report, RoomEntered
from game.story.keep.stage import Stage
from game.story.keep.walker import walk_to

SLOW = 0.4
RECHARGE = 25  # Seconds, for a word-power.
_REACH = 1.3 * TILE
_TREAD_REACH = 0.9 * TILE
_READING_DISTANCE = 2.6 * TILE
_MERCY = 0.6  # Each fall on a floor softens the blows, so that nobody is ever stuck.
_TREAD = ticks(0.4)
_KIND = Options(
    difficulty="fierce", drain=False, fire_while_moving=True, auto_aim=True, damage_scale=0.7
)


class Run:
    def __init__(
        self,
        keep: Keep,
        party: Sequence[Member],
        deck: Deck,
        room: int = 0,
        seed: int = 0,
        falls: int = 0,
    ) -> None:
        party = [replace(member, health=keep.floor.health) for member in party]
        harm = _KIND.damage_scale / (1 + _MERCY * falls)
        options = replace(_KIND, immortal=keep.floor.immortal, damage_scale=harm)
        self.dungeon = Dungeon(keep.level, keep.stats, party, seed, options)
        self.stage = Stage(keep, self.dungeon, deck, room)
        self.won = False
        self.errand: Choice | None = None
        self._recharged: dict[str, int] = {}
        self._stood = 0
        self._walked = False  # A tile that appears underfoot has not been stepped on.
        self._trodden: Choice | None = None
        self._confirming = False
        self._gather()
        self._script = self._rooms(room)
        self.stage.meanwhile(loot.spoils(self.stage))

    @property
    def pace(self) -> float:
        stage = self.stage
        if stage.question:
            return 0.0
        reading = any(self._distance(choice) < _READING_DISTANCE for choice in stage.choices)
        return SLOW if stage.hushed or stage.correction or reading else 1.0

    @property
    def near(self) -> Choice | None:
        """What confirming would choose."""
        return min(filter(self._in_reach, self.stage.choices), key=self._distance, default=None)

    def advance(self) -> list[Report]:
        stage = self.stage
        stage.now += 1
        self._arrive()
        for aside in list(stage.asides):
            if next(aside, True):
                stage.asides.remove(aside)
        self.won = bool(next(self._script, True))
        stage.events = []
        stage.props = [
            prop
            for prop in stage.props
            if (prop.ends is None or prop.ends > stage.now) and (prop.on is None or prop.on.alive)
        ]
        if stage.correction and stage.correction.ends <= stage.now:
            stage.correction = None
        reports, stage.reports = stage.reports, []
        return reports

    def steer(self, commands: Sequence[int]) -> list[int]:
        """Beside a choice, the potion button confirms. Heroes keep their speed in slow motion."""
        stage, steered = self.stage, list(commands)
        hurry = 1 / SLOW if self.pace < 1 else 1.35 if stage.has(HASTE) else 1.0
        for hero in self.dungeon.heroes:
            hero.step = hero.stats.speed / TICKS_PER_SECOND * hurry
        player = stage.hero.player
        command = steered[player]
        if direction_in(command) != NO_DIRECTION:
            self.errand, self._stood, self._walked = None, 0, True
        elif self.errand:
            command |= walk_to(self.dungeon, stage.hero, self.errand.prop.place)
            command |= FIRE if self.dungeon.monsters else IDLE
        if not command & POTION:
            self._confirming = False
        elif self.near and not self._confirming:
            self._confirming = True
            self._choose(self.near)
        command &= ~POTION if self._confirming else ~IDLE
        steered[player] = IDLE if stage.hero.id in stage.poses else command
        return steered

    def hear(self, events: Sequence[Event]) -> None:
        self.stage.events += events

    def send(self, choice: Choice) -> None:
        """Walk there and choose it."""
        self.errand = choice

    def reply(self, text: str) -> None:
        self.stage.answer, self.stage.question = text, None

    def charge(self, power: Word) -> float:
        """1 when the word-power is ready."""
        return min(1.0, 1 - (self._recharged.get(power.id, 0) - self.stage.now) / ticks(RECHARGE))

    def handiest(self, powers: Sequence[Word]) -> Word:
        """The readiest: of those, the one that suits this fight, or else the newest."""
        return max(reversed(powers), key=lambda p: (self.charge(p), p.id == self.stage.advised))

    def invoke(self, power: Word) -> None:
        if self.charge(power) == 1:
            self._recharged[power.id] = self.stage.now + ticks(RECHARGE)
            self.stage.advised = ""
            magic.cast(self.stage, power, self.stage.here)

    def regroup(self) -> list[Member]:
        """The party for another attempt, with a potion each so that it goes better."""
        return [replace(each, potions=max(1, each.potions)) for each in self.dungeon.carry_over()]

    def _rooms(self, first: int) -> Script:
        stage, keep = self.stage, self.stage.keep
        for index in range(first, len(keep.rooms)):
            if index > first:
                yield from self._move_on(index)
            stage.reports.append(RoomEntered(index))
            for beat in keep.floor.rooms[index]:
                yield from beat.play(stage)
            yield from thinned(stage)

    def _move_on(self, index: int) -> Script:
        """Through the room's gate, or at once if it has none."""
        stage, dungeon = self.stage, self.dungeon
        gate, room = stage.room.number, stage.keep.rooms[index]
        if any(each.number == gate for each in dungeon.gates):
            script.open_gate(dungeon, gate)
            stage.goal = room.entrance
            while not any(room.entered_by(hero.x, hero.y) for hero in dungeon.standing()):
                yield
            stage.goal = None
            script.close_gate(dungeon, gate)
        stage.room = room
        self._gather()

    def _gather(self) -> None:
        room = self.stage.room
        for hero in self.dungeon.heroes:
            if not room.holds(hero.x, hero.y):
                self.stage.burst("puff", room.entrance)
                if hero.alive:
                    self.dungeon.relocate(hero, *room.entrance)
                else:
                    hero.appear_at(*room.entrance)

    def _arrive(self) -> None:
        near = self.near
        if self.errand not in self.stage.choices:
            self.errand = None
        if self._trodden and not self._in_reach(self._trodden):
            self._trodden = None
        self._walked &= bool(self.stage.choices) and not self.errand
        self._stood = self._stood + 1 if near and near.tread and self._walked else 0
        if self.errand and self._in_reach(self.errand):
            self._choose(self.errand)
        elif near and near is not self._trodden and self._stood >= _TREAD:
            self._choose(near)

    def _choose(self, choice: Choice) -> None:
        self.stage.chosen = self._trodden = choice
        self.errand = None

    def _distance(self, choice: Choice) -> float:
        x, y = choice.prop.place
        return length(x - self.stage.hero.x, y - self.stage.hero.y)

    def _in_reach(self, choice: Choice) -> bool:
        reach = _TREAD_REACH if choice.tread else _REACH
        # Something solid is reached from its side.
        return self._distance(choice) < reach + (choice.prop.on.half_width if choice.prop.on else 0)
