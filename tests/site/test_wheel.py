"""The game as a package, installed away from the checkout."""

import os
import sys

from PIL import Image

from tools.commands import ROOT, run
from tools.site.project import read_files


def test_an_installed_wheel_plays_with_all_its_data(tmp_path):
    run(sys.executable, "-m", "hatchling", "build", "-t", "wheel", "-d", tmp_path, cwd=ROOT)
    (wheel,) = tmp_path.glob("*.whl")
    installed = tmp_path / "installed"
    run(sys.executable, "-m", "pip", "install", "--no-deps", "--no-index", "-t", installed, wheel)
    environment = os.environ | {
        "PYTHONPATH": str(installed),
        "KOTOBA_KEEP_HOME": str(tmp_path / "home"),
        "SDL_VIDEODRIVER": "dummy",
        "SDL_AUDIODRIVER": "dummy",
    }

    where = "from game.host.root import data_root; print(data_root())"
    data = installed / "game" / "data"
    assert str(data) in run(sys.executable, "-c", where, cwd=tmp_path, env=environment)
    everything = ("assets/**/*", "levels/**/*", "THIRD_PARTY.md")
    assert read_files(data, *everything).keys() == read_files(ROOT, *everything).keys()
    assert (data / "assets/font/klee.ttf").is_file()
    assert (data / "licenses/Klee-One-OFL.txt").is_file()

    command = installed / "bin" / "kotoba-keep"
    run(command, "play", "--screenshot", "first.png", cwd=tmp_path, env=environment)
    with Image.open(tmp_path / "first.png") as picture:
        assert len(picture.getcolors(1 << 24)) > 1000
