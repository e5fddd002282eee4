"""Record the title screen's replay, played by bots: python -m tools.demo LEVEL

The level's picture is copied beside it, so only a change to the rules calls for a new recording.
"""

import argparse
import shutil

from game.content.level import read_level
from game.content.replay import replay_text
from game.content.stats import read_stats
from game.dungeon.bot import Bot
from game.dungeon.dungeon import Dungeon
from game.dungeon.geometry import ticks
from game.dungeon.options import Member
from game.dungeon.replay import Recorder
from game.dungeon.world import Status
from tools.commands import ROOT

SECONDS = 45


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m tools.demo", description=__doc__)
    parser.add_argument("level", help="an id in levels/arcade.toml")
    picture = ROOT / "levels" / "arcade" / f"{parser.parse_args().level}.png"
    stats = read_stats(ROOT / "assets" / "dungeon.toml")
    party = [Member("warrior", 0, potions=1), Member("elf", 1)]
    dungeon = Dungeon(read_level(picture), stats, party, seed=1)
    recorder, bots = Recorder(dungeon), [Bot(0), Bot(1, companion=True)]
    while dungeon.tick < ticks(SECONDS) and dungeon.status is Status.PLAYING:
        recorder.step([bot.command(dungeon) for bot in bots])
    folder = ROOT / "levels" / "demo"
    folder.mkdir(exist_ok=True)
    for old in folder.glob("*.png"):
        old.unlink()
    shutil.copy(picture, folder)
    (folder / "replay.json").write_text(replay_text(recorder.replay), encoding="utf-8")


if __name__ == "__main__":
    main()
