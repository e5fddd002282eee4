"""Reads assets/words/: kana.csv, kanji.csv, and one word file for each chapter."""

import csv
import re
from collections.abc import Iterator
from pathlib import Path

from game.content.reading import ContentError
from game.japanese.conjugation import can_conjugate
from game.japanese.kana import is_kana, syllables
from game.japanese.lexicon import SOUND, Lexicon
from game.japanese.words import Kana, Kanji, Kind, Word

_KANA_COLUMNS = ("kana", "romaji", "script", "group", "hook")
_WORD_COLUMNS = ("id", "word", "meaning", "kind")
_OPTIONAL_WORD_COLUMNS = ("kanji", "picture", "like", "accent", "say")


def load_lexicon(root: Path) -> Lexicon:
    """`root` is the folder that holds assets/."""
    kana_file = root / "assets" / "words" / "kana.csv"
    kana = [Kana(**row) for _, row in _rows(kana_file, _KANA_COLUMNS)]
    kanji_file = kana_file.with_name("kanji.csv")
    kanji = [Kanji(**row) for _, row in _rows(kanji_file, ("kanji", "meaning", "hook"))]
    words: dict[str, Word] = {}
    for file in sorted(set(kana_file.parent.glob("*.csv")) - {kana_file, kanji_file}):
        for place, row in _rows(file, _WORD_COLUMNS, _OPTIONAL_WORD_COLUMNS):
            try:
                word = _word(row, file.stem)
            except ValueError as error:
                raise ContentError(file, str(error), place) from error
            if word.id in words:
                cause = f"the id {word.id} is already used in {words[word.id].chapter}.csv"
                raise ContentError(file, cause, place)
            words[word.id] = word
    return Lexicon(words.values(), kana, kanji)


def _rows(
    file: Path, required: tuple[str, ...], optional: tuple[str, ...] = ()
) -> Iterator[tuple[str, dict[str, str]]]:
    try:
        with file.open(encoding="utf-8-sig", newline="") as stream:
            reader = csv.DictReader(stream, restval="")
            if not set(required) <= set(reader.fieldnames or ()) <= {*required, *optional}:
                may = f", and may name {', '.join(optional)}" if optional else ""
                raise ContentError(file, f"must name {', '.join(required)}{may}", "line 1")
            for row in reader:
                place = f"line {reader.line_num}"
                if None in row:
                    raise ContentError(file, "too many cells: quote any with a comma", place)
                yield place, {key: row.get(key, "").strip() for key in required + optional}
    except OSError as error:
        raise ContentError(file, error.strerror or "cannot be read") from error
    except (UnicodeDecodeError, csv.Error) as error:
        raise ContentError(file, f"not valid CSV in UTF-8 ({error})") from error


def _word(row: dict[str, str], chapter: str) -> Word:
    if not re.fullmatch("[a-z][a-z0-9-]*", row["id"]) or row["id"] == SOUND:
        raise ValueError(f"the id {row['id']!r} must be lower-case ASCII, and not {SOUND!r}")
    if row["kind"] not in tuple(Kind):
        raise ValueError(f"the kind {row['kind']!r} must be one of {', '.join(Kind)}")
    if not re.fullmatch("[0-9]{0,2}", row["accent"]):
        raise ValueError("the accent must be the number of a beat, or 0")
    word = Word(
        id=row["id"],
        word=row["word"],
        meanings=tuple(filter(None, map(str.strip, row["meaning"].split(";")))),
        kind=Kind(row["kind"]),
        kanji=row["kanji"],
        picture=row["picture"],
        like=tuple(row["like"].split()),
        accent=int(row["accent"]) if row["accent"] else None,
        say=row["say"],
        chapter=chapter,
    )
    _check(word)
    return word


def _check(word: Word) -> None:
    if not is_kana(word.reading):
        raise ValueError(f"「{word.word}」 must be kana, or kanji with [readings], without spaces")
    if not word.meanings:
        raise ValueError("the meaning is empty")
    if not can_conjugate(word):
        raise ValueError(f"「{word.word}」 is not the dictionary form of a {word.kind}")
    if word.say and not (is_kana(word.say) and _beats(word.say) == _beats(word.reading)):
        raise ValueError(f"say must match 「{word.reading}」 kana for kana")
    if word.accent and word.accent > len(_beats(word.reading)):
        raise ValueError(f"the accent {word.accent} lies past the word's last beat")


def _beats(kana: str) -> list[int]:
    return [len(beat) for beat in syllables(kana)]
