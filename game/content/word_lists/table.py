"""Rows of cells, from a workbook or from text as spreadsheets, Anki and Quizlet write it."""

import csv
import io
import re
import zipfile
from collections.abc import Iterable, Iterator, Sequence
from itertools import islice
from typing import NamedTuple

from game.content.reading import ContentError
from game.content.uploads import Upload
from game.japanese.listed import JAPANESE

MOST_BYTES = 5_000_000
MOST_WORDS = 20_000
_MOST_ROWS = MOST_WORDS + 20  # Room for a title and a header.
_MOST_COLUMNS = 26
_MOST_INFLATED = 40_000_000
_SAMPLE = 60
_ANKI_SEPARATORS = {
    "tab": "\t", "comma": ",", "semicolon": ";", "space": " ", "pipe": "|", "colon": ":",
}  # fmt: skip
_DIRECTIVE = re.compile(
    r"#(separator|html|tags|columns|notetype|deck|if matches|\w+ column):(.*)|sep=(.)", re.I
)
# In order of preference. Quizlet lets its users choose, and people type the rest.
_SEPARATORS = ("\t", ",", ";", "|", " - ", " – ", " — ", "=", ":", "：", "，", "\u3000", " ")


class EncodingError(ContentError):
    """The text is in another encoding than the one tried."""


class Row(NamedTuple):
    line: int
    cells: list[str]


class Table(NamedTuple):
    rows: list[Row]
    names: list[str]  # From Anki's #columns.
    skipped: frozenset[int] = frozenset()  # Anki's columns of ids, decks and tags.
    separator: str = ""


def too_many(name: str) -> ContentError:
    return ContentError(name, f"too many words; the limit is {MOST_WORDS:,}")


def is_workbook(upload: Upload) -> bool:
    return upload.data.startswith(b"PK\x03\x04")


def read_table(upload: Upload, encoding: str = "utf-8") -> Table:
    if len(upload.data) > MOST_BYTES:
        raise ContentError(upload.name, "too large; a word list is at most 5 MB")
    if upload.suffix in (".xls", ".ods", ".numbers", ".apkg", ".colpkg", ".docx", ".pdf"):
        raise ContentError(upload.name, "save or export it as .xlsx, CSV or plain text first")
    if is_workbook(upload):
        return Table(_workbook_rows(upload), [])
    try:
        text = upload.data.decode(encoding).removeprefix("\ufeff")
    except LookupError as error:
        raise ContentError(upload.name, f"there is no encoding called {encoding}") from error
    except UnicodeError as error:
        cause = f"not {encoding} text; choose its encoding, such as --encoding cp932 or utf-16"
        raise EncodingError(upload.name, cause) from error
    if "\0" in text:
        raise EncodingError(upload.name, f"not {encoding} text; try --encoding utf-16-le")
    return _text_table(upload.name, re.sub("\r\n?", "\n", text))


def _text_table(name: str, text: str) -> Table:
    lines = text.split("\n")
    directives: dict[str, str] = {}
    for index, line in enumerate(lines):
        if found := _DIRECTIVE.match(line):
            directives[(found[1] or "separator").lower()] = found[2] or found[3] or ""
        elif line.strip() and not line.startswith("```"):
            break
        lines[index] = ""
    filled = [line for line in lines if line.strip()]
    if len(filled) == 1 and re.search(f";\\s*[{JAPANESE}]", filled[0]):
        lines = filled = filled[0].split(";")  # Quizlet, with semicolons between the cards.
    named = directives.get("separator", "").lower()
    separator = _ANKI_SEPARATORS.get(named.strip("\t,; "), named[:1])
    if not (separator and any(separator in line for line in filled)):  # As after a spreadsheet.
        separator = _separator(filled)
    try:
        rows = _kept(name, _split(lines, separator))
    except csv.Error as error:
        raise ContentError(name, f"a quotation mark is never closed ({error})") from error
    numbers = (value.strip("\t,; ") for key, value in directives.items() if key.endswith(" column"))
    skipped = frozenset(int(number) - 1 for number in numbers if re.fullmatch(r"\d\d?", number))
    names = directives["columns"].split(separator) if "columns" in directives else []
    return Table(rows, names, skipped, separator)


