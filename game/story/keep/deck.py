"""Which word comes next on a floor."""

from collections.abc import Callable, Sequence

from game.japanese.words import Word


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
        return sorted(
            (w for w in self.words if w != word),
            key=lambda w: -len(set(w.reading) & set(word.reading)),
        )[:count]
