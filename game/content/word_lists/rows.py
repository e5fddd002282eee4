"""A list's rows, and how many there may be."""

from collections.abc import Iterable
from itertools import islice
from typing import NamedTuple

from game.content.reading import ContentError

MOST_WORDS = 20_000
MOST_ROWS = MOST_WORDS + 20  # Room for a title and a header.
_MOST_COLUMNS = 26


class Row(NamedTuple):
    line: int
    cells: list[str]


def too_many(name: str) -> ContentError:
    return ContentError(name, f"too many words; the limit is {MOST_WORDS:,}")


def filled_rows(name: str, rows: Iterable[tuple[int, list[str]]]) -> list[Row]:
    filled = (Row(line, cells[:_MOST_COLUMNS]) for line, cells in rows if "".join(cells).strip())
    kept = list(islice(filled, MOST_ROWS + 1))
    if len(kept) > MOST_ROWS:
        raise too_many(name)
    return kept
