"""Have the bot play levels, and print time, deaths and damage: python -m tools.balance [PNG ...]

Each run starts with a new hero. The bot dodges well, aims with help and fires between steps, so
it takes less damage than most people will. Damage is the whole party's, and health the leader's.
"""

import argparse
import sys
from collections import Counter
from dataclasses import dataclass, field
from pathlib import Path
from statistics import mean

from game.content.level import read_level
from game.content.reading import ContentError
from game.content.stats import read_stats
from game.dungeon.bot import Bot
from game.dungeon.commands import MAX_PLAYERS
from game.dungeon.dungeon import Dungeon
from game.dungeon.events import HeroHurt, MonsterDied
from game.dungeon.geometry import TICKS_PER_SECOND, ticks
from game.dungeon.options import Member, Options
from game.dungeon.world import Status

ROOT = Path(__file__).parent.parent
_ROW = "{:<22}{:<10}{:>5}{:>8}{:>7}{:>9}{:>8}{:>8}{:>7}{:>7}  {}"
_HEADINGS = "level hero won deaths stuck seconds damage health kills horde worst"


@dataclass
class Outcome:
    status: Status = Status.PLAYING
    seconds: float = 0.0
    health: float = 0.0
    kills: int = 0
    horde: int = 0  # The most monsters alive at once.
    damage: Counter[str] = field(default_factory=Counter)  # In hundredths, by cause.


def play(dungeon: Dungeon, most_seconds: float = 600) -> Outcome:
    """Let bots play until the exit, death or the time limit. The first leads, the rest follow."""
    bots = [Bot(player, companion=player > 0) for player in range(len(dungeon.heroes))]
    outcome = Outcome()
    while dungeon.status is Status.PLAYING and dungeon.tick < ticks(most_seconds):
        outcome.health = dungeon.heroes[0].health
        for event in dungeon.step([bot.command(dungeon) for bot in bots]):
            if isinstance(event, HeroHurt):
                outcome.damage[event.cause] += round(event.amount * 100)
            elif isinstance(event, MonsterDied):
                outcome.kills += 1
        outcome.horde = max(outcome.horde, len(dungeon.monsters))
    outcome.status = dungeon.status
    outcome.seconds = dungeon.tick / TICKS_PER_SECOND
    return outcome


def _columns(runs: list[Outcome]) -> list[object]:
    endings = Counter(run.status for run in runs)
    damage = sum((run.damage for run in runs), Counter[str]())
    return [
        endings[Status.LEAVING],
        endings[Status.LOST],
        endings[Status.PLAYING],
        round(mean(run.seconds for run in runs)),
        round(damage.total() / 100 / len(runs)),
        round(mean(run.health for run in runs)),
        round(mean(run.kills for run in runs)),
        max(run.horde for run in runs),
        ", ".join(cause for cause, _ in damage.most_common(2)),
    ]


def main() -> None:
    stats = read_stats(ROOT / "assets/dungeon.toml")
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("files", nargs="*", type=Path, help="default: all of levels/arcade")
    parser.add_argument("--hero", action="append", choices=stats.heroes, help="default: all")
    parser.add_argument(
        "--friend", action="append", default=[], choices=stats.heroes, help="a hero who follows"
    )
    parser.add_argument("--difficulty", default="normal", choices=stats.difficulties)
    parser.add_argument("--seeds", type=int, default=1, help="runs to average")
    arguments = parser.parse_args()
    if len(arguments.friend) >= MAX_PLAYERS:
        parser.error(f"a hero has at most {MAX_PLAYERS - 1} friends")
    options = Options(arguments.difficulty, scale_to_party=True)
    print(_ROW.format(*_HEADINGS.split()))
    for file in arguments.files or sorted(ROOT.glob("levels/arcade/*.png")):
        try:
            level = read_level(file)
        except ContentError as error:
            sys.exit(str(error))
        for hero in arguments.hero or stats.heroes:
            seeds = range(max(1, arguments.seeds))
            party = [Member(kind, player) for player, kind in enumerate([hero, *arguments.friend])]
            runs = [play(Dungeon(level, stats, party, seed, options)) for seed in seeds]
            print(_ROW.format(level.name, hero, *_columns(runs)), flush=True)


if __name__ == "__main__":
    main()
