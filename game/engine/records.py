"""A versioned document in a store, with a last good copy."""

import json
import zlib
from collections.abc import Callable
from contextlib import suppress
from typing import Any, TypeVar

from game.engine.json_text import JsonWriter
from game.engine.ports import Expected, Store, StoreConflictError, StoreError

T = TypeVar("T")
Data = dict[str, Any]
_ADVICE = "To keep your progress, export it from Settings."
_NEWER = "Your save is from a newer release, and has been left as it is."
_FELL_BACK = "Your latest save was damaged, so the one before it has been loaded."


def seal(version: int, data: Data, writer: JsonWriter | None = None) -> str:
    """A header line with the version and a checksum, then the data."""
    body = (writer or JsonWriter()).text(data)
    return f"{json.dumps({'version': version, 'check': zlib.crc32(body.encode())})}\n{body}"


def unseal(text: str) -> tuple[int, Data] | None:
    """The version and data, or None if the text is damaged."""
    head, _, body = text.strip().partition("\n")
    try:
        header = json.loads(head)
        if header["check"] == zlib.crc32(body.encode()):
            return int(header["version"]), dict(json.loads(body))
    except (ValueError, TypeError, KeyError, OverflowError, RecursionError):
        pass
    return None


class Record:
    """With `overtaken`, it never writes over what another tab has saved, and calls that instead."""

    def __init__(
        self,
        store: Store,
        key: str,
        version: int,
        tell: Callable[[str], None],
        overtaken: Callable[[], object] | None = None,
    ) -> None:
        self._overtaken = overtaken
        self._stored: str | None = None  # What the key held when last seen, whole or not.
        self._store, self._key, self._version, self._tell = store, key, version, tell
        self._last_good: str | None = None
        self._json = JsonWriter()
        self._waiting: Data | None = None
        self._writing = False
        self._writable = True
        self._failed = False

    async def load(self) -> Data:
        """The stored data, or nothing. Whatever cannot be read is never written over."""
        return await self.load_as(dict, ValueError)

    async def load_as(self, read: Callable[[Data], T], refusal: type[Exception]) -> T:
        """The same, through a reader. What that refuses counts as damaged."""
        try:
            return await self._load(read, refusal)
        except StoreError as error:
            self._writable = False
            self._tell(f"{error} You can play, but nothing is saved. {_ADVICE}")
            return read({})

    async def save(self, data: Data) -> None:
        """Write, or if a write is under way, follow it with only the newest data."""
        self._waiting = data
        if self._writing or not self._writable:
            return
        self._writing = True
        while self._waiting is not None:
            text, self._waiting = seal(self._version, self._waiting, self._json), None
            if text != self._last_good:
                await self._write(text)
        self._writing = False

    async def _load(self, read: Callable[[Data], T], refusal: type[Exception]) -> T:
        damaged = False
        for key in (self._key, f"{self._key}.previous"):
            text = await self._store.read(key)
            self._stored = text if key == self._key else self._stored
            if text is None:
                continue
            if opened := unseal(text):
                if opened[0] > self._version:
                    raise StoreError(_NEWER)
                with suppress(refusal):
                    document, self._last_good = read(opened[1]), text
                    if damaged:
                        self._tell(_FELL_BACK)
                    return document
            damaged = True
            with suppress(StoreError):  # A full store must not hide the good copy.
                await self._store.write({f"{key}.damaged": text})
        if damaged:
            self._tell("Your save was damaged. It has been set aside, and a new one begun.")
        return read({})

    async def _write(self, text: str) -> None:
        copy = {f"{self._key}.previous": self._last_good} if self._last_good else {}
        try:
            expected = Expected(self._key, self._stored) if self._overtaken else None
            await self._store.write(copy | {self._key: text}, expected)
        except StoreConflictError:
            self._writable, self._waiting = False, None
            if self._overtaken:
                self._overtaken()
        except StoreError as error:
            if not self._failed:
                self._tell(f"{error} {_ADVICE}")
            self._failed = True
        else:
            self._last_good = self._stored = text
            self._failed = False
