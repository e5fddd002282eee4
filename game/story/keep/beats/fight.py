"""Waves of monsters, each arriving as the last runs thin."""

from collections.abc import Iterator
from dataclasses import dataclass, field

from game.dungeon import script
from game.dungeon.stats import Stats
from game.story.keep.hordes import minions, muster, pour, thinned
from game.story.keep.loot import FAN, shower
from game.story.keep.plan import Beat, Script, unknown
from game.story.keep.stage import Stage


@dataclass(frozen=True)
class Fight(Beat):
    waves: list[str] = field(default_factory=list)
    generators: str = ""
    gift: str = ""
    reward: str = ""
    power: str = ""

    def word_ids(self) -> list[str]:
        return self.power.split()

    def hordes(self) -> list[str]:
        return [*self.waves, self.generators]

    def faults(self, stats: Stats) -> Iterator[str]:
        yield from unknown("generator", muster(self.generators), stats.generators)
        yield from unknown(
            "treasure", f"{self.gift} {self.reward}".split(), [*stats.treasures, FAN]
        )

    def play(self, stage: Stage) -> Script:
        shower(stage, self.gift, stage.room.middle)
        stage.advised = self.power
        dens = stage.shuffled(stage.room.dens)
        for index, kind in enumerate(muster(self.generators)):
            script.spawn_generator(stage.dungeon, kind, *dens[index % len(dens)])
            stage.burst("puff", dens[index % len(dens)], 3)
        for wave in self.waves:
            yield from stage.wait(0.7)
            stage.sound("growl")
            yield from pour(stage, wave)
            stragglers = len(muster(wave)) // 6 + 4 * len(stage.dungeon.generators)
            while len(minions(stage)) > stragglers:
                yield
        yield from thinned(stage)
        stage.advised = ""
        shower(stage, self.reward, stage.room.middle)
        yield from stage.wait(0.8)
