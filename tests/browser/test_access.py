"""Keyboards, IMEs, pads and thumbs, in a real browser. Each test takes one page a long way."""

from tools.pilot import labels
from tools.player import FIND_GAME, Device

SMALL, SMALL_PHONE = Device(568, 320), Device(320, 568, touch=True)
FLOOR = "?mode=story&level=opening"
ASK = f"""{FIND_GAME}
from game.scenes.keep.overlays import Casting
from game.story.dialog import Answer, Ask
answers = []
ask = Ask("type", [Answer("がっこう", right=True)], cue="Write がっこう here")
game.stack.push(Casting(game, ask, lambda text, peeked: answers.append(text), print))
"""
HIDE = """Object.defineProperty(document, "hidden", {value: true, configurable: true});
document.dispatchEvent(new Event("visibilitychange"))"""
# Headless Chromium has no pads, and no keyboard on its screen.
PADS = """
const pads = [null];
const tell = (type, gamepad) => dispatchEvent(Object.assign(new Event(type), { gamepad }));
navigator.getGamepads = () => pads;
window.plugIn = (announced = true) => {
    const buttons = Array.from({ length: 17 }, () => ({ pressed: false, value: 0 }));
    const pad = { id: "Pad", index: 0, connected: true, mapping: "standard", timestamp: 1 };
    pads[0] = { ...pad, buttons, axes: [0, 0, 0, 0] };
    sessionStorage.plugged = "yes";
    if (announced) tell("gamepadconnected", pads[0]);
};
window.unplug = () => {
    const [pad] = pads.splice(0, 1, null);
    tell("gamepaddisconnected", { ...pad, connected: false });
};
window.hold = (button, pressed) => {
    pads[0].buttons[button] = { pressed, value: +pressed };
    pads[0].timestamp += 1;
};
window.lean = (x, y) => {
    pads[0].axes = [x, y, 0, 0];
    pads[0].timestamp += 1;
};
if (sessionStorage.plugged) plugIn(false);
"""
KEYBOARD = """([height, offsetTop]) => {
    for (const [name, value] of Object.entries({ height, offsetTop }))
        Object.defineProperty(visualViewport, name, { value, configurable: true });
    visualViewport.dispatchEvent(new Event("resize"));
    return [canvas, entry].map((element) => element.getBoundingClientRect());
}"""
A, B, MENU = 0, 1, 9


def hero(player):
    return player.state()["players"][0]


def stands_still(player):
    before = player.state()
    after = player.wait_until(lambda state: state["tick"] > before["tick"] + 6)
    return all(after["players"][0][axis] == before["players"][0][axis] for axis in "xy")


def wait_for_sleep(player):
    player.python(FIND_GAME)
    player.wait_until(lambda state: player.python("game.engine._rest.asleep"), "rest")


def send_key(player, kind, key, code, number, text=""):
    event = {"type": kind, "key": key, "code": code, "windowsVirtualKeyCode": number, "text": text}
    player.devtools.send("Input.dispatchKeyEvent", event)


def compose(player, text):
    place = {"selectionStart": len(text), "selectionEnd": len(text)}
    player.devtools.send("Input.imeSetComposition", {"text": text, **place})
    player.wait_until(lambda state: text in state["text"])


def test_keys_move_by_place_type_by_letter_never_stick_and_leave_an_ime_alone(new_player):
    desktop = new_player(SMALL)
    page = desktop.open(FLOOR).page
    desktop.wait_scene("dungeon")
    start = hero(desktop)
    send_key(desktop, "keyDown", "z", "KeyW", 90)  # AZERTY.
    desktop.wait_until(lambda state: state["players"][0]["y"] < start["y"])
    page.evaluate("dispatchEvent(new FocusEvent('blur'))")  # The key comes up elsewhere.
    desktop.wait_text("Paused")
    page.evaluate("dispatchEvent(new FocusEvent('focus'))")
    desktop.choose("Resume")
    assert stands_still(desktop)

    rested = hero(desktop)
    desktop.python(ASK)
    page.wait_for_function("document.activeElement.id == 'entry'")
    assert "がっこう " in page.locator("#spoken [lang=ja]").all_text_contents()
    for letter, place in zip("wasabihejiqm", "ZQSQBIHEJIA;", strict=True):
        code = "Semicolon" if place == ";" else f"Key{place}"
        send_key(desktop, "keyDown", letter, code, ord(letter.upper()), letter)
        send_key(desktop, "keyUp", letter, code, ord(letter.upper()))
    state = desktop.wait_text("へじqm")
    assert page.input_value("#entry") == "wasabihejiqm"
    assert (state["players"], state["scenes"]) == ([rested], ["dungeon", "dialog"])

    for browser in ("Chromium", "Safari"):
        page.fill("#entry", "")
        compose(desktop, "がっk")
        for candidate in ("学校", "がっこう"):
            send_key(desktop, "rawKeyDown", "Process", "Space", 229)
            compose(desktop, candidate)
        # Chromium sends the confirming Enter within the composition, and Safari after its end.
        if browser == "Chromium":
            send_key(desktop, "rawKeyDown", "Enter", "Enter", 13)
        desktop.devtools.send("Input.insertText", {"text": "がっこう"})
        if browser == "Safari":
            send_key(desktop, "rawKeyDown", "Enter", "Enter", 229)
        send_key(desktop, "keyUp", "Enter", "Enter", 13)
        desktop.wait_frames(3)
        assert desktop.python("answers") == []
    desktop.press("Enter")
    assert desktop.python("answers") == ["がっこう"]

    page.evaluate(HIDE)
    desktop.wait_text("Paused")


