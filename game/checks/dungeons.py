"""Checks a dungeon, or a replay of one."""

from pathlib import Path

from game.checks.findings import Fault, Findings
from game.checks.names import Names
from game.content.level import read_level, summary
from game.content.replay import read_replay
from game.content.stats import read_stats


def check_dungeon(file: Path) -> Findings:
    level = read_level(file)
    warnings = [Fault(file, "", warning) for warning in level.warnings]
    return Findings("dungeon", summary(level), warnings=warnings)


def check_replay(file: Path, names: Names) -> Findings:
    replay = read_replay(file, read_stats(names.root / "assets" / "dungeon.toml"))
    facts = {
        "level": replay.level,
        "seed": replay.seed,
        "difficulty": replay.options.difficulty,
        "heroes": [member.kind for member in replay.party],
        "ticks": sum(run[0] for run in replay.commands),
    }
    return Findings("replay", facts)
