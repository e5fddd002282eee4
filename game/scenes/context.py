"""What every scene can reach, and the base of every scene."""

from dataclasses import asdict
from functools import cached_property

from game.content.music import load_loops
from game.content.profile import SAVE_VERSION, Profile
from game.content.reading import structure
from game.content.settings import Settings
from game.engine.loop import Engine
from game.engine.records import Record
from game.engine.scene import Scene


class Game:
    def __init__(self, engine: Engine) -> None:
        self.engine = engine
        self.stack, self.input = engine.stack, engine.input
        self.audio, self.assets = engine.host.audio, engine.host.assets
        self.root = self.assets.root
        self.notify = engine.notices.add
        self.settings = Settings()
        self.profile = Profile()
        self._settings_record = Record(engine.host.store, "settings", SAVE_VERSION, self.notify)
        self._profile_record = Record(engine.host.store, "profile-1", SAVE_VERSION, self.notify)

    async def load(self) -> None:
        self.settings = structure(Settings, await self._settings_record.load(), "the settings")
        self.profile = Profile.from_data(await self._profile_record.load())
        self._set_volumes()

    def save(self) -> None:
        self.engine.spawn(self._profile_record.save(self.profile.to_data()))

    def save_settings(self) -> None:
        self._set_volumes()
        self.engine.spawn(self._settings_record.save(asdict(self.settings)))

    def sound(self, name: str, volume: float = 1.0) -> None:
        self.audio.effect(f"sound/{name}", volume)

    def music(self, name: str) -> None:
        """Play a piece; an empty name is silence."""
        self.audio.music(f"music/{name}" if name else None, self._loops.get(name))

    @cached_property
    def _loops(self) -> dict[str, tuple[float, float]]:
        return load_loops(self.root)

    def _set_volumes(self) -> None:
        self.audio.set_volume("effects", self.settings.effects / 10)
        self.audio.set_volume("music", self.settings.music / 10)
        self.audio.set_volume("voice", self.settings.voice / 10)


class GameScene(Scene):
    def __init__(self, game: Game) -> None:
        super().__init__(game.engine.new_ui())
        self.game = game
