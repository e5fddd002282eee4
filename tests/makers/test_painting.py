"""Levels as paint programs save them."""

import pygame
from PIL import Image, PngImagePlugin

from game.content.level import read_sketch
from game.content.paints import paints
from game.content.uploads import read_link
from tests.support.desk import PHONE, ROOT, Desk

STARTER = ROOT / "levels/examples/Starter dungeon.png"
START = (2, 2)


def painted(tmp_path, place, colour):
    picture = Image.open(STARTER).convert("RGBA")
    picture.putpixel(place, colour)
    picture.save(tmp_path / "mine.png")
    return read_sketch(tmp_path / "mine.png")


def test_an_erased_monster_that_would_still_be_there_is_pointed_out(tmp_path):
    (slip,) = painted(tmp_path, (3, 4), (0x40, 0, 0, 0)).slips
    assert (slip.pixels, "erased" in slip.message) == ([(3, 4)], True)
    assert painted(tmp_path, (3, 4), (0, 0, 0, 0)).slips == []


def test_a_colour_that_just_misses_is_told_the_right_one(tmp_path):
    assert "wall is 404000" in painted(tmp_path, (3, 4), (0x3E, 0x41, 2, 255)).slips[0].message
    assert " is " not in painted(tmp_path, (3, 4), (255, 255, 255, 255)).slips[0].message
    sketch = painted(tmp_path, START, (2, 0xF3, 1, 255))
    assert (sketch.level, sketch.slips[0].pixels) == (None, [START])


def test_a_level_is_shared_without_its_metadata_and_the_link_plays_it(tmp_path):
    notes = PngImagePlugin.PngInfo()
    notes.add_text("Comment", " ".join(str(7**power) for power in range(90)))
    Image.open(STARTER).save(tmp_path / "mine.png", pnginfo=notes)
    with Desk({"link": "https://example.org/"}) as desk:
        pygame.event.post(pygame.Event(pygame.DROPFILE, file=str(tmp_path / "mine.png")))
        desk.click("Share")
        desk.click("Copy link")
        desk.frame()
        link = pygame.scrap.get_text()
        assert "QR code" in desk.text
    with read_link(link.partition("#")[2]).on_disk() as file:
        assert read_sketch(file).colours == read_sketch(STARTER).colours
    with Desk({"link": link}) as friend:
        friend.until(lambda: friend.scenes == ["dungeon"])


def test_the_game_shows_every_colour_and_copies_its_code():
    with Desk(size=PHONE) as desk:
        for label in ("Custom", "Make your own level", "Colours", "Start"):
            desk.click(label)
        desk.frame()
        assert pygame.scrap.get_text() == "00F000"
        seen = set()
        for _ in range(5):
            seen |= set(desk.state["text"])
            desk.click("Next page")
        assert {f"{paint.colour:06X}" for paint in paints()} <= seen
