"""Everything that changes during a level. The rules are functions over this one object."""

from enum import Enum
from typing import TypeVar

from game.dungeon.actors import Boss, Hero, Monster, Shot
from game.dungeon.entities import (
    Breakable,
    Door,
    Entity,
    Exit,
    Gate,
    Generator,
    Obstacle,
    Teleporter,
    Treasure,
)
from game.dungeon.events import Event
from game.dungeon.flow import FlowField
from game.dungeon.geometry import ticks
from game.dungeon.grid import Grid
from game.dungeon.level import Level
from game.dungeon.options import Options
from game.dungeon.rng import Rng
from game.dungeon.stats import Stats

E = TypeVar("E", bound=Entity)


class Status(Enum):
    PLAYING = "playing"
    LEAVING = "leaving"
    WON = "won"
    LOST = "lost"


class World:
    def __init__(self, level: Level, stats: Stats, seed: int, options: Options) -> None:
        self.level = level
        self.stats = stats
        self.rules = stats.rules
        self.seed = seed
        self.options = options
        self.difficulty = stats.difficulties[options.difficulty]
        self.think_ticks = ticks(self.rules.think)
        self.travel_ticks = ticks(self.rules.travel)
        self.rng = Rng(seed)
        self.grid = Grid(level)
        self.flow = FlowField(self.grid)

        self.tick = 0
        self.status = Status.PLAYING
        self.keys = 0  # The party shares them.
        self.exits_locked = False
        self.exit_taken: Exit | None = None
        self.leaving_for = 0  # Ticks since the exit was reached.
        self.lure: Entity | None = None  # Where monsters go instead of after the heroes.
        self.events: list[Event] = []

        self.heroes: list[Hero] = []
        self.departed: list[Hero] = []  # Kept, so that dropping out and in again is no cure.
        self.monsters: list[Monster] = []
        self.bosses: list[Boss] = []  # These are among the monsters too.
        self.shots: list[Shot] = []
        self.generators: list[Generator] = []
        self.treasures: list[Treasure] = []
        self.doors: list[Door] = []
        self.opening_doors: list[Door] = []
        self.exits: list[Exit] = []
        self.breakables: list[Breakable] = []
        self.teleporters: list[Teleporter] = []
        self.gates: list[Gate] = []
        self.obstacles: list[Obstacle] = []

        self.owed: list[str] = []  # Kinds of monster waiting to be replaced.
        self.spare_monsters: dict[str, list[Monster]] = {kind: [] for kind in stats.monsters}
        self.spare_shots: dict[str, list[Shot]] = {kind: [] for kind in stats.weapons}
        self.last_id = 0
        self._monsters_died = False
        self._fixtures_gone = False

    def standing(self) -> list[Hero]:
        return [hero for hero in self.heroes if hero.alive]

    def pressure(self) -> float:
        """How many times stronger lairs and bosses are than against a lone hero."""
        friends = max(0, len(self.standing()) - 1) if self.options.scale_to_party else 0
        return 1.0 + friends * self.rules.friend_pressure

    def hero_of(self, player: int) -> Hero | None:
        for hero in self.heroes:
            if hero.player == player:
                return hero
        return None

    def add(self, entity: Entity, x: float, y: float) -> None:
        """Give an entity a new identity and a place. The caller lists it."""
        self.last_id += 1
        entity.id = self.last_id
        entity.alive = True
        entity.appear_at(x, y)
        if entity.stops:
            self.grid.put(entity, x, y)

    def relocate(self, entity: Entity, x: float, y: float) -> None:
        """Move without passing through the places between."""
        entity.appear_at(x, y)
        self.grid.put(entity, x, y)

    def remove(self, entity: Entity) -> None:
        """Take an entity out of play. It stays listed until `sweep`, so loops are undisturbed."""
        entity.alive = False
        self.grid.lift(entity)
        if isinstance(entity, Monster):
            self._monsters_died = True
            if entity.home is not None:
                entity.home.brood -= 1
        else:
            self._fixtures_gone = True

    def sweep(self) -> None:
        if self._monsters_died:
            self._monsters_died = False
            for monster in self.monsters:
                if not monster.alive and monster.pooled:
                    self.spare_monsters[monster.kind].append(monster)
            self.monsters = _living(self.monsters)
            self.bosses = _living(self.bosses)
        if self._fixtures_gone:
            self._fixtures_gone = False
            self.generators = _living(self.generators)
            self.treasures = _living(self.treasures)
            self.doors = _living(self.doors)
            self.opening_doors = _living(self.opening_doors)
            self.breakables = _living(self.breakables)
            self.obstacles = _living(self.obstacles)


def _living(entities: list[E]) -> list[E]:
    return [entity for entity in entities if entity.alive]
