"""Sound through pygame's mixer."""

import asyncio
from collections.abc import Sequence
from pathlib import Path

import pygame
from pygame.mixer import Sound

from game.engine.ports import Audio, Channel
from game.host.desktop.stretch import stretch
from game.host.mix import DUCKED, FADE_SECONDS, MOST_COPIES

RATE = 44100
FRAME_BYTES = 4
CHANNELS = 32
VOICE, *DECKS = range(3)  # Reserved channels. Music has two, to fade from one to the other.
TEND_SECONDS = 0.02


def open_audio(folder: Path) -> Audio:
    try:
        pygame.mixer.init(RATE, size=-16, channels=2, buffer=512, allowedchanges=0)
    except pygame.error:
        return Silence()
    return MixerAudio(folder)


class Silence:
    """For a machine with no sound device."""

    def has(self, name: str) -> bool:
        return False

    def preload(self, names: Sequence[str]) -> None: ...

    def effect(self, name: str, volume: float = 1.0) -> None: ...

    def speak(self, name: str | None, rate: float = 1.0) -> None: ...

    def music(self, name: str | None, loop: tuple[float, float] | None = None) -> None: ...

    def set_volume(self, channel: Channel, volume: float) -> None: ...


class MixerAudio:
    def __init__(self, folder: Path) -> None:
        pygame.mixer.set_num_channels(CHANNELS)
        pygame.mixer.set_reserved(1 + len(DECKS))
        self._folder = folder
        self._volumes: dict[Channel, float] = {"effects": 1.0, "music": 1.0, "voice": 1.0}
        self._effects: dict[str, Sound | None] = {}
        self._voice = pygame.mixer.Channel(VOICE)
        self._decks = [pygame.mixer.Channel(deck) for deck in DECKS]
        self._track: str | None = None
        self._playing: list[asyncio.Task[None]] = []  # Oldest first; only the last one is heard.

    def has(self, name: str) -> bool:
        return (self._folder / f"{name}.mp3").is_file()

    def preload(self, names: Sequence[str]) -> None:
        """A clip on disk opens faster than a frame passes."""

    def effect(self, name: str, volume: float = 1.0) -> None:
        if name not in self._effects:
            self._effects[name] = self._load(name)
        sound = self._effects[name]
        if sound and sound.get_num_channels() < MOST_COPIES and (channel := sound.play()):
            channel.set_volume(volume * self._volumes["effects"])

    def speak(self, name: str | None, rate: float = 1.0) -> None:
        self._voice.stop()
        if name and (sound := self._load(name)):
            self._voice.play(sound if rate == 1 else Sound(buffer=stretch(sound.get_raw(), rate)))
            self._voice.set_volume(self._volumes["voice"])

    def music(self, name: str | None, loop: tuple[float, float] | None = None) -> None:
        if name == self._track:
            return
        self._track = name
        for task in self._playing[:-1]:
            task.cancel()  # Its deck is needed now.
        self._decks.reverse()
        task = asyncio.create_task(self._play(name, loop, self._decks[0]))
        self._playing = [*self._playing[-1:], task]

    def set_volume(self, channel: Channel, volume: float) -> None:
        self._volumes[channel] = volume
        self._voice.set_volume(self._volumes["voice"])

    def _load(self, name: str) -> Sound | None:
        try:
            return Sound(self._folder / f"{name}.mp3")
        except (pygame.error, FileNotFoundError):
            return None

    async def _play(
        self, name: str | None, loop: tuple[float, float] | None, deck: pygame.mixer.Channel
    ) -> None:
        """Keep one track fed and at the right level, until it has faded out."""
        _silence(deck)
        whole = await asyncio.to_thread(self._load, name) if name else None
        if whole is None:
            return
        first, repeat = _split(whole, loop)
        deck.play(first)
        level, step = 0.0, TEND_SECONDS / FADE_SECONDS
        while (wanted := asyncio.current_task() is self._playing[-1]) or level > 0:
            goal = (DUCKED if self._voice.get_busy() else 1.0) if wanted else 0.0
            level = min(max(goal, level - step), level + step)
            deck.set_volume(level * self._volumes["music"])
            if deck.get_queue() is None:
                deck.queue(repeat)
            await asyncio.sleep(TEND_SECONDS)
        _silence(deck)


def _split(whole: Sound, loop: tuple[float, float] | None) -> tuple[Sound, Sound]:
    """The first pass through a track, and the part that repeats."""
    if loop is None:
        return whole, whole
    raw = whole.get_raw()
    start, end = (round(seconds * RATE) * FRAME_BYTES for seconds in loop)
    return Sound(buffer=raw[:end]), Sound(buffer=raw[start:end] or raw)


def _silence(deck: pygame.mixer.Channel) -> None:
    while deck.get_busy():
        deck.stop()  # Stopping starts whatever was queued.
