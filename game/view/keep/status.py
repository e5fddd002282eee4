"""The heroes' health and winnings, how far along the floor they are, and a boss's health."""

from game.content.looks import Looks
from game.engine import layout
from game.engine.canvas import Box
from game.engine.ui import Ui
from game.story.keep.loot import FAN
from game.story.keep.stage import Stage
from game.view.palette import GOLD, NIGHT, PAPER, STONE, VERMILION

_WIDTH = 200
_HEIGHT = 48


def draw_status(ui: Ui, stage: Stage, looks: Looks) -> float:
    """Returns its lower edge."""
    canvas, box = ui.canvas, Box(8, 8, _WIDTH, _HEIGHT)
    for index, hero in enumerate(stage.dungeon.heroes):
        box = Box(8, 8 + index * (_HEIGHT + 4), _WIDTH, _HEIGHT)
        ui.panel(box, "dark", 0.85)
        inside = layout.inset(box, 6)
        canvas.fit(f"keep/hero-{hero.kind}", layout.take_left(inside, 32, 4))
        share = hero.health / hero.full_health
        ui.meter(layout.take_top(inside, 14), share, looks.heroes[hero.kind].rgb)
        ui.label(f"{hero.score:,}", inside.left + 2, inside.centery + 2, 16, GOLD, "left")
        ui.label(str(hero.potions), *layout.take_right(inside, 18).move(0, 2).center, 16, PAPER)
        canvas.fit("keep/treasure-potion", layout.take_right(inside, 24))
        if stage.has(FAN):
            canvas.fit("keep/treasure-fan", layout.take_right(inside, 24))
    rooms = len(stage.keep.rooms)
    for number in range(1, rooms + 1):
        color = GOLD if number <= stage.room.number else STONE
        x, scale = 8 + number * 14, 0.11 if number == stage.room.number else 0.07
        canvas.picture("ui/disc", x, box.bottom + 9, scale, color=color)
    return box.bottom + 18


def draw_boss_health(ui: Ui, stage: Stage, looks: Looks) -> None:
    for boss in stage.dungeon.bosses:
        canvas = ui.canvas
        bar = Box(0, 0, min(420, canvas.width - 150), 22)
        bar.midbottom = canvas.width / 2, canvas.height - 3
        ui.meter(bar, boss.health / boss.full_health, VERMILION if boss.shielded else GOLD)
        ui.label(looks.monsters[boss.kind].name, bar.centerx, bar.centery, 16, PAPER, outline=NIGHT)
