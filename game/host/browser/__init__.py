"""The browser. `webpage` is the JavaScript side, which web/boot.js provides."""

import json
import re
from collections.abc import Callable, Mapping, Sequence
from pathlib import Path
from typing import Any

import webpage
from pyodide.ffi import create_proxy, to_js

from game.engine.ports import MOST_RECEIVED, PASTED, Host, Received
from game.host.browser.assets import PackedAssets
from game.host.browser.audio import WebAudio
from game.host.browser.downloads import Downloads
from game.host.browser.entry import PageEntry
from game.host.browser.frames import AnimationFrames
from game.host.browser.offline import KeptCopy
from game.host.browser.store import DatabaseStore

_JAPANESE = "([\u3000-\u9fff\uff00-\uffef][\u3000-\u9fff\uff00-\uffef ]*)"


class WebPage:
    def __init__(self) -> None:
        self.options: Mapping[str, str] = webpage.options.to_py()
        self.address: str = webpage.address
        self.fragment: str = webpage.fragment
        self._received: Received | None = None
        self._intake = webpage.openIntake(MOST_RECEIVED, PASTED, create_proxy(self._deliver))

    def ready(self, state: Callable[[], str]) -> None:
        webpage.ready(create_proxy(state))  # It lives as long as the page.

    def mark_place(self, mode: str = "", level: str = "") -> None:
        webpage.markPlace(mode, level)

    def announce(self, lines: Sequence[str]) -> None:
        webpage.announce(json.dumps([re.split(_JAPANESE, line) for line in lines]))

    def prefers_calm(self) -> bool:
        return bool(webpage.prefersCalm())

    def offer_file(self, name: str, content: str | bytes) -> str:
        webpage.offerFile(name, to_js(content))
        return f"Look for {name} in your downloads."

    def crashed(self, report: str) -> None:
        webpage.crashed(report)

    def poll(self) -> Received | None:
        received, self._received = self._received, None
        return received

    def pick_file(self) -> None:
        self._intake.pickFile()

    def paste(self) -> None:
        self._intake.paste()

    async def copy(self, text: str) -> bool:
        return bool(await self._intake.copy(text))

    def _deliver(self, name: str, data: Any, trouble: str) -> None:
        self._received = Received(name, data.to_bytes(), trouble)


def make_host() -> Host:
    downloads = Downloads(Path(webpage.root))
    return Host(
        frames=AnimationFrames(),
        assets=PackedAssets(downloads),
        audio=WebAudio(downloads),
        store=DatabaseStore(),
        page=WebPage(),
        entry=PageEntry(),
        offline=KeptCopy(downloads),
    )
