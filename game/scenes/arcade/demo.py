"""The replay that plays behind the title menu when it is left alone."""

from game.content.arcade import load_stages
from game.content.level import read_level
from game.content.looks import Looks
from game.content.replay import read_replay
from game.content.stats import read_stats
from game.dungeon.replay import Playback
from game.engine.canvas import Canvas
from game.engine.events import Bus
from game.engine.tween import clamp
from game.scenes.context import Game
from game.view.dungeon.view import DungeonView, art_folders
from game.view.palette import NIGHT

FOLDER = "levels/demo"
_DIMMING = 0.3
_MENU_ROOM = 280  # Dungeon pixels kept in view to the party's left, where the menu stands.


class Demo:
    def __init__(self, game: Game, playback: Playback, theme: str) -> None:
        self.playback = playback
        self._bus = Bus()
        self._view = DungeonView(playback.dungeon, theme, Looks(game.root), self._bus, 12)

    @classmethod
    async def fetch(cls, game: Game) -> "Demo":
        await game.assets.fetch(FOLDER)
        stats = read_stats(game.root / "assets" / "dungeon.toml")
        replay = read_replay(game.root / FOLDER / "replay.json", stats)
        level = read_level(game.root / FOLDER / f"{replay.level}.png")
        themes = {stage.id: stage.theme for stage in load_stages(game.root)}
        theme = themes.get(replay.level, "cellar")
        await game.assets.fetch(*art_folders(theme))
        return cls(game, Playback(replay, level, stats), theme)

    def step(self) -> None:
        for event in self.playback.step():
            self._bus.publish(event)
        self._view.step()

    def draw(self, canvas: Canvas, blend: float) -> None:
        leader = self.playback.dungeon.heroes[0]
        self._view.framing.also_show = (
            [] if canvas.portrait else [(leader.x - _MENU_ROOM, leader.y)]
        )
        self._view.draw(canvas, blend, blend, lambda _: None, lambda _: None)
        canvas.fill(canvas.box, NIGHT, clamp(1 - self._view.seconds, _DIMMING))
