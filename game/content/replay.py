"""Replays as JSON files. `docs/dungeon-format.md` describes them."""

import json
from collections.abc import Iterator
from dataclasses import asdict, dataclass
from pathlib import Path
from typing import Any

from game.content.reading import ContentError, structure
from game.dungeon.commands import MAX_PLAYERS
from game.dungeon.options import Member, Options
from game.dungeon.replay import MOST_TICKS, RULES_VERSION, Replay
from game.dungeon.stats import Stats

_FORMAT = "kotoba-keep replay"
_MOST_BYTES = 5_000_000
_LARGEST_NUMBER = 2**30 - 1


@dataclass
class _File:
    format: str
    rules: int
    level: str
    level_hash: str
    seed: int
    options: dict[str, Any]
    party: list[dict[str, Any]]
    commands: Any  # Checked below; it is too long to go through `structure` quickly.
    hashes: list[str]


def replay_text(replay: Replay) -> str:
    document = {"format": _FORMAT, "rules": RULES_VERSION, **asdict(replay)}
    return json.dumps(document, separators=(",", ":")) + "\n"


def read_replay(file: Path, stats: Stats) -> Replay:
    """The caller finds the level by `replay.level`; `Playback` checks that it is the same one."""
    saved = structure(_File, _document(file), file)
    replay = Replay(
        saved.level,
        saved.level_hash,
        saved.seed,
        structure(Options, saved.options, file, "options"),
        [structure(Member, member, file, "party") for member in saved.party],
        saved.commands,
        saved.hashes,
    )
    for place, cause in _faults(replay, stats):
        raise ContentError(file, cause, place)
    return replay


def _document(file: Path) -> dict[str, Any]:
    try:
        if file.stat().st_size > _MOST_BYTES:
            raise ContentError(file, f"too large; a replay is at most {_MOST_BYTES:,} bytes")
        document = json.loads(file.read_text(encoding="utf-8-sig"))
    except OSError as error:
        raise ContentError(file, error.strerror or "cannot be read") from error
    except (ValueError, RecursionError) as error:
        raise ContentError(file, f"not valid JSON in UTF-8 ({error})") from error
    if not isinstance(document, dict) or document.get("format") != _FORMAT:
        raise ContentError(file, "not a Kotoba Keep replay")
    if document.get("rules") != RULES_VERSION:
        cause = f"recorded with version {document.get('rules')}; this game has {RULES_VERSION}"
        raise ContentError(file, cause, "rules")
    return document


def _faults(replay: Replay, stats: Stats) -> Iterator[tuple[str, str]]:
    options = replay.options
    if options.difficulty not in stats.difficulties:
        yield "options", f"there is no difficulty {options.difficulty!r}"
    numbers = [options.exit_bonus, options.damage_scale]
    for member in replay.party:
        numbers += [member.health, member.score, member.potions]
        if member.kind not in stats.heroes:
            yield "party", f"there is no hero {member.kind!r}"
    if not all(0 <= number <= _LARGEST_NUMBER for number in numbers):
        yield "party or options", f"numbers must be 0 to {_LARGEST_NUMBER:,}"
    players = {member.player for member in replay.party} & set(range(MAX_PLAYERS))
    if not 0 < len(players) == len(replay.party):
        yield "party", f"needs 1 to {MAX_PLAYERS} heroes, each with its own player"
    yield from _command_faults(replay.commands)


def _command_faults(runs: object) -> Iterator[tuple[str, str]]:
    if not isinstance(runs, list):
        yield "commands", "must be a list"
        return
    ticks = 0
    for index, run in enumerate(runs):
        if not _is_run(run):
            yield f"commands[{index}]", f"must be a tick count and up to {MAX_PLAYERS} commands"
            return
        ticks += run[0]
    if ticks > MOST_TICKS:
        yield "commands", f"too long; a replay is at most {MOST_TICKS:,} ticks"


def _is_run(run: object) -> bool:
    return (
        isinstance(run, list)
        and 1 <= len(run) <= 1 + MAX_PLAYERS
        and all(isinstance(number, int) for number in run)
        and run[0] >= 1
        and all(0 <= command <= 0xFF for command in run[1:])
    )
