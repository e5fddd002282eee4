"""A dungeon with Arcade's scoreboard, map and captions, whoever is playing it."""

from game.content.arcade import Stage
from game.dungeon.dungeon import Dungeon
from game.dungeon.geometry import ticks
from game.engine.canvas import Box, Canvas
from game.engine.tween import clamp
from game.scenes.arcade.session import Session
from game.scenes.dungeon.scene import DungeonScene
from game.view.dungeon.captions import Captions
from game.view.dungeon.minimap import Minimap
from game.view.dungeon.numbers import DIGIT, clock, draw_digits
from game.view.dungeon.scoreboard import Scoreboard
from game.view.palette import GOLD, NIGHT, PAPER

_ROOM_FOR_BOTH = 640  # On a narrower screen, a headline would run over the map.


class Cabinet(DungeonScene):
    help_topic = "arcade"

    def __init__(self, session: Session, stage: Stage, dungeon: Dungeon) -> None:
        super().__init__(session.game, dungeon, stage.theme, stage.music)
        self.session, self.stage = session, stage
        self.captions = Captions()
        self.scoreboard = Scoreboard(dungeon, self.looks)
        self._minimap = Minimap(dungeon, self.looks, self.bus)

    def update(self) -> None:
        super().update()
        self.scoreboard.step()
        self.captions.step()
        armed = any(hero.potions for hero in self.dungeon.heroes)
        self.controls.thumbs.dimmed = set() if armed else {"use"}

    def draw_hud(self, canvas: Canvas) -> None:
        leaving = self.dungeon.leaving_for / ticks(self.dungeon.rules.exit_seconds)
        if dark := max(clamp(leaving * 2 - 0.8), clamp(0.5 - self.age * 2)):
            canvas.fill(canvas.box, NIGHT, dark * 0.85)
        below = self.scoreboard.draw(self.ui, self.view.seconds)
        side = min(150, min(canvas.width, canvas.height) * 0.21)
        corner = Box(canvas.width - side - 15, max(below, 58) + 15, side, side)
        if canvas.width > _ROOM_FOR_BOTH or not self.captions.announcing:
            self._draw_record(canvas, self._minimap.draw(self.ui, corner, self.view.seconds))
        self.scoreboard.draw_boss(self.ui, below + 4)
        if self.game.stack.top is self:
            camera, heroes = self.view.camera, self.dungeon.heroes
            rows = [camera.to_screen(hero.x, hero.y)[1] for hero in heroes]
            self.captions.draw(self.ui, self.controls_in_use, below, rows)

    def _draw_record(self, canvas: Canvas, top: float) -> None:
        save = self.session.save
        color = (
            self.looks.heroes[save.high_hero].rgb if save.high_hero in self.looks.heroes else GOLD
        )
        rows = (
            ("trophy", f"{save.high_score:06}", color),
            ("clock", clock(self.dungeon.tick), PAPER),
        )
        width = len(rows[0][1]) * 16 * DIGIT + 40
        box = Box(canvas.width - width - 8, top + 5, width, 50)
        self.ui.panel(box, "night", 0.75)
        for row, (icon, digits, ink) in enumerate(rows):
            y = box.top + 15 + 20 * row
            self.ui.icon(icon, box.left + 17, y, 16, ink)
            draw_digits(canvas, digits, box.left + 30, y, 16, ink)
        self.ui.text += [self.stage.name, f"High score {save.high_score}"]
