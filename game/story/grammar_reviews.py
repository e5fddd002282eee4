"""Questions on a grammar point: tell its example from others, or build a sentence that uses it."""

import random
import re
from collections.abc import Iterator, Mapping

from game.japanese.lexicon import Lexicon, ParseError
from game.japanese.sentence import Sentence, Token
from game.story.dialog import Answer, Ask
from game.story.references import GrammarPoint
from game.story.tutor import Tutor

_TILES = range(2, 7)


def ask_grammar(
    name: str,
    producing: bool,
    grammar: Mapping[str, GrammarPoint],
    lexicon: Lexicon,
    tutor: Tutor,
    chance: random.Random,
) -> Ask | None:
    point = grammar.get(name)
    if point is None:
        return None

    def fair(sentence: Sentence) -> bool:
        return all(tutor.has_met(word) and tutor.can_read(word) for word in sentence.words)

    if producing:
        uses = [use for use in _uses(point, lexicon, tutor) if fair(use[0])]
        if not uses:
            return None
        sentence, english = chance.choice(uses)
        tiles = [_tile(token) for token in sentence.tokens if token.spoken]
        answer = Answer(sentence.source, right=True, en=english)
        return Ask("tiles", [answer], tiles=tiles, cue=f"“{english}”")
    taught = [grammar[other] for other in tutor.memory.names("grammar") if other in grammar]
    others = {
        other.example: Answer(other.example, en=other.en)
        for other in taught
        if other.en != point.en
        and other.example != point.example
        and fair(lexicon.parse(other.example))
    }
    if not (others and fair(lexicon.parse(point.example))):
        return None
    nearest = sorted(others, key=lambda text: -len(set(text) & set(point.example)))[:2]
    answers = [Answer(point.example, right=True, en=point.en), *(others[text] for text in nearest)]
    return Ask("reply", answers, cue=f"“{point.en}”")


def _uses(point: GrammarPoint, lexicon: Lexicon, tutor: Tutor) -> Iterator[tuple[Sentence, str]]:
    """The example, and the lines in which its words were met, where those have only one order."""
    yield lexicon.parse(point.example), point.en
    for word in point.words:
        meeting = tutor.memory.met.get(f"word:{word}")
        if meeting is None or not meeting.english or re.search(r"\W\w", _joined(meeting.sentence)):
            continue
        try:
            sentence = lexicon.parse(meeting.sentence)
        except ParseError:
            continue  # Saved by a release that had other words.
        if len(sentence.words) in _TILES:
            yield sentence, meeting.english


def _joined(source: str) -> str:
    return re.sub(r"\{.*?\}|\[.*?\]| ", "", source)


def _tile(token: Token) -> str:
    return "".join(
        f"{run.text}[{run.furigana}]" if run.furigana else run.text for run in token.runs
    )
