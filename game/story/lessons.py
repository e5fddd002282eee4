"""A list is learned five words at a time, with those that need it most from before."""

from collections.abc import Container, Iterable
from typing import NamedTuple

from game.japanese.words import Word
from game.story.tutor import Tutor

AT_A_TIME = 5


class Lesson(NamedTuple):
    shown: list[Word]
    asked: list[Word]
    number: int  # How many lessons lie behind.
    more: bool  # Whether the list has new words beyond these.


def next_lesson(words: Iterable[Word], introduced: Container[str], tutor: Tutor) -> Lesson:
    old: dict[str, Word] = {}
    new: dict[str, Word] = {}
    for word in words:  # Lazily, as a list may have thousands.
        (old if word.id in introduced else new).setdefault(word.id, word)
        if len(new) > AT_A_TIME:
            break
    fresh = list(new.values())[:AT_A_TIME]
    asked = (fresh + tutor.weakest(old.values()))[: 2 * AT_A_TIME]
    return Lesson(fresh or asked[:AT_A_TIME], asked, len(old) // AT_A_TIME, len(new) > AT_A_TIME)
