"""A replay, shown as it was played."""

from game.content.arcade import Stage
from game.dungeon.events import Event
from game.dungeon.replay import Playback, Replay
from game.engine.canvas import Box, Canvas
from game.scenes import routes
from game.scenes.arcade.cabinet import Cabinet
from game.scenes.arcade.session import Session
from game.scenes.pause import Choice
from game.view.menu_button import draw_menu_button

_FAST = 4.0


class Watch(Cabinet):
    def __init__(self, session: Session, stage: Stage, replay: Replay) -> None:
        self._playback = Playback(replay, session.level(stage), session.stats)
        super().__init__(session, stage, self._playback.dungeon)

    def on_start(self) -> None:
        self.captions.announce(self.stage.name, "Replay")

    def advance(self) -> list[Event]:
        return self._playback.step()

    def after_tick(self, events: list[Event]) -> None:
        if self._playback.finished:
            self.game.notify(self._playback.mismatch or "That was the end of the replay.")
            routes.play_arcade(self.game)

    def pause_choices(self) -> list[Choice]:
        return [Choice("Save replay", "scroll", lambda: self.session.export(self._playback.replay))]

    def draw_controls(self, canvas: Canvas) -> None:
        draw_menu_button(self.ui, self.pause)
        box = Box(canvas.width / 2 - 90, canvas.height - 64, 180, 48)
        self.ui.button(box, "Faster" if self.pace == 1 else "Slower", self._shift, "next", "dark")

    def _shift(self) -> None:
        self.pace = _FAST if self.pace == 1 else 1.0
