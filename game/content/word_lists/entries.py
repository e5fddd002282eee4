"""The words of a table, and the rows that cannot be used."""

import csv
import io
import re
from itertools import filterfalse
from typing import NamedTuple

from game.content.font_parts import part_of
from game.content.reading import ContentError
from game.content.uploads import Upload
from game.content.word_lists.cells import clean, split_reading, split_repeat
from game.content.word_lists.columns import Columns, guess_columns, is_header, is_japanese
from game.content.word_lists.rows import MOST_WORDS, too_many
from game.content.word_lists.table import Table, read_table
from game.japanese.kana import KANA
from game.japanese.listed import JAPANESE, Entry
from game.japanese.markup import KANJI

_LONGEST_WORD, _LONGEST_MEANING = 30, 200
_JAPANESE = re.compile(f"[{JAPANESE}]")
_NEEDS_READING = re.compile(f"[{KANJI}A-Za-z0-9]")
_IDEOGRAPH = re.compile(f"(?![々〆〇ヶ])[{KANJI}]")
_KANA = re.compile(f"[{KANA}]")
_KANJI = re.compile(f"[{KANJI}]")
_READING_FIRST = re.compile(rf"[\[(【]?([{KANA}]+)[\])】]?(?: ?[;,:/–—-] ?| )(\(?[^{JAPANESE}]+.*)")
_ERROR_VALUE = re.compile(r"#(N/A|REF!|NAME\?|VALUE!|DIV/0!|ERROR!)")


class WordList(NamedTuple):
    entries: list[Entry]
    faults: list[tuple[int, str]]  # The line, and the cause.


def read_entries(name: str, table: Table, columns: Columns) -> WordList:
    entries: dict[Entry, None] = {}
    faults = []
    rows = table.rows[columns.start :]
    # Where nothing is quoted, a comma in the last column parts it too.
    width = min((len(row.cells) for row in rows[:200] if len(row.cells) > 1), default=0)
    width = max(width, len(table.rows[columns.start - 1].cells) if columns.start else 0)
    ragged = table.separator in (",", ";") and columns.word < columns.meaning == width - 1
    for line, cells in rows:
        if ragged and len(cells) > width:
            rest = filter(str.strip, cells[width - 1 :])
            cells = [*cells[: width - 1], f"{table.separator} ".join(rest)]
        try:
            entries[_entry(cells, columns)] = None
        except ValueError as error:
            if not is_header([clean(cell) for cell in cells]):
                faults.append((line, str(error)))
    if len(entries) > MOST_WORDS:
        raise too_many(name)
    return WordList(list(entries), faults)


def read_word_list(upload: Upload, encoding: str = "utf-8") -> WordList:
    """With the columns as guessed. Raises ContentError if there is not one word."""
    table = read_table(upload, encoding)
    found = read_entries(upload.name, table, guess_columns(table))
    if not found.entries:
        line, cause = found.faults[0] if found.faults else (1, "there is no Japanese")
        need = "a word list needs a word and its meaning on each row"
        raise ContentError(upload.name, f"{cause}; {need}", f"line {line}")
    return found


def as_upload(title: str, entries: list[Entry]) -> Upload:
    """The list as the shelf and links hold it."""
    text = io.StringIO()
    writer = csv.writer(text, delimiter="\t", lineterminator="\n")
    writer.writerow(Entry._fields)
    writer.writerows(
        (word, "" if said == word else said, meaning) for word, said, meaning in entries
    )
    return Upload(f"{title}.tsv", text.getvalue().encode())


def _cell(cells: list[str], index: int | None) -> str:
    return clean(cells[index]) if index is not None and index < len(cells) else ""


def _entry(cells: list[str], columns: Columns) -> Entry:
    written, given = _cell(cells, columns.word), _cell(cells, columns.reading)
    meaning = _cell(cells, columns.meaning)
    if not _JAPANESE.search(given):
        given = ""  # A dash, or romaji.
    word, reading = split_reading(written if written.strip("-–—") else given)
    if given:
        plain, inner = split_reading(given)
        reading = inner or (plain if _KANA.search(plain) and not _KANJI.search(plain) else reading)
    if not word:
        raise ValueError("there is no word")
    if not (_JAPANESE.search(word) or reading) or (not reading and not is_japanese(word)):
        raise ValueError(f"“{word[:24]}” is not Japanese")
    repeated, meaning = split_repeat(word, meaning)
    reading = reading or repeated
    if not _NEEDS_READING.search(word):
        reading = reading or word
    elif not reading and (both := _READING_FIRST.fullmatch(meaning)):
        reading, meaning = both.groups()  # The back of a card.
    if not meaning or _ERROR_VALUE.fullmatch(meaning):
        raise ValueError(f"{word[:24]} has no meaning")
    if rare := next(filterfalse(part_of, _IDEOGRAPH.findall(word)), ""):
        raise ValueError(f"the font lacks the kanji U+{ord(rare):X}; write {word[:24]} in kana")
    if max(len(word), len(reading)) > _LONGEST_WORD:
        raise ValueError(f"{word[:12]}… is longer than {_LONGEST_WORD} characters")
    if len(meaning) > _LONGEST_MEANING:
        raise ValueError(f"the meaning of {word} is longer than {_LONGEST_MEANING} characters")
    return Entry(word, reading, meaning)
