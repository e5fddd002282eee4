import pytest

from tools.bench.editing import working_copy
from tools.pilot import answer
from tools.player import FIND_GAME, Device

MAGENTA = '<rect x="-999" y="-999" width="9999" height="9999" fill="#ff00ff"/></svg>'
COUNT_MAGENTA = f"""{FIND_GAME}
import pygame
picture = game.engine.screenshot()
found = pygame.mask.from_threshold(picture, "#ff00ff", (130, 130, 130)).count()
found / picture.width / picture.height
"""


def replace(file, old, new):
    file.write_text(file.read_text(encoding="utf-8").replace(old, new), encoding="utf-8")


@pytest.mark.pixels
def test_a_refresh_shows_an_edit_at_the_same_spot(new_player):
    with working_copy() as (root, url):
        player = new_player(Device(640, 400), url).open("?fps")
        answer(player, "Story", "Train", "Paw")
        spot = player.wait_text("こんにちは")["players"]
        assert player.python(COUNT_MAGENTA) < 0.05

        replace(root / "assets/dialogs/opening.toml", '"こんにちは！"', '"すし です！"')
        replace(root / "levels/station/town.svg", "</svg>", MAGENTA)
        assert player.refresh().wait_text("すし です")["players"] == spot
        assert player.python(COUNT_MAGENTA) > 0.1
        assert player.page.url == f"{url}?fps=&mode=story"

        player.open("?mode=arcade&level=high-water").wait_scene("dungeon")
        assert player.refresh().wait_scene("dungeon")["monsters"] > 0
