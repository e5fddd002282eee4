"""What only a browser can show: IMEs, keyboard layouts, focus, rotation and the live region."""

from tests.support.page import labels
from tools.player import PHONE

FLOOR = "?mode=story&level=opening"
ASK = """
import gc
from game.scenes.context import Game
from game.scenes.keep.overlays import Casting
from game.story.dialog import Answer, Ask
game = next(each for each in gc.get_objects() if isinstance(each, Game))
answers = []
ask = Ask("type", [Answer("がっこう", right=True)], cue="Write がっこう here")
game.stack.push(Casting(game, ask, lambda text, peeked: answers.append(text), print))
"""
HIDE = """Object.defineProperty(document, "hidden", {value: true, configurable: true});
document.dispatchEvent(new Event("visibilitychange"))"""


def hero(player):
    return player.state()["players"][0]


def send_key(player, kind, key, code, number):
    event = {"type": kind, "key": key, "code": code, "windowsVirtualKeyCode": number}
    player.devtools.send("Input.dispatchKeyEvent", event)


def test_keys_go_by_place_never_stick_and_leave_an_ime_alone(desktop):
    page = desktop.open(FLOOR).page
    desktop.wait_scene("dungeon")
    start = hero(desktop)
    send_key(desktop, "keyDown", "z", "KeyW", 90)  # AZERTY.
    desktop.wait_until(lambda state: state["players"][0]["y"] < start["y"])
    page.evaluate("dispatchEvent(new FocusEvent('blur'))")  # The key comes up elsewhere.
    desktop.wait_text("Paused")
    page.evaluate("dispatchEvent(new FocusEvent('focus'))")
    desktop.choose("Resume")
    rested = hero(desktop)
    desktop.wait_frames(6)
    assert hero(desktop) == rested

    desktop.python(ASK)
    page.wait_for_function("document.activeElement.id == 'entry'")
    assert "がっこう " in page.locator("#spoken [lang=ja]").all_text_contents()
    page.keyboard.type("wasabi")
    assert desktop.wait_text("わさび")["players"] == [rested]
    page.fill("#entry", "")
    for text in ("がっk", "学校", "がっこう"):
        place = {"selectionStart": len(text), "selectionEnd": len(text)}
        desktop.devtools.send("Input.imeSetComposition", {"text": text, **place})
        desktop.wait_until(lambda state: text in state["text"])  # noqa: B023
    desktop.devtools.send("Input.insertText", {"text": "がっこう"})
    send_key(desktop, "keyDown", "Enter", "Enter", 229)  # After the end, as Safari sends it.
    desktop.wait_frames(3)
    assert desktop.python("answers") == []
    desktop.press("Enter")
    assert desktop.python("answers") == ["がっこう"]

    page.evaluate(HIDE)
    desktop.wait_text("Paused")


def test_a_phone_turns_types_and_never_zooms_scrolls_or_selects(new_player):
    phone = new_player(PHONE._replace(ratio=1))
    phone.page.emulate_media(reduced_motion="reduce")
    page = phone.open(FLOOR).page
    phone.wait_scene("dungeon")
    for spread in (20, 60, 120):
        for finger, side in enumerate((-1, 1)):
            phone.touch(finger, (195 + side * spread, 400 - spread))
    phone.lift(0)
    phone.lift(1)
    page.mouse.dblclick(195, 400)
    assert page.evaluate("[visualViewport.scale, scrollY, String(getSelection())]") == [1, 0, ""]

    phone.python(ASK)
    assert phone.python("game.engine.calm")
    phone.choose("か row")
    page.set_viewport_size({"width": PHONE.height, "height": PHONE.width})
    phone.wait_until(lambda state: all(target["y"] < PHONE.width for target in state["targets"]))
    phone.choose("こ")
    phone.wait_text("こ")
    phone.choose("Type your answer")
    page.wait_for_function("document.activeElement.id == 'entry'")
    state = phone.wait_until(lambda state: "か row" not in labels(state))
    assert "Write がっこう here" in state["text"]
    assert all(target["y"] < PHONE.width / 2 for target in state["targets"])
