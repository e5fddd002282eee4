"""Makes a question for a word, kana, kanji or grammar point, out of what the player has met."""

import random
from collections.abc import Callable, Iterable, Iterator, Mapping
from dataclasses import replace
from itertools import islice
from typing import NamedTuple, TypeVar

from game.japanese.kana import syllables
from game.japanese.lexicon import SOUND, Lexicon
from game.japanese.memory import Skill
from game.japanese.words import Kind, Word
from game.story.dialog import GAP, NARRATOR, Answer, Ask, Say
from game.story.grammar_reviews import ask_grammar
from game.story.references import GrammarPoint
from game.story.rivals import interchangeable, rivals
from game.story.tutor import Tutor

T = TypeVar("T")

# These mean nothing alone: the grammar questions cover them.
BOUND = (Kind.PARTICLE, Kind.COPULA, Kind.PREFIX, Kind.SUFFIX, Kind.COUNTER, Kind.NAME)
_SAMPLE = 80  # Words looked at for rivals, however many have been met.
_LONGEST_TYPED = 5
_SOUND_ALIKE = ("おを", "じぢ", "ずづ", "うお", "いえ")  # The last two, in a long vowel.


class Review(NamedTuple):
    skill: Skill
    ask: Ask
    say: Say | None = None
    word: Word | None = None  # What it is about; None for grammar.

    @property
    def spells_word(self) -> bool:
        """Whether the whole word is read or written, which is evidence for its characters too."""
        return self.skill.item.startswith("word:") and not (self.say and self.say.listen)


class Reviewer:
    def __init__(
        self,
        lexicon: Lexicon,
        grammar: Mapping[str, GrammarPoint],
        tutor: Tutor,
        chance: random.Random,
        audible: Callable[[Word], bool],
    ) -> None:
        self._lexicon, self._grammar, self._tutor = lexicon, grammar, tutor
        self._chance, self._audible = chance, audible
        self._words = [word for word in tutor.met_words() if word.kind not in BOUND]
        self._kana = tutor.memory.names("kana")

    def round(self, skills: Iterable[Skill], count: int) -> list[Review]:
        """Questions for the first skills that can be asked, of which none gives another away."""
        return list(islice(self._distinct(skills), count))

    def review(self, skill: Skill) -> Review | None:
        """None where the player has not yet been taught enough for a fair question."""
        kind, _, name = skill.item.partition(":")
        if not self._tutor.memory.has_met(skill.item):
            return None
        if kind == "grammar":
            ask = ask_grammar(
                name, skill.producing, self._grammar, self._lexicon, self._tutor, self._chance
            )
            return Review(skill, ask) if ask else None
        word = self._word_for(kind, name)
        if word is None:
            return None
        if not skill.producing:
            return self._recognise(skill, word, by_ear=kind == "word")
        if kind == "kana":
            return Review(skill, self._mend(word, name), word=word)
        if kind == "kanji":
            return self._choose_spelling(skill, word)
        return Review(skill, self._spell(word, skill), word=word)

    def _distinct(self, skills: Iterable[Skill]) -> Iterator[Review]:
        used: set[str] = set()
        for skill in skills:
            if review := self.review(skill):
                subject = review.word.id if review.word else skill.item
                if used.isdisjoint((subject, skill.item)):
                    used |= {subject, skill.item}
                    yield review

    def _word_for(self, kind: str, name: str) -> Word | None:
        """A character is asked inside a word, a pictured one if possible."""
        if kind == "word":
            word = self._lexicon.words.get(name)
            return word if word and word.kind not in BOUND and self._tutor.can_read(word) else None
        holders = self._sample([w for w in self._words if name in w.word])
        if kind == "kana":
            holders = [replace(w, word=w.reading) for w in holders if name in syllables(w.reading)]
        holders.sort(key=lambda word: not word.picture)
        return next(filter(self._tutor.can_read, holders), None)

    def _recognise(self, skill: Skill, word: Word, by_ear: bool) -> Review | None:
        others = rivals(word, self._sample(self._words), 3)
        if not others:
            return None
        listen = by_ear and self._audible(word) and self._chance.random() < 0.5
        # Marked as mere sounds, a word is neither read aloud nor open to be looked up.
        line = self._label(word) if listen else f"{word.word}{{{SOUND}}}"
        ask = Ask("pick", [Answer(word.id, right=True), *(Answer(other.id) for other in others)])
        return Review(skill, ask, Say(NARRATOR, line, word.meaning, listen=listen), word)

    def _spell(self, word: Word, skill: Skill) -> Ask:
        alike = [w for w in self._lexicon.words.values() if interchangeable(word, w)]
        answers = [self._answer(w, True) for w in sorted(alike, key=lambda w: w is not word)]
        beats = syllables(word.reading)
        if self._tutor.memory.has_mastered(skill) and len(beats) <= _LONGEST_TYPED:
            return Ask("type", answers, cue=word.meaning, picture=word.picture)
        tiles = beats + self._spare_kana(beats, 2 if len(beats) <= _LONGEST_TYPED else 0)
        # The slots are counted from the first answer's text, so it is spelt as the tiles are.
        spelt = Answer(f"{word.reading}{{{word.id}}}", right=True, en=word.meanings[0])
        return Ask(
            "tiles", [spelt, *answers[1:]], tiles=tiles, cue=word.meaning, picture=word.picture
        )

    def _mend(self, word: Word, kana: str) -> Ask:
        beats = syllables(word.reading)
        beats[beats.index(kana)] = GAP
        return Ask(
            "tiles",
            [self._answer(word, True)],
            tiles=[kana, *self._spare_kana([kana], 3)],
            frame="".join(beats),
            cue=word.meaning,
            picture=word.picture,
        )

    def _choose_spelling(self, skill: Skill, word: Word) -> Review | None:
        in_kanji = [other for other in self._words if other.text != other.reading]
        others = [self._answer(other, False) for other in rivals(word, self._sample(in_kanji), 3)]
        answers = [self._answer(word, True), *others]
        ask = Ask("reply", answers, cue=word.meaning, picture=word.picture)
        return Review(skill, ask, word=word) if others else None

    def _spare_kana(self, beats: list[str], count: int) -> list[str]:
        """Taught kana of the same script, none of which sounds like one that is needed."""
        table = self._lexicon.kana
        needed = [table[beat] for beat in beats if beat in table]
        scripts = {entry.script for entry in needed}
        barred = "".join(pair for pair in _SOUND_ALIKE if set(pair) & set(beats))
        sounds = {entry.romaji for entry in needed}
        spare = [
            kana
            for kana in self._kana
            if (entry := table.get(kana))
            and entry.script in scripts
            and entry.romaji not in sounds
            and kana not in barred
            and len(kana) <= max(map(len, beats))
        ]
        return self._sample(spare)[:count]

    def _answer(self, word: Word, right: bool) -> Answer:
        return Answer(self._label(word), right=right, en=word.meanings[0])

    def _label(self, word: Word) -> str:
        return self._lexicon.sentence_of(word).source

    def _sample(self, things: list[T]) -> list[T]:
        return self._chance.sample(things, min(len(things), _SAMPLE))
