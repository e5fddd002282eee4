"""Compact JSON for a large document that changes little from one save to the next."""

import json
from collections.abc import Hashable, Iterator, Mapping
from itertools import islice

_RUN = 128  # Entries of a large table that are encoded, and remembered, together.
_encode = json.JSONEncoder(ensure_ascii=False, separators=(",", ":")).encode


class JsonWriter:
    def __init__(self) -> None:
        self._earlier: dict[Hashable, str] = {}
        self._runs: dict[Hashable, str] = {}

    def text(self, document: Mapping[str, object]) -> str:
        """Its keys must be strings."""
        self._earlier, self._runs = self._runs, {}
        return self._value(document)

    def _value(self, value: object) -> str:
        if not isinstance(value, dict):
            return _encode(value)
        if len(value) >= _RUN:
            entries = self._table(value)
        elif any(isinstance(each, dict) for each in value.values()):
            entries = (f"{_encode(key)}:{self._value(each)}" for key, each in value.items())
        else:
            return _encode(value)
        return f"{{{','.join(entries)}}}"

    def _table(self, table: Mapping[str, object]) -> Iterator[str]:
        entries = iter(table.items())
        while run := tuple(islice(entries, _RUN)):
            try:
                text = self._runs[run] = self._earlier.get(run) or _encode(dict(run))[1:-1]
            except TypeError:  # It holds something that can change, so it cannot be remembered.
                text = _encode(dict(run))[1:-1]
            yield text
