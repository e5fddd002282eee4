"""A beat for each word mechanic, or None where the words cannot support it."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from game.japanese.kana import is_kana, syllables
from game.japanese.words import Kind, Word
from game.story.keep.beats.boxes import Boxes
from game.story.keep.beats.gate import WordGate
from game.story.keep.beats.giant import Giant
from game.story.keep.beats.listen import Call, Listen, Option
from game.story.keep.beats.spell import Spelling
from game.story.keep.beats.ward import Ward
from game.story.keep.deck import Deck
from game.story.keep.plan import Beat
from game.story.keep.props import written
from game.story.rivals import interchangeable, told_apart
from game.story.speech import as_sounds

_LONGEST_SPELL = 8  # Beats.
_FRAME = ("これは", "です")
FRAME_WORDS = ("kore", "wa-topic", "desu")


@dataclass(frozen=True)
class Mood:
    theme: str
    music: str
    names: list[str]
    swarm: str
    brute: str
    sniper: str
    nest: str


class Stock(NamedTuple):
    """What a floor may ask."""

    words: Sequence[Word]  # Neediest first.
    audible: Callable[[Word], bool]
    sentences: bool = False  # Whether the player has met FRAME_WORDS.


class Tasks:
    """Each word is given a beat. The rest draw theirs in play, so that a missed word returns."""

    def __init__(self, stock: Stock, mood: Mood) -> None:
        self._stock, self._mood = stock, mood
        # Words that can only be recognised go first, as the early rooms ask for that.
        self._deck = Deck(sorted(stock.words, key=self._can_spell))
        self._unasked = set(stock.words)
        self._penalty = f"{mood.swarm}*8"

    def boxes(self) -> Beat | None:
        horde = f"{self._mood.swarm}*20 {self._mood.sniper}*2"
        if not self._unasked and all(map(self._has_rival, self._stock.words)):
            return Boxes(horde=horde, penalty=self._penalty)
        word = self._draw(self._has_rival)
        return Boxes(want=word.id, horde=horde, penalty=self._penalty) if word else None

    def ward(self) -> Beat | None:
        word = self._draw(lambda word: len(self._deck.rivals(word, 2)) == 2)
        if word is None:
            return None
        second, *spare = told_apart(word, self._deck.words, 3)
        self._draw(lambda each: each is second)
        mood, want = self._mood, f"{word.id} {second.id}"
        among = " ".join([want, *(each.id for each in spare)])
        return Ward(f"{mood.nest}*2", want, among, f"{mood.swarm}*8", self._penalty)

    def listen(self) -> Beat | None:
        word = self._draw(lambda word: self._stock.audible(word) and self._has_rival(word))
        if word is None:
            return None
        options = [Option(each.id) for each in (word, *self._deck.rivals(word, 2))]
        call = Call(written(word), word.meanings[0], word.id)
        return Listen(options=options, calls=[call], penalty=self._penalty)

    def spell(self) -> Beat | None:
        horde = f"{self._mood.swarm}*22 {self._mood.brute}*8"
        if not self._unasked and all(map(self._can_spell, self._stock.words)):
            return Spelling(horde, penalty=self._penalty)
        word = self._draw(self._can_spell)
        return Spelling(horde, word.id, self._penalty) if word else None

    def gate(self) -> Beat | None:
        """A sentence for a player who has met its grammar, and otherwise one word's kana."""
        if self._stock.sentences and (thing := self._draw(self._is_thing)):
            this, is_ = _FRAME
            return WordGate(
                tiles=[this, written(thing), is_],
                say=f"{this} {written(thing)}{is_}。",
                en=f"This is: {thing.meanings[0]}",
                spare=[written(rival) for rival in self._deck.rivals(thing, 2)],
                about=thing.id,
                cue="This is…",
                penalty=self._penalty,
            )
        word = self._draw(lambda word: self._can_spell(word) and _fits_on_tiles(word))
        if word is None:
            return None
        beats = syllables(word.reading)
        others = (beat for each in self._deck.words for beat in syllables(each.reading))
        spare = [beat for beat in dict.fromkeys(others) if is_kana(beat) and beat not in beats]
        return WordGate(
            tiles=[as_sounds(beat) for beat in beats],
            say=written(word),
            en=word.meanings[0][:28],
            spare=[as_sounds(beat) for beat in spare[:2]],
            about=word.id,
            penalty=self._penalty,
        )

    def giant(self) -> Beat | None:
        word = self._draw(lambda word: self._is_thing(word) and self._can_spell(word))
        return Giant("big-oni", word.id, word.picture, "keep/box") if word else None

    def _draw(self, suits: Callable[[Word], bool]) -> Word | None:
        if not any(map(suits, self._deck.words)):
            return None
        word = self._deck.draw(suits)
        self._unasked.discard(word)
        return word

    def _has_rival(self, word: Word) -> bool:
        return bool(self._deck.rivals(word, 1))

    def _is_thing(self, word: Word) -> bool:
        return word.kind is Kind.NOUN and bool(word.picture) and self._has_rival(word)

    def _can_spell(self, word: Word) -> bool:
        """Its cue must fit no other word of the floor."""
        alike = sum(interchangeable(word, other) for other in self._stock.words)
        return (
            alike == 1 and is_kana(word.reading) and len(syllables(word.reading)) <= _LONGEST_SPELL
        )


def _fits_on_tiles(word: Word) -> bool:
    beats = syllables(word.reading)
    return 2 <= len(set(beats)) == len(beats) <= 4
