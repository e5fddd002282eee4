"""Which word comes next on a floor."""

from collections.abc import Callable, Sequence
from difflib import SequenceMatcher

from game.japanese.kana import unvoiced
from game.japanese.words import Word
from game.story.rivals import told_apart


class Deck:
    """`words` come neediest first. A word used goes to the back; one missed comes back soon."""

    def __init__(self, words: Sequence[Word]) -> None:
        self.words = list(words)

    def draw(self, suits: Callable[[Word], bool] = lambda word: True) -> Word:
        word = next(filter(suits, self.words), self.words[0])
        self.words.remove(word)
        self.words.append(word)
        return word

    def miss(self, word: Word) -> None:
        """It returns after one other word, so in another setting."""
        if word in self.words:
            self.words.remove(word)
            self.words.insert(1, word)

    def rivals(self, word: Word, count: int) -> list[Word]:
        """Words that could be mistaken for it, and are never also right."""
        nearest = sorted(self.words, key=lambda other: -_likeness(word, other))
        return told_apart(word, nearest, count)


def _likeness(word: Word, other: Word) -> float:
    return SequenceMatcher(None, unvoiced(word.reading), unvoiced(other.reading)).ratio()
