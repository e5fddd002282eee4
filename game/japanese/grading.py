"""The one judge of answers: it takes every right way to give one, and names near misses."""

import re
import unicodedata
from itertools import permutations, product
from typing import NamedTuple

from game.japanese import markup
from game.japanese.conjugation import STEM
from game.japanese.kana import is_kana, to_hiragana, to_katakana
from game.japanese.lexicon import Lexicon, ParseError
from game.japanese.matching import LONG, Part, pattern
from game.japanese.near_miss import name_the_particle, name_the_slip
from game.japanese.numbers import digits_to_kanji
from game.japanese.pronunciation import pronounce
from game.japanese.sentence import Token
from game.japanese.typing import kana_as_typed
from game.japanese.words import VERBS, Kind

LONGEST = 200
_MOST_MOVABLE = 4
# A phrase that ends in one of these may stand anywhere before the predicate.
_MOVABLE = ("は", "が", "を", "に", "で", "へ", "も")
_MOVABLE_FOR_SURE = (*_MOVABLE, "から", "まで")
_SAID_WITH_WA = re.compile("(?<=こんにち)は|(?<=こんばん)は|(?<=で)は(?=ありま|な[いか])")
_VERB_ENDINGS = ("て", "んで", "いで", "ます", "です", "すから", "すが", "たが")
_PARTICLES = {"wa": "は", "o": "を", "e": "へ"}


class Verdict(NamedTuple):
    right: bool
    hint: str = ""  # What is wrong with a near miss.


class _Phrase(NamedTuple):
    parts: list[Part]
    movable: bool
    has_verb: bool


def grade(
    expected: str, typed: str, lexicon: Lexicon | None = None, tests_script: bool = False
) -> Verdict:
    """`expected` is markup. The lexicon adds dictionary spellings and tells particles for sure."""
    if len(typed) > LONGEST or len(expected) > LONGEST:
        return Verdict(False, f"An answer has at most {LONGEST} characters.")
    expected = unicodedata.normalize("NFKC", expected)
    # Digits may stand for kanji, but say nothing of how a number in kana is read.
    if re.search(r"\d", markup.reading(expected)) or "[" not in expected:
        given = _normalised(typed)
    else:
        given = _normalised(digits_to_kanji(typed))
    phrases = _phrases(expected, lexicon)
    if not (phrases and given):
        return Verdict(False)
    # Nothing may move out of its clause, and a comma or an early verb starts another.
    one_clause = not (
        re.search(r"(?:[、。!?]|,(?!\d))\s*\w", expected)
        or any(
            one.has_verb and any(p.movable for p in phrases[at:-1])
            for at, one in enumerate(phrases)
        )
    )
    orders = _orders(phrases) if one_clause else [[p for ph in phrases for p in ph.parts]]
    if any(re.fullmatch(pattern(order), to_hiragana(given)) for order in orders):
        wrong_script = tests_script and _scripts(given) - _scripts(markup.reading(expected))
        return (
            Verdict(False, "Right sounds, but the other script.") if wrong_script else Verdict(True)
        )
    readings = [to_hiragana("".join(part.reading for part in phrase.parts)) for phrase in phrases]
    for part in (part for phrase in phrases for part in phrase.parts):
        for written in part.written:
            given = given.replace(written, part.reading)
    given = re.sub(rf"([aiueo]){re.escape(LONG)}", r"\1-", given)
    given = " ".join(_PARTICLES.get(word, word) for word in given.split())
    kana = to_hiragana(kana_as_typed(given, finished=True)).replace(" ", "")
    return Verdict(
        False, name_the_slip("".join(readings), kana) or name_the_particle(readings, kana)
    )


def _normalised(typed: str) -> str:
    text = (
        unicodedata.normalize("NFKC", typed)
        .replace(" \u3099", "\u3099")
        .replace(" \u309a", "\u309a")
    )
    text = re.sub("[\u0304\u0302]", LONG, unicodedata.normalize("NFD", text.lower()))
    text = unicodedata.normalize("NFC", text).replace("’", "'")
    return re.sub(rf"[^\w'{re.escape(LONG)}-]+", " ", text).strip()


def _scripts(text: str) -> set[bool]:
    return {to_katakana(char) == char for char in text if is_kana(char) and char != "ー"}


def _orders(phrases: list[_Phrase]) -> list[list[Part]]:
    groups: list[list[Part]] = [[]]
    for phrase in phrases[:-1]:
        groups[-1] += phrase.parts
        if phrase.movable:
            groups.append([])
    *movable, predicate = groups
    orders = permutations(movable) if len(movable) <= _MOST_MOVABLE else [tuple(movable)]
    ending = predicate + phrases[-1].parts
    return [[part for group in order for part in group] + ending for order in orders]


def _phrases(expected: str, lexicon: Lexicon | None) -> list[_Phrase]:
    try:
        parsed = lexicon.parse(expected).phrases if lexicon else None
    except ParseError:
        parsed = None  # Any Japanese can be judged; only the game's own is in its lexicon.
    if parsed is None:
        texts = expected.split()
        phrases = [_guessed(text, text is not texts[-1]) for text in texts]
    else:
        spoken = [[token for token in phrase if token.spoken] for phrase in parsed]
        phrases = [_known(tokens) for tokens in spoken if tokens]
    return [phrase for phrase in phrases if phrase.parts]


def _known(tokens: list[Token]) -> _Phrase:
    kinds = [token.word.kind if token.word else None for token in tokens]
    return _Phrase(
        [_part(token) for token in tokens],
        movable=kinds[-1] is Kind.PARTICLE and tokens[-1].text in _MOVABLE_FOR_SURE,
        has_verb=any(
            (kind in VERBS and token.form != STEM) or kind is Kind.COPULA
            for kind, token in zip(kinds, tokens, strict=True)
        ),
    )


def _part(token: Token) -> Part:
    mixes = product(*({digits_to_kanji(run.text), run.reading} for run in token.runs))
    written = set(map("".join, mixes))
    if token.word and token.word.kanji:
        # The dictionary's spelling, with this form's ending in place of its own.
        kanji, reading = token.word.kanji, token.word.reading
        while kanji[-1:] == reading[-1:] and kanji and not token.reading.startswith(reading):
            kanji, reading = kanji[:-1], reading[:-1]
        if token.reading.startswith(reading):
            written.add(kanji + token.reading.removeprefix(reading))
        elif len(kanji) == len(reading):  # 来る, whose one kanji is read く, き or こ.
            written.add(kanji + token.reading[len(reading) :])
    return Part(token.reading, tuple(sorted(written - {token.reading})), token.spoken)


def _guessed(phrase: str, more_follow: bool) -> _Phrase:
    parts: list[Part] = []
    for run in markup.runs(phrase):
        if run.furigana:
            parts.append(Part(run.furigana, (digits_to_kanji(run.text),)))
        elif run.text.isalnum() and parts and not parts[-1].written:
            parts[-1] = Part(parts[-1].reading + run.text.lower())
        elif run.text.isalnum():
            parts.append(Part(run.text.lower()))
    last = parts[-1] if parts else Part("")
    marked = more_follow and not last.written and last.reading.endswith(_MOVABLE)
    said = _SAID_WITH_WA.sub("わ", last.reading)
    if marked:
        said = said[:-1] + said[-1].translate(str.maketrans("はへ", "わえ"))
    if said != last.reading:
        parts[-1] = last._replace(spoken=pronounce(said))
    return _Phrase(parts, marked, has_verb=last.reading.endswith(_VERB_ENDINGS))
