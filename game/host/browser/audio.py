"""Sound by name, played by the page's mixer."""

from collections.abc import Mapping, Sequence

import webpage

from game.engine.ports import Channel
from game.host.mix import DUCKED, FADE_SECONDS, MOST_COPIES


class WebAudio:
    def __init__(self, urls: Mapping[str, str]) -> None:
        self._urls = urls
        self._mixer = webpage.Mixer.new(MOST_COPIES, DUCKED, FADE_SECONDS)

    def has(self, name: str) -> bool:
        return name in self._urls

    def preload(self, names: Sequence[str]) -> None:
        for name in names:
            if name in self._urls:
                self._mixer.preload(self._urls[name])

    def effect(self, name: str, volume: float = 1.0) -> None:
        if name in self._urls:
            self._mixer.effect(self._urls[name], volume)

    def speak(self, name: str | None, rate: float = 1.0) -> None:
        self._mixer.speak(self._urls.get(name or ""), rate)

    def music(self, name: str | None, loop: tuple[float, float] | None = None) -> None:
        self._mixer.music(self._urls.get(name or ""), *(loop or ()))

    def set_volume(self, channel: Channel, volume: float) -> None:
        self._mixer.setVolume(channel, volume)
