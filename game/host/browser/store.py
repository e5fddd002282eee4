"""Saves in IndexedDB."""

import asyncio
from collections.abc import Mapping

import webpage
from pyodide.ffi import JsException, to_js

from game.engine.ports import Expected, StoreConflictError, StoreError


class DatabaseStore:
    def __init__(self) -> None:
        self._turn = asyncio.Lock()

    async def read(self, key: str) -> str | None:
        async with self._turn:
            try:
                record: str | None = await webpage.readRecord(key)
            except JsException as error:
                raise StoreError("This browser is blocking saved games.") from error
        return record

    async def write(self, records: Mapping[str, str], expected: Expected | None = None) -> None:
        # Pyodide hands over a long string five times as slowly as its bytes.
        pairs = to_js([(key, text.encode()) for key, text in records.items()])
        guard = (expected.key, to_js(expected.text and expected.text.encode())) if expected else ()
        async with self._turn:
            try:
                written = await webpage.writeRecords(pairs, *guard)
            except JsException as error:
                raise StoreError(
                    "The game could not be saved: storage is blocked or full."
                ) from error
        if not written:
            raise StoreConflictError("Another tab has saved since this one did.")
