"""Widgets that are repeated from the last frame look and act like those laid out afresh."""

import random

import pygame
import pytest

from game.engine.tapes import Tapes
from game.scenes.keep.enter import play_floor
from game.scenes.town.skipping import skip_ahead
from tests.support.desk import DESKTOP, PHONE, Desk

KEYS = ("LEFT", "RIGHT", "UP", "DOWN", "SPACE", "RETURN", "Q")


def seen(desk):
    engine = desk.engine
    engine.canvas.renderer.set_viewport(None)
    pixels = pygame.image.tobytes(engine.screenshot(), "RGB")
    return engine.state(), pixels


def close_dialog(desk):
    desk.game.profile.story.node = ""
    while desk.engine.stack.scenes[1:]:
        desk.engine.stack.pop()


def stir(desk, chance):
    """A key, or a finger on a button or beside one, goes down or comes up."""
    targets = [t for t in desk.state["targets"] if t["label"].startswith(("Cast", "Fire", "Po"))]
    if chance.random() < 0.5:
        desk.key(chance.choice(KEYS), chance.random() < 0.6)
    else:
        spot = chance.choice([*targets, {"x": 150, "y": 400}])
        desk.finger(chance.choice(["DOWN", "UP"]), chance.randrange(2), spot["x"], spot["y"])


@pytest.mark.parametrize("size", [PHONE, DESKTOP])
@pytest.mark.parametrize("scene", ["world", "dungeon"])
def test_in_play_a_repeated_frame_is_the_frame_that_would_be_drawn(scene, size):
    chance, compared = random.Random(3), 0
    with Desk({"mode": "story"}, size=size) as desk:
        desk.until(lambda: "dialog" in desk.scenes)
        skip_ahead(desk.game, 8)
        desk.until(lambda: desk.state.get("town") == "shrine")
        close_dialog(desk)
        if scene == "dungeon":
            desk.game.profile.story.room = 4
            play_floor(desk.game, "harbour-1", lambda: None, lambda: None)
            desk.until(lambda: desk.scenes == ["dungeon"])
        for _ in range(25):
            stir(desk, chance)
            desk.game.profile.story.variables["yen"] = chance.choice([0, 50, 50, 50])
            desk.wait(0.3)
            if desk.scenes == [scene]:
                repeated = seen(desk)
                desk.engine.canvas.tapes = Tapes()
                assert seen(desk) == repeated
                compared += 1
            else:
                close_dialog(desk)
    assert compared > 15


def test_widgets_are_laid_out_again_only_when_they_change_or_have_been_away():
    with Desk() as desk:
        ui, canvas, laid_out = desk.engine.new_ui(), desk.engine.canvas, []

        def draw(text):
            laid_out.append(text)
            ui.label(text, 50, 50)

        for text in ["a", "a", "b", "b", "", "b", "b"]:
            canvas.begin(desk.engine.screen, (0, 0, 0))
            canvas.patience = 1
            ui.begin()
            if text:
                ui.steady(draw, text)
            assert ui.text == list(text)
        assert laid_out == ["a", "b", "b"]
