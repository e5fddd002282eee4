"""Words as a text file that Anki imports. A second import updates the same notes."""

import csv
import io
from collections.abc import Iterable
from html import escape

from game.japanese.words import Word

_HEADER = "#separator:tab\n#html:true\n#notetype:Basic\n#deck:Kotoba Keep\n#guid column:1\n"


def anki_text(words: Iterable[Word]) -> str:
    notes = io.StringIO()
    # LibreOffice also parts a row at commas and semicolons, except within quotation marks.
    writer = csv.writer(notes, delimiter="\t", lineterminator="\n", quoting=csv.QUOTE_ALL)
    writer.writerows(map(_note, words))
    return _HEADER + notes.getvalue()


def _note(word: Word) -> list[str]:
    back = [word.reading] * (word.reading != word.text) + [word.meaning]
    return [f"kotoba-keep-{word.id}", _cell([word.text]), _cell(back)]


def _cell(lines: list[str]) -> str:
    """It begins with a tag, so no spreadsheet takes it for a formula, a number or a date."""
    return "".join(f"<div>{escape(line)}</div>" for line in lines)
