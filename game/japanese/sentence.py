"""A parsed line: phrases of tokens, each drawn as pieces."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property
from itertools import groupby
from typing import NamedTuple

from game.japanese.kana import is_kana, syllables
from game.japanese.markup import Run
from game.japanese.pronunciation import romanise
from game.japanese.words import Word

_HEARD_AS = {"。": "。", "、": "、", "！": "！", "？": "？", "!": "！", "?": "？", "…": "…"}


class Piece(NamedTuple):
    """A syllable, a run of kanji or a mark, with what may be printed above it."""

    text: str
    furigana: str
    romaji: str
    word: str = ""
    """For kanji, the id of their word, on which their reading depends."""

    @property
    def kana(self) -> list[str]:
        """The kana of the charts that a player must know to do without the romaji."""
        beats = syllables(self.furigana or self.text)
        return [beat for beat in beats if is_kana(beat) and beat not in "っッー"]


@dataclass(frozen=True)
class Token:
    runs: tuple[Run, ...]
    word: Word | None = None
    """None for punctuation and for a bare sound."""
    form: str = ""
    """The name of the conjugated form; empty for the dictionary form."""
    spoken: str = ""
    """The pronunciation, kana for kana; empty for punctuation."""

    @property
    def text(self) -> str:
        return "".join(run.text for run in self.runs)

    @property
    def reading(self) -> str:
        return "".join(run.reading for run in self.runs)

    @cached_property
    def pieces(self) -> tuple[Piece, ...]:
        if not self.spoken:
            return tuple(Piece(run.text, "", "") for run in self.runs)
        return tuple(self._spoken_pieces())

    def _spoken_pieces(self) -> Iterator[Piece]:
        # Romaji is worked out over the whole word, because っ and long vowels look across runs.
        letters = [""] * len(self.spoken)
        starts, at = set(), 0
        for text, romaji in romanise(self.reading, self.spoken):
            starts.add(at)
            letters[at] = romaji
            at += len(text)
        at = 0
        for has_furigana, group in groupby(self.runs, lambda run: bool(run.furigana)):
            kana: list[Piece] = []
            for run in group:
                end = at + len(run.reading)
                if has_furigana:
                    word = self.word.id if self.word else ""
                    yield Piece(run.text, run.furigana, "".join(letters[at:end]), word)
                elif at in starts or not kana:
                    kana.append(Piece(run.text, "", letters[at]))
                else:
                    kana[-1] = kana[-1]._replace(text=kana[-1].text + run.text)
                at = end
            yield from kana


Phrase = tuple[Token, ...]


@dataclass(frozen=True)
class Sentence:
    source: str
    """The markup it was parsed from."""
    phrases: tuple[Phrase, ...]

    @property
    def tokens(self) -> list[Token]:
        return [token for phrase in self.phrases for token in phrase]

    @property
    def words(self) -> list[Word]:
        return [token.word for token in self.tokens if token.word]

    @property
    def text(self) -> str:
        return " ".join("".join(token.text for token in phrase) for phrase in self.phrases)

    @property
    def reading(self) -> str:
        return " ".join("".join(token.reading for token in phrase) for phrase in self.phrases)

    @cached_property
    def spoken(self) -> str:
        """What the voice says: `がっこー え いきます。` Empty when there is nothing to say."""
        said = ""
        for token in self.tokens:
            if token.spoken:
                said += " " + token.spoken
            elif said and said[-1] not in _HEARD_AS:
                said += _HEARD_AS.get(token.text, "")
        return said.lstrip()
