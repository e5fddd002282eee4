"""What lasts from one Arcade level to the next."""

import random
from collections.abc import Callable
from pathlib import Path
from tempfile import TemporaryDirectory

from game.content.arcade import FOLDER, Stage, load_stages
from game.content.level import read_level
from game.content.reading import ContentError
from game.content.replay import read_replay, replay_text
from game.content.stats import read_stats
from game.dungeon.level import Level
from game.dungeon.options import Member
from game.dungeon.replay import Replay
from game.engine.records import Record
from game.scenes import routes
from game.scenes.arcade.party import Party
from game.scenes.context import Game
from game.scenes.loading import Loading

SEEDS = 2**30


class Session:
    def __init__(self, game: Game) -> None:
        self.game, self.save = game, game.profile.arcade
        self.stages = load_stages(game.root)
        self.stats = read_stats(game.root / "assets" / "dungeon.toml")
        if self.save.hero not in self.stats.heroes:
            self.save.hero = next(iter(self.stats.heroes))
        if self.save.difficulty not in self.stats.difficulties:
            self.save.difficulty = "normal"
        self.party = Party(game.input, list(self.stats.heroes), self.save.hero)
        self.difficulty = self.save.difficulty
        self.seed: int | None = None  # Else each level draws its own.
        self.custom: Level | None = None  # The player's own, in place of the shipped ones.
        self.at_once = False  # Came by a link, so no help may hold the game up.
        self.last_run: Replay | None = None
        self._record = Record(game.engine.host.store, "last-run", 1, game.notify)

    def open(self, then: Callable[[], object]) -> None:
        """Fetch what Arcade needs. A file that cannot be used gets a message and the title."""

        async def fetch() -> None:
            await self.game.assets.fetch(FOLDER, "assets/art/keep")
            self.last_run = self._parsed(str((await self._record.load()).get("text", "")))

        self.game.stack.push(Loading(self.game, fetch, lambda: self._guarded(then)))

    def stage(self, name: str) -> Stage | None:
        return next((stage for stage in self.stages if stage.id == name), None)

    def after(self, stage: Stage) -> Stage | None:
        later = [] if self.custom else self.stages[self.stages.index(stage) + 1 :]
        return later[0] if later else None

    def title_of(self, stage: Stage) -> str:
        if self.custom:
            return "Your level"
        alike = [other for other in self.stages if other.training == stage.training]
        return f"{'Training' if stage.training else 'Dungeon'} {alike.index(stage) + 1}"

    def table_for(self, players: int) -> str:
        """Where bests are kept. Friends add their points up, so they have tables of their own."""
        return self.difficulty if players == 1 else f"{self.difficulty}, {players} players"

    def level(self, stage: Stage) -> Level:
        return self.custom or read_level(stage.file(self.game.root))

    def next_seed(self) -> int:
        return random.randrange(SEEDS) if self.seed is None else self.seed

    def play(self, stage: Stage, party: list[Member] | None = None) -> None:
        from game.scenes.arcade.play import Play

        members = party or self.party.members
        self.game.engine.host.page.mark_place("arcade", "" if self.custom else stage.id)
        self._guarded(lambda: self.game.stack.reset(Play(self, stage, members)))

    def show_menu(self) -> None:
        from game.scenes.arcade.menu import ArcadeMenu

        self.custom, self.seed, self.at_once = None, None, False
        self.open(lambda: self.game.stack.reset(ArcadeMenu(self)))

    def watch(self, stage: Stage, replay: Replay) -> None:
        from game.scenes.arcade.watch import Watch

        self._guarded(lambda: self.game.stack.reset(Watch(self, stage, replay)))

    def remember(self, replay: Replay) -> None:
        if not self.custom:
            self.last_run = replay
            self.game.engine.spawn(self._record.save({"text": replay_text(replay)}))

    def export(self, replay: Replay) -> None:
        page = self.game.engine.host.page
        self.game.notify(page.offer_file(f"{replay.level}-replay.json", replay_text(replay)))

    def _guarded(self, action: Callable[[], object]) -> None:
        try:
            action()
        except ContentError as error:
            routes.show_title(self.game)
            self.game.notify(str(error))

    def _parsed(self, text: str) -> Replay | None:
        """None for no run, or one from a release with other rules."""
        with TemporaryDirectory() as folder:
            file = Path(folder, "last-run.json")
            file.write_text(text, encoding="utf-8")
            try:
                return read_replay(file, self.stats)
            except ContentError:
                return None
