"""A run is its beginning and its commands: record those, and it can be played again exactly."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Final

from game.dungeon.checksum import level_hash, state_hash
from game.dungeon.dungeon import Dungeon
from game.dungeon.events import Event
from game.dungeon.geometry import TICKS_PER_SECOND
from game.dungeon.level import Level
from game.dungeon.options import Member, Options
from game.dungeon.stats import Stats

RULES_VERSION: Final = 2  # Raise it with any change that makes the same commands play differently.
MOST_TICKS: Final = 60 * 60 * TICKS_PER_SECOND
_CHECK_EVERY: Final = 2 * TICKS_PER_SECOND


@dataclass(frozen=True)
class Replay:
    level: str
    level_hash: str
    seed: int
    options: Options
    party: list[Member]
    commands: list[list[int]]  # Runs: a number of ticks, then each player's command during them.
    hashes: list[str]  # The state's, every two seconds.


class Recorder:
    """Step a new dungeon through this. `replay` holds the run so far, up to MOST_TICKS of it."""

    def __init__(self, dungeon: Dungeon) -> None:
        self.dungeon = dungeon
        level, party = dungeon.level, list(dungeon.party)
        self.replay = Replay(
            level.name, level_hash(level), dungeon.seed, dungeon.options, party, [], []
        )

    def step(self, commands: Sequence[int]) -> list[Event]:
        events = self.dungeon.step(commands)
        if self.dungeon.tick <= MOST_TICKS:
            runs = self.replay.commands
            if runs and runs[-1][1:] == list(commands):
                runs[-1][0] += 1
            else:
                runs.append([1, *commands])
            if self.dungeon.tick % _CHECK_EVERY == 0:
                self.replay.hashes.append(state_hash(self.dungeon))
        return events


class Playback:
    """Step until `finished`. If `mismatch` is not empty then, show it to the player."""

    def __init__(self, replay: Replay, level: Level, stats: Stats) -> None:
        self.replay = replay
        self.dungeon = Dungeon(level, stats, replay.party, replay.seed, replay.options)
        self.mismatch = ""
        if level_hash(level) != replay.level_hash:
            self.mismatch = f"This replay was recorded on another version of {replay.level}."
        self._run = 0
        self._ticks_into_run = 0

    @property
    def finished(self) -> bool:
        return self.mismatch != "" or self._run == len(self.replay.commands)

    def step(self) -> list[Event]:
        if self.finished:
            return []
        run = self.replay.commands[self._run]
        events = self.dungeon.step(run[1:])
        self._ticks_into_run += 1
        if self._ticks_into_run == run[0]:
            self._run += 1
            self._ticks_into_run = 0
        checks, since = divmod(self.dungeon.tick, _CHECK_EVERY)
        if since == 0 and self.replay.hashes[checks - 1 : checks] != [state_hash(self.dungeon)]:
            self.mismatch = "This replay was recorded with other rules, and no longer plays true."
        return events
