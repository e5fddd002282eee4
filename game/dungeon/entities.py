"""What everything in a dungeon has in common, and the things that stay where they are put."""

from typing import Final

from game.dungeon.geometry import TILE
from game.dungeon.stats import GeneratorStats, TreasureStats

# What moves, as bits, so that each entity can say which movers it stops.
HEROES: Final = 1
MONSTERS: Final = 2
HERO_SHOTS: Final = 4
ENEMY_SHOTS: Final = 8
FIXED: Final = 16  # What never moves needs a whole tile to itself.
EVERYTHING: Final = 31

LONG_AGO: Final = -100_000
NOBODY: Final = 0  # The id that no entity has.


class Entity:
    """A box with an identity. Objects may be reused; an `id` never is."""

    def __init__(self, kind: str) -> None:
        self.id = NOBODY
        self.kind = kind
        self.alive = False  # True while it is in the dungeon.
        self.x = 0.0
        self.y = 0.0
        self.previous_x = 0.0  # A tick ago, for drawing between ticks.
        self.previous_y = 0.0
        self.half_width = TILE / 2
        self.half_height = TILE / 2
        self.health = 0.0
        self.full_health = 0.0
        self.last_hit = LONG_AGO  # A tick.
        self.last_flash = LONG_AGO  # The last hit that is shown as a flash.
        self.shielded = False
        self.moves_as = FIXED
        self.stops = EVERYTHING
        self.owner_id = NOBODY  # It passes through its owner.
        self.first_cell = 0  # The corners of the cells it is listed in; see `grid.py`.
        self.last_cell = -1

    def appear_at(self, x: float, y: float) -> None:
        self.x = self.previous_x = x
        self.y = self.previous_y = y

    def would_touch(self, x: float, y: float, other: "Entity") -> bool:
        return (
            abs(other.x - x) < other.half_width + self.half_width
            and abs(other.y - y) < other.half_height + self.half_height
        )

    def wear(self) -> int:
        """0 intact, 1 damaged, 2 nearly destroyed."""
        return 2 - int(3 * self.health / (self.full_health + 1))


class Generator(Entity):
    """Its `kind` is that of the monsters it makes."""

    def __init__(self, kind: str, stats: GeneratorStats) -> None:
        super().__init__(kind)
        self.stats = stats
        self.health = self.full_health = stats.health
        self.wait = 0
        self.brood = 0  # Its monsters that are alive.


class Treasure(Entity):
    def __init__(self, kind: str, stats: TreasureStats) -> None:
        super().__init__(kind)
        self.stats = stats


class Door(Entity):
    def __init__(self, vertical: bool) -> None:
        super().__init__("door")
        self.vertical = vertical
        self.opens_in = 0  # Ticks; 0 while it is locked.


class Exit(Entity):
    def __init__(self) -> None:
        super().__init__("exit")


class Breakable(Entity):
    def __init__(self, health: float) -> None:
        super().__init__("breakable")
        self.health = self.full_health = health


class Teleporter(Entity):
    """Monsters cannot step on a pad, so there is always room to arrive."""

    def __init__(self, number: int, to_x: float, to_y: float) -> None:
        super().__init__("teleporter")
        self.number = number
        self.to_x = to_x
        self.to_y = to_y
        self.stops = MONSTERS | FIXED


class Gate(Entity):
    """A wall that only a script opens."""

    def __init__(self, number: int) -> None:
        super().__init__("gate")
        self.number = number
        self.open = False


class Obstacle(Entity):
    """Solid and inert: a box, a pedestal. Its `kind` is the script's to choose."""
