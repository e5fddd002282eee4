"""Arcade in a real browser."""

import json

from game.content.arcade import load_stages
from game.content.level import read_level
from game.content.replay import replay_text
from game.content.stats import read_stats
from game.dungeon.bot import Bot
from game.dungeon.checksum import state_hash
from game.dungeon.dungeon import Dungeon
from game.dungeon.options import Member, Options
from game.dungeon.replay import Recorder
from tools.commands import ROOT

STAGE = next(stage for stage in load_stages(ROOT) if not stage.training)
LINK = f"?mode=arcade&level={STAGE.id}&hero=elf&seed=5"
PLAY_BACK = """
from pathlib import Path
import webpage
from game.content.level import read_level
from game.content.replay import read_replay
from game.content.stats import read_stats
from game.dungeon import checksum, replay
from game.view.dungeon import horde
root, file = Path(webpage.root), Path("/tmp/run.json")
file.write_text({text!r})
stats = read_stats(root / "assets/dungeon.toml")
run = read_replay(file, stats)
playback = replay.Playback(run, read_level(root / "levels/arcade" / (run.level + ".png")), stats)
while not playback.finished:
    playback.step()
[playback.mismatch, checksum.state_hash(playback.dungeon), replay.__file__, horde.__file__]
"""


def started(player):
    return player.open(LINK).wait_until(lambda state: state["tick"])["players"][0]


def test_a_replay_gives_the_same_hash_compiled_here_and_interpreted_on_the_desktop(desktop):
    level, stats = read_level(STAGE.file(ROOT)), read_stats(ROOT / "assets" / "dungeon.toml")
    dungeon = Dungeon(level, stats, [Member("wizard"), Member("elf", 1)], 9, Options("fierce"))
    recorder, bots = Recorder(dungeon), [Bot(0), Bot(1, companion=True)]
    for _ in range(1800):
        recorder.step([bot.command(dungeon) for bot in bots])
    started(desktop)
    mismatch, final, *modules = desktop.python(PLAY_BACK.format(text=replay_text(recorder.replay)))
    assert (mismatch, final) == ("", state_hash(dungeon))
    if "compiled.tar" in desktop.page.content():  # A machine with no compiler builds none.
        assert all(module.endswith(".so") for module in modules)


def test_keys_move_a_friend_joins_and_the_run_downloads(desktop):
    start = started(desktop)
    with desktop.holding("ArrowRight"):
        desktop.wait_until(lambda state: state["players"][0]["x"] > start["x"])
    desktop.press("ShiftRight")
    desktop.wait_until(lambda state: len(state["players"]) == 2 and state["tick"] > 300)
    desktop.press("Escape")
    for label in ("Quit to title", "Arcade", "Last replay", "Menu"):
        desktop.choose(label)
    with desktop.page.expect_download() as download:
        desktop.choose("Save replay")
    assert json.loads(download.value.path().read_text())["seed"] == 5


def test_one_thumb_steers_while_the_other_comes_and_goes(phone):
    start = started(phone)
    phone.touch(1, (100, 600))
    phone.touch(1, (100, 550))
    phone.wait_until(lambda state: state["players"][0]["y"] < start["y"])
    phone.touch(2, phone.wait_target("Fire"))
    phone.touch(1, (40, 590))
    phone.wait_frames(5)
    rooted = phone.state()["players"][0]["x"]
    phone.wait_frames(5)
    assert phone.state()["players"][0]["x"] == rooted
    phone.lift(2)
    phone.wait_until(lambda state: state["players"][0]["x"] < rooted)
