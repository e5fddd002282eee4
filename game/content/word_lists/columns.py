"""Which column is which, by the header where there is one, and else by what the cells hold."""

import re
from collections.abc import Callable, Sequence
from typing import NamedTuple

from game.content.word_lists.cells import clean
from game.content.word_lists.table import Table
from game.japanese.kana import KANA, romaji, syllables
from game.japanese.listed import JAPANESE
from game.japanese.markup import KANJI

_HEADINGS = {
    "reading": "reading|kana|hiragana|furigana|yomi|yomikata|pronunciation"
    "|読み|よみ|読み方|よみかた|ふりがな|フリガナ|ひらがな|かな|仮名|読み仮名",
    "meaning": "meaning|english|definition|translation|gloss|en|意味|いみ|英語|えいご|訳|英訳",
    "word": "word|kanji|japanese|expression|vocab|vocabulary|term|jp|ja"
    "|単語|たんご|漢字|語彙|言葉|ことば|日本語|表記",
    "side": "front|back|question|answer",
    "other": "romaji|rōmaji|note|tag|example|sentence|lesson|chapter|unit|week|level|jlpt|id|no"
    "|number|type|pos|part of speech|category|audio|date|ローマ字|品詞|例文|備考|番号|課",
}
_SAMPLE = 200
_JAPANESE = re.compile(f"[{JAPANESE}]")
_KANJI = re.compile(f"[{KANJI}]")
_LETTER = re.compile(rf"[^\W\d_{JAPANESE}]")
_LABEL = re.compile(
    r"(n|v|adj|adv|noun|verb|adverb|(\w+[ -])?(adjective|adj|verb)|particle|expression)\.?"
    r"|(jlpt|n|l|lesson|unit|week|ch|chapter|id)[ ._-]*n?\d+",
    re.I,
)


class Columns(NamedTuple):
    word: int
    reading: int | None
    meaning: int
    start: int = 0  # Rows of title and header to pass over.


def is_japanese(text: str) -> bool:
    """Mostly so: a meaning may quote a word."""
    return len(_JAPANESE.findall(text)) * 2 >= max(1, len(_LETTER.findall(text)))


def guess_columns(table: Table) -> Columns:
    rows = [list(map(clean, row.cells)) for row in table.rows[:_SAMPLE]]
    start, names = _header(rows)
    roles = [_role(name) for name in names or map(clean, table.names)]
    rows = rows[start:]
    width = max(map(len, rows), default=0)
    every = ([row[index] if index < len(row) else "" for row in rows] for index in range(width))
    # A spreadsheet may have moved the readings to where Anki's header expects ids or tags.
    cells = {
        i: each for i, each in enumerate(every) if i not in table.skipped or _are_readings(each)
    }

    def named(role: str) -> int | None:
        return next(
            (i for i, found in enumerate(roles) if found == role and any(cells.get(i, ()))), None
        )

    def share(index: int, test: Callable[[str], object]) -> float:
        filled = [cell for cell in cells[index] if cell]
        return sum(map(bool, map(test, filled))) / max(1, len(filled))

    free = [i for i in cells if any(cells[i]) and roles[i : i + 1] in ([], [""], ["side"])]
    japanese = [i for i in free if share(i, is_japanese) > 0.5]
    # Words are shorter than example sentences, and vary more than parts of speech do.
    japanese = [
        i for i in japanese if share(i, lambda c: "。" in c) < 0.5 and _varied(cells[i])
    ] or japanese
    word, reading, meaning = named("word"), named("reading"), named("meaning")
    if word is None:
        written = [i for i in japanese if share(i, _KANJI.search)]
        word = next(iter(written + japanese), reading)
    if word is None:
        word = 0
    if reading is None:
        in_kana = (i for i in japanese if i != word and share(i, _is_reading) > 0.6)
        reading = next(in_kana, None)
    if meaning is None:
        sounds = cells.get(word if reading is None else reading, [])

        def fitness(index: int) -> tuple[bool, ...]:
            column = cells[index]
            return (
                share(index, _LETTER.search) > 0.5 and share(index, is_japanese) < 0.5,
                share(index, _LABEL.fullmatch) < 0.6,
                not _is_romaji(column, sounds),
                sum(map(bool, column)) * 2 > len(column),
                _varied(column),
            )

        others = [i for i in free if i not in (word, reading)]
        meaning = max(others, key=fitness, default=width)
    return Columns(word, None if reading == word else reading, meaning, start)


def is_header(cells: Sequence[str]) -> bool:
    """`ことば, word` and `質問, question, vocab` are words, though they look like headings."""
    named = [cell for cell in cells if _role(cell)]
    if not any(map(is_japanese, cells)):
        return len(named) > 1
    return any(map(is_japanese, named)) and len(set(map(_role, named))) > 1


def _header(rows: list[list[str]]) -> tuple[int, list[str]]:
    for index, row in enumerate(rows[:10]):
        if is_header(row):
            return index + 1, row
        if sum(map(bool, row)) > 1 and any(map(is_japanese, row)):
            return index, []  # Past any titles, and a header in words that we do not know.
    return 0, []


def _role(name: str) -> str:
    text = re.sub(r"\(.*\)|[.:#*]", "", name.lower()).replace("_", " ").strip()
    for role in ("other", "reading", "meaning", "word", "side"):
        names = f"(?:{_HEADINGS[role]})s?"
        if re.fullmatch(
            f"(?:(?:japanese|english|word|vocab|example|sentence)[ -])?{names}(?: words?)?", text
        ):
            return "other" if text.startswith(("example", "sentence")) else role
    return ""


def _is_reading(cell: str) -> bool:
    in_kana = re.search(f"[{KANA}]", cell) and ("[" in cell or not _KANJI.search(cell))
    return bool(in_kana) and not _LETTER.search(cell)


def _are_readings(column: list[str]) -> bool:
    return len(column) > 2 and all(map(_is_reading, filter(None, column))) and _varied(column)


def _varied(column: list[str]) -> bool:
    filled = [cell for cell in column if cell]
    return len(set(filled)) * 2 > len(filled)


def _is_romaji(column: list[str], readings: list[str]) -> bool:
    def consonants(text: str) -> str:
        return re.sub(r"(.)\1", r"\1", re.sub("[^bdgjkmnprstz]", "", text.lower()))

    pairs = [(cell, kana) for cell, kana in zip(column, readings, strict=False) if cell and kana]
    alike = sum(
        consonants(cell) == consonants("".join(map(romaji, syllables(kana))))
        for cell, kana in pairs
    )
    return alike * 3 > len(pairs) * 2
