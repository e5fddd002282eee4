"""What every scene can reach, and the base of every scene."""

import random
from collections.abc import Sequence
from dataclasses import asdict
from datetime import datetime
from functools import cached_property
from typing import TYPE_CHECKING, TypeVar

from game.content.menu_words import load_menu_words
from game.content.music import load_loops
from game.content.profile import SAVE_VERSION, Profile
from game.content.reading import ContentError
from game.content.settings import Settings
from game.engine.loop import Engine
from game.engine.records import Record
from game.engine.scene import Scene
from game.story.quests import Task, open_tasks

if TYPE_CHECKING:
    from game.content.library import Library
    from game.japanese.sentence import Piece
    from game.scenes.offline import Download
    from game.story.tutor import Tutor

T = TypeVar("T")


class Game:
    def __init__(self, engine: Engine) -> None:
        self.engine = engine
        self.stack, self.input = engine.stack, engine.input
        self.audio, self.assets = engine.host.audio, engine.host.assets
        self.root = self.assets.root
        self.notify = engine.notices.add
        self.chance = random.Random()
        self.settings = Settings()
        self.profile = Profile()
        self._menu_words = load_menu_words(self.root)
        engine.wording = self._wording
        self._settings_record = Record(engine.host.store, "settings", SAVE_VERSION, self.notify)
        self._profile_record = self._record_of(1)

    async def load(self) -> None:
        self.settings = await self._settings_record.load_as(Settings.from_data, ContentError)
        await self._load_profile()
        self._apply_settings()

    async def peek_profile(self, number: int) -> Profile:
        if number == self.settings.profile:
            return self.profile
        return await self._record_of(number).load_as(Profile.from_data, ContentError)

    async def switch_profile(self, number: int, replacement: Profile | None = None) -> None:
        """Play another profile, or put a new one in its place."""
        if number != self.settings.profile:
            await self._profile_record.save(self.profile.to_data())
            self.settings.profile = number
            self.save_settings()
            await self._load_profile()
        if replacement:
            self._adopt(replacement)
            await self._profile_record.save(replacement.to_data())

    def save(self) -> None:
        self.engine.spawn(self._profile_record.save(self.profile.to_data()))

    def save_settings(self) -> None:
        self._apply_settings()
        self.engine.spawn(self._settings_record.save(asdict(self.settings)))

    def sound(self, name: str, volume: float = 1.0) -> None:
        self.audio.effect(f"sound/{name}", volume)

    def music(self, name: str) -> None:
        """Play a piece; an empty name is silence."""
        self.audio.music(f"music/{name}" if name else None, self._loops.get(name))

    # The story's parts are imported on first use, so that the title screen need not wait.
    @cached_property
    def library(self) -> "Library":
        from game.content.library import Library

        return Library(self.root, self.profile.words)

    @cached_property
    def tutor(self) -> "Tutor":
        from game.story.tutor import Tutor

        return Tutor(self.library.lexicon, self.library.grammar, self.profile.memory, self.now)

    @property
    def tasks(self) -> list[Task]:
        """The open quests, in story order."""
        return list(open_tasks(self.library.quests.values(), self.profile.story.variables))

    @property
    def task(self) -> Task | None:
        return next(iter(self.tasks), None)

    @cached_property
    def download(self) -> "Download":
        from game.scenes.offline import Download

        assert self.engine.host.offline
        return Download(self, self.engine.host.offline)

    def now(self) -> datetime:
        return datetime.now().astimezone()

    def aid(self, piece: "Piece") -> str:
        """What to print above a piece of Japanese, for this player."""
        return self.tutor.aid(piece, self.settings.romaji, self.settings.furigana)

    def test_aid(self, piece: "Piece") -> str:
        """The same, where reading it is being tested."""
        return self.tutor.aid(piece, self.settings.romaji, self.settings.furigana, testing=True)

    def shuffled(self, things: Sequence[T]) -> list[T]:
        return self.chance.sample(things, len(things))

    @cached_property
    def _loops(self) -> dict[str, tuple[float, float]]:
        return load_loops(self.root)

    def _record_of(self, profile: int) -> Record:
        def overtaken() -> None:
            from game.scenes import routes  # Which is built on this module.

            routes.catch_up(self, self._load_profile)

        store = self.engine.host.store
        return Record(store, f"profile-{profile}", SAVE_VERSION, self.notify, overtaken)

    async def _load_profile(self) -> None:
        record = self._record_of(self.settings.profile)
        self._adopt(await record.load_as(Profile.from_data, ContentError))
        self._profile_record = record
        if self.profile.memory.is_ahead_of(self.now()):
            self.notify(
                "This device's clock is behind your save. Nothing is lost; reviews may come early."
            )

    def _adopt(self, profile: Profile) -> None:
        self.profile = profile
        vars(self).pop("tutor", None)  # It holds the old profile's memory.
        vars(self).pop("library", None)  # And this the words of its lists.
        if profile.words:
            from game.scenes.lists.glyphs import want_glyphs

            want_glyphs(self, "".join(text for row in profile.words.values() for text in row))

    def _wording(self, label: str) -> str:
        entry = self._menu_words.get(label)
        return entry.text if entry and self.profile.memory.knows(f"word:{entry.word}") else label

    def _apply_settings(self) -> None:
        self.audio.set_volume("effects", self.settings.effects / 10)
        self.audio.set_volume("music", self.settings.music / 10)
        self.audio.set_volume("voice", self.settings.voice / 10)
        self.input.bindings.adopt(self.settings.controls)
        engine, motion = self.engine, self.settings.motion
        engine.magnify = self.settings.text_size / 100
        engine.calm = engine.host.page.prefers_calm() if motion == "auto" else motion == "off"


class GameScene(Scene):
    def __init__(self, game: Game) -> None:
        super().__init__(game.engine.new_ui())
        self.game = game
