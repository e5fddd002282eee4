"""A walk through every screen. Each stop yields its name while that screen is on top."""

from datetime import timedelta

from game.content.reading import read_toml
from game.scenes import routes
from game.scenes.arcade.results import Ending
from game.scenes.credits import Credits
from game.scenes.journal.practice import Practice, practice_round
from game.scenes.keep import enter
from game.scenes.keep.result import ResultCard
from game.scenes.talk import cards
from game.scenes.talk.dialog import Dialog
from game.scenes.talk.director import Beat
from game.scenes.talk.line import LinePanel
from game.scenes.talk.lookup import Lookup
from game.scenes.talk.question import Question
from game.scenes.talk.sign import Sign
from game.scenes.town.chapters import Placement
from game.story import dialog
from game.story.answers import Correction
from game.story.daily import Tally
from game.town.entities import Label
from tests.access.reach import tap
from tests.access.tour_of_files import files
from tests.journal.learner import NOW, in_town, studied


def begin(library, size):
    """Back in town after a long break."""
    return in_town(studied(library, NOW - timedelta(days=40)), size)


def tour(desk):
    for part in (_town, _dialogs, _journal, _menus, _arcade, _keep, files):
        for name in part(desk):
            desk.frame(0)
            desk.frame(0)
            yield name


def shipped_panels(game, ui):
    """Each thing that a dialog can put on paper, by kind and place."""
    library, lexicon = game.library, game.library.lexicon
    for point, note in library.grammar.items():
        yield "note", point, cards.NoteCard(game, ui, note)
    for place in (f"{f.stem}/{name}" for f in library.dialog_files() for name in read_toml(f)):
        node, say = library.node(place), None
        for step in node.steps:
            match step:
                case dialog.Say():
                    say = step
                    yield "line", place, LinePanel(game, ui, step)
                case dialog.Tell(text):
                    yield "aside", place, cards.Aside(game, ui, text)
                case dialog.TeachKana(kana, word):
                    yield "kana", place, cards.KanaCard(game, ui, kana.split(), lexicon[word])
                case dialog.Learned(ids):
                    yield (
                        "won",
                        place,
                        cards.LearnedCard(game, ui, [lexicon[w] for w in ids.split()]),
                    )
        if ask := node.ask:
            leave = print if ask.kind in ("give", "pay") else None
            yield ask.kind, place, Question(game, ui, ask, say, print, leave=leave)


def open_dialog(desk):
    scene = Dialog(desk.game, desk.engine.stack.scenes[0].stage)
    scene.steps = 1
    desk.game.stack.push(scene)
    return scene


def show(scene, panel):
    scene.put(Beat(float("inf"), panel))
    scene.steps += 60  # The paper has slid in.


def _visit(desk, scene, name):
    desk.game.stack.push(scene)
    scene.steps = 30  # Whatever fades in has come.
    yield name
    desk.game.stack.pop()


def _pages(desk, name):
    yield name
    seen = [desk.text]
    while "Next page" in desk.labels:
        desk.click("Next page")
        if desk.text in seen:
            return
        seen.append(desk.text)
        yield f"{name} {len(seen)}"


def _town(desk):
    game = desk.game
    desk.until(lambda: desk.scenes[-1] == "recap")
    yield "recap"
    desk.click("Play on")
    game.profile.story.variables |= {"yen": 1200, "hero": "warrior"}
    yield "town"
    world = game.stack.top
    desk.until(lambda: world._caller.person)
    world._caller._begin(world._caller.person)
    desk.wait(1)
    yield "errand"
    game.stack.pop()
    desk.wait(1)
    desk.press("ESCAPE")
    yield "pause"
    desk.press("ESCAPE")
    game.stack.push(Placement(game))
    yield "placement"
    desk.click("I've studied")
    yield from _pages(desk, "chapters")
    while not (later := [label for label in desk.labels if label[0].isdigit()]):
        desk.click("Next page")
    desk.click(later[-1])
    yield "story so far"
    desk.press("ESCAPE", "ESCAPE")
    game.stack.push(credits := Credits(game))
    for card in range(len(credits._cards)):
        credits.steps = 361 * card
        yield f"credits {card + 1}"
    game.stack.pop()
    yield from _visit(desk, Lookup(game, game.library.lexicon["sushi"]), "look-up")
    yield from _visit(desk, Sign(game, Label("すし", "sushi", "below")), "sign")


def _dialogs(desk):
    scene, kinds = open_dialog(desk), {}
    for kind, _, panel in shipped_panels(desk.game, scene.ui):
        if kinds.setdefault(kind, panel) is panel:
            show(scene, panel)
            yield f"dialog {kind}"
            if kind == "type":
                yield from _with_keyboard(desk, "dialog")
            if kind == "pick":
                why = "Mind the long vowel: it is held for two beats."
                scene.director.correction = Correction("おばさん (aunt)", "おばあさん", why)
                show(scene, cards.Aside(desk.game, scene.ui, "Not quite."))
                yield "correction"
                scene.director.correction = None
        if len(kinds) == 11:
            break
    desk.game.stack.pop()


