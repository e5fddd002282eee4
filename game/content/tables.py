"""The story's tables. Each gathers its rows from assets/chapters/, and then assets/NAME.toml."""

from functools import cached_property
from pathlib import Path
from typing import Any, NamedTuple, TypeVar

from game.content.reading import ContentError, read_toml, structure

T = TypeVar("T")

FOLDER = "assets/chapters"
_NAMES = ("chapters", "places", "map", "quests", "grammar", "cast", "voices", "items")


class _Row(NamedTuple):
    file: Path
    fields: Any


class Tables:
    def __init__(self, root: Path) -> None:
        self._root = root
        self._rows: dict[str, dict[str, _Row]] = {}

    def read(self, name: str, kind: type[T]) -> dict[str, T]:
        rows = self._table(name).items()
        return {key: structure(kind, fields, file, key) for key, (file, fields) in rows}

    def file_of(self, name: str, key: str = "") -> Path:
        """Where a row is written; or, if there is none, the table's own file."""
        row = self._table(name).get(key)
        return row.file if row else self._own_file(name)

    def _own_file(self, name: str) -> Path:
        return self._root / "assets" / f"{name}.toml"

    def _table(self, name: str) -> dict[str, _Row]:
        if name not in self._rows:
            parts = {file: tables.get(name, {}) for file, tables in self._chapters.items()}
            if (own := self._own_file(name)).exists():
                parts[own] = read_toml(own)
            rows: dict[str, _Row] = {}
            for file, part in parts.items():
                for key, fields in part.items():
                    if key in rows:
                        raise ContentError(file, f"already used in {rows[key].file.name}", key)
                    rows[key] = _Row(file, fields)
            self._rows[name] = rows
        return self._rows[name]

    @cached_property
    def _chapters(self) -> dict[Path, dict[str, Any]]:
        files = sorted((self._root / FOLDER).glob("[!.]*.toml"), key=_number)
        chapters = {file: read_toml(file) for file in files}
        for file, tables in chapters.items():
            for name, table in tables.items():
                if name not in _NAMES or not isinstance(table, dict):
                    raise ContentError(file, f"must be a table, one of {', '.join(_NAMES)}", name)
        return chapters


def _number(file: Path) -> tuple[int, str]:
    """So that `10-…` follows `9-…`."""
    return len(file.name.partition("-")[0]), file.name
