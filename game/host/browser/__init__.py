"""The browser. `webpage` is the JavaScript side, which web/boot.js provides."""

import json
from collections.abc import Callable, Mapping
from pathlib import Path

import webpage
from pyodide.ffi import create_proxy

from game.engine.ports import Host
from game.host.browser.assets import PackedAssets
from game.host.browser.audio import WebAudio
from game.host.browser.entry import PageEntry
from game.host.browser.frames import AnimationFrames
from game.host.browser.store import DatabaseStore


class WebPage:
    def __init__(self) -> None:
        self.options: Mapping[str, str] = webpage.options.to_py()

    def ready(self, state: Callable[[], str]) -> None:
        webpage.ready(create_proxy(state))  # It lives as long as the page.

    def offer_file(self, name: str, text: str) -> str:
        webpage.offerFile(name, text)
        return f"Look for {name} in your downloads."


def make_host() -> Host:
    root = Path(webpage.root)
    manifest = json.loads((root / "manifest.json").read_bytes())
    return Host(
        frames=AnimationFrames(),
        assets=PackedAssets(root, manifest["folders"]),
        audio=WebAudio(manifest["sounds"]),
        store=DatabaseStore(),
        page=WebPage(),
        entry=PageEntry(),
    )
