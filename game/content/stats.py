"""Read the dungeon's numbers, `assets/dungeon.toml`."""

from collections.abc import Collection, Iterator
from dataclasses import dataclass
from math import isfinite
from pathlib import Path
from typing import Any, TypeVar

from game.content.reading import ContentError, read_toml, structure
from game.dungeon import stats as rows
from game.dungeon.geometry import TICKS_PER_SECOND, TILE
from game.dungeon.stats import BEHAVIOURS, PATTERNS, Stats

T = TypeVar("T")
Table = dict[str, dict[str, Any]]

_LARGEST_MONSTER = 3 * TILE
_FASTEST = TILE // 2 * TICKS_PER_SECOND  # Anything faster could pass through a hero.
_ONE_TICK = 1 / TICKS_PER_SECOND


@dataclass
class _Tables:
    rules: dict[str, Any]
    difficulties: Table
    heroes: Table
    monsters: Table
    generators: Table
    treasures: Table
    weapons: Table
    attacks: Table
    phases: dict[str, list[dict[str, Any]]]


def read_stats(file: Path) -> Stats:
    tables = structure(_Tables, read_toml(file), file)

    def row(kind: type[T], table: dict[str, Any], place: str) -> T:
        for key, value in table.items():
            if isinstance(value, int | float) and not (isfinite(value) and value >= 0):
                raise ContentError(file, "must be a number, 0 or more", f"{place}.{key}")
        built = structure(kind, table, file, place)
        if table.get("speed", 0) > _FASTEST:
            raise ContentError(file, f"must be at most {_FASTEST}", f"{place}.speed")
        return built

    def each(kind: type[T], name: str) -> dict[str, T]:
        table: Table = getattr(tables, name)
        return {key: row(kind, values, f"{name}.{key}") for key, values in table.items()}

    stats = Stats(
        rules=row(rows.Rules, tables.rules, "rules"),
        difficulties=each(rows.Difficulty, "difficulties"),
        heroes=each(rows.HeroStats, "heroes"),
        monsters=each(rows.MonsterStats, "monsters"),
        generators=each(rows.GeneratorStats, "generators"),
        treasures=each(rows.TreasureStats, "treasures"),
        weapons=each(rows.Weapon, "weapons"),
        attacks=each(rows.Attack, "attacks"),
        phases={
            boss: [row(rows.Phase, phase, f"phases.{boss}") for phase in phases]
            for boss, phases in tables.phases.items()
        },
    )
    for place, cause in _out_of_range(stats):
        raise ContentError(file, cause, place)
    for place, name, known in _references(stats):
        if name not in known:
            raise ContentError(file, f"{name!r} is not one of {', '.join(known)}", place)
    return stats


def _out_of_range(stats: Stats) -> Iterator[tuple[str, str]]:
    for key in ("drain_every", "door_delay", "start_health"):
        if getattr(stats.rules, key) < _ONE_TICK:
            yield f"rules.{key}", "is too small"
    for kind, hero in stats.heroes.items():
        if hero.armour == 0:
            yield f"heroes.{kind}.armour", "must be above 0"
    for kind, weapon in stats.weapons.items():
        if weapon.speed == 0 and weapon.flight < _ONE_TICK:
            yield f"weapons.{kind}", "needs a speed or a flight time"
    for kind, monster in stats.monsters.items():
        if not 1 <= monster.size <= _LARGEST_MONSTER:
            yield f"monsters.{kind}.size", f"must be 1 to {_LARGEST_MONSTER}"
        phases = stats.phases.get(kind, [])
        if monster.behaviour == "boss" and not (phases and all(p.attacks for p in phases)):
            yield f"phases.{kind}", "a boss needs phases, each with attacks"


def _references(stats: Stats) -> Iterator[tuple[str, str, Collection[str]]]:
    """Each place that names another row, the name, and the names that exist."""
    for kind, hero in stats.heroes.items():
        yield f"heroes.{kind}.weapon", hero.weapon, stats.weapons
    for kind, monster in stats.monsters.items():
        yield f"monsters.{kind}.behaviour", monster.behaviour, BEHAVIOURS
        if monster.weapon or monster.behaviour == "lobber":
            yield f"monsters.{kind}.weapon", monster.weapon, stats.weapons
    for kind in stats.generators:
        yield "generators", kind, stats.monsters
    for kind, attack in stats.attacks.items():
        yield f"attacks.{kind}.pattern", attack.pattern, PATTERNS
        if attack.pattern == "summon":
            yield f"attacks.{kind}.monster", attack.monster, stats.monsters
        elif attack.pattern != "charge":
            yield f"attacks.{kind}.weapon", attack.weapon, stats.weapons
    for kind, phases in stats.phases.items():
        for phase in phases:
            for name in phase.attacks:
                yield f"phases.{kind}", name, stats.attacks
