"""Saves as files, each replaced whole."""

import asyncio
import os
from collections.abc import Callable, Mapping
from pathlib import Path
from urllib.parse import quote

import pygame

from game.engine.ports import Expected, StoreConflictError, StoreError


def home() -> Path:
    chosen = os.environ.get("KOTOBA_KEEP_HOME")
    return Path(chosen or pygame.system.get_pref_path("", "kotoba-keep"))


class FileStore:
    def __init__(self, folder: Callable[[], Path]) -> None:
        # Asked for on use: finding the folder creates it, which can fail like any write.
        self._folder = folder
        self._turn = asyncio.Lock()

    async def read(self, key: str) -> str | None:
        async with self._turn:
            try:
                # Damage is for the save's reader to judge: it has an older copy to turn to.
                return self._file(key).read_bytes().decode(errors="replace")
            except FileNotFoundError:
                return None
            except (OSError, pygame.error) as error:
                raise StoreError(f"The saved game could not be read: {error}") from error

    async def write(self, records: Mapping[str, str], expected: Expected | None = None) -> None:
        if expected and await self.read(expected.key) != expected.text:
            raise StoreConflictError("Another window has saved since this one did.")
        async with self._turn:
            try:
                await asyncio.to_thread(self._write, dict(records))  # fsync can outlast a frame.
            except (OSError, pygame.error) as error:
                raise StoreError(f"The game could not be saved: {error}") from error

    def _file(self, key: str) -> Path:
        return self._folder() / f"{quote(key, safe='')}.save"

    def _write(self, records: Mapping[str, str]) -> None:
        for key, text in records.items():
            file = self._file(key)
            file.parent.mkdir(parents=True, exist_ok=True)
            draft = file.with_suffix(f".{os.getpid()}.draft")
            with draft.open("wb") as stream:
                stream.write(text.encode())
                stream.flush()
                os.fsync(stream.fileno())
            draft.replace(file)
