"""A versioned document in a store, with a last good copy."""

import json
import zlib
from collections.abc import Callable
from typing import Any

from game.engine.ports import Store, StoreError

Data = dict[str, Any]


def seal(version: int, data: Data) -> str:
    """A header line with the version and a checksum, then the data."""
    body = json.dumps(data, ensure_ascii=False, separators=(",", ":"))
    return f"{json.dumps({'version': version, 'check': zlib.crc32(body.encode())})}\n{body}"


def unseal(text: str) -> tuple[int, Data] | None:
    """The version and data, or None if the text is damaged."""
    head, _, body = text.partition("\n")
    try:
        header = json.loads(head)
        if header["check"] == zlib.crc32(body.encode()):
            return int(header["version"]), dict(json.loads(body))
    except (ValueError, TypeError, KeyError, RecursionError):
        pass
    return None


class Record:
    def __init__(self, store: Store, key: str, version: int, tell: Callable[[str], None]) -> None:
        self._store, self._key, self._version, self._tell = store, key, version, tell
        self._last_good: str | None = None
        self._waiting: Data | None = None
        self._writing = False
        self._writable = True
        self._failed = False

    async def load(self) -> Data:
        """The stored data, or nothing. Whatever cannot be read is never written over."""
        try:
            return await self._load()
        except StoreError as error:
            self._writable = False
            self._tell(f"{error} You can play, but nothing will be saved.")
            return {}

    async def save(self, data: Data) -> None:
        """Write, or if a write is under way, follow it with only the newest data."""
        self._waiting = data
        if self._writing or not self._writable:
            return
        self._writing = True
        while self._waiting is not None:
            text, self._waiting = seal(self._version, self._waiting), None
            if text != self._last_good:
                await self._write(text)
        self._writing = False

    async def _load(self) -> Data:
        damaged = False
        for key in (self._key, f"{self._key}.previous"):
            text = await self._store.read(key)
            if text is None:
                continue
            if (opened := unseal(text)) is None:
                damaged = True
                await self._store.write({f"{key}.damaged": text})
                continue
            if opened[0] > self._version:
                raise StoreError("Your save is from a newer release, and has been left as it is.")
            if damaged:
                self._tell("Your latest save was damaged, so the one before it has been loaded.")
            self._last_good = text
            return opened[1]
        if damaged:
            self._tell("Your save was damaged. It has been set aside, and a new one begun.")
        return {}

    async def _write(self, text: str) -> None:
        copy = {f"{self._key}.previous": self._last_good} if self._last_good else {}
        try:
            await self._store.write(copy | {self._key: text})
        except StoreError as error:
            if not self._failed:
                self._tell(str(error))
            self._failed = True
        else:
            self._last_good, self._failed = text, False
