"""A boss: bouts of fighting, each followed by a round of words that opens his guard."""

from collections.abc import Iterator
from dataclasses import dataclass, field

from game.dungeon import script
from game.dungeon.actors import Boss
from game.dungeon.geometry import ticks
from game.dungeon.stats import Stats
from game.story.dialog import Say
from game.story.keep.hordes import pour, slay
from game.story.keep.loot import shower
from game.story.keep.plan import Beat, Script, unknown
from game.story.keep.props import Line
from game.story.keep.rooms import CLEARING
from game.story.keep.stage import Stage

_EVERYWHERE = 40  # Tiles.


@dataclass(frozen=True)
class BossFight(Beat):
    """Each round is worth an equal share of his health, and repeats until that is gone."""

    monster: str
    who: str
    entrance: list[Line]
    waves: list[str]
    farewell: list[Line] = field(default_factory=list)
    bout: float = 15.0
    opening: float = 6.0
    guarded: str = ""
    exposed: str = "dizzy"
    guises: list[str] = field(default_factory=list)
    rounds: list[Beat] = field(default_factory=list)

    def lines(self) -> Iterator[Say]:
        yield from (Say(self.who, line.say, line.en) for line in self.entrance + self.farewell)
        for each in self.rounds:
            yield from each.lines()

    def word_ids(self) -> list[str]:
        return [word for each in self.rounds for word in each.word_ids()]

    def hordes(self) -> list[str]:
        return [self.monster, *self.waves, *(h for each in self.rounds for h in each.hordes())]

    def faults(self, stats: Stats) -> Iterator[str]:
        yield from unknown("boss", [self.monster, *self.guises], stats.phases)
        if not (self.rounds and self.waves):
            yield "a boss needs `rounds` and `waves`"
        for each in self.rounds:
            yield from each.faults(stats)

    def play(self, stage: Stage) -> Script:
        boss = script.spawn_monster_near(stage.dungeon, self.monster, *stage.room.at(0, -2))
        if not isinstance(boss, Boss):
            raise ValueError(f"{self.monster} is no boss, or has no room")
        stage.boss = boss
        boss.held = boss.shielded = True
        stage.burst("blast", (boss.x, boss.y), 4)
        stage.sound("boss-roar")
        yield from self._say(stage, boss, self.entrance)
        for index, each in enumerate(self.rounds):
            left = boss.full_health * (1 - (index + 1) / len(self.rounds))
            while boss.alive and boss.health > left:
                yield from self._bout(stage, boss, index)
                yield from each.play(stage)
                if left <= 0:
                    boss.health = 0.0
                else:
                    yield from self._exposed(stage, boss, left)
        yield from self._say(stage, boss, self.farewell)
        stage.burst("puff", (boss.x, boss.y), 6)
        shower(stage, "gold " * 12, (boss.x, boss.y))
        script.remove(stage.dungeon, boss)
        stage.boss = None
        slay(stage, stage.room.middle, _EVERYWHERE)

    def _bout(self, stage: Stage, boss: Boss, index: int) -> Script:
        boss.held = False
        stage.unpose(boss)
        if self.guarded:
            stage.pose(boss, self.guarded)
        for half in range(2):
            for guise in self.guises[2 * index + half :][:1]:
                stage.pose(boss, "", f"keep/monster-{guise}")
                stage.burst("puff", (boss.x, boss.y), 5)
                stage.sound("pop")
            stage.meanwhile(pour(stage, self.waves[min(index, len(self.waves) - 1)]))
            yield from stage.wait(self.bout / 2)
        # He takes the floor: his minions go up in smoke, so that he can be listened to in peace.
        boss.held, boss.attack, boss.warning, boss.charging = True, None, 0, 0
        stage.burst("puff", (boss.x, boss.y), 4)
        slay(stage, stage.room.middle, _EVERYWHERE)
        rostrum = stage.room.at(0, -2)
        stage.place_hero(0, CLEARING + 1)  # Clear of whatever the round sets out.
        stage.place_boss(rostrum)
        stage.burst("blast", rostrum, 5)
        stage.sound("thud")
        stage.pose(boss, "talk")
        yield from stage.wait(1)

    def _exposed(self, stage: Stage, boss: Boss, left: float) -> Script:
        boss.shielded = False
        stage.pose(boss, self.exposed)
        stage.sound("wall-break")
        for _ in range(ticks(self.opening)):
            boss.health = max(boss.health, left)
            if boss.health == left:
                break
            yield
        boss.health, boss.shielded = max(boss.health, left), True
        if boss.health == left:
            stage.burst("blast", (boss.x, boss.y), 4)
            stage.sound("boss-roar")
            shower(stage, "gold gold gold health food3 fan", (boss.x, boss.y))

    def _say(self, stage: Stage, boss: Boss, lines: list[Line]) -> Script:
        for line in lines:
            stage.pose(boss, "talk")
            yield from stage.speak(Say(self.who, line.say, line.en))
