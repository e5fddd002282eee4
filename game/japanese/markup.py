"""Authored Japanese: `学校[がっこう]へ 行[い]きます。`

Spaces part the phrases, a reading in brackets covers the run of kanji or digits before it, and
`{id}` after a word picks one of several that are written alike.
"""

import re
from typing import NamedTuple

KANJI = "\u3400-\u9fff\uf900-\ufaff\U00020000-\U0002ffff々〆〇ヶ"
"""The inside of a regular-expression character class."""

_BASE = f"(?:[{KANJI}0-9０-９]|(?<=[0-9]),(?=[0-9]))+"
_RUN = re.compile(
    rf"(?:(?P<base>{_BASE})(?:\[(?P<furigana>[^\[\]]+)\])?|(?P<char>.))(?:\{{(?P<pick>[\w-]+)\}})?",
    re.DOTALL,
)


class Run(NamedTuple):
    """One character, or one stretch of kanji or digits with its reading."""

    text: str
    furigana: str = ""
    pick: str = ""

    @property
    def reading(self) -> str:
        return self.furigana or self.text


def runs(text: str) -> list[Run]:
    return [
        Run(match["base"] or match["char"], match["furigana"] or "", match["pick"] or "")
        for match in _RUN.finditer(text)
    ]


def plain(text: str) -> str:
    """The text as printed, spaces kept: `学校へ 行きます。`"""
    return "".join(run.text for run in runs(text))


def reading(text: str) -> str:
    """The text in kana, spaces kept: `がっこうへ いきます。`"""
    return "".join(run.reading for run in runs(text))


def kanji_in(text: str) -> list[str]:
    return re.findall(f"[{KANJI}]", text)
