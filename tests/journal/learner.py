"""A player some way into the story."""

from datetime import UTC, datetime, timedelta

from game.japanese.memory import Memory
from game.scenes import routes
from game.story.dialog import Say
from game.story.progress import Progress
from game.story.speech import read_label
from game.story.tutor import Tutor
from tests.support.desk import DESKTOP, Desk

NOW = datetime(2027, 3, 1, 12, tzinfo=UTC)
AFTER_THE_OPENING = "arrived fed seated sign-stolen sign-won sign-home opening-done hero"


def studied(library, when):
    """Has met every word, kana and grammar point."""
    memory, lexicon = Memory(), library.lexicon
    tutor = Tutor(lexicon, library.grammar, memory, lambda: when)
    for step in library.node("opening/arrive").steps:
        if isinstance(step, Say):
            tutor.meet(read_label(lexicon, step.say), step.en)
    for name, point in library.grammar.items():
        tutor.teach_grammar(name)
        tutor.meet(lexicon.parse(point.example), point.en)
    for word in lexicon.words.values():
        tutor.meet(lexicon.sentence_of(word))
    for kana in lexicon.kana.values():
        memory.meet(f"kana:{kana.kana}", when)
    return memory


def learn(memory, item, when):
    for minutes in (0, 5):
        memory.review(item, False, True, when + timedelta(minutes=minutes))


def in_town(memory, size=DESKTOP, **desk_options):
    """A desk at the station, at the time `desk.now`."""
    desk = Desk(size=size, **desk_options)
    desk.now = NOW
    game = desk.game
    game.now = lambda: desk.now
    game.chance.seed(1)
    for word in game.library.lexicon.words.values():
        if word.chapter not in ("station", "market"):
            memory.met.pop(f"word:{word.id}", None)
    variables = dict.fromkeys(AFTER_THE_OPENING.split(), 1) | {"seat": "chair", "apple": 2}
    game.profile.memory, game.profile.story = memory, Progress(variables, node="")
    routes.play_story(game)
    desk.until(lambda: desk.scenes[0] == "world")
    return desk
