"""Nothing is told by colour or by sound alone, nothing flashes, and answers change places."""

from itertools import combinations
from typing import get_args, get_type_hints

import pygame
import pytest

from game.dungeon import events
from game.dungeon.damage import damage
from game.engine.canvas import Box
from game.scenes.talk.line import LinePanel
from game.scenes.talk.question import Question
from game.story.answers import Correction
from game.story.dialog import Answer, Ask, Effect, Say
from game.view.correction import draw_correction
from game.view.marks import draw_marks
from tests.access.flashes import most_flashes
from tests.access.inspector import Inspector
from tests.access.reach import tap
from tests.access.tour import begin, enter_room, open_dialog, shipped_panels, show
from tests.support.desk import Desk

SMALL = (568, 320)


def picture(desk):
    desk.engine.canvas.renderer.set_viewport(None)
    return desk.engine.screenshot()


def film(desk, seconds, each_frame=lambda number: None):
    """At 30 frames a second, which shows any flashing up to 15 a second."""
    for number in range(round(seconds * 30)):
        each_frame(number)
        desk.hurry(2)
        yield picture(desk)


def fighting(monsters):
    desk = Desk({"bench": str(monsters)}, SMALL)
    desk.until(lambda: desk.state["tick"])
    return desk


def test_the_flash_counter_sees_a_strobe_but_not_a_slow_pulse_or_a_small_light():
    def frames(period, box):
        for number in range(60):
            surface = pygame.Surface(SMALL)
            surface.fill("white" if number % period < period / 2 else "black", box)
            yield surface

    assert most_flashes(frames(6, (200, 100, 130, 110))) == 5
    assert most_flashes(frames(10, (0, 0, *SMALL))) == 3
    assert most_flashes(frames(6, (0, 0, 30, 30))) == 0


@pytest.mark.parametrize("by", ["shots", "potions"])
def test_a_horde_that_is_struck_all_at_once_and_without_pause_does_not_strobe(by):
    with fighting(300) as desk:
        scene = desk.engine.stack.top
        world, hero = scene.dungeon, scene.dungeon.heroes[0]

        def assail(number):
            hero.potions = 9
            for monster in world.monsters:
                monster.health = 1e6
                if by == "shots":
                    damage(world, monster, 1, "shot", None)
            desk.key("E", by == "potions" and number % 5 == 0)  # Six presses a second.

        used = []
        scene.bus.subscribe(events.PotionUsed, used.append)
        assert most_flashes(film(desk, 1.4, assail)) <= 3
        assert (len(used) > 6) == (by == "potions")


def test_a_boss_fight_on_low_health_does_not_strobe(library):
    with begin(library, SMALL) as desk:
        enter_room(desk, "station-3", 99)
        desk.until(lambda: desk.state["monsters"])
        scene = desk.engine.stack.top
        hero = scene.dungeon.heroes[0]

        def suffer(number):
            hero.health = scene.dungeon.rules.low_health - 1
            damage(scene.dungeon, hero, 1, "shot", None)
            for boss in scene.dungeon.bosses:
                damage(scene.dungeon, boss, 0.01, "shot", None)
            if number % 5 == 0:
                scene.view.camera.shake(10)

        assert most_flashes(film(desk, 1.2, suffer)) <= 3


def test_every_effect_that_a_dialog_can_stage_at_once_does_not_strobe(library):
    with begin(library, SMALL) as desk:
        desk.click("Play on")
        stage = desk.engine.stack.top.stage

        for name in get_args(get_type_hints(Effect)["effect"]):
            stage.play_effect(name, "player")
        assert most_flashes(film(desk, 1.2)) <= 3


