"""After the last hero falls, or the last level is won."""

from collections.abc import Callable

from game.dungeon.replay import Replay
from game.engine import layout
from game.engine.canvas import Box, Canvas
from game.engine.cutout import draw_figure
from game.scenes.arcade.cabinet import Cabinet
from game.scenes.overlay import Overlay
from game.view.fitting import draw_fitted
from game.view.palette import GOLD, NIGHT, PAPER
from game.view.title import draw_backdrop

_FAREWELL = "The keep is silent, and the lanterns are lit again in the town below. Well fought."


class Results(Overlay):
    name = "menu"

    def __init__(self, played: Cabinet, replay: Replay, retry: Callable[[], object]) -> None:
        super().__init__(played.game)
        self._played, self._replay, self._retry = played, replay, retry

    def close(self) -> None:
        session = self._played.session
        session.party.regroup(self._played.dungeon.carry_over())
        session.show_menu()

    def draw(self, canvas: Canvas, blend: float) -> None:
        canvas.fill(canvas.box, NIGHT, 0.7)
        won = self._played.run.state == "won"
        self._draw_card("Level clear" if won else "Game over", self._played.stage.name)

    def _draw_card(self, title: str, words: str) -> None:
        ui, session, stage = self.ui, self._played.session, self._played.stage
        rows = 1 if ui.canvas.height < 400 else 2
        card = layout.centered(ui.canvas.box, 480 if rows == 2 else 680, 430, 8)
        ui.panel(card, "night", 0.94)
        body = layout.inset(card, 16)
        draw_fitted(ui, title, layout.take_top(body, 48), 38, GOLD)
        ui.paragraph(words, body, 18, PAPER, "center")
        again, menu, watch, keep = layout.grid(
            layout.take_bottom(body, 56 * rows - 6, 8), 4 // rows, rows, 6
        )
        ui.button(again, "Play again", self._retry, "play", "primary", 20)
        ui.button(menu, "Arcade menu", self.close, size=20)
        ui.button(watch, "Watch replay", lambda: session.watch(stage, self._replay), size=20)
        ui.button(keep, "Save replay", lambda: session.export(self._replay), size=20)
        if not session.custom:
            draw_fitted(ui, self._tally(), layout.take_bottom(body, 26), 18, GOLD)
        self._draw_party(body)

    def _tally(self) -> str:
        scores = [hero.score for hero in self._played.dungeon.heroes]
        record = self._played.session.save.high_score
        tally = "A new high score!" if max(scores) == record else f"High score {record:,}"
        return f"Together {sum(scores):,}. {tally}" if len(scores) > 1 else tally

    def _draw_party(self, room: Box) -> None:
        heroes, looks = self._played.dungeon.heroes, self._played.looks
        pose = "cheer" if self._played.run.state == "won" else "down"
        for cell, hero in zip(layout.grid(room, len(heroes), 1), heroes, strict=True):
            score = layout.take_bottom(cell, 30)
            self.ui.label(f"{hero.score:,}", *score.center, 22, looks.heroes[hero.kind].rgb)
            scale = min(cell.width / 125, cell.height / 115)
            art, y = f"keep/hero-{hero.kind}", cell.centery + 16 * scale
            x = cell.centerx - 14 * scale * (pose == "down")  # The fallen lie to their right.
            draw_figure(self.ui.canvas, art, x, y, scale, pose, self.age + hero.player)


class Ending(Results):
    overlay = False

    def draw(self, canvas: Canvas, blend: float) -> None:
        draw_backdrop(canvas, self.age)
        self._draw_card("The keep is free", _FAREWELL)
