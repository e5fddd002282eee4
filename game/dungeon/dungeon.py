"""One level in play. Commands go in, events come out, and the same inputs give the same game."""

from collections.abc import Sequence

from game.dungeon.commands import FIRE, IDLE, MAX_PLAYERS
from game.dungeon.doors import update_doors
from game.dungeon.events import Event, LevelStarted
from game.dungeon.exits import update_ending
from game.dungeon.generators import replace_the_dead, update_generators
from game.dungeon.geometry import centre
from game.dungeon.heroes import update_hero
from game.dungeon.level import Level
from game.dungeon.monsters import update_monsters
from game.dungeon.options import Member, Options
from game.dungeon.party import carry_over, enlist, join
from game.dungeon.shots import update_shots
from game.dungeon.spawning import populate
from game.dungeon.stats import Stats
from game.dungeon.world import Status, World


class Dungeon(World):
    """Read its lists to draw it (see `World`). Change it only by `step` or through `script`."""

    def __init__(
        self,
        level: Level,
        stats: Stats,
        party: Sequence[Member],
        seed: int = 0,
        options: Options | None = None,
    ) -> None:
        super().__init__(level, stats, seed, options or Options())
        players = {member.player for member in party if 0 <= member.player < MAX_PLAYERS}
        if not party or len(players) != len(party):
            raise ValueError(f"a party is 1 to {MAX_PLAYERS} heroes, each with its own player")
        self.party = tuple(party)  # As it was at the start.
        x, y = centre(level.start[0]), centre(level.start[1])
        for member in party:
            enlist(self, member, x, y)
        populate(self)
        self.events.append(LevelStarted(x, y))

    def step(self, commands: Sequence[int]) -> list[Event]:
        """Advance a sixtieth of a second. `commands[n]` is player n's; a missing one is idle."""
        self.tick += 1
        for hero in self.heroes:
            hero.previous_x, hero.previous_y = hero.x, hero.y
        for player in range(MAX_PLAYERS):
            if self.status is Status.PLAYING:
                self._obey(player, commands[player] if player < len(commands) else IDLE)
        update_shots(self)
        update_monsters(self)
        update_generators(self)
        replace_the_dead(self)
        update_doors(self)
        update_ending(self)
        self.sweep()
        events, self.events = self.events, []
        return events

    def carry_over(self) -> list[Member]:
        """The party to start the next level with."""
        return carry_over(self)

    def _obey(self, player: int, command: int) -> None:
        hero = self.hero_of(player)
        if hero is not None:
            update_hero(self, hero, command)
        elif command & FIRE and self.options.joining:
            join(self, player)
