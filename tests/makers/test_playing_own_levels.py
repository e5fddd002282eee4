import re

import pygame
import pytest

from game.checks.files import check_file
from game.checks.names import Names
from game.content.level import read_sketch
from game.content.reading import ContentError
from game.content.uploads import Upload, link_to
from game.dungeon.palette import decode
from game.scenes import routes
from tests.support.desk import PHONE, ROOT, Desk
from tools import palette

STARTER = ROOT / "levels" / "examples" / "Starter dungeon.png"
TEMPLATE = ROOT / "levels" / "examples" / "Template town.svg"
EXAMPLES = ROOT / "docs" / "makers"


def drop(desk, file, scene="proof"):
    pygame.event.post(pygame.Event(pygame.DROPFILE, file=str(file)))
    desk.wait(0.3)
    desk.until(lambda: desk.scenes[-1] == scene)
    desk.frame()


def test_a_dropped_dungeon_plays_and_stays_until_it_is_removed(tmp_path):
    (tmp_path / "Mine.PNG").write_bytes(STARTER.read_bytes())
    with Desk() as desk:
        drop(desk, tmp_path / "Mine.PNG")
        assert "No mistakes found" in desk.text
        desk.press("RETURN")
        desk.until(lambda: desk.scenes == ["dungeon"])
        assert desk.state["monsters"] >= 8
    with Desk(store=desk.store) as desk:
        desk.click("Custom")
        desk.click("Mine.PNG")
        desk.until(lambda: "Play" in desk.labels)
        desk.click("Close")
        desk.click("Remove Mine.PNG")
        desk.frame()
        assert "Mine.PNG" not in desk.labels


def test_kanji_in_a_files_name_are_fetched_wherever_it_is_shown(tmp_path):
    (tmp_path / "迷宮.png").write_bytes(STARTER.read_bytes())
    with Desk() as desk:
        drop(desk, tmp_path / "迷宮.png")
        assert "迷" in desk.engine.canvas.typeface.borrowed
    with Desk(store=desk.store) as desk:
        desk.click("Custom")
        desk.until(lambda: "迷" in desk.engine.canvas.typeface.borrowed)


@pytest.mark.parametrize(("file", "scene"), [(STARTER, "dungeon"), (TEMPLATE, "world")])
def test_a_link_plays_at_once(file, scene):
    with Desk({"link": link_to("", Upload(file.name, file.read_bytes()))}) as desk:
        desk.until(lambda: desk.scenes == [scene])


def test_mistakes_are_placed_on_the_picture():
    slips = read_sketch(EXAMPLES / "mistakes.png").slips
    assert [slip.pixels for slip in slips] == [[(4, 7), (5, 7)], [(10, 11)], [(22, 12)]]


def test_the_page_and_the_command_agree(tmp_path):
    wordy, broken, blank = (tmp_path / name for name in ("wordy.svg", "broken.svg", "blank.png"))
    wordy.write_text(TEMPLATE.read_text().replace("</svg>", "<text>Hi</text></svg>"))
    broken.write_text(TEMPLATE.read_text().replace('"walkable"', '"paths"'))
    pygame.image.save(pygame.Surface((256, 1)), blank)
    with Desk(size=PHONE) as desk:
        for file, count in ((EXAMPLES / "mistakes.png", 3), (wordy, 1)):
            drop(desk, file)
            assert f"{count} to look at" in desk.text
            for warning in check_file(file, Names(ROOT)).warnings[:count]:
                assert warning.cause.lower() in desk.text.lower()
        for file, scene in ((blank, "proof"), (broken, "refusal")):
            drop(desk, file, scene)
            with pytest.raises(ContentError) as refused:
                check_file(file, Names(ROOT))
            assert refused.value.cause.lower() in desk.text.lower()
            assert "Play" not in desk.labels


