"""An exception that nothing handles, on the desktop."""

import os
import subprocess
import sys

import pytest

from game.engine.crash import crash_report
from game.engine.records import unseal
from tests.support.desk import ROOT

FAILING = """
from game import cli
from game.scenes.title import Title
def update(self):
    self.game.profile.story.variables["yen"] = 7
    self.game.save()
    self.game.profile.story.variables["yen"] = "half changed"
    raise KeyError("no such door")
Title.update = update
cli.main([])
"""


def test_the_save_under_way_is_kept_and_a_report_is_written(tmp_path):
    env = os.environ | {"KOTOBA_KEEP_HOME": str(tmp_path), "SDL_VIDEODRIVER": "dummy"}
    command = [sys.executable, "-c", FAILING]
    run = subprocess.run(command, cwd=ROOT, env=env, capture_output=True, text=True, timeout=120)
    file = tmp_path / "kotoba-keep-report.txt"
    assert run.returncode == 1
    assert f"Your last save is kept.\nThe report: Saved as {file}" in run.stderr
    report = file.read_text(encoding="utf-8")
    for part in ("Kotoba Keep 0.", "pygame-ce", "Scenes: Title", '"game/engine/loop.py"', "door"):
        assert part in report
    assert str(ROOT) not in report
    _, saved = unseal((tmp_path / "profile-1.save").read_text(encoding="utf-8"))
    assert saved["story"]["variables"] == {"yen": 7}


@pytest.mark.parametrize(
    "error",
    [
        FileNotFoundError(2, "Gone", "/home/Aiko Sato/lists/a.csv"),
        FileNotFoundError(2, "Gone", "C:\\Users\\Aiko Sato\\a.csv"),
        ValueError("cannot read /Users/Aiko/a.csv today"),
    ],
)
def test_a_report_names_no_folder_of_the_player(error):
    report = crash_report(error, [])
    assert "a.csv" in report
    assert "Aiko" not in report
