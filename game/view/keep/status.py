"""The heroes' health and winnings, how far along the floor they are, and a boss's health."""

from typing import NamedTuple

from game.content.looks import Looks
from game.engine import layout
from game.engine.canvas import Box, Color
from game.engine.ui import Ui
from game.story.keep.loot import FAN
from game.story.keep.stage import Stage
from game.view.palette import GOLD, NIGHT, PAPER, STONE, VERMILION

_EDGE = 8
_WIDTH = 200
_HEIGHT = 48


class _Standing(NamedTuple):
    kind: str
    color: Color
    health: float  # As a share.
    score: int
    potions: int
    fanned: bool


def draw_status(ui: Ui, stage: Stage, looks: Looks) -> float:
    """Returns its lower edge."""
    top = _EDGE
    for hero in stage.dungeon.heroes:
        color, health = looks.heroes[hero.kind].rgb, hero.health / hero.full_health
        standing = _Standing(hero.kind, color, health, hero.score, hero.potions, stage.has(FAN))
        ui.steady(_draw_hero, ui, top, standing)
        top += _HEIGHT + 4
    ui.steady(_draw_rooms, ui, top + 5, stage.room.number, len(stage.keep.rooms))
    return top + 14


def _draw_hero(ui: Ui, top: float, hero: _Standing) -> None:
    canvas, box = ui.canvas, Box(_EDGE, top, _WIDTH, _HEIGHT)
    ui.panel(box, "dark", 0.85)
    inside = layout.inset(box, 6)
    canvas.fit(f"keep/hero-{hero.kind}", layout.take_left(inside, 32, 4))
    ui.meter(layout.take_top(inside, 14), hero.health, hero.color)
    ui.label(f"{hero.score:,}", inside.left + 2, inside.centery + 2, 16, GOLD, "left")
    ui.label(str(hero.potions), *layout.take_right(inside, 18).move(0, 2).center, 16, PAPER)
    canvas.fit("keep/treasure-potion", layout.take_right(inside, 24))
    if hero.fanned:
        canvas.fit("keep/treasure-fan", layout.take_right(inside, 24))


def _draw_rooms(ui: Ui, y: float, here: int, rooms: int) -> None:
    for number in range(1, rooms + 1):
        color, scale = GOLD if number <= here else STONE, 0.11 if number == here else 0.07
        ui.canvas.picture("ui/disc", _EDGE + number * 14, y, scale, color=color)


def draw_boss_health(ui: Ui, stage: Stage, looks: Looks) -> None:
    for boss in stage.dungeon.bosses:
        canvas = ui.canvas
        bar = Box(0, 0, min(420, canvas.width - 150), 22)
        bar.midbottom = canvas.width / 2, canvas.height - 3
        ui.meter(bar, boss.health / boss.full_health, VERMILION if boss.shielded else GOLD)
        ui.label(looks.monsters[boss.kind].name, bar.centerx, bar.centery, 16, PAPER, outline=NIGHT)
