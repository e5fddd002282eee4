"""A dungeon in play. Arcade and Story subclass this, and override the hooks at its end."""

from typing import Any

from game.content.cues import Cues, Sound
from game.content.looks import Looks
from game.dungeon.dungeon import Dungeon
from game.dungeon.events import Event, LevelLost, LevelWon
from game.engine.canvas import Canvas
from game.engine.events import Bus
from game.engine.input import FocusLost, InputEvent, Point, Press
from game.engine.machine import Machine
from game.engine.scene import Scene
from game.scenes import routes
from game.scenes.context import Game, GameScene
from game.scenes.dungeon.controls import Controls
from game.scenes.dungeon.run import RUN, State, Trigger
from game.scenes.loading import Loading
from game.scenes.pause import Choice, Pause
from game.view.debug import draw_dungeon_geometry
from game.view.dungeon.lens import Lens
from game.view.dungeon.sounds import Sounds
from game.view.dungeon.view import DungeonView, art_folders
from game.view.menu_button import draw_menu_button

_SMALL_SCREEN = 500  # Below this, touch controls show until a key or pad is used.


class DungeonScene(GameScene):
    """Put it on the stack, and it fetches its own art.

    To follow the game, subscribe to `bus`. To slow or stop time, set `pace`. To dress a monster or
    burst an effect, use `view`. To change the buttons, use `controls.thumbs` and `controls.bits`.
    """

    name = "dungeon"
    narrated = False
    help_topic = "keep"
    tiles_across = 13.0  # On a phone.

    def __init__(self, game: Game, dungeon: Dungeon, theme: str, music: str) -> None:
        super().__init__(game)
        self.dungeon = dungeon
        self.pace = 1.0  # Ticks a step.
        self.run: Machine[State, Trigger] = Machine(RUN, "starting")
        self.bus = Bus()
        self.looks = Looks(game.root)
        self.view = DungeonView(dungeon, theme, self.looks, self.bus, self.tiles_across)
        self.controls = Controls(game.input, dungeon)
        self.folders = list(art_folders(theme))  # Fetched before anything is drawn.
        cues = Cues(game.root / "assets" / "sounds.toml", Sound)
        self._sounds = Sounds(cues, self.bus, self.view, game.sound)
        self._music = music
        self._owed = 0.0
        self._pressed_a_key = False
        self.bus.subscribe(LevelWon, self._ended)
        self.bus.subscribe(LevelLost, self._ended)

    @property
    def controls_in_use(self) -> str:
        """As `Input.last_used`, but a phone is taken for a phone before it is touched."""
        used, canvas = self.game.input.last_used, self.ui.canvas
        small = min(canvas.width, canvas.height) < _SMALL_SCREEN
        return "touch" if small and used != "pad" and not self._pressed_a_key else used

    def explain(self, overlay: Scene) -> None:
        """Hold the game under an overlay until that closes."""
        if self.run.fire("explain"):
            self.game.stack.push(overlay)

    def pause(self) -> None:
        self.game.stack.push(Pause(self.game, self.help_topic, self.pause_choices()))

    def resume(self) -> None:
        self.controls.forget()
        self.run.fire("resume")
        if self.run.fire("fetch"):
            fetch = self.game.assets.fetch
            self.game.stack.push(Loading(self.game, lambda: fetch(*self.folders), self._begin))

    def handle(self, event: InputEvent) -> None:
        if isinstance(event, Point):
            if action := self.controls.touch(event):
                self.on_action(action)
        elif isinstance(event, Press):
            self._pressed_a_key = True
            if event.action == "menu":
                self.pause()
            elif event.action == "help":
                routes.show_help(self.game, self.help_topic)
            else:
                self.on_action(event.action)
        elif isinstance(event, FocusLost) and self.run.state == "playing":
            self.pause()

    def update(self) -> None:
        self.controls.poll()
        self._owed += self.pace
        while self._owed >= 1 and self.game.stack.top is self:
            self._owed -= 1
            events = self.advance()
            for event in events:
                self.bus.publish(event)
            self.after_tick(events)
        self.view.step()

    def draw(self, canvas: Canvas, blend: float) -> None:
        if self.run.state in ("starting", "loading"):
            return
        tick_blend = min(1.0, self._owed + blend * self.pace)
        self.view.draw(canvas, blend, tick_blend, self.draw_under, self.draw_over)
        if self.game.engine.debugging:
            draw_dungeon_geometry(canvas, self.view.camera, self.dungeon)
        self.draw_hud(canvas)
        if self.game.stack.top is self and self.run.state == "playing":
            self.draw_controls(canvas)

    def draw_controls(self, canvas: Canvas) -> None:
        self.controls.thumbs.draw(self.ui, canvas, self.controls_in_use == "touch")
        self.ui.steady(draw_menu_button, self.ui, self.pause)

    def observe(self) -> dict[str, Any]:
        players = [
            {"x": hero.x, "y": hero.y, "health": hero.health, "score": hero.score}
            for hero in self.dungeon.heroes
        ]
        return {
            "tick": self.dungeon.tick,
            "players": players,
            "monsters": len(self.dungeon.monsters),
        }

    def _begin(self) -> None:
        self.run.fire("fetched")
        self.game.audio.preload([f"sound/{name}" for name in self._sounds.names])
        self.game.music(self._music)
        self.on_start()

    def _ended(self, event: Event) -> None:
        won = isinstance(event, LevelWon)
        if self.run.fire("win" if won else "lose"):
            (self.on_won if won else self.on_lost)()

    def on_start(self) -> None:
        """The art has come, and the first tick is next."""

    def advance(self) -> list[Event]:
        """Take one tick. A recorder or a replay steps in here."""
        return self.dungeon.step(self.commands())

    def commands(self) -> list[int]:
        """The next tick's commands, by player."""
        return self.controls.take()

    def after_tick(self, events: list[Event]) -> None:
        """Run rules of your own. The events have been published."""

    def on_action(self, action: str) -> None:
        """A key, pad button or touch button went down."""

    def on_won(self) -> None:
        """The party has left by an exit."""

    def on_lost(self) -> None:
        """The last hero has fallen."""

    def pause_choices(self) -> list[Choice]:
        return []

    def draw_under(self, lens: Lens) -> None:
        """Draw in the dungeon, on the floor and beneath all that stands."""

    def draw_over(self, lens: Lens) -> None:
        """Draw in the dungeon, above everything."""

    def draw_hud(self, canvas: Canvas) -> None:
        """Draw on the screen. The menu button takes the top right corner."""
