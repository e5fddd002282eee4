"""Daily and word lists, through real input."""

from datetime import datetime

import pygame

from game.content.uploads import read_link
from game.content.word_lists.entries import read_word_list
from game.scenes.context import Game
from tests.support.desk import PHONE, ROOT, Desk, MemoryStore
from tests.support.keep import play_floor

EXAMPLE = ROOT / "levels/examples/At the table.csv"
ADDRESS = "https://example.org/keep/"


def drop(desk, file):
    pygame.event.post(pygame.Event(pygame.DROPFILE, file=str(file)))
    desk.wait(0.4)


def copied(desk, label):
    desk.click(label)
    desk.frame()
    return pygame.scrap.get_text()


def test_from_a_teachers_file_to_a_pupils_daily(monkeypatch):
    with Desk({"link": ADDRESS}) as teacher:
        drop(teacher, EXAMPLE)
        assert {"10 words", "あさごはん"} <= set(teacher.state["text"])
        teacher.click("Class link")
        link = copied(teacher, "Copy link")
        assert "QR code" in teacher.text
    assert len(read_word_list(read_link(link.removeprefix(ADDRESS + "#"))).entries) == 10

    store = MemoryStore()
    with Desk({"link": link}, PHONE, store=store) as pupil:
        pupil.click("To the keep")
        pupil.until(lambda: "dungeon" in pupil.scenes)
        play_floor(pupil, wrong_first=True, until=lambda state: state["room"] == 2)
        pupil.engine.stack.scenes[0].visit.win()  # Daily is played to its end below.
        pupil.frame()
        assert pupil.scenes == ["result"]
        assert {"0/2", "These will come back soon"} <= set(pupil.state["text"])
        pupil.click("Next words")
        pupil.until(lambda: "朝ご飯" in pupil.labels)
        assert not pupil.game.profile.story.begun

    monkeypatch.setattr(Game, "now", lambda game: datetime(2031, 5, 6, 12).astimezone())
    with Desk({"mode": "daily"}, store=store) as later:
        assert later.game.profile.memory.has_met("word:mizu")
        later.click("Play")
        later.until(lambda: "dungeon" in later.scenes)
        assert play_floor(later) >= 10
        assert copied(later, "Copy result").startswith("Kotoba Keep · Daily 2031-05-06 · ")
        graded = later.game.profile.memory
        assert {f"word:{word}" for word in later.game.profile.words} <= {
            *graded.recognising,
            *graded.producing,
        }
        later.click("Calendar")
        later.until(lambda: "Played on 2031-05-06" in later.text)


def test_daily_with_too_few_words_points_to_the_story():
    with Desk() as desk:
        desk.click("Daily")
        desk.until(lambda: "Learn some words" in desk.labels)
    with Desk({"mode": "daily", "seed": "x"}) as desk:
        assert desk.scenes == ["menu"]
        assert "whole number" in desk.text


def test_the_preview_corrects_encoding_and_columns_and_the_list_is_kept(tmp_path):
    file = tmp_path / "week.csv"
    file.write_bytes("猫,ねこ,cat,chat\n犬,いぬ,dog,chien\n鳥,とり,bird,\n".encode("cp932"))
    with Desk() as desk:
        drop(desk, file)
        assert "Play" not in desk.labels
        desk.click("Shift JIS")
        desk.click("Meaning column")
        assert "chien" in desk.text
        desk.click("2 words, 1 left out")
        assert "Line 3: 鳥 has no meaning" in desk.text
        desk.click("Play")
        desk.until(lambda: "To the keep" in desk.labels)
        desk.click("Close")
        desk.click("Custom")
        desk.click("week.tsv")
        desk.until(lambda: "chien" in desk.text)


def test_pasting_refusing_and_exporting(tmp_path, monkeypatch):
    monkeypatch.setenv("KOTOBA_KEEP_HOME", str(tmp_path))
    with Desk() as desk:
        drop(desk, tmp_path)
        assert desk.scenes == ["menu", "refusal"]
        assert not desk.store
        desk.click("OK")
        desk.game.profile.memory.assume("word:neko", desk.game.now(), 3)
        desk.click("Custom")
        desk.click("Export known words to Anki")
        desk.wait(0.3)
        pygame.scrap.put_text((tmp_path / "kotoba-keep-anki.txt").read_text(encoding="utf-8"))
        desk.click("Paste")
        desk.until(lambda: {"1 word", "ねこ"} <= set(desk.state["text"]))


def test_each_pasted_list_keeps_a_place_of_its_own():
    with Desk() as desk:
        desk.click("Custom")
        for text in ("猫\tcat\n犬\tdog", "鳥\tbird"):
            pygame.scrap.put_text(text)
            desk.click("Paste")
            desk.click("Class link")
            assert "Next page" not in desk.labels
            desk.click("Close")
        desk.until(lambda: {"猫、犬.tsv", "鳥.tsv"} <= set(desk.labels))
