"""The face of a clock, let into the floor of a room."""

from game.dungeon.geometry import TILE, turned
from game.story.keep.props import Place, Prop
from game.story.keep.stage import Stage

RADIUS = 4.6  # Tiles.


def lay_dial(stage: Stage) -> tuple[Prop, Prop]:
    """The face, and its hand at twelve."""
    face, hand = (
        stage.show(Prop(*stage.room.middle, f"keep/{art}", size=2 * RADIUS, flat=True))
        for art in ("dial", "dial-hand")
    )
    return face, hand


def on_dial(stage: Stage, degrees: int, tiles: float) -> Place:
    dx, dy = turned(0.0, -tiles * TILE, degrees)
    return stage.room.middle[0] + dx, stage.room.middle[1] + dy