def test_a_dropped_town_is_walked_and_the_saved_story_is_untouched():
    with Desk({"mode": "story"}) as desk:
        desk.until(lambda: "world" in desk.scenes)
        drop(desk, TEMPLATE)
        assert "No mistakes found" in desk.text
        before = repr(desk.game.profile.to_data())
        desk.click("Play")
        desk.click("neighbour")
        desk.until(lambda: "standing in for “neighbour”" in desk.text)
        assert desk.audio.has(desk.audio.spoken[-1])
        town = desk.game.stack.top.town
        assert town.entities["cherry-2"].figure.look == "street/cherry"
        for name, layer in (("treasure", "item"), ("east-road", "exit")):
            desk.wait(1)
            desk.click_at(*desk.game.stack.top.scenery.camera.to_screen(*town.locate(name)))
            desk.until(lambda said=f"{layer} “{name}”": said in desk.text)
        desk.click("Menu")
        desk.click("Your files")
        desk.until(lambda: TEMPLATE.name in desk.labels)
        assert repr(desk.game.profile.to_data()) == before


def test_the_command_line_walks_a_town():
    with Desk() as desk:
        routes.play_file(desk.game, TEMPLATE)
        desk.until(lambda: desk.scenes == ["world"])
        desk.hold("RIGHT", 0.3)
        assert desk.state["players"][0]["x"] > 940


def test_the_kit_downloads_as_it_is_shipped():
    offered = {}
    with Desk() as desk:
        desk.engine.host.page.offer_file = lambda name, data: offered.update({name: data}) or "Done"
        desk.click("Custom")
        desk.click("Make your own level")
        for file in (STARTER, palette.FILE, TEMPLATE):
            desk.click(file.name)
            assert offered[file.name] == file.read_bytes()


def test_the_palette_file_is_current_and_has_every_piece_that_needs_no_story():
    text = palette.FILE.read_text()
    assert text == palette.palette_text(), "run python -m tools.palette"
    rows = re.findall(r"^ *(\d+) +(\d+) +(\d+)\t", text, re.MULTILINE)
    listed = {decode(int.from_bytes(bytes(map(int, row))))[0] for row in rows}
    families = [base for base in range(0, 1 << 24, 0x1000) if decode(base)[1]]
    pieces = {decode(base | blue)[0] for base in families for blue in range(0, 256, 16)}
    assert {p for p in pieces if p.family not in ("mark", "gate") and not p.number} <= listed


def test_the_writers_example_passes_its_checks_and_is_quoted_whole(tmp_path):
    page = (ROOT / "docs" / "chapter-writers.md").read_text(encoding="utf-8")
    for name in ("town.toml", "lane.toml"):
        assert (EXAMPLES / name).read_text(encoding="utf-8") in page
    dialog = check_file(EXAMPLES / "lane.toml", Names(ROOT))
    assert (dialog.errors, dialog.facts["questions"]) == ([], 1)
    for source, name in ((TEMPLATE, "town.svg"), (EXAMPLES / "town.toml", "town.toml")):
        (tmp_path / name).write_bytes(source.read_bytes())
    town = check_file(tmp_path / "town.svg", Names(ROOT))
    idle, *others = (warning.cause for warning in town.warnings)
    installed = (ROOT / "assets/dialogs/lane.toml").exists()  # By one who follows the page.
    assert (town.errors, others) == ([], [] if installed else ["there is no node “lane/hello”"])
    assert not re.search("neighbour|cat|welcome", idle)


@pytest.mark.parametrize("view", ["0 0 9000 0.01", "5000 5000 1 2000"])
def test_a_sliver_of_a_page_with_a_huge_sign_is_still_walked(tmp_path, view):
    text = TEMPLATE.read_text().replace("0 0 1792 1152", view).replace('width="1792" ', "", 1)
    (tmp_path / "odd.svg").write_text(text.replace('"132" height="44"', '"9000" height="9000"'))
    with Desk(size=PHONE) as desk:
        drop(desk, tmp_path / "odd.svg")
        assert "off the page" in desk.text
        desk.click("Play")
        desk.wait(0.3)
        assert desk.scenes == ["world"]
