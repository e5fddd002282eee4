import asyncio
import math
from array import array
from itertools import pairwise

import pygame
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from game.engine.ports import StoreError
from game.host.desktop import make_host
from game.host.desktop.audio import DECKS, RATE, VOICE
from game.host.desktop.stretch import stretch
from game.host.mix import DUCKED
from game.host.root import data_root

TRACKS = [f"music/{file.stem}" for file in sorted((data_root() / "assets/music").glob("*.mp3"))]


@pytest.fixture
def host(tmp_path, monkeypatch):
    monkeypatch.setenv("SDL_VIDEODRIVER", "dummy")
    monkeypatch.setenv("SDL_AUDIODRIVER", "dummy")
    monkeypatch.setenv("KOTOBA_KEEP_HOME", str(tmp_path / "home"))
    yield make_host({})
    pygame.mixer.quit()


async def until(condition):
    async with asyncio.timeout(30):
        while not condition():
            await asyncio.sleep(0.005)


def test_frames_leave_room_for_tasks_and_stop_when_told(host):
    log = []

    async def note():
        log.append("task")

    async def play():
        tasks = []

        def frame(now):
            log.append("frame")
            tasks.append(asyncio.create_task(note()))
            return len(tasks) < 3

        await host.frames.run(frame)

    pygame.display.init()
    asyncio.run(play())
    assert log[:5] == ["frame", "task", "frame", "task", "frame"]
    assert log.count("frame") == 3


def test_records_come_back_whatever_their_keys_and_stay_in_their_folder(host, tmp_path):
    records = {"profile/1": "ねこ\r\n", "../out": "", "a.b": "1", "a.c": "2"}
    asyncio.run(host.store.write(records))
    assert {key: asyncio.run(make_host({}).store.read(key)) for key in records} == records
    assert asyncio.run(host.store.read("other")) is None
    assert len(list((tmp_path / "home").iterdir())) == len(records)


def test_a_write_that_fails_leaves_the_old_record(host, monkeypatch):
    def disk_full(descriptor):
        raise OSError("No space left on device")

    asyncio.run(host.store.write({"save": "old"}))
    monkeypatch.setattr("os.fsync", disk_full)
    with pytest.raises(StoreError, match="No space"):
        asyncio.run(host.store.write({"save": "new"}))
    assert asyncio.run(host.store.read("save")) == "old"


def test_no_sound_device_means_silence(monkeypatch):
    pygame.mixer.quit()
    monkeypatch.setenv("SDL_AUDIODRIVER", "none-such")
    audio = make_host({}).audio
    audio.effect(TRACKS[0])
    audio.speak(TRACKS[0])
    audio.music(TRACKS[0])
    assert pygame.mixer.get_init() is None


def test_four_copies_of_an_effect_overlap_and_a_missing_one_is_skipped(host):
    host.audio.set_volume("effects", 0.5)
    for name in [TRACKS[0]] * 9 + ["no/such"]:
        host.audio.effect(name, 0.5)
    channels = map(pygame.mixer.Channel, range(pygame.mixer.get_num_channels()))
    assert [channel.get_volume() for channel in channels if channel.get_busy()] == [0.25] * 4


def test_music_repeats_its_loop_ducks_under_speech_and_fades_out(host):
    decks = [pygame.mixer.Channel(number) for number in DECKS]

    def playing():
        return [deck for deck in decks if deck.get_busy()]

    async def listen():
        host.audio.music(TRACKS[0], (0.1, 0.3))
        await until(playing)
        (deck,) = playing()
        await until(lambda: deck.get_volume() == 1)
        await until(lambda: round(deck.get_sound().get_length(), 2) == 0.2)
        host.audio.speak(TRACKS[1])
        await until(lambda: abs(deck.get_volume() - DUCKED) < 0.01)
        host.audio.speak(None)
        assert not pygame.mixer.Channel(VOICE).get_busy()
        for name in [*TRACKS[:3], None]:
            host.audio.music(name)
        await until(lambda: not playing())

    asyncio.run(listen())


@settings(derandomize=True, deadline=None, max_examples=6)
@given(hertz=st.integers(110, 330), rate=st.floats(0.5, 0.9))
def test_slow_speech_is_longer_at_the_same_pitch(hertz, rate):
    wave = [round(9000 * math.sin(math.tau * hertz * i / RATE)) for i in range(RATE)]
    stereo = array("h", (value for value in wave for _ in "LR"))
    slow = array("h", stretch(stereo.tobytes(), rate))[::2]
    seconds = len(slow) / RATE
    assert seconds == pytest.approx(1 / rate, rel=0.05)
    assert sum(a < 0 <= b for a, b in pairwise(slow)) / seconds == pytest.approx(hertz, rel=0.03)
