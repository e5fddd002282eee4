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
                record = await webpage.readRecord(key)
            except JsException as error:
                raise StoreError("This browser is blocking saved games.") from error
        return record if isinstance(record, str) else None

    async def write(self, records: Mapping[str, str], expected: Expected | None = None) -> None:
        pairs = to_js(list(records.items()))
        async with self._turn:
            try:
                written = await webpage.writeRecords(pairs, *(expected or ()))
            except JsException as error:
                raise StoreError(
                    "The game could not be saved: storage is blocked or full."
                ) from error
        if not written:
            raise StoreConflictError("Another tab has saved since this one did.")
