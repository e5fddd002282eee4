from pathlib import Path

import pytest

from game.content.library import Library
from game.story.answers import judge
from game.story.conversation import Conversation
from game.story.progress import Progress


@pytest.fixture(scope="module")
def library():
    return Library(Path(__file__).parents[2])


@pytest.mark.parametrize(
    ("typed", "look"),
    [
        ("たこです。", "words/octopus"),
        ("wani desu", "words/crocodile"),
        ("雪", "words/snow"),
        ("ぬぬ", "people/nanashi"),
        ("です", "people/nanashi"),
    ],
)
def test_nanashi_becomes_whatever_noun_is_written(library, typed, look):
    progress = Progress({"shrine-label": "cat"})
    ask = library.node("shrine-thief/second").ask
    outcome = judge(library.lexicon, library.items, ask, typed)
    Conversation(library.node, progress).answer(ask, outcome.answer, outcome.picture)
    assert outcome.right
    assert library.script("shrine").things["nanashi"].now(progress.variables).look == look
