import json
from dataclasses import replace

import pytest

from game.content.reading import ContentError
from game.content.replay import read_replay, replay_text
from game.dungeon.bot import Bot
from game.dungeon.checksum import state_hash
from game.dungeon.replay import Playback, Recorder
from tests.dungeon.scenario import dungeon, stats

MAP = """
    @...G....t..
    ..k..#..D...
    .p...#.l..+>"""


@pytest.fixture(scope="module")
def recorder():
    recorder = Recorder(dungeon(MAP, "valkyrie", seed=9, difficulty="fierce", drain=True))
    bots = [Bot(0), Bot(1, companion=True)]
    for _ in range(500):
        recorder.step([bot.command(recorder.dungeon) for bot in bots])
    return recorder


def played(playback):
    while not playback.finished:
        playback.step()
    return playback


def test_a_saved_run_plays_back_identically(recorder, tmp_path):
    file = tmp_path / "run.json"
    file.write_text(replay_text(recorder.replay))
    playback = played(Playback(read_replay(file, stats()), recorder.dungeon.level, stats()))
    assert (playback.mismatch, playback.dungeon.tick) == ("", 500)
    assert state_hash(playback.dungeon) == state_hash(recorder.dungeon)
    assert len(recorder.replay.commands) < 400


def test_a_changed_level_is_noticed(recorder):
    playback = Playback(recorder.replay, dungeon(MAP.replace("k", "h")).level, stats())
    assert playback.finished and "another version of map" in playback.mismatch


def test_changed_numbers_are_noticed(recorder):
    table = replace(stats(), rules=replace(stats().rules, start_health=400))
    playback = played(Playback(recorder.replay, recorder.dungeon.level, table))
    assert playback.dungeon.tick == 120 and "other rules" in playback.mismatch


@pytest.mark.parametrize(
    ("change", "message"),
    [
        ({"format": "other"}, "not a Kotoba Keep replay"),
        ({"rules": 0}, "version 0"),
        ({"seed": "x"}, "seed"),
        ({"options": {"difficulty": "easy"}}, "no difficulty 'easy'"),
        ({"options": {"damage_scale": float("nan")}}, "numbers must be"),
        ({"party": []}, "1 to 4 heroes"),
        ({"party": [{"kind": "cat"}]}, "no hero 'cat'"),
        ({"commands": 3}, "must be a list"),
        ({"commands": [[1, 1], [0, 1]]}, r"commands\[1\]"),
        ({"commands": [[1, 256]]}, r"commands\[0\]"),
        ({"commands": [[10**9]]}, "too long"),
        ({"level": "x" * 5_000_000}, "too large"),
    ],
)
def test_a_bad_replay_is_refused_with_its_cause(recorder, tmp_path, change, message):
    file = tmp_path / "run.json"
    file.write_text(json.dumps(json.loads(replay_text(recorder.replay)) | change))
    with pytest.raises(ContentError, match=message):
        read_replay(file, stats())


def test_a_truncated_replay_is_refused(recorder, tmp_path):
    file = tmp_path / "run.json"
    file.write_text(replay_text(recorder.replay)[:-40])
    with pytest.raises(ContentError, match="not valid JSON"):
        read_replay(file, stats())