def _with_keyboard(desk, name):
    """A finger on the field calls up the phone's own keyboard."""
    field = next(t for t in desk.state["targets"] if t["label"] == "Type your answer")
    tap(desk, field["x"], field["y"])
    desk.type("sushi")
    yield f"{name} keyboard"
    desk.press("TAB")
    desk.engine.input.last_used = "keys"


def _journal(desk):
    game = desk.game
    desk.frame()
    desk.press("J")
    for tab in ("Quests", "Words", "Kana", "Kanji", "Grammar", "Practice"):
        desk.click(tab)
        for _ in range(20):  # Cards are dealt a few a frame.
            desk.frame()
        yield f"journal {tab.lower()}"
        entries = [label for label in desk.labels if not label.isascii()]
        if entries:
            desk.click(entries[0])
            yield f"journal {tab.lower()} entry"
            if desk.scenes[-1] == "slip":  # A wide screen has a facing page instead.
                desk.press("ESCAPE")
    yield from _visit(desk, Practice(game, practice_round(game)), "practice")
    done = Practice(game, practice_round(game))
    done._queue, done._marks = [], [True, False, True, True] * 2
    done._go_on()
    yield from _visit(desk, done, "practice result")
    desk.press("ESCAPE", "M")
    desk.until(lambda: desk.scenes[-1] == "map")
    yield "map"


def _menus(desk):
    game = desk.game
    routes.show_title(game)
    yield "title"
    desk.click("Settings")
    yield "settings"
    desk.click("Controls")
    yield "controls"
    desk.click("Up")
    yield "new key"
    desk.press("ESCAPE", "ESCAPE")
    desk.click("Offline")
    desk.until(lambda: "MB" in desk.text)
    yield "offline"
    desk.press("ESCAPE")
    desk.click("Saves")
    desk.until(lambda: "Save 1" in desk.labels)
    yield "saves"
    desk.click("Erase Save 1")
    yield "confirm"
    routes.show_title(game)
    desk.click("Help")
    yield from _pages(desk, "help")
    for name in ("Daily", "Custom"):
        routes.show_title(game)
        desk.click(name)
        desk.until(lambda: desk.scenes[-1] == name.lower())  # noqa: B023
        yield name.lower()
    missed = dict(list(game.library.lexicon.words.items())[:5])
    card = ResultCard(game, "Daily 2027-03-01", Tally("oo?xxoxxox", missed), ("Calendar", print))
    yield from _visit(desk, card, "result")


def _arcade(desk):
    routes.show_title(desk.game)
    desk.click("Arcade")
    desk.until(lambda: "Levels" in desk.labels)
    yield "arcade"
    desk.click("Levels")
    yield "levels"
    desk.press("ESCAPE")
    desk.click("Training")
    desk.until(lambda: "Go" in desk.labels)
    yield "briefing"
    desk.click("Go")
    desk.press("SPACE", "RSHIFT")
    desk.wait(0.5)
    yield "arcade play"
    desk.press("ESCAPE")
    yield "arcade pause"
    desk.press("ESCAPE")
    played = desk.engine.stack.top
    played._show_results()
    yield "arcade results"
    desk.game.stack.replace(Ending(played, played._recorder.replay, print))
    yield "arcade ending"
    desk.click("Watch replay")
    desk.until(lambda: "Faster" in desk.labels)
    yield "replay"
    routes.play_arcade(desk.game, {"bench": "20"})
    desk.until(lambda: desk.state["tick"])
    yield "benchmark"


def enter_room(desk, floor, room):
    """Past the last room is the last."""
    game = desk.game
    routes.show_title(game)
    rooms = enter.read_keep(game.root, floor, game.library.lexicon).rooms
    game.profile.story.room = min(room, len(rooms) - 1)
    enter.play_floor(game, floor, print, print)
    desk.until(lambda: desk.scenes == ["dungeon"])


def _keep(desk):
    for name, floor, room in (
        ("keep", "opening", 1),
        ("casting", "opening", 3),
        ("boss", "station-3", 99),
    ):
        enter_room(desk, floor, room)
        desk.wait(0.7)
        if name == "casting":
            desk.until(lambda: "Type" in desk.labels)
        yield name
        if name == "casting":
            desk.click("Type")
            desk.frame(0)
            desk.press("TAB")
            yield "casting by pad"
            yield from _with_keyboard(desk, "casting")
        if name == "keep":
            desk.press("J")
            yield "glossary"
