"""What the floor was for. It lies in the middle of the room until it is picked up."""

from dataclasses import dataclass

from game.dungeon.geometry import TILE, length
from game.story.keep.plan import Beat, Floor, Script
from game.story.keep.props import Prop
from game.story.keep.stage import Stage
from game.story.progress import Variables

POWER = "power-"  # With a word's id, the story variable that holds its power.


@dataclass(frozen=True)
class Prize(Beat):
    art: str
    lettered: str = ""
    power: str = ""

    def word_ids(self) -> list[str]:
        return self.power.split()

    def play(self, stage: Stage) -> Script:
        x, y = stage.goal = stage.room.middle
        prize = stage.show(Prop(x, y, self.art, lettered=self.lettered, size=1.2, motion="float"))
        stage.sound("sparkle")
        yield from stage.wait(1)
        while length(stage.hero.x - x, stage.hero.y - y) > 1.3 * TILE:
            if stage.now % 50 == 0:
                stage.burst("sparkle", (x, y))
            yield
        stage.goal, prize.on, prize.lift = None, stage.hero, 1.7
        stage.pose(stage.hero, "cheer")
        stage.sound("fanfare")
        for _ in range(4):
            stage.burst("sparkle", stage.here, 4)
            yield from stage.wait(0.6)


def grant_powers(floor: Floor, variables: Variables) -> None:
    """Keep for good whatever words a floor's prizes bestow."""
    for beat in floor.beats():
        if isinstance(beat, Prize) and beat.power:
            variables[POWER + beat.power] = 1
