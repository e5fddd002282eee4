"""Sound by name, played by the page's mixer."""

import asyncio
from collections.abc import Sequence
from functools import cached_property
from itertools import pairwise, takewhile

import webpage
from pyodide.ffi import create_proxy

from game.engine.ports import Channel
from game.host.browser.downloads import Bundles, Downloads
from game.host.mix import DUCKED, FADE_SECONDS, MOST_COPIES


class SoundIndex:
    """Where each sound lies in its bundle."""

    def __init__(self, bundles: Bundles) -> None:
        self._bundles = bundles
        self.urls = {name: url for url, lengths in bundles.items() for name in lengths}
        self.following = dict(pairwise(bundles))

    def address(self, name: str) -> str | None:
        if (url := self.urls.get(name)) is None:
            return None
        lengths = self._bundles[url]
        start = sum(lengths[earlier] for earlier in takewhile(name.__ne__, lengths))
        return f"{url}#{start}-{start + lengths[name]}"


class WebAudio:
    def __init__(self, downloads: Downloads) -> None:
        self._downloads = downloads
        self._sounds = SoundIndex(downloads.manifest["sounds"])
        self._bundles = webpage.Bundles.new(create_proxy(self._missed))
        self._mixer = webpage.Mixer.new(self._bundles, MOST_COPIES, DUCKED, FADE_SECONDS)

    def has(self, name: str) -> bool:
        return name in self._index(name).urls

    def preload(self, names: Sequence[str]) -> None:
        for address in filter(None, map(self._address, names)):
            self._mixer.preload(address)

    def effect(self, name: str, volume: float = 1.0) -> None:
        if address := self._address(name):
            self._mixer.effect(address, volume)

    def speak(self, name: str | None, rate: float = 1.0) -> None:
        index = self._index(name or "")
        self._mixer.speak(self._address(name), rate)
        # Bundles are in story order, so the next is likely to be wanted soon.
        if index is not self._sounds and (url := index.urls.get(name or "")) in index.following:
            self._bundles.fetchAfter(url, index.following[url])

    def music(self, name: str | None, loop: tuple[float, float] | None = None) -> None:
        self._mixer.music(self._address(name), *(loop or ()))

    def set_volume(self, channel: Channel, volume: float) -> None:
        self._mixer.setVolume(channel, volume)

    def _address(self, name: str | None) -> str | None:
        return self._index(name).address(name) if name else None

    def _index(self, name: str) -> SoundIndex:
        is_voice = name.startswith("voice/") and self._downloads.catalog
        return self._voices if is_voice else self._sounds

    @cached_property
    def _voices(self) -> SoundIndex:
        assert self._downloads.catalog
        return SoundIndex(self._downloads.catalog["voices"])

    def _missed(self) -> None:
        self._check = asyncio.ensure_future(self._downloads.tell_if_outdated())