def test_a_pad_works_when_plugged_in_late_plugged_in_again_or_there_on_a_reload(new_player):
    def push(button, holds):
        page.evaluate(f"hold({button}, true)")
        player.wait_until(holds)
        page.evaluate(f"hold({button}, false)")
        player.wait_frames(3)

    player = new_player(SMALL)
    page = player.page
    page.add_init_script(PADS)
    player.open().choose("Settings")
    page.evaluate("plugIn()")
    push(B, lambda state: "Story" in labels(state))
    page.evaluate("lean(0, -1)")
    player.wait_until(lambda state: state["focus"] != "Settings")
    page.evaluate("unplug()")  # With its stick still leaning.
    player.wait_frames(3)
    assert not player.python(f"{FIND_GAME}\ngame.input.busy")
    player.choose("Settings")
    page.evaluate("plugIn()")
    push(B, lambda state: "Story" in labels(state))

    player.open(FLOOR).wait_until(lambda state: state["tick"])
    start = hero(player)
    page.evaluate("lean(1, 0)")
    player.wait_until(lambda state: state["players"][0]["x"] > start["x"])
    page.evaluate("lean(0, 0)")
    push(MENU, lambda state: "Paused" in state["text"])
    wait_for_sleep(player)
    push(A, lambda state: state["scenes"] == ["dungeon"])


def test_a_cancelled_touch_centres_the_stick_and_presses_nothing(new_player):
    phone = new_player(SMALL_PHONE)
    phone.open(FLOOR).wait_until(lambda state: state["tick"])
    start = hero(phone)
    phone.touch(1, (70, 440))
    phone.touch(1, (110, 440))
    phone.wait_until(lambda state: state["players"][0]["x"] > start["x"])
    phone.touch(2, phone.wait_target("Fire"))
    phone.cancel_touches()
    phone.touch(1, phone.wait_target("Quit to title"))
    phone.cancel_touches()
    phone.wait_frames(3)
    assert phone.state()["scenes"] == ["dungeon", "menu"]
    phone.choose("Resume")
    assert stands_still(phone)
    start = hero(phone)
    phone.touch(1, (110, 440))
    phone.touch(1, (70, 440))
    phone.wait_until(lambda state: state["players"][0]["x"] < start["x"])


def test_a_phone_turns_types_above_its_keyboard_and_never_zooms_scrolls_or_selects(new_player):
    phone = new_player(SMALL_PHONE)
    phone.page.emulate_media(reduced_motion="reduce")
    page = phone.open(FLOOR).page
    phone.wait_scene("dungeon")
    for spread in (20, 60, 120):
        for finger, side in enumerate((-1, 1)):
            phone.touch(finger, (160 + side * spread, 300 - spread))
    phone.lift(0)
    phone.lift(1)
    page.mouse.dblclick(160, 300)
    assert page.evaluate("[visualViewport.scale, scrollY, String(getSelection())]") == [1, 0, ""]

    phone.python(ASK)
    assert phone.python("game.engine.calm")
    phone.choose("か row")
    before = phone.state()
    page.set_viewport_size({"width": 568, "height": 320})
    after = phone.wait_until(lambda state: all(target["y"] < 320 for target in state["targets"]))
    assert [after[key] for key in ("tick", "players")] == [before["tick"], before["players"]]
    phone.choose("こ")
    phone.wait_text("こ")
    phone.choose("Type your answer")
    page.wait_for_function("document.activeElement.id == 'entry'")
    state = phone.wait_until(lambda state: "か row" not in labels(state))
    assert "Write がっこう here" in state["text"]

    picture, field = page.evaluate(KEYBOARD, [150, 120])  # Safari pans to where the field was.
    assert picture["top"] == 120
    assert field["bottom"] <= 120 + 150
    picture, field = page.evaluate(KEYBOARD, [100, 0])
    assert 90 < field["bottom"] <= 100
    phone.touch(1, phone.wait_target("OK"))
    phone.wait_frames(4)  # The button must stay under the finger.
    phone.lift(1)
    phone.wait_until(lambda state: state["scenes"] == ["dungeon"])
    assert phone.python("answers") == ["こ"]
    assert page.evaluate("canvas.getBoundingClientRect().top") == 0
