"""Keeps the player's memory: what has been met and taught, and what has been shown to be known."""

from collections.abc import Callable, Iterable, Mapping
from datetime import datetime

from game.japanese.kana import is_kana, syllables
from game.japanese.kana_patterns import follows_from
from game.japanese.lexicon import Lexicon
from game.japanese.markup import kanji_in
from game.japanese.memory import Memory
from game.japanese.sentence import Piece, Sentence
from game.japanese.words import Word
from game.story.pacing import Pacing
from game.story.references import GrammarPoint

_SKIPPED_A_DAY = 8


class Tutor:
    def __init__(
        self,
        lexicon: Lexicon,
        grammar: Mapping[str, GrammarPoint],
        memory: Memory,
        now: Callable[[], datetime],
    ) -> None:
        self._lexicon, self._grammar, self._now = lexicon, grammar, now
        self.memory = memory
        self.pacing = Pacing(memory, now())

    def meet(self, sentence: Sentence, english: str = "") -> None:
        """The player has seen or heard a line."""
        for token in sentence.tokens:
            for word in self._listed([token.word] if token.word else []):
                self.memory.meet(f"word:{word.id}", self._now(), sentence.source, english)
            for kanji in kanji_in(token.text):
                self.memory.meet(f"kanji:{kanji}", self._now(), sentence.source, english)

    def teach_characters(self, characters: Iterable[str], word: Word) -> None:
        """Kanji are met with their word. Kana bring with them those that follow by a pattern."""
        self.meet(self._lexicon.sentence_of(word))
        for kana in filter(is_kana, characters):
            self.memory.meet(f"kana:{kana}", self._now(), word.word)
        taught = set(self.memory.names("kana"))
        for kana in self._lexicon.kana:
            if kana not in taught and follows_from(kana, taught):
                self.memory.meet(f"kana:{kana}", self._now())

    def assume_kana(self) -> None:
        """The player says that they read kana. Each one's first review will tell."""
        for days, kana in enumerate(self._lexicon.kana):
            self.memory.assume(f"kana:{kana}", self._now(), 1 + days % 45)

    def spread_skipped(self, met_before: int) -> None:
        """What was met unseen comes back a little each day, latest first, behind what is new."""
        skipped = list(self.memory.met)[met_before:]
        for place, item in enumerate(reversed(skipped)):
            self.memory.put_off(item, self._now(), 1 + place // _SKIPPED_A_DAY)
        self.pacing.rest()

    def teach_grammar(self, point: str) -> None:
        self.memory.meet(f"grammar:{point}", self._now())

    def grade(
        self, words: Iterable[Word], *, producing: bool, right: bool, aided: bool = False
    ) -> None:
        """A deliberate first try. It also counts for the words' characters and grammar."""
        listed = self._listed(words)
        items = {f"word:{word.id}" for word in listed}
        for word in listed:
            pieces = self._lexicon.sentence_of(word).tokens[0].pieces
            items |= {
                f"kana:{kana}" for piece in pieces if not piece.furigana for kana in piece.kana
            }
            items |= {f"kanji:{kanji}" for kanji in kanji_in(word.text)}
        ids = {word.id for word in listed}
        items |= {f"grammar:{name}" for name, p in self._grammar.items() if ids & set(p.words)}
        for item in sorted(items):
            if not aided:
                self.memory.review(item, producing, right, self._now())

    def aid(self, piece: Piece, romaji: str, furigana: str, testing: bool = False) -> str:
        """What to print above a piece. A test hides help with whatever has been taught."""
        if piece.furigana:
            items = [f"kanji:{kanji}" for kanji in kanji_in(piece.text)]
            # A known kanji may still be read in a new way.
            items += [f"word:{piece.word}"] if items and piece.word else []
            if furigana == "off" or (furigana == "auto" and items and self._has(items, testing)):
                return ""
        wants_romaji = romaji == "on" or not self._has([f"kana:{k}" for k in piece.kana], testing)
        return piece.romaji if wants_romaji and romaji != "off" else piece.furigana

    def can_read(self, word: Word) -> bool:
        """Whether every kana of it has been taught."""
        beats = (beat for beat in syllables(word.reading) if beat not in "っッー")
        return all(self.memory.has_met(f"kana:{beat}") for beat in beats)

    def has_met(self, word: Word) -> bool:
        return all(self.memory.has_met(f"word:{part.id}") for part in self._listed([word]))

    def met_words(self) -> list[Word]:
        return [w for w in self._lexicon.words.values() if self.memory.has_met(f"word:{w.id}")]

    def weakest(self, words: Iterable[Word]) -> list[Word]:
        """The words in the order in which they most need practice."""
        now = self._now()
        return sorted(words, key=lambda word: self.memory.due_at(f"word:{word.id}", now))

    def _has(self, items: list[str], taught_is_enough: bool) -> bool:
        return all(map(self.memory.has_met if taught_is_enough else self.memory.knows, items))

    def _listed(self, words: Iterable[Word]) -> list[Word]:
        """A number that no file lists counts as the words that it is made of."""
        return [self._lexicon[part] for word in words for part in word.parts or (word.id,)]
