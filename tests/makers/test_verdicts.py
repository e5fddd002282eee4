"""The page and `kotoba-keep check` take the same files, and refuse others for the same cause."""

import io

import openpyxl
import pygame
import pytest
from PIL import Image

from game.checks.files import check_file
from game.checks.names import Names
from game.content.reading import ContentError
from game.scenes import routes
from tests.support.desk import PHONE, ROOT, Desk

TOWN = (ROOT / "levels/examples/Template town.svg").read_bytes()
LEVEL = (ROOT / "levels/examples/Starter dungeon.png").read_bytes()
SAVE = (ROOT / "tests/saves/samples/version-1.kotoba").read_bytes()


def picture(size, kind="PNG"):
    Image.new("RGB", size, "white").save(saved := io.BytesIO(), kind)
    return saved.getvalue()


def workbook(*row):
    (book := openpyxl.Workbook()).active.append(row)
    book.save(saved := io.BytesIO())
    return saved.getvalue()


TAKEN = {
    "town.SVG": (TOWN, "Play"),
    "level.png": (LEVEL, "Play"),
    "list.csv": ("猫,cat\n犬,".encode(), "Play"),
    "list": ("猫\tcat".encode(), "Play"),
    "list.xlsx": (workbook("猫", "cat"), "Play"),
    "save.kotoba": (SAVE, "Save 2"),
}
REFUSED = {
    "sprite.svg": (ROOT / "assets/art/street/pine.svg").read_bytes(),
    "no-start.svg": TOWN.replace(b'"start"', b'"begin"'),
    "cut.svg": TOWN[:900],
    "town.svgz": b"\x1f\x8b",
    "blank.png": picture((9, 9)),
    "huge.png": picture((300, 9)),
    "cut.png": LEVEL[:200],
    "photo.JPG": picture((9, 9), "JPEG"),
    "painting.xcf": b"gimp xcf \0",
    "palette.gpl": (ROOT / "levels/kit/Dungeon palette.gpl").read_bytes(),
    "list.ods": workbook("猫", "cat"),
    "cut.xlsx": workbook("猫", "cat")[:900],
    "long.csv": "猫,cat\n".encode() * 20_100,
    "other.json": b"{}",
    "cut.kotoba": SAVE[:100],
}


@pytest.fixture(scope="module")
def desk():
    with Desk(size=PHONE) as desk:
        yield desk


def drop(desk, file):
    routes.show_title(desk.game)
    title = desk.game.stack.top
    pygame.event.post(pygame.Event(pygame.DROPFILE, file=str(file)))
    desk.until(lambda: desk.game.stack.top is not title and "loading" not in desk.scenes)
    desk.frame()


@pytest.mark.parametrize("name", TAKEN)
def test_both_take(desk, tmp_path, name):
    data, onward = TAKEN[name]
    (tmp_path / name).write_bytes(data)
    assert check_file(tmp_path / name, Names(ROOT)).errors == []
    drop(desk, tmp_path / name)
    assert onward in desk.labels


def test_both_take_a_replay(desk):
    file = ROOT / "levels/demo/replay.json"
    assert check_file(file, Names(ROOT)).kind == "replay"
    drop(desk, file)
    desk.until(lambda: desk.state["tick"] > 5)


@pytest.mark.parametrize("name", REFUSED)
def test_both_refuse(desk, tmp_path, name):
    (tmp_path / name).write_bytes(REFUSED[name])
    with pytest.raises(ContentError) as refused:
        check_file(tmp_path / name, Names(ROOT))
    drop(desk, tmp_path / name)
    assert refused.value.cause.lower() in desk.text.lower()
    assert "Play" not in desk.labels


@pytest.mark.parametrize("data", [b"", b"cat,dog\nhen,pig", "猫,cat".encode("cp932")])
def test_a_list_that_check_refuses_cannot_be_played_as_it_stands(desk, tmp_path, data):
    (file := tmp_path / "list.csv").write_bytes(data)
    with pytest.raises(ContentError):
        check_file(file, Names(ROOT))
    drop(desk, file)
    assert "Play" not in desk.labels


def test_a_dialog_is_not_taken_for_a_word_list(desk):
    drop(desk, ROOT / "docs/makers/lane.toml")
    assert desk.scenes[-1] == "refusal"
    assert "kotoba-keep check" in desk.text
