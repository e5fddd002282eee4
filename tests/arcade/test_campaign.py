"""Menus, links, saves and the tables behind them."""

import pytest

from game.content.arcade import load_stages
from game.content.cues import Cues, Sound
from game.content.reading import ContentError
from game.dungeon import events
from game.dungeon.replay import RULES_VERSION
from tests.support.desk import PHONE, ROOT

STAGES = load_stages(ROOT)


def walk_out(desk):
    """Put the hero under an open exit, and step up into it."""
    dungeon = desk.engine.stack.top.dungeon
    dungeon.exits_locked = False
    dungeon.relocate(dungeon.heroes[0], dungeon.exits[0].x, dungeon.exits[0].y + 20)
    desk.hold("UP", 0.2)


def test_training_explains_once_and_progress_survives_a_reload(desk):
    first = desk(size=PHONE)
    for label in ("Arcade", "Ninja", "Difficulty: less", "Training"):
        first.click(label)
    first.until(lambda: first.scenes == ["dungeon", "help"])
    assert first.state["tick"] == 0
    first.click("Go")
    walk_out(first)
    first.until(lambda: STAGES[1].name in first.text)
    assert first.state["players"][0]["score"] >= STAGES[0].bonus

    again = desk(store=first.store)
    again.click("Arcade")
    again.until(lambda: "Last replay" in again.labels)
    again.click("Levels")
    assert "Levels: Calm" in again.text and " in 0:00" in again.text
    again.click("Close")
    again.click("Continue")
    again.until(lambda: again.state["tick"])
    assert STAGES[1].name in again.text and "Ninja" in again.text


def test_the_last_exit_leads_to_the_ending_and_a_high_score(desk):
    player = desk({"mode": "arcade", "level": STAGES[-1].id, "hero": "wizard", "seed": "3"})
    player.until(lambda: player.state["tick"])
    player.game.profile.arcade.high_score = 1
    walk_out(player)
    player.until(lambda: "The keep is free" in player.text)
    assert player.audio.tracks[-1] == "music/victory"
    assert player.game.profile.arcade.high_hero == "wizard"
    assert player.audio.effects.count("sound/high-score") == 1


@pytest.mark.parametrize(
    "options",
    [{"bench": value} for value in ("-1", "x", "", "1.5", "20001", "9" * 5000)]
    + [{"mode": "arcade", name: "nonesuch"} for name in ("level", "hero", "seed")],
)
def test_a_wrong_link_gets_a_message_and_the_menu(desk, options):
    player = desk(options)
    assert player.scenes == ["menu"]
    assert f"“{list(options.values())[-1][:30]}”" in player.text


@pytest.mark.parametrize("count", [0, 300])
def test_the_benchmark_shows_every_monster(desk, count):
    player = desk({"bench": str(count)})
    player.until(lambda: player.state["tick"])
    scene = player.engine.stack.top
    assert player.state["monsters"] == count
    assert all(scene.view.camera.sees(m.x, m.y, m.x, m.y) for m in scene.dungeon.monsters)


def test_the_idle_title_plays_its_replay_true(desk):
    """If the rules have changed, record it again with tools.demo."""
    player = desk()
    title = player.engine.stack.top
    player.until(lambda: title._demo)
    playback = title._demo.playback
    player.wait(1)
    assert playback.dungeon.tick and "Arcade" in player.labels
    while not playback.finished:
        playback.step()
    assert playback.mismatch == ""


def test_every_event_has_a_sound_that_exists():
    cues = Cues(ROOT / "assets" / "sounds.toml", Sound)
    kinds = [kind for kind in vars(events).values() if isinstance(kind, type)]
    assert {kind.__name__ for kind in kinds if not kind.__subclasses__()} <= set(cues.rows)
    for name in {name for sound in cues.rows.values() for name in sound.play}:
        assert (ROOT / "assets" / "sound" / f"{name}.mp3").exists()


def test_a_sound_for_no_event_is_refused(tmp_path):
    file = tmp_path / "sounds.toml"
    file.write_text('HeroSneezed = { play = ["pop"], volume = 1.0 }')
    with pytest.raises(ContentError, match="HeroSneezed: there is no such event"):
        Cues(file, Sound)


def test_a_run_kept_under_older_rules_is_dropped_and_the_scores_stay(desk):
    first = desk({"mode": "arcade", "level": STAGES[0].id})
    first.until(lambda: first.state["tick"])
    walk_out(first)
    first.until(lambda: STAGES[1].name in first.text, hurrying=True)
    [key] = [key for key, text in first.store.items() if "kotoba-keep replay" in text]
    first.store[key] = first.store[key].replace(f'rules\\":{RULES_VERSION}', 'rules\\":1')

    again = desk({"mode": "arcade"}, store=first.store)
    again.until(lambda: "Continue" in again.labels)
    assert "Last replay" not in again.labels
    again.click("Levels")
    assert " in 0:00" in again.text
