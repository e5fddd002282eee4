"""The one judge of answers."""

from typing import NamedTuple

from game.japanese import markup
from game.japanese.lexicon import Lexicon


class Verdict(NamedTuple):
    right: bool
    hint: str = ""


def grade(expected: str, typed: str, lexicon: Lexicon | None = None) -> Verdict:
    def letters(text: str) -> str:
        return "".join(filter(str.isalnum, text))

    return Verdict(
        letters(typed) in (letters(markup.plain(expected)), letters(markup.reading(expected)))
    )
