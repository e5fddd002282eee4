"""Words for the numbers and prices that no file lists, made when a line uses one."""

from collections.abc import Iterable, Iterator

from game.japanese import numbers
from game.japanese.words import Kind, Word


class NumberWords:
    def __init__(self, listed: Iterable[Word]) -> None:
        words = list(listed)
        self._counters = [word for word in words if word.kind is Kind.COUNTER]
        self._numerals = {word.reading: word.id for word in words if word.kind is Kind.NUMBER}

    def starting(self, reading: str) -> Iterator[tuple[Word, str]]:
        """Each number word that the reading begins with, and how it is read there."""
        for number in dict.fromkeys(numbers.values_starting(reading)):
            for counter in (None, *self._counters):
                for said in numbers.counted(number, counter.reading if counter else ""):
                    if reading.startswith(said):
                        yield self._word(number, counter), said

    def by_id(self, word_id: str) -> Word | None:
        """The word for an id such as `300` or `300-en`."""
        digits, _, counter_id = word_id.partition("-")
        counter = next((word for word in self._counters if word.id == counter_id), None)
        if not (digits.isdecimal() and len(digits) <= 5) or (counter_id and not counter):
            return None
        exists = numbers.counted(int(digits), counter.reading if counter else "")
        return self._word(int(digits), counter) if exists else None

    def _word(self, number: int, counter: Word | None) -> Word:
        names = (numbers.in_kana(element) for element in numbers.elements(number))
        names = (name.replace("いちまん", "まん") for name in names)  # The place, not 10,000.
        parts = tuple(dict.fromkeys(self._numerals[n] for n in names if n in self._numerals))
        kanji = numbers.in_kanji(number)
        if counter is None:
            said = numbers.in_kana(number)
            return Word(str(number), said, (f"{number:,}",), Kind.NUMBER, kanji, parts=parts)
        return Word(
            f"{number}-{counter.id}",
            numbers.counted(number, counter.reading)[0],
            (f"{number:,} {counter.meanings[0]}",),
            Kind.NUMBER,
            kanji + (counter.kanji or counter.text),
            parts=(*parts, counter.id),
        )
