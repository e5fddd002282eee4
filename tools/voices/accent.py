"""A line as clauses of accent phrases, and the melody of each."""

import re
from collections.abc import Callable
from typing import NamedTuple

from game.japanese.kana import syllables
from game.japanese.sentence import Sentence, Token
from game.japanese.words import Kind, Word

HIGH, LOW, FALLEN = 1.14, 0.88, 0.78
_CLINGING = frozenset({Kind.PARTICLE, Kind.COPULA, Kind.SUFFIX, Kind.COUNTER})
_POLITE_ENDING = re.compile("ま(?=す$|した$)|(?<=ま)せ(?=ん)|(?<=ま)しょ(?=ー$)")


class AccentPhrase(NamedTuple):
    spoken: str
    accent: int
    """The beat after which the pitch falls, 0 for never."""

    def highs(self) -> list[bool]:
        """For each beat, whether it is high in Tokyo speech."""
        beats = range(1, len(syllables(self.spoken)) + 1)
        if self.accent == 1:
            return [beat == 1 for beat in beats]
        return [1 < beat <= (self.accent or beat) for beat in beats]


class Clause(NamedTuple):
    phrases: list[AccentPhrase]
    spoken: str
    mark: str
    """The punctuation that ends it, if any."""

    @property
    def is_lone_word(self) -> bool:
        """Both engines get its accent wrong. A question is left to them, since it has to rise."""
        return " " not in self.spoken and self.mark != "？"

    def breaths(self) -> list["Clause"]:
        """Cut after は, を and へ, or はとは うえ would sound like はとまうえ."""
        groups: list[list[AccentPhrase]] = [[]]
        for phrase in self.phrases:
            if groups[-1] and groups[-1][-1].spoken.endswith(("わ", "お", "え")):
                groups.append([])
            groups[-1].append(phrase)
        *first, last = groups
        return [*(Clause(group, self.spoken, "") for group in first), self._replace(phrases=last)]


def melody(phrases: list[AccentPhrase]) -> list[float]:
    """The pitch of each beat, as a multiple of the speaker's usual pitch."""
    return [
        HIGH if is_high else FALLEN if beat else LOW
        for phrase in phrases
        for beat, is_high in enumerate(phrase.highs())
    ]


def clauses(sentence: Sentence, look_up: Callable[[Word], int]) -> list[Clause]:
    """`look_up` gives the accent of a word for which the lexicon has none."""
    tokens = (token for token in sentence.tokens if token.spoken)
    found = []
    for spoken, mark in re.findall(r"([^ 。、！？…][^。、！？…]*)(.?)", sentence.spoken):
        phrases: list[AccentPhrase] = []
        for _, token in zip(spoken.split(), tokens, strict=False):
            if phrases and token.word and token.word.kind in _CLINGING:
                phrases[-1] = _joined(phrases[-1], token)
            else:
                phrases.append(AccentPhrase(token.spoken, _accent(token, look_up)))
        found.append(Clause(phrases, spoken, mark))
    return found


def clause_lines(sentence: Sentence) -> list[Sentence]:
    """Each clause as a line of its own."""
    lines = [Sentence(sentence.source, ())]
    for token in sentence.tokens:
        if token.spoken and lines[-1].spoken.endswith(tuple("。、！？…")):
            lines.append(Sentence(sentence.source, ()))
        lines[-1] = Sentence(sentence.source, (*lines[-1].phrases, (token,)))
    return lines


def _accent(token: Token, look_up: Callable[[Word], int]) -> int:
    if token.word is None:
        return 0
    if token.form and (ending := _POLITE_ENDING.search(token.spoken)):
        return len(syllables(token.spoken[: ending.end()]))
    accent = look_up(token.word) if token.word.accent is None else token.word.accent
    return min(accent, len(syllables(token.spoken)))


def _joined(phrase: AccentPhrase, token: Token) -> AccentPhrase:
    falls_here = len(syllables(phrase.spoken)) + 1 if token.spoken.startswith("です") else 0
    return AccentPhrase(phrase.spoken + token.spoken, phrase.accent or falls_here)
