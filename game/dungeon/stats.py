"""The shape of `assets/dungeon.toml`, which explains each number.

Rows are flat and name each other by id, because mypyc keeps no nested types for a reader to see.
"""

from dataclasses import dataclass
from typing import Final

BEHAVIOURS: Final = ("chase", "thief", "lobber", "boss")
PATTERNS: Final = ("volley", "rain", "charge", "summon")


@dataclass(frozen=True)
class HeroStats:
    speed: float
    melee: float
    armour: float
    magic: float
    weapon: str


@dataclass(frozen=True)
class MonsterStats:
    score: int
    health: float
    speed: float
    touch: float
    self_harm: float = 0.0
    hurt_by_shots: bool = True
    hurt_by_melee: bool = True
    size: int = 30
    weapon: str = ""
    behaviour: str = "chase"
    wakes_within: float = 36.0
    hidden_for: float = 0.0
    shown_for: float = 0.0


@dataclass(frozen=True)
class GeneratorStats:
    score: int
    health: float
    longest_wait: float
    cap: int


@dataclass(frozen=True)
class TreasureStats:
    score: int = 0
    health: float = 0.0
    damage: float = 0.0
    keys: int = 0
    potions: int = 0


@dataclass(frozen=True)
class Weapon:
    damage: float
    reload: float = 0.0
    speed: float = 0.0
    flight: float = 0.0
    blast: float = 0.0
    reach: float = 0.0


@dataclass(frozen=True)
class Attack:
    pattern: str
    warning: float
    count: int = 1
    weapon: str = ""
    degrees_apart: int = 0
    scatter: float = 0.0
    speed: float = 0.0
    seconds: float = 0.0
    damage: float = 0.0
    monster: str = ""
    cap: int = 0


@dataclass(frozen=True)
class Phase:
    below: float
    pace: float
    rest: float
    attacks: tuple[str, ...]


@dataclass(frozen=True)
class Difficulty:
    monster_speed: float
    damage: float
    generator_wait: float
    drain: float
    pathfinding: bool
    aimed_fire: bool


@dataclass(frozen=True)
class Rules:
    start_health: float
    low_health: float
    drain_every: float
    corner_easing: int
    aim_reach: float
    think: float
    travel: float
    flee_speed: float
    friendly_fire: float
    door_delay: float
    breakable_health: float
    exit_seconds: float
    exit_health: float
    leash_across: float
    leash_down: float
    revive_reach: float
    revive_seconds: float
    revive_health: float
    friend_pressure: float
    friend_helping: float
    thief_gold: int
    thief_escape: float
    lobber_shyness: float


@dataclass(frozen=True)
class Stats:
    rules: Rules
    difficulties: dict[str, Difficulty]
    heroes: dict[str, HeroStats]
    monsters: dict[str, MonsterStats]
    generators: dict[str, GeneratorStats]
    treasures: dict[str, TreasureStats]
    weapons: dict[str, Weapon]
    attacks: dict[str, Attack]
    phases: dict[str, list[Phase]]
