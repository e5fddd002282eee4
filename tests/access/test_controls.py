"""Rebinding, and the keys that stand for things to tap."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from game.engine.bindings import ESCAPE, Bindings
from tests.access.reach import plug_in, push
from tests.access.tour import begin
from tests.support.desk import DESKTOP, ROOT, Desk


def open_controls(desk):
    desk.click("Settings")
    desk.click("Controls")


def test_a_new_key_works_is_kept_is_named_in_the_help_and_can_be_reset():
    with Desk() as desk:
        open_controls(desk)
        for action, key in ("Help", "K"), ("Fire, talk", "F"):
            desk.click(action)
            desk.press(key)
    with Desk(store=desk.store) as desk:
        desk.press("H")
        assert desk.scenes == ["menu"]
        desk.press("K")
        assert "F talks and reads" in desk.text
        desk.press("ESCAPE")
        open_controls(desk)
        desk.click("Reset all")
        desk.press("ESCAPE", "ESCAPE", "H")
        assert "Space talks and reads" in desk.text


def test_a_pad_button_in_use_is_swapped_and_waiting_cancels():
    with Desk() as desk:
        plug_in(desk)
        open_controls(desk)
        desk.click("For: less")
        desk.click("Fire, talk")
        push(desk, 1)
        desk.click("Back")
        desk.until(lambda: "Reset all" in desk.labels)
        push(desk, 0)
        assert "Controls" in desk.labels


CONTROLS = st.one_of(
    st.integers(4, 82).map("key {}".format), st.integers(0, 16).map("pad {}".format)
)


@settings(derandomize=True, max_examples=40, deadline=None)
@given(st.lists(st.tuples(CONTROLS, CONTROLS)), st.dictionaries(CONTROLS, CONTROLS | st.text()))
def test_no_swaps_and_no_saved_settings_can_lose_an_action(swaps, saved):
    bindings = Bindings(ROOT / "assets" / "keys.toml", "browser")
    actions = sorted(bindings.meanings.values())
    bindings.adopt(saved)
    for pair in swaps:
        bindings.swap(*pair)
    assert sorted(bindings.meanings.values()) == actions
    assert bindings.meanings[ESCAPE][1] == "menu"


@pytest.mark.parametrize(("key", "label"), [("Q", "Next step"), ("R", "Errand")])
def test_a_key_does_what_a_tap_on_the_guide_does(library, key, label):
    routes = []
    for act in (lambda desk: desk.press(key)), (lambda desk: desk.click(label)):
        with begin(library, DESKTOP) as desk:
            desk.click("Play on")
            desk.until(lambda: label in desk.labels)
            act(desk)
            routes.append(desk.engine.stack.scenes[0].town.errand.id)
    assert routes[0] == routes[1]
