"""Shows what to do next without words: the way on, the key to press, and the cat's paw."""

import math

from game.engine.ui import Ui
from game.story.keep.props import Place
from game.view.dungeon.lens import Lens
from game.view.keycap import draw_key
from game.view.palette import GOLD

KEYS = {
    "pad": {"use": "{pad X}", "fire": "{pad A}", "spell": "{pad Y}"},
    "keys": {"use": "{Enter}", "fire": "{Space}", "spell": "{Q}"},
}


def draw_way(lens: Lens, start: Place, goal: Place) -> None:
    """Chevrons that stream from the hero towards a place."""
    angle = math.atan2(goal[1] - start[1], goal[0] - start[0])
    for index in range(3):
        share = (lens.seconds + index / 3) % 1
        far = 30 + 44 * share
        x, y = start[0] + far * math.cos(angle), start[1] + far * math.sin(angle)
        lens.picture(
            "keep/fx-slash", x, y, 0.8, math.degrees(angle), GOLD, math.sin(share * math.pi)
        )


def draw_walking_keys(ui: Ui, x: float, y: float) -> None:
    for name, across, down in (("{W}", 0, 0), ("{A}", -1, 1), ("{S}", 0, 1), ("{D}", 1, 1)):
        draw_key(ui, name, x + across * 35, y + down * 32)