def _separator(lines: list[str]) -> str:
    """The first that parts nearly as many rows as any does."""
    sample = [line[:2000] for line in lines[:_SAMPLE]]

    def parted(separator: str) -> float:
        rows = (row.cells for row in _split(sample, separator))
        split = [cells for cells in rows if len(cells) > 1 and any(cells)]
        # `猫;cat, kitten` is not parted at its comma.
        mixed = sum(
            bool(
                re.search(
                    f'[{JAPANESE}]"?[\t;|]"?[A-Za-z]|[a-z]"?[\t;|]"?[{JAPANESE}]| [-–—=] ', cells[0]
                )
            )
            for cells in split
        )
        return len(split) - (mixed if separator == "," else 0)

    counts = {separator: parted(separator) for separator in _SEPARATORS}
    best = max(counts[separator] for separator in _SEPARATORS[:-2]) or max(counts.values())
    return next(separator for separator in _SEPARATORS if counts[separator] >= best * 0.6)


def _split(lines: list[str], separator: str) -> Iterator[Row]:
    if len(separator) > 1 or (separator.isspace() and separator != "\t"):
        most = 1 if separator == " " else -1
        yield from (Row(n, line.strip().split(separator, most)) for n, line in enumerate(lines, 1))
        return
    ended = (f"{line}\n" for line in lines)
    try:
        reader = csv.reader(ended, delimiter=separator, skipinitialspace=True, strict=True)
        rows, line = [], 1
        for cells in reader:
            rows.append(Row(line, cells))
            line = reader.line_num + 1
    except csv.Error:
        # Quizlet quotes nothing, so a stray mark is text, and must not swallow the rows below.
        rows = [Row(n, _split_alone(line, separator)) for n, line in enumerate(lines, 1)]
    yield from rows


def _split_alone(line: str, separator: str) -> list[str]:
    try:
        return next(csv.reader([line], delimiter=separator, skipinitialspace=True, strict=True))
    except csv.Error:
        return line.split(separator)


def _kept(name: str, rows: Iterable[Row]) -> list[Row]:
    filled = (Row(line, cells[:_MOST_COLUMNS]) for line, cells in rows if "".join(cells).strip())
    kept = list(islice(filled, _MOST_ROWS + 1))
    if len(kept) > _MOST_ROWS:
        raise too_many(name)
    return kept


def _workbook_rows(upload: Upload) -> list[Row]:
    """Those of the first visible sheet that has Japanese in it."""
    import openpyxl

    try:
        with zipfile.ZipFile(io.BytesIO(upload.data)) as archive:
            if sum(part.file_size for part in archive.infolist()) > _MOST_INFLATED:
                raise ContentError(upload.name, "too large once unpacked; save the list alone")
        book = openpyxl.load_workbook(io.BytesIO(upload.data), read_only=True, data_only=True)
        for sheet in book.worksheets:
            if sheet.sheet_state != "visible":
                continue
            # Not to the sheet's own last row, which some programs state wrongly.
            values = sheet.iter_rows(1, 3 * _MOST_ROWS, 1, _MOST_COLUMNS, values_only=True)
            rows = _kept(upload.name, (Row(n, _texts(row)) for n, row in enumerate(values, 1)))
            if any(re.search(f"[{JAPANESE}]", "".join(row.cells)) for row in rows):
                return rows
    except ContentError:
        raise
    except Exception as error:  # openpyxl lets through whatever its parsers raise.
        raise ContentError(upload.name, "not an .xlsx workbook, or a damaged one") from error
    return []


def _texts(values: Sequence[object]) -> list[str]:
    last = max((index for index, value in enumerate(values) if value is not None), default=-1)
    return ["" if value is None else str(value) for value in values[: last + 1]]
