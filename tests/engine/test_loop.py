import pygame
import pytest

from game.engine.loop import MOST_STEPS
from game.engine.scene import Scene
from tests.support.desk import PHONE, Desk


class Probe(Scene):
    name = "probe"

    def __init__(self, desk, overlay=False):
        super().__init__(desk.engine.new_ui())
        self.overlay, self.input = overlay, desk.engine.input
        self.events, self.ways, self.drawings = [], [], 0
        desk.engine.stack.push(self)

    def handle(self, event):
        self.events.append(event)

    def update(self):
        self.ways.append(self.input.direction())

    def draw(self, canvas, blend):
        self.drawings += 1


@pytest.fixture
def desk():
    with Desk(size=PHONE) as playing:
        yield playing


@pytest.mark.parametrize("hertz", [30, 60, 120, 144])
def test_a_second_is_sixty_steps_on_any_display(desk, hertz):
    probe = Probe(desk)
    for _ in range(hertz):
        desk.frame(60 / hertz)
    assert (probe.steps, probe.drawings) == (60, hertz)


def test_a_long_absence_is_not_caught_up(desk):
    probe = Probe(desk)
    desk.frame(60 * 600)
    desk.frame()
    assert probe.steps == MOST_STEPS + 1


def test_an_overlay_pauses_and_shows_what_is_beneath(desk):
    beneath = Probe(desk)
    Probe(desk, overlay=True)
    desk.press("LEFT")
    assert (beneath.steps, beneath.drawings, beneath.events) == (0, 1, [])


def test_a_tap_within_one_step_is_seen_once(desk):
    probe = Probe(desk)
    desk.press("D")
    desk.frame()
    assert probe.ways == [(1, 0), (0, 0)]


def test_a_key_released_under_an_overlay_does_not_stick(desk):
    probe = Probe(desk)
    desk.key("RIGHT", True)
    desk.frame()
    Probe(desk, overlay=True)
    desk.key("RIGHT", False)
    desk.frame()
    desk.engine.stack.pop()
    desk.frame()
    assert probe.ways == [(1, 0), (0, 0)]


def test_losing_focus_releases_everything(desk):
    probe = Probe(desk)
    desk.key("RIGHT", True)
    desk.finger("DOWN", 1, 50, 50)
    desk.frame()
    pygame.event.post(pygame.Event(pygame.WINDOWFOCUSLOST))
    desk.frame()
    assert probe.ways[-1] == (0, 0)
    assert desk.engine.input.pointers == {}


def test_a_failure_between_frames_stops_the_loop(desk):
    async def fail():
        raise LookupError("lost")

    desk.engine.spawn(fail())
    with pytest.raises(LookupError):
        desk.wait(0.5)


def test_lost_textures_are_made_again(desk, tmp_path):
    desk.screenshot(tmp_path / "before.png")
    desk.frames.now = desk.frames.now._replace(epoch=1)
    desk.frame(0)
    desk.screenshot(tmp_path / "after.png")
    assert (tmp_path / "before.png").read_bytes() == (tmp_path / "after.png").read_bytes()
