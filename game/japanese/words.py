"""What the lexicon holds: words and kana."""

from dataclasses import dataclass
from enum import StrEnum
from functools import cached_property

from game.japanese import markup
from game.japanese.kana import to_hiragana
from game.japanese.pronunciation import pronounce


class Kind(StrEnum):
    NOUN = "noun"
    NAME = "name"
    PRONOUN = "pronoun"
    NUMBER = "number"
    COUNTER = "counter"
    PREFIX = "prefix"
    SUFFIX = "suffix"
    DETERMINER = "determiner"
    ADVERB = "adverb"
    CONJUNCTION = "conjunction"
    INTERJECTION = "interjection"
    PHRASE = "phrase"
    PARTICLE = "particle"
    COPULA = "copula"
    U_VERB = "u-verb"
    RU_VERB = "ru-verb"
    IRREGULAR_VERB = "irregular-verb"
    I_ADJECTIVE = "i-adjective"
    NA_ADJECTIVE = "na-adjective"


VERBS = frozenset({Kind.U_VERB, Kind.RU_VERB, Kind.IRREGULAR_VERB})
LISTED = "list_"
"""Begins the id of a word from a player's own list. No id of the story has an underscore."""


@dataclass(frozen=True)
class Word:
    id: str
    word: str
    """Markup, as the game shows it."""
    meanings: tuple[str, ...]
    kind: Kind = Kind.NOUN
    kanji: str = ""
    """The dictionary's spelling, accepted in answers."""
    picture: str = ""
    accent: int | None = None
    """The beat after which the pitch falls, 0 for never; None leaves it to the voice tool."""
    say: str = ""
    """The pronunciation, kana for kana, where the rules would get it wrong."""
    chapter: str = ""
    parts: tuple[str, ...] = ()
    """For a number that no file lists, the ids of the listed words it is built from."""
    like: tuple[str, ...] = ()
    """Groups of words whose pictures could each be taken for another's."""

    @cached_property
    def text(self) -> str:
        return markup.plain(self.word)

    @cached_property
    def reading(self) -> str:
        return markup.reading(self.word)

    @property
    def listed(self) -> bool:
        return self.id.startswith(LISTED)

    @property
    def meaning(self) -> str:
        return "; ".join(self.meanings)

    @property
    def spoken(self) -> str:
        return self.pronounce(self.reading)

    def pronounce(self, form: str) -> str:
        """How the word's reading, or that of one of its forms, sounds: kana for kana."""
        if self.kind is Kind.PARTICLE:
            sound = pronounce(form).replace("は", "わ").replace("へ", "え")
        elif self.kind is Kind.COPULA:
            # じゃ and では end a word, so the あ of ありません lengthens nothing.
            sound = "あ".join(map(pronounce, form.replace("では", "でわ").split("あ")))
        elif self.kind is Kind.U_VERB and form == self.reading:
            sound = pronounce(form[:-1]) + form[-1]  # おもう ends in u, not in a long o.
        else:
            sound = pronounce(form)
        said = to_hiragana(self.say)
        shared = next(
            (at for at in range(len(said)) if form[at : at + 1] != self.reading[at]), len(said)
        )
        return said[:shared] + sound[shared:]


@dataclass(frozen=True)
class Kanji:
    kanji: str
    meaning: str
    hook: str


@dataclass(frozen=True)
class Kana:
    kana: str
    romaji: str
    script: str
    """hiragana or katakana."""
    group: str
    """basic, voiced or contracted."""
    hook: str
    """How to remember the shape; basic kana only."""
