"""The rows of an .xlsx workbook. In the browser its library must be fetched first."""

import csv
import io
import re
import zipfile
from contextlib import suppress

from xlsx2csv import Xlsx2csv

from game.content.reading import ContentError
from game.content.uploads import Upload
from game.content.word_lists.rows import MOST_ROWS, Row, filled_rows
from game.japanese.listed import JAPANESE

_MOST_INFLATED = 40_000_000
_TOO_LARGE = "too large once unpacked; save the list alone"


class _EnoughError(Exception):
    """The rest of the sheet need not be read."""


class _Lines:
    """Takes a sheet from the library, which writes it as CSV a row at a time."""

    def __init__(self, name: str) -> None:
        self.filled: dict[int, str] = {}
        self._name, self._number, self._size = name, 0, 0

    def write(self, line: str) -> None:
        self._number += 1
        self._size += len(line)  # Rows are padded to the sheet's width, which may be 16,384.
        if self._size > _MOST_INFLATED:
            raise ContentError(self._name, _TOO_LARGE)
        if (cells := line.rstrip(",\r\n")).replace(",", "").strip():
            self.filled[self._number] = cells
        # Formatting may go on far below the last word.
        if len(self.filled) > MOST_ROWS or self._number > 3 * MOST_ROWS:
            raise _EnoughError


def workbook_rows(upload: Upload) -> list[Row]:
    """Those of the first visible sheet that has Japanese in it."""
    try:
        _check_size(upload)
        with Xlsx2csv(
            io.BytesIO(upload.data),
            lineterminator="\r\n",
            skip_hidden_rows=False,
            ignore_invalid_char_data=True,
        ) as book:
            for sheet in book.workbook.sheets:
                if sheet["state"] not in (None, "visible"):
                    continue
                lines = _Lines(upload.name)
                with suppress(_EnoughError):
                    book.convert(lines, sheet["index"])
                if any(re.search(f"[{JAPANESE}]", line) for line in lines.filled.values()):
                    cells = csv.reader(lines.filled.values())
                    return filled_rows(upload.name, zip(lines.filled, cells, strict=True))
    except ContentError:
        raise
    except Exception as error:  # The library lets through whatever its parsers raise.
        raise ContentError(upload.name, "not an .xlsx workbook, or a damaged one") from error
    return []


def _check_size(upload: Upload) -> None:
    with zipfile.ZipFile(io.BytesIO(upload.data)) as archive:
        if sum(part.file_size for part in archive.infolist()) > _MOST_INFLATED:
            raise ContentError(upload.name, _TOO_LARGE)