def test_right_wrong_helped_and_chosen_differ_without_colour():
    def in_grey(draw):
        canvas = desk.engine.canvas
        canvas.renderer.set_viewport(None)
        canvas.begin(desk.engine.screen, (0, 0, 0))
        draw()
        return pygame.transform.grayscale(canvas.renderer.to_surface()).subsurface(box)

    def differ(one, other):
        """Whether a twentieth of the pixels are a quarter of the way from black to white apart."""
        levels = (pygame.image.tobytes(each, "RGB")[::3] for each in (one, other))
        return sum(abs(a - b) > 64 for a, b in zip(*levels, strict=True)) > box.w * box.h / 20

    with Desk(size=SMALL) as desk:
        ui, box = desk.engine.stack.top.ui, Box(20, 20, 48, 48)
        marks = [in_grey(lambda: draw_marks(ui, box, mark)) for mark in "o?x"]  # noqa: B023
        assert [differ(*pair) for pair in combinations(marks, 2)] == [True] * 3
        plain, *chosen = (
            in_grey(lambda: ui.panel(box, style))  # noqa: B023
            for style in ("button", "right", "primary", "dark")
        )
        assert [differ(plain, each) for each in chosen] == [True] * 3
        ui.begin()
        draw_correction(ui, Correction("いす", "すし"))
        assert ui.text == ["You: いす", "Wanted: すし"]


def test_every_line_that_is_only_spoken_can_be_read(library, monkeypatch):
    with begin(library, (1280, 720)) as desk:
        Inspector(desk, monkeypatch)
        scene, game = open_dialog(desk), desk.game
        panels = [panel for kind, _, panel in shipped_panels(game, scene.ui) if kind == "line"]
        spoken = [panel for panel in panels if panel.say.listen]
        assert spoken
        for panel in spoken:
            show(scene, panel)
            desk.frame(0)
            if "Show" in desk.labels:
                desk.click("Show")
            assert panel.sentence.text in desk.state["text"]
        game.settings.voice = 0
        show(scene, LinePanel(game, scene.ui, spoken[0].say))
        desk.frame(0)
        assert spoken[0].sentence.text in desk.state["text"]


def test_a_finger_gets_the_same_help_as_the_keys_and_a_key_slows_a_line(library, monkeypatch):
    with begin(library, (390, 844)) as desk:
        scene, game, rates = open_dialog(desk), desk.game, []
        answers = [
            Answer("すしです。", en="It is sushi.", right=True),
            Answer("いすです。", en="A chair."),
        ]
        say = Say("hana", "すしですか。", "Is it sushi?")
        show(scene, Question(game, scene.ui, Ask("reply", answers), say, print))
        desk.frame(0)
        english = next(target for target in desk.state["targets"] if target["label"] == "English")
        tap(desk, english["x"], english["y"])
        assert {"Is it sushi?", "It is sushi.", "A chair."} <= set(desk.state["text"])
        monkeypatch.setattr(desk.audio, "speak", lambda name, rate=1.0: rates.append(rate))
        desk.press("R", "R", "R")
        assert rates == [1.0, 0.7, 1.0]
        desk.click("Menu")
        assert "Paused" in desk.text

        desk.press("ESCAPE")
        game.profile.memory = type(game.profile.memory)()
        del game.tutor
        game.tutor.teach_characters("すし", library.lexicon["sushi"])
        tiles = Ask("tiles", [Answer("すし", right=True)], tiles=["す", "し"])
        show(scene, question := Question(game, scene.ui, tiles, None, print))
        desk.click("Readings")
        assert question.answers.peeked


@pytest.mark.parametrize("kind", ["reply", "pick", "tiles"])
def test_the_right_answer_is_not_always_in_the_same_place(library, monkeypatch, kind):
    with begin(library, (1280, 720)) as desk:
        Inspector(desk, monkeypatch)
        scene, orders = open_dialog(desk), set()
        panels = shipped_panels(desk.game, scene.ui)
        ask = next(panel.ask for each, _, panel in panels if each == kind and panel.ask.wanted)
        for _ in range(12):
            show(scene, Question(desk.game, scene.ui, ask, None, print))
            desk.frame(0)
            orders.add(desk.labels[0])
        assert len(orders) > 1
