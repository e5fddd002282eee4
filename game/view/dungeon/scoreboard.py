"""A card for each hero, the party's keys, and a boss's health."""

import math

from game.content.looks import Looks
from game.dungeon.actors import Hero
from game.dungeon.world import World
from game.engine import layout
from game.engine.canvas import Box
from game.engine.ui import TOUCH, Ui
from game.view.dungeon.numbers import DIGIT, draw_digits, rolled
from game.view.dungeon.reactions import HARM
from game.view.fitting import shortened
from game.view.palette import GOLD, NIGHT, PAPER, STONE, VERMILION

_CARD = 214, 58
_NARROWEST = 156
_GAP = 6
_LINE = 20


class Scoreboard:
    def __init__(self, world: World, looks: Looks) -> None:
        self._world, self._looks = world, looks
        self.legends: dict[int, dict[str, str]] = {}  # By player: actions and their controls.
        self._shown: dict[int, tuple[int, int]] = {}  # Health and score, by player.

    def step(self) -> None:
        for hero in self._world.heroes:
            health, score = self._counters(hero)
            self._shown[hero.player] = rolled(health, _health(hero)), rolled(score, hero.score)

    def draw(self, ui: Ui, seconds: float) -> float:
        """Returns where the cards end."""
        heroes, room = self._world.heroes, ui.canvas.width - TOUCH - 16
        columns = max(1, min(len(heroes), int(room // (_NARROWEST + _GAP))))
        width = min(_CARD[0], room / columns - _GAP)
        height = _CARD[1] + _LINE * max(map(len, self.legends.values()), default=0)
        for index, hero in enumerate(heroes):
            row, column = divmod(index, columns)
            card = Box(8 + column * (width + _GAP), 8 + row * (height + _GAP), width, height)
            self._draw_card(ui, card.copy(), hero, seconds)
        if keys := self._world.keys:
            pill = Box(8, card.bottom + _GAP, 62 + 10 * len(str(keys)), 36)
            ui.panel(pill, "night", 0.9)
            ui.canvas.picture("keep/treasure-key", pill.left + 22, pill.centery, 0.5)
            draw_digits(ui.canvas, str(keys), pill.left + 44, pill.centery, 22, GOLD)
            ui.text.append(f"Keys {keys}")
        return card.bottom

    def draw_boss(self, ui: Ui, y: float) -> None:
        for boss in self._world.bosses[:1]:
            if boss.awake:
                bar = layout.centered(ui.canvas.box, min(460, ui.canvas.width - 200), 16)
                bar.top = y + 26
                name = self._looks.monsters[boss.kind].name
                ui.label(name, bar.centerx, y + 12, 18, PAPER, outline=NIGHT)
                ui.meter(bar, boss.health / boss.full_health, VERMILION)

    def _counters(self, hero: Hero) -> tuple[int, int]:
        return self._shown.get(hero.player, (_health(hero), hero.score))

    def _draw_card(self, ui: Ui, card: Box, hero: Hero, seconds: float) -> None:
        canvas, look = ui.canvas, self._looks.heroes[hero.kind]
        health, score = self._counters(hero)
        low = hero.alive and hero.health < self._world.rules.low_health
        legend = self.legends.get(hero.player, {})
        card.height = _CARD[1] + _LINE * len(legend)
        ui.panel(card, "night", 0.92)
        if low:
            ui.panel(
                card, "primary", 0.3 + (0 if canvas.calm else 0.3 * math.sin(seconds * math.tau))
            )
        ui.text.append(f"{look.name}: health {_health(hero)}, score {hero.score}")
        body = card.inflate(-16, -10)
        for action, control in reversed(legend.items()):
            row = layout.take_bottom(body, _LINE)
            ui.label(action, layout.take_left(row, 54).left, row.centery, 16, STONE, "left")
            name = shortened(canvas, ui.reword(control), 16, row.width)
            ui.label(name, row.right, row.centery, 16, look.rgb, "right")
        if card.width > 190:
            face = layout.take_left(body, 40, 6)
            canvas.fit(f"keep/hero-{hero.kind}", face, alpha=1 if hero.alive else 0.35)
        top, bar = layout.take_top(body, 22), layout.take_top(body, 7)
        ui.icon("heart", top.left + 8, top.centery, 18, HARM if low else look.rgb)
        draw_digits(canvas, str(health), top.left + 20, top.centery, 22, PAPER)
        canvas.fill(bar.inflate(0, -2), STONE, 0.25)
        bar.width *= min(1.0, health / hero.full_health)
        canvas.fill(bar.inflate(0, -2), HARM if low else look.rgb)
        draw_digits(canvas, f"{score:06}", body.left, body.centery + 1, 16, GOLD)
        left = top.right - len(str(hero.potions)) * 18 * DIGIT
        alpha = 1 if hero.potions else 0.4
        canvas.picture("keep/treasure-potion", left - 13, top.centery, 0.36, alpha=alpha)
        draw_digits(canvas, str(hero.potions), left, top.centery, 18, PAPER)


def _health(hero: Hero) -> int:
    """Rounded down, but a living hero never shows 0."""
    return max(int(hero.alive), int(hero.health))
