"""Arcade's front door: a hero, a difficulty, and where to begin."""

from collections.abc import Callable
from functools import partial

from game.content.arcade import Stage
from game.content.help import Tip
from game.content.looks import Looks
from game.engine import layout
from game.engine.canvas import Box, Canvas
from game.engine.input import InputEvent, Press
from game.engine.targets import Targets
from game.engine.ui import Ui
from game.scenes import routes
from game.scenes.arcade.legend import legend_of
from game.scenes.arcade.levels import LevelSelect
from game.scenes.arcade.party import Party
from game.scenes.arcade.session import Session
from game.scenes.overlay import Overlay
from game.view.dungeon.hero_card import draw_hero_card, draw_player_tag
from game.view.palette import FADED
from game.view.sheet import draw_sheet
from game.view.title import draw_backdrop

_JOINING = Tip(
    "gamepad",
    "Up to four can play: friends join with {Right Shift}, or {pad A} on a pad.",
    touch="Up to four can play: each friend connects a pad to this device and presses {pad A}.",
    pad="Up to four can play: friends join with {Space}, or {pad A} on another pad.",
)
_CHOOSING = "Friends choose a hero with left and right, and leave with {Backspace} or {pad B}."


class _SharedTargets(Targets):
    """A friend's presses go to the party, where they would otherwise work the leader's menu."""

    def __init__(self, ui: Ui, party: Party) -> None:
        super().__init__(ui.theme.feedback)
        self._party = party

    def handle(self, event: InputEvent) -> bool:
        if isinstance(event, Press) and self._party.take(event):
            self._feedback("move")
            return True
        return super().handle(event)


class ArcadeMenu(Overlay):
    name = "menu"
    overlay = False

    def __init__(self, session: Session) -> None:
        super().__init__(session.game)
        self._session, self._looks = session, Looks(session.game.root)
        self.ui.targets = _SharedTargets(self.ui, session.party)
        self.ui.targets.focus = self._ways()[0][0]
        self.game.music("title")

    def close(self) -> None:
        routes.show_title(self.game)

    def update(self) -> None:
        party, used = self._session.party, self.game.input.last_used
        party.drop_unplugged()
        if used != "pad":
            party.by_touch = used == "touch"

    def draw(self, canvas: Canvas, blend: float) -> None:
        draw_backdrop(canvas, self.age)
        if self.game.stack.top is not self:
            return
        ui, session, ways = self.ui, self._session, self._ways()
        body = draw_sheet(ui, "Arcade", 820, 720 if canvas.portrait else 460, self.close)
        if body.height > 400:
            alone = len(session.party.heroes) == 1
            joining = _JOINING.worded_for(self.game.input.last_used) if alone else _CHOOSING
            joining = ui.reword(joining)
            note = layout.take_bottom(body, ui.paragraph_height(joining, body.width, 16), 8)
            ui.paragraph(joining, note, 16, FADED, "center")
        columns = 2 if canvas.portrait else len(ways)
        rows = -(-len(ways) // columns)
        boxes = layout.grid(layout.take_bottom(body, rows * 60 - 8, 10), columns, rows, 8)
        if len(ways) % columns:
            boxes[:2] = [boxes[0].union(boxes[1])]
        for index, (box, (label, press)) in enumerate(zip(boxes, ways, strict=False)):
            ui.button(box, label, press, style="button" if index else "primary", size=20)
        row = layout.centered(layout.take_bottom(body, 48, 10), 380, 48, 0)
        ui.stepper(row, "Difficulty", session.difficulty.capitalize(), self._change_difficulty)
        self._draw_heroes(body)

    def _draw_heroes(self, body: Box) -> None:
        ui, session, party = self.ui, self._session, self._session.party
        heroes, players = session.stats.heroes, {kind: n for n, kind in party.heroes.items()}
        columns = 2 if ui.canvas.portrait else len(heroes)
        cells = layout.grid(body, columns, -(-len(heroes) // columns), 8)
        for cell, kind in zip(cells, heroes, strict=False):
            look, chosen = self._looks.heroes[kind], kind in players
            face = ui.card(cell, look.name, partial(self._pick, kind), "dark" if chosen else "well")
            draw_hero_card(ui, face, kind, look, session.stats, chosen, self.age)
            if chosen and len(players) > 1:
                device = ui.reword(legend_of(party, players[kind]).device)
                draw_player_tag(ui, face, f"{players[kind] + 1}: {device}", look)

    def _ways(self) -> list[tuple[str, Callable[[], object]]]:
        session = self._session
        first = next(stage for stage in session.stages if not stage.training)
        ways: list[tuple[str, Callable[[], object]]] = [
            ("New game", partial(self._start, first)),
            ("Training", partial(self._start, session.stages[0])),
            ("Levels", lambda: self.game.stack.push(LevelSelect(session, self._start))),
        ]
        if reached := session.stage(session.save.reached):
            ways.insert(0, ("Continue", partial(self._start, reached)))
        if (run := session.last_run) and (stage := session.stage(run.level)):
            ways.append(("Last replay", partial(session.watch, stage, run)))
        return ways

    def _pick(self, kind: str) -> None:
        self._session.party.pick(kind)
        self._session.save.hero = kind
        self.ui.targets.focus = self._ways()[0][0]

    def _change_difficulty(self, step: int) -> None:
        session, names = self._session, list(self._session.stats.difficulties)
        chosen = names[(names.index(session.difficulty) + step) % len(names)]
        session.difficulty = session.save.difficulty = chosen

    def _start(self, stage: Stage) -> None:
        self._session.party.set_out()
        self._session.play(stage)
