"""Words as a text file that Anki imports. A second import updates the same notes."""

from collections.abc import Iterable
from html import escape

from game.japanese.words import Word

_HEADER = "#separator:tab\n#html:true\n#notetype:Basic\n#deck:Kotoba Keep\n#guid column:1\n"


def anki_text(words: Iterable[Word]) -> str:
    return _HEADER + "".join(map(_note, words))


def _note(word: Word) -> str:
    back = [word.reading] * (word.reading != word.text) + [word.meaning]
    return f"kotoba-keep-{word.id}\t{_cell([word.text])}\t{_cell(back)}\n"


def _cell(lines: list[str]) -> str:
    """It begins with a tag, so no spreadsheet takes it for a formula, a number or a date."""
    return "".join(f"<div>{escape(line)}</div>" for line in lines)
