"""Matches what the player answered to what a dialog foresaw."""

import re
from collections.abc import Mapping, Sequence
from typing import NamedTuple

from game.japanese import markup
from game.japanese.grading import Verdict, grade
from game.japanese.kana import is_kana, syllables, to_hiragana
from game.japanese.lexicon import Lexicon, ParseError
from game.japanese.sentence import Sentence, Token
from game.japanese.words import Kind, Word
from game.story.dialog import GAP, SPOKEN_KINDS, Answer, Ask
from game.story.references import Item
from game.story.speech import as_sounds


class Correction(NamedTuple):
    said: str
    wanted: str
    why: str = ""


class Outcome(NamedTuple):
    answer: Answer | None  # None where the writer did not foresee it.
    correction: Correction | None
    picture: str = ""  # Of the noun that was named, where the ask keeps one.

    @property
    def right(self) -> bool:
        return self.correction is None


def judge(lexicon: Lexicon, items: Mapping[str, Item], ask: Ask, text: str) -> Outcome:
    answer = next((answer for answer in ask.answers if answer.text == text), None)
    composed = ask.kind in ("tiles", "type")
    # Tiles that offer one sound in both scripts are a test of the script.
    scripted = len(set(map(to_hiragana, ask.tiles))) < len(set(ask.tiles))

    def verdict(expected: Answer) -> Verdict:
        return grade(expected.text, markup.plain(text), lexicon, scripted)

    if composed and answer is None:
        fitting = (a for a in ask.answers if verdict(a).right)
        answer = min(fitting, key=lambda answer: not answer.right, default=None)
    if ask.keeps and answer is None:
        return Outcome(None, None, _picture_named(lexicon, text))
    if ask.wanted is None or (answer and answer.right):
        return Outcome(answer, None)

    def shown(given: Answer) -> str:
        if ask.kind == "pay":
            return f"¥{given.text}"
        if ask.kind in SPOKEN_KINDS:
            return markup.plain(given.text) + (f" ({given.en})" if given.en else "")
        word = lexicon[items[given.text].word if ask.kind == "give" else given.text]
        return f"{word.text} ({word.meanings[0]})"

    why = verdict(ask.wanted).hint if composed else ""
    return Outcome(answer, Correction(shown(answer or Answer(text)), shown(ask.wanted), why))


def _picture_named(lexicon: Lexicon, text: str) -> str:
    """The picture of the noun that a text names, with or without です."""
    typed = re.sub(r"\s*(です|desu)?[。.!！]?\s*$", "", markup.plain(text))
    for word in lexicon.words.values():
        if word.kind is not Kind.NOUN or not word.picture:
            continue
        if typed in (word.text, word.kanji or word.text) or grade(word.reading, typed).right:
            return word.picture
    return ""


def tested_words(lexicon: Lexicon, ask: Ask, line: Sentence | None) -> list[Word]:
    if ask.tests:
        return [lexicon[word] for word in ask.tests.split()]
    if ask.wanted and ask.kind in SPOKEN_KINDS:
        return lexicon.parse(ask.wanted.text).words
    if ask.wanted and ask.kind == "pick" and line is None:
        return [lexicon[ask.wanted.text]]
    return line.words if line else []


def slots_for(ask: Ask) -> list[str]:
    """Fixed characters and gaps: as many gaps as the right answer needs tiles."""
    if ask.frame:
        return list(ask.frame)
    answers = [answer for answer in ask.answers if answer.right] or ask.answers
    return [GAP] * max(len(tiles_for(answer.text, ask.tiles) or ()) for answer in answers)


def tiles_for(text: str, tiles: Sequence[str]) -> list[str] | None:
    """Which tiles spell a text, each used once; None if they cannot."""
    rest = _letters(text)
    if not rest:
        return []
    for index, tile in sorted(enumerate(tiles), key=lambda entry: -len(entry[1])):
        if rest.startswith(_letters(tile)):
            others = [*tiles[:index], *tiles[index + 1 :]]
            if (following := tiles_for(rest.removeprefix(_letters(tile)), others)) is not None:
                return [tile, *following]
    return None


def assemble(frame: Sequence[str], placed: Sequence[str]) -> str:
    fill = iter(placed)
    return "".join(next(fill, "") if fixed == GAP else fixed for fixed in frame)


def read_tile(lexicon: Lexicon, ask: Ask, tile: str) -> Sentence:
    """In a word, は is a character and sounds ha; in a sentence it is the particle wa."""
    if markup.kanji_in(tile) == [tile]:  # Alone, a kanji has no one reading.
        return Sentence(tile, ((Token((markup.Run(tile),)),),))
    spelling = all(len(syllables(other)) == 1 and is_kana(other) for other in ask.tiles)
    if not spelling:
        particle = next(
            (w for w in lexicon.words.values() if w.text == tile and w.kind == "particle"), None
        )
        try:
            return lexicon.sentence_of(particle) if particle else lexicon.parse(tile)
        except ParseError:
            pass  # A piece of a word, such as an ending.
    return lexicon.parse(as_sounds(tile))


def _letters(text: str) -> str:
    return "".join(character for character in markup.plain(text) if character.isalnum())
