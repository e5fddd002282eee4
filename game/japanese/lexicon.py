"""Every word of the game, and the parser that resolves authored lines to them."""

from collections.abc import Iterable, Iterator, Sequence
from functools import cached_property
from itertools import accumulate, groupby

from game.japanese import conjugation, markup, numbers
from game.japanese.kana import is_kana
from game.japanese.markup import Run
from game.japanese.number_words import NumberWords
from game.japanese.phrase_grammar import may_stand
from game.japanese.pronunciation import pronounce
from game.japanese.sentence import Phrase, Sentence, Token
from game.japanese.words import Kana, Kanji, Kind, Word

SOUND = "sound"
"""The pick for kana that is no word: `す{sound}`."""
LONGEST_PHRASE = 40


class ParseError(ValueError):
    """A line does not resolve to the lexicon. The message names the phrase."""


class Lexicon:
    def __init__(
        self, words: Iterable[Word], kana: Iterable[Kana] = (), kanji: Iterable[Kanji] = ()
    ) -> None:
        self.words = {word.id: word for word in words}
        self.kana = {entry.kana: entry for entry in kana}
        self.kanji = {entry.kanji: entry for entry in kanji}
        self._phrases: dict[str, Phrase] = {}
        self._forms: dict[str, dict[str, str]] = {}

    def __getitem__(self, word_id: str) -> Word:
        """A listed word, or a number such as `300` or `300-en`."""
        word = self.words.get(word_id) or self._numbers.by_id(word_id)
        if word is None:
            raise KeyError(word_id)
        return word

    def parse(self, text: str) -> Sentence:
        phrases = text.split()
        for phrase in phrases:
            if phrase not in self._phrases:
                self._phrases[phrase] = tuple(self._phrase(phrase))
        return Sentence(text, tuple(self._phrases[phrase] for phrase in phrases))

    def sentence_of(self, word: Word) -> Sentence:
        """A word alone, ready to draw; unlike `parse`, it is never ambiguous."""
        token = Token(tuple(markup.runs(word.word)), word, "", word.spoken)
        return Sentence(f"{word.word}{{{word.id}}}", ((token,),))

    @cached_property
    def _numbers(self) -> NumberWords:
        return NumberWords(self.words.values())

    @cached_property
    def _by_root(self) -> dict[str, list[Word]]:
        index: dict[str, list[Word]] = {}
        for word in self.words.values():
            if not word.listed:  # It must not make a line of the story ambiguous.
                index.setdefault(conjugation.root(word), []).append(word)
        return index

    def _phrase(self, phrase: str) -> Iterator[Token]:
        runs = markup.runs(phrase)
        if len(runs) > LONGEST_PHRASE:
            raise ParseError(f"「{phrase[:20]}…」 is too long: put spaces between its phrases")
        if (word := self.words.get(runs[-1].pick)) and word.listed:
            yield Token(tuple(runs), word, "", word.spoken)
            return
        opens = True
        for is_speech, group in groupby(runs, lambda run: is_kana(run.reading)):
            if is_speech:
                yield from self._resolve(tuple(group), phrase, opens)
                opens = False
                continue
            for run in group:
                if run.text[0].isalnum() or run.text in "[]{}" or run.pick:
                    raise ParseError(
                        f"「{phrase}」: 「{run.text}」 is neither kana, nor punctuation, nor "
                        "kanji or digits followed by a reading in [kana]"
                    )
                yield Token((run,))

    def _resolve(self, runs: tuple[Run, ...], phrase: str, opens: bool) -> Phrase:
        """The one way to read the runs in the fewest words. `opens` if no word comes before."""
        ways: list[Phrase] = [()]
        while ways:
            ways = self._longer(ways, runs)
            whole = _whole(ways, runs)
            whole = [way for way in whole if self._is_listed(way)] or whole
            whole = [way for way in whole if _is_everyday(way, opens)] or whole
            if len(whole) == 1 and len(whole[0]) == 1 and whole[0][0].form:
                # すみませんでした is one form of すむ, but as likely an apology and でした.
                phrases = [way for way in ways if _kind(way[0]) is Kind.PHRASE]
                whole += _whole(self._longer(phrases, runs), runs)
            if len(whole) == 1:
                return whole[0]
            if whole:
                options = " or ".join("".join(map(_with_pick, way)) for way in whole)
                raise ParseError(f"「{phrase}」 can be read in several ways: write {options}")
        raise ParseError(
            f"「{phrase}」 does not resolve: 「{''.join(run.text for run in runs)}」 is not a "
            "listed word, with that reading, followed only by suffixes, particles or です"
        )

    def _longer(self, ways: list[Phrase], runs: tuple[Run, ...]) -> list[Phrase]:
        return [
            (*way, token)
            for way in ways
            for token in self._next_tokens(runs[_length(way) :], way[-1] if way else None)
        ]

    def _is_listed(self, way: Phrase) -> bool:
        return all(token.word is None or token.word.id in self.words for token in way)

    def _next_tokens(self, runs: tuple[Run, ...], before: Token | None) -> Iterator[Token]:
        for token in self._tokens_starting(runs):
            if may_stand(before, token, is_last=len(token.runs) == len(runs)):
                yield token

    def _tokens_starting(self, runs: tuple[Run, ...]) -> Iterator[Token]:
        # A pick ends a word, so no word reaches past the first one.
        runs = runs[: next((at + 1 for at, run in enumerate(runs) if run.pick), len(runs))]
        reading = "".join(run.reading for run in runs)
        if runs[-1].pick == SOUND:
            yield Token(runs, spoken=pronounce(reading))
            return
        ends = accumulate(len(run.reading) for run in runs)
        spans = {end: runs[: at + 1] for at, end in enumerate(ends)}
        for word, form, said in self._forms_starting(reading):
            span = spans.get(len(said))
            if span and span[-1].pick in ("", word.id) and _is_spelling(span, word):
                yield Token(span, word, form, word.pronounce(said))

    def _forms_starting(self, reading: str) -> Iterator[tuple[Word, str, str]]:
        for end in range(len(reading) + 1):
            for word in self._by_root.get(reading[:end], ()):
                if word.id not in self._forms:
                    self._forms[word.id] = conjugation.forms(word)
                for form, said in self._forms[word.id].items():
                    if reading.startswith(said):
                        yield word, form, said
        for word, said in self._numbers.starting(reading):
            yield word, "", said


def _length(way: Phrase) -> int:
    return sum(len(token.runs) for token in way)


def _whole(ways: list[Phrase], runs: tuple[Run, ...]) -> list[Phrase]:
    return [way for way in ways if _length(way) == len(runs)]


def _kind(token: Token) -> Kind | None:
    return token.word.kind if token.word else None


def _is_everyday(way: Phrase, opens: bool) -> bool:
    """Unless a pick says otherwise, すみません is an apology and は after a word is no tooth."""
    last, follows = way[-1], len(way) > 1 or not opens
    is_topic = follows and last.text == "は" and _kind(last) is Kind.PARTICLE
    return is_topic or _kind(last) is Kind.PHRASE


def _with_pick(token: Token) -> str:
    return f"{token.text}{{{token.word.id if token.word else SOUND}}}"


def _is_spelling(runs: Sequence[Run], word: Word) -> bool:
    """Whether the kanji and digits are the word's own; any of them may be left in kana."""
    written = numbers.digits_to_kanji("".join(run.text for run in runs))
    own = numbers.digits_to_kanji(word.text + " " + word.kanji)
    return all(is_kana(char) or char in own for char in written)
