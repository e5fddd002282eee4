"""Labels and lines as sentences, and the clips that say them."""

import re
from contextlib import suppress

from game.japanese.kana import KANA
from game.japanese.lexicon import SOUND, Lexicon, ParseError
from game.japanese.markup import KANJI
from game.japanese.sentence import Sentence
from game.japanese.voice import clip_name, word_clip_name
from game.story.dialog import GAP


def read_label(lexicon: Lexicon, text: str) -> Sentence:
    """What is left of a word that has lost a character is only sounds."""
    phrases = (as_sounds(phrase) if GAP in phrase else phrase for phrase in text.split())
    return lexicon.parse(" ".join(phrases))


def read_saved(lexicon: Lexicon, text: str) -> Sentence:
    """A line from a save. Where today's words no longer fit a phrase, it is only sounds."""

    def readable(phrase: str) -> str:
        for spelling in (phrase, as_sounds(re.sub(r"\{[^}]*\}", "", phrase))):
            with suppress(ParseError):
                return read_label(lexicon, spelling).source
        return ""

    return lexicon.parse(" ".join(map(readable, text.split())))


def as_sounds(text: str) -> str:
    """Markup for kana, and kanji with their readings, that need be no word."""
    return re.sub(rf"[{KANA}\]](?![{KANA}{KANJI}\d\]{{])", rf"\g<0>{{{SOUND}}}", text)


def is_bare_word(sentence: Sentence) -> bool:
    tokens = sentence.tokens
    return len(tokens) == 1 and tokens[0].word is not None and not tokens[0].form


def clip_for(speaker: str, sentence: Sentence) -> str | None:
    """A bare word has one clip for everyone, said with its dictionary accent."""
    if is_bare_word(sentence):
        return word_clip_name(sentence.words[0])
    if not sentence.words or GAP in sentence.source:
        return None
    return clip_name(speaker, sentence.spoken)


def speaking_seconds(sentence: Sentence) -> float:
    """Roughly how long its clip lasts."""
    return 0.35 + 0.12 * len(sentence.spoken)
