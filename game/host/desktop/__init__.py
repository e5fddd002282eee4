"""The desktop: a resizable window, files on disk and pygame's mixer."""

from collections.abc import Callable, Mapping, Sequence
from pathlib import Path

import pygame

from game.engine.ports import Host
from game.host.desktop.audio import open_audio
from game.host.desktop.crash import show_crash
from game.host.desktop.entry import WindowEntry
from game.host.desktop.frames import PacedFrames
from game.host.desktop.intake import WindowIntake
from game.host.desktop.store import FileStore, home
from game.host.root import data_root


class LocalAssets:
    def __init__(self, root: Path) -> None:
        self.root = root

    async def fetch(self, *folders: str) -> None:
        """Everything is on disk already."""


class CommandLine(WindowIntake):
    def __init__(self, options: Mapping[str, str]) -> None:
        super().__init__()
        self.options = options
        address, _, self.fragment = options.get("link", "").partition("#")
        self.address = address.partition("?")[0]

    def ready(self, state: Callable[[], str]) -> None:
        """Nothing watches a desktop window from outside."""

    def mark_place(self, mode: str = "", level: str = "") -> None:
        """A window has no refresh."""

    def announce(self, lines: Sequence[str]) -> None:
        """SDL has no way to a screen reader."""

    def prefers_calm(self) -> bool:
        return False  # SDL cannot tell.

    def crashed(self, report: str) -> None:
        show_crash(report, self.offer_file)

    def offer_file(self, name: str, content: str | bytes) -> str:
        try:
            file = home() / name
            file.parent.mkdir(parents=True, exist_ok=True)
            file.write_bytes(content.encode() if isinstance(content, str) else content)
        except (OSError, pygame.error) as error:
            return f"{name} could not be saved: {error}"
        return f"Saved as {file}"


def make_host(options: Mapping[str, str]) -> Host:
    root = data_root()
    return Host(
        frames=PacedFrames(),
        assets=LocalAssets(root),
        audio=open_audio(root / "assets"),
        store=FileStore(home),
        page=CommandLine(options),
        entry=WindowEntry(),
    )
