"""A hero to choose, with bars that compare them with the others."""

from game.content.looks import Look
from game.dungeon.stats import HeroStats, Stats
from game.engine import layout
from game.engine.canvas import Box
from game.engine.cutout import draw_figure
from game.engine.skins import draw_skin
from game.engine.ui import Ui
from game.view.palette import INDIGO, INK, PAPER

_ROW = 19


def draw_hero_card(
    ui: Ui, card: Box, kind: str, look: Look, stats: Stats, chosen: bool, seconds: float
) -> None:
    body, ink = layout.inset(card, 10), PAPER if chosen else INK
    if body.height > 170:
        everyone = [_strengths(hero, stats) for hero in stats.heroes.values()]
        for name, value in reversed(_strengths(stats.heroes[kind], stats).items()):
            row = layout.take_bottom(body, _ROW)
            ui.canvas.text(name, layout.take_left(row, 70).left, row.centery, 16, ink, "left")
            bar = row.inflate(0, -11)
            ui.canvas.fill(bar, ink, 0.16)
            bar.width *= value / max(each[name] for each in everyone)
            ui.canvas.fill(bar, look.rgb if chosen else INDIGO)
    ui.label(look.name, *layout.take_bottom(body, 30).center, 22, ink)
    scale = min(body.width / 100, body.height / 104)
    if chosen:
        ui.canvas.picture("keep/fx-glow", *body.center, scale * 2.2, color=look.rgb, alpha=0.7)
    pose, y = "walk" if chosen else "idle", body.centery + 13 * scale
    draw_figure(ui.canvas, f"keep/hero-{kind}", body.centerx, y, scale, pose, seconds)


def draw_player_tag(ui: Ui, card: Box, text: str, look: Look) -> None:
    """Says whose hero it is, on the card's top edge."""
    tag = Box(0, card.top - 6, min(card.width, ui.canvas.typeface.width(text, 16) + 20), 24)
    tag.centerx = card.centerx
    draw_skin(ui.canvas, "ui/skin-plain", tag, look.rgb)
    ui.label(text, *tag.center, 16, INK)


def _strengths(hero: HeroStats, stats: Stats) -> dict[str, float]:
    weapon = stats.weapons[hero.weapon]
    return {
        "Armour": hero.armour,
        "Speed": hero.speed,
        "Shots": weapon.damage / weapon.reload,
        "Magic": hero.magic,
    }
