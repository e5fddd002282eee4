import asyncio
import os
import random
import subprocess
import sys
import time
from pathlib import Path

import pytest

from game.engine.records import Record
from game.host.desktop.store import FileStore
from tests.support.desk import ROOT

SAVE_FOR_EVER = """
import asyncio, sys
from pathlib import Path
from game.engine.records import Record
from game.host.desktop.store import FileStore

async def main():
    record = Record(FileStore(lambda: Path(sys.argv[1])), "game", 1, sys.exit, sys.exit)
    action = (await record.load()).get("action", 0)
    while action := action + 1:
        await record.save({"action": action, "words": ["ねこ"] * 5000})
        print(action, flush=True)

asyncio.run(main())
"""


def open_record(folder, told):
    record = Record(FileStore(lambda: folder), "game", 1, told.append)
    return record, asyncio.run(record.load())


@pytest.mark.parametrize("failing_call", [1, 2], ids=["the last good copy", "the save"])
@pytest.mark.parametrize(("owner", "step"), [(Path, "open"), (os, "fsync"), (Path, "replace")])
def test_a_fault_at_any_step_of_a_write_leaves_the_save_before_it(
    tmp_path, monkeypatch, owner, step, failing_call
):
    told, calls, real = [], [], getattr(owner, step)
    record, _ = open_record(tmp_path, told)
    asyncio.run(record.save({"action": 1}))

    def faulty(*arguments, **options):
        calls.append(arguments)
        if len(calls) == failing_call:
            raise OSError("No space left on device")
        return real(*arguments, **options)

    with monkeypatch.context() as patch:
        patch.setattr(owner, step, faulty)
        asyncio.run(record.save({"action": 2}))
    assert "No space left" in told[0]
    assert open_record(tmp_path, told)[1] == {"action": 1}


def test_a_process_killed_while_saving_loses_at_most_its_last_action(tmp_path):
    chance, told = random.Random(1), []
    for _ in range(8):
        command = [sys.executable, "-c", SAVE_FOR_EVER, tmp_path]
        environment = os.environ | {"PYGAME_HIDE_SUPPORT_PROMPT": "1"}
        with subprocess.Popen(command, stdout=subprocess.PIPE, cwd=ROOT, env=environment) as game:
            saved = [game.stdout.readline()]
            time.sleep(chance.uniform(0, 0.03))
            game.kill()
            saved += game.stdout.readlines()
        assert open_record(tmp_path, told)[1]["action"] - int(saved[-1]) in (0, 1)
    assert told == []
