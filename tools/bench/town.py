"""The town, its panels and the journal, by the game's own clock, in a page driven by real input."""

from collections.abc import Callable, Iterator
from contextlib import closing
from functools import partial
from statistics import median

from tools.bench import REPEATS, Bench, Row
from tools.player import FIND_GAME, Player

WORDS = 5000
# The player has come through the opening.
ARRIVE = f"""{FIND_GAME}
from game.story.progress import Progress
flags = "arrived fed seated sign-stolen sign-won sign-home opening-done hero".split()
game.profile.story = Progress(dict.fromkeys(flags, 1), node="")
routes.play_story(game)
"""
# Made-up words, every one met and scheduled.
STUDY = f"""
from itertools import islice, product
from game.japanese.memory import Card
from game.japanese.words import Word
lexicon, memory, now = game.library.lexicon, game.profile.memory, game.now()
real, moment = list(lexicon.words.values()), int(now.timestamp())
for number, kana in enumerate(islice(product("かきくけこさしすせそ", repeat=4), {WORDS})):
    word = Word(f"w{{number}}", "".join(kana), (f"thing {{number}}",))
    lexicon.words[word.id] = word
    word.reading, word.text
for word in reversed(lexicon.words.values()):
    memory.meet(f"word:{{word.id}}", now, "ねこです。", "It's a cat.")
    memory.recognising[f"word:{{word.id}}"] = Card(2, None, 3.0, 5.0, moment + 86400, moment)
"""
CLEAR = "game.engine.meter.recent.clear()"
FRAMES = "' '.join(str(1000 * (t.update + t.draw)) for t in game.engine.meter.recent)"
# As for hordes: a late frame takes several steps, and one at 60 fps takes one.
ONE_STEP_FRAMES = FRAMES.replace("t.update", "t.update / max(1, t.steps)")


def frame_times(player: Player, action: Callable[[], object], scene: str) -> list[float]:
    """Milliseconds of each frame, from an action until its scene has been drawn."""
    player.python(CLEAR)
    action()
    player.wait_scene(scene)
    player.wait_frames(10)
    return [float(time) for time in player.python(FRAMES).split()]


def opening(
    player: Player, name: str, show: Callable[[], object], scene: str, close: Callable[[], object]
) -> Iterator[Row]:
    """The slowest frame of an opening. The first one also imports code and draws new art."""
    times = []
    for _ in range(REPEATS):
        times.append(max(frame_times(player, show, scene)))
        close()
    yield Row(f"{name}, the first time", times[0], "ms", at_most=50)
    yield Row(name, median(times), "ms", at_most=50)


def rows(bench: Bench) -> Iterator[Row]:
    with closing(Player(bench.browser, bench.url).open()) as player:
        player.python(ARRIVE)
        player.wait_scene("world")
        player.wait_frames(120)
        player.press("ShiftLeft")  # Or the town would begin to rest.
        player.python(CLEAR)
        player.wait_frames(120)
        frames = map(float, player.python(ONE_STEP_FRAMES).split())
        yield Row("Town frame at 1280×720", median(frames), "ms", at_most=4)
        yield from _talking(player)
        player.python(STUDY)
        yield from _journal(player)


def _talking(player: Player) -> Iterator[Row]:
    def talk() -> None:
        player.press("Space")
        player.wait_target("Look up")

    def leave() -> None:
        player.python("game.profile.story.node = ''; game.stack.pop()")

    player.choose("Tanaka")
    player.wait_target("Look up")
    leave()
    times = []
    for _ in range(REPEATS):
        times.append(max(frame_times(player, talk, "dialog")))
        leave()
    yield Row("Opening a dialog", median(times), "ms", at_most=50)
    talk()
    yield from opening(
        player,
        "Opening a look-up",
        lambda: player.choose("Look up"),
        "lookup",
        lambda: player.press("Escape"),
    )
    leave()


def _journal(player: Player) -> Iterator[Row]:
    def toggle() -> None:
        player.press("KeyJ")

    yield from opening(player, f"Opening the journal, {WORDS:,} words", toggle, "journal", toggle)
    toggle()
    for tab in ("Words", "Kana", "Practice"):
        show, back = partial(player.choose, tab), partial(player.choose, "Quests")
        yield from opening(player, f"Turning to {tab}", show, "journal", back)
    player.choose("Words")
    player.choose("Search")
    typing = frame_times(player, lambda: player.page.keyboard.type("kasa", delay=150), "journal")
    yield Row("Searching, the slowest keystroke", max(typing), "ms", at_most=50)
