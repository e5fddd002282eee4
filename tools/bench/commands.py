"""The `kotoba-keep` command, from its start to its exit, taking turns with a bare pygame."""

import os
import subprocess
import sys
import time
from collections.abc import Iterator, Sequence
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

from tools.bench import REPEATS, Bench, Row
from tools.bench.samples import write_largest_level, write_list

COMMAND = Path(sys.executable).with_name("kotoba-keep")
BASELINE = 'python -c "import pygame"'


def seconds(command: Sequence[str | Path], scratch: Path) -> float:
    settings = {
        "SDL_VIDEODRIVER": "dummy",
        "SDL_AUDIODRIVER": "dummy",
        "KOTOBA_KEEP_HOME": str(scratch / "home"),
        # As once installed, the code is compiled once. The median leaves that run out.
        "PYTHONDONTWRITEBYTECODE": "",
        "PYTHONPYCACHEPREFIX": str(scratch / "bytecode"),
    }
    began = time.perf_counter()
    subprocess.run(command, env=os.environ | settings, capture_output=True, check=True)
    return time.perf_counter() - began


def rows(_: Bench) -> Iterator[Row]:
    with TemporaryDirectory() as folder:
        scratch = Path(folder)
        checked = {
            "a level of 256×256": write_largest_level(scratch / "level.png"),
            "20,000 words of .csv": write_list(scratch / "list.csv", 20_000),
            "20,000 words of .xlsx": write_list(scratch / "list.xlsx", 20_000),
        }
        first_frame = "play", "--screenshot", scratch / "frame.bmp"
        commands: dict[str, Sequence[str | Path]] = {
            BASELINE: (sys.executable, "-c", "import pygame"),
            "Desktop start to the first frame, drawn in software": (COMMAND, *first_frame),
            **{f"check on {name}": (COMMAND, "check", file) for name, file in checked.items()},
        }
        rounds = [[seconds(each, scratch) for each in commands.values()] for _ in range(REPEATS)]
    for name, runs in zip(commands, zip(*rounds, strict=True), strict=True):
        yield Row(name, median(runs), "s", at_most=None if name == BASELINE else 1.0)
