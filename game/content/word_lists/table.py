"""Rows of cells, from a workbook or from text as spreadsheets, Anki and Quizlet write it."""

import csv
import re
from collections.abc import Iterable, Iterator
from typing import NamedTuple

from game.content.reading import ContentError
from game.content.uploads import Upload
from game.content.word_lists.rows import Row, filled_rows
from game.japanese.listed import JAPANESE

MOST_BYTES = 5_000_000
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


class Table(NamedTuple):
    rows: list[Row]
    names: list[str]  # From Anki's #columns.
    skipped: frozenset[int] = frozenset()  # Anki's columns of ids, decks and tags.
    separator: str = ""


def read_table(upload: Upload, encoding: str = "utf-8") -> Table:
    if len(upload.data) > MOST_BYTES:
        raise ContentError(upload.name, "too large; a word list is at most 5 MB")
    if upload.is_workbook:
        from game.content.word_lists.workbook import workbook_rows

        rows = workbook_rows(upload)
        directives, count = _directives("\t".join(row.cells) for row in rows)
        return _table(rows[count:], directives, "\t")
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
    lines = re.sub("(?m)^```.*", "", text).split("\n")  # As a chat fences a table.
    directives, count = _directives(lines)
    lines[:count] = [""] * count
    filled = [line for line in lines if line.strip()]
    if len(filled) == 1 and re.search(f";\\s*[{JAPANESE}]", filled[0]):
        lines = filled = filled[0].split(";")  # Quizlet, with semicolons between the cards.
    named = directives.get("separator", "").lower()
    separator = _ANKI_SEPARATORS.get(named.strip("\t,; "), named[:1])
    if not (separator and any(separator in line for line in filled)):  # As after a spreadsheet.
        separator = _separator(filled)
    try:
        rows = filled_rows(name, _split(lines, separator))
    except csv.Error as error:
        raise ContentError(name, f"a quotation mark is never closed ({error})") from error
    return _table(rows, directives, separator)


def _directives(lines: Iterable[str]) -> tuple[dict[str, str], int]:
    """What Anki or Excel says before the first row, and how many lines that takes."""
    directives, count = {}, 0
    for line in lines:
        if found := _DIRECTIVE.match(line):
            directives[(found[1] or "separator").lower()] = found[2] or found[3] or ""
        elif line.strip():
            break
        count += 1
    return directives, count


def _table(rows: list[Row], directives: dict[str, str], separator: str) -> Table:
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
