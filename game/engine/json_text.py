"""Compact JSON for a large document that changes little from one save to the next."""

import json
from collections.abc import Hashable, Iterator, Mapping
from functools import lru_cache
from itertools import islice
from typing import Any

_RUN = 128  # Entries of a large table that are encoded, and remembered, together.
_MOST_RUNS = 512
_encode = json.JSONEncoder(ensure_ascii=False, separators=(",", ":")).encode


def json_text(value: object) -> str:
    """Keys must be strings."""
    if not isinstance(value, dict):
        return _encode(value)
    if len(value) >= _RUN:
        entries = _runs(value)
    elif any(isinstance(each, dict) for each in value.values()):
        entries = (f"{_encode(key)}:{json_text(each)}" for key, each in value.items())
    else:
        return _encode(value)
    return f"{{{','.join(entries)}}}"


def _runs(table: Mapping[str, Any]) -> Iterator[str]:
    entries = iter(table.items())
    while run := tuple(islice(entries, _RUN)):
        try:
            yield _entries(run)
        except TypeError:  # It holds something that can change, so it cannot be remembered.
            yield _entries.__wrapped__(run)


@lru_cache(_MOST_RUNS)
def _entries(run: tuple[tuple[str, Hashable], ...]) -> str:
    return _encode(dict(run))[1:-1]
