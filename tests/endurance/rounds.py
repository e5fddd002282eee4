"""Rounds of random input, each from another start."""

import os
import random
import re
import tempfile
import traceback
from collections import Counter
from functools import lru_cache, partial
from pathlib import Path
from unittest.mock import patch

from game.content.arcade import load_stages
from game.content.floors import floor_ids
from game.content.save_file import read_save_file
from game.content.uploads import Upload, link_to
from game.engine import svg
from game.story.daily import Tally
from game.story.dialog import Floor, Show
from tests.endurance.downloads import SlowAssets
from tests.endurance.monkey import Monkey
from tests.endurance.saves import copy_of, floor_of, moments, outdated, save_at, unsaved
from tests.endurance.size import sized
from tests.support.desk import ROOT, Desk, MemoryStore

ROUND = sized(1000, 10_000)  # Ticks from one start.
STEPS = 5
EXAMPLES = sorted((ROOT / "levels" / "examples").iterdir())
FILES = [*EXAMPLES, *(ROOT / "tests/saves/samples").iterdir(), ROOT / "LICENSE", ROOT / "nothing"]


def end_the_floor(game, menu):
    """Random input never lasts through a whole Daily floor."""
    menu._finish(Tally("oo?x", {"sushi": game.library.lexicon["sushi"]}))


def end_the_arcade(game, play):
    play.run.fire("win")
    play.on_won()
    play._show_results()


def starts(chance):
    """Options, what makes the save, the monkey's skill, and any short cut."""

    def at(kind=object, save=save_at):
        step, progress = chance.choice([each for each in moments() if isinstance(each.step, kind)])
        progress = copy_of(progress)
        if isinstance(step, Floor):
            progress.room = chance.randrange(len(floor_of(step).rooms))
        return partial(save, progress)

    def link(suffix):
        file = next(file for file in EXAMPLES if file.suffix == suffix)
        return {"link": link_to("", Upload(file.name, file.read_bytes(), chance.randrange(99)))}

    story, stages = {"mode": "story"}, load_stages(ROOT)
    return [
        ({}, None, 0),
        (story, None, 0),
        (story, at(), 0),
        (story, at(Floor), 0.9),
        ({}, at(), 0),
        ({"mode": "arcade"}, None, 0.5),
        (story, at(Show), 0),
        (link(".csv"), None, 0.9),
        (story, at(), 0),
        ({"level": chance.choice(stages).id}, None, 0.7),
        (link(".svg"), None, 0),
        (story, at(Floor), 0),
        (link(".png"), None, 1),
        (story, at(), 0.9),
        ({"bench": "60"}, None, 0),
        (story | {"level": chance.choice(floor_ids(ROOT))}, None, 0.9),
        ({"mode": "daily"}, at(), 0.9),
        ({"mode": "daily"}, at(), 0, end_the_floor),
        (story, at(save=outdated), 0),
        (story, at(Floor, outdated), 0.5),
        ({"mode": "arcade"}, at(save=outdated), 0),
        ({"level": stages[-1].id}, None, 0, end_the_arcade),
    ]


def play_round(seed, folder, reached, pressed):
    """Counts the ticks spent in each kind of scene in `reached`."""
    chance = random.Random(seed)
    ways = starts(chance)
    options, save, skill, *short_cuts = ways[seed % len(ways)]
    store = MemoryStore({"profile-1": save()} if save else {})
    with Desk(options, (480, 360), store=store, assets=SlowAssets(folder, chance)) as desk:
        desk.game.chance.seed(seed)
        random.seed(seed)  # For Arcade's levels.
        desk.engine.host.page.address = "http://localhost/"  # Without one, nothing is shared.
        for short_cut in short_cuts:
            while "loading" in desk.scenes:
                desk.press("RETURN" if desk.labels else "Z")  # Tries a failed download again.
            short_cut(desk.game, desk.engine.stack.top)
        monkey = Monkey(desk, chance, FILES, skill, pressed)
        for frame in range(ROUND // STEPS):
            reached[type(desk.engine.stack.top)] += STEPS
            monkey.play(STEPS)
            if frame % 100 == 0 and "loading" not in desk.scenes:
                assert not unsaved(desk), f"unsaved: {list(unsaved(desk))} in {desk.scenes}"
    for key in filter(re.compile(r"profile-\d").fullmatch, store):
        read_save_file(key, store[key].encode())


def play_rounds(seeds, ticks):
    """The ticks spent in each kind of scene, and one fault from each line that raised."""
    reached, pressed, faults = Counter(), Counter(), {}
    # Every round draws the same pictures anew, which would be half of the work.
    with patch.object(svg, "rasterise", lru_cache(8000)(svg.rasterise)):
        for seed in seeds:
            with (
                tempfile.TemporaryDirectory() as folder,
                patch.dict(os.environ, KOTOBA_KEEP_HOME=folder),
            ):
                try:
                    play_round(seed, Path(folder), reached, pressed)
                except Exception as error:
                    place = traceback.extract_tb(error.__traceback__)[-1][:2]
                    if place not in faults:
                        faults[place] = f"Seed {seed}: {error!r:.200}"
                        print(f"\nSeed {seed}: {traceback.format_exc()}")
            print(".", end="", flush=True)
            if reached.total() >= ticks:
                break
    return reached, list(faults.values())
