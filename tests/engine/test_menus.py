import pygame
import pytest

from tests.access.reach import plug_in
from tests.support.desk import DESKTOP, PHONE, Desk


@pytest.mark.parametrize("size", [DESKTOP, PHONE, (844, 390), (3840, 2160)])
def test_a_volume_is_changed_by_pointer_and_kept(size):
    with Desk(size=size) as desk:
        desk.click("Settings")
        desk.click("Music: less")
        assert desk.audio.volumes == {"effects": 0.8, "music": 0.5, "voice": 1.0}
    with Desk(store=desk.store) as again:
        assert again.audio.volumes["music"] == 0.5


def test_a_pad_works_a_menu():
    with Desk() as desk:
        pad = plug_in(desk)
        desk.click("Settings")
        for pad.axes in [(0, 0), (-1, 0), (0, 0)]:
            desk.frame()
        assert desk.audio.volumes["voice"] == 0.9
        pygame.event.post(pygame.Event(pygame.JOYBUTTONDOWN, instance_id=7, button=1))
        desk.frame()
        assert desk.scenes == ["menu"]


def test_a_press_that_slides_off_a_button_does_nothing():
    with Desk(size=PHONE) as desk:
        help = next(target for target in desk.state["targets"] if target["label"] == "Help")
        desk.finger("DOWN", 1, help["x"], help["y"])
        desk.finger("UP", 1, 5, 5)
        desk.frame()
        assert desk.scenes == ["menu"]
        desk.finger("DOWN", 1, help["x"], help["y"])
        desk.finger("UP", 1, help["x"], help["y"])
        desk.frame()
        assert desk.scenes == ["menu", "help"]


def test_a_wrong_option_gets_a_message_and_the_menu():
    with Desk({"mode": "chess"}) as desk:
        assert desk.scenes == ["menu"]
        assert "chess" in desk.text
