"""The entities that move. They hold state only; the rules that move them are in other modules."""

from typing import Final

from game.dungeon.entities import (
    ENEMY_SHOTS,
    FIXED,
    HEROES,
    LONG_AGO,
    MONSTERS,
    Entity,
    Generator,
)
from game.dungeon.geometry import TICKS_PER_SECOND, TILE, ticks
from game.dungeon.stats import Attack, HeroStats, MonsterStats, Weapon

_SOUTH: Final = 4


class Actor(Entity):
    def __init__(self, kind: str) -> None:
        super().__init__(kind)
        self.facing = _SOUTH
        self.step = 0.0  # Pixels a tick.
        self.reload = 0


class Hero(Actor):
    """A fallen hero is not `alive`, but stays in the list of heroes until revived."""

    def __init__(self, kind: str, stats: HeroStats, player: int) -> None:
        super().__init__(kind)
        self.stats = stats
        self.player = player
        self.half_width = 8.0
        self.half_height = 12.0
        self.moves_as = HEROES
        self.stops = MONSTERS | ENEMY_SHOTS | FIXED
        self.step = stats.speed / TICKS_PER_SECOND
        self.score = 0
        self.potions = 0
        self.command = 0  # The latest.
        self.last_shot = LONG_AGO
        self.last_healed = LONG_AGO
        self.revival = 0  # Ticks for which a friend has stood by.
        self.on_teleporter = False


class Monster(Actor):
    def __init__(self, kind: str, stats: MonsterStats) -> None:
        super().__init__(kind)
        self.stats = stats
        self.half_width = self.half_height = stats.size / 2
        self.moves_as = MONSTERS
        self.full_health = stats.health
        self.pooled = False  # Whether the object is reused after it dies.
        self.renew()

    def renew(self) -> None:
        """Forget any former life."""
        self.health = self.full_health
        self.last_hit = LONG_AGO
        self.last_flash = LONG_AGO
        self.shielded = False
        self.held = False
        self.reload = 0
        self.think = 0  # Ticks to stand still.
        self.travel = 0  # Ticks to keep going the same way.
        self.blink_offset = 0
        self.wake_distance = self.stats.wakes_within * TILE
        self.home: Generator | None = None
        self.loot: list[str] = []  # Kinds of treasure that it has stolen.
        self.escapes_at = 0

    def hidden(self, tick: int) -> bool:
        """Invisibility changes only how a monster is drawn."""
        if self.stats.hidden_for == 0.0:
            return False
        unseen = ticks(self.stats.hidden_for)
        return (tick + self.blink_offset) % (unseen + ticks(self.stats.shown_for)) < unseen


class Boss(Monster):
    """A monster with `behaviour = "boss"`: it walks, warns, attacks, and walks again."""

    def __init__(self, kind: str, stats: MonsterStats) -> None:
        super().__init__(kind, stats)
        self.awake = False
        self.guards_exit = False
        self.phase = 0
        self.attacks_made = 0
        self.minions: list[Monster] = []
        self.attack: Attack | None = None  # What it is warning of, or charging with.
        self.warning = 0  # Ticks until the attack.
        self.charging = 0  # Ticks of charge left.
        self.aim_x = 0.0  # A unit vector, fixed when the warning starts.
        self.aim_y = 1.0


class Shot(Entity):
    """Its `kind` is its weapon's id. A lobbed shot flies over everything and lands on a spot."""

    def __init__(self, kind: str, weapon: Weapon) -> None:
        super().__init__(kind)
        self.weapon = weapon
        self.half_width = self.half_height = TILE / 6
        self.stops = 0
        self.owner: Actor | None = None
        self.dx = 0.0  # Pixels a tick.
        self.dy = 0.0
        self.age = 0
        self.flight = ticks(weapon.flight)  # The age at which it lands; 0 unless lobbed.
        self.target_x = 0.0
        self.target_y = 0.0
