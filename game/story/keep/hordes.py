"""Crowds of monsters, written as `imp*12 grunt*4 lantern`."""

from game.dungeon import script
from game.dungeon.actors import Boss, Monster
from game.dungeon.geometry import TILE, length
from game.story.keep.plan import Script
from game.story.keep.props import Place
from game.story.keep.stage import Stage

_BREATHING_ROOM = 4 * TILE
_MOST_ALIVE = 120


def muster(horde: str) -> list[str]:
    """One kind for each monster. Raises ValueError for a bad count."""
    parts = (part.partition("*") for part in horde.split())
    counts = [(kind, int(count or 1)) for kind, _, count in parts]
    if not all(0 < count <= _MOST_ALIVE for _, count in counts):
        raise ValueError(f"a horde has 1 to {_MOST_ALIVE} of each kind")
    return [kind for kind, count in counts for _ in range(count)]


def kinds_ahead(stage: Stage) -> list[str]:
    """The monsters from this room on, in the order in which the floor names them."""
    rooms = stage.keep.floor.rooms[stage.room.number - 1 :]
    named = (kind for room in rooms for beat in room for h in beat.hordes() for kind in muster(h))
    return list(dict.fromkeys(named))


def minions(stage: Stage) -> list[Monster]:
    return [m for m in stage.dungeon.monsters if m.alive and not isinstance(m, Boss)]


def within(stage: Stage, place: Place, tiles: float) -> list[Monster]:
    """The minions near a place, nearest first."""
    found = [(length(m.x - place[0], m.y - place[1]), m.id, m) for m in minions(stage)]
    return [monster for far, _, monster in sorted(found) if far <= tiles * TILE]


def slay(stage: Stage, place: Place, tiles: float) -> None:
    """Bosses are spared: only understanding opens their guard."""
    bosses = [(boss, boss.shielded) for boss in stage.dungeon.bosses]
    for boss, _ in bosses:
        boss.shielded = True
    script.slay_monsters(stage.dungeon, *place, tiles * TILE, stage.hero)
    for boss, shielded in bosses:
        boss.shielded = shielded


def pour(stage: Stage, horde: str, source: Place | None = None) -> Script:
    """Let a horde in, from one place or else from the dens that are not beside the hero."""
    x, y = stage.here
    far = [den for den in stage.room.dens if length(den[0] - x, den[1] - y) > _BREATHING_ROOM]
    dens = [source] if source else stage.shuffled(far or stage.room.dens)
    for index, kind in enumerate(stage.shuffled(muster(horde))):
        den = dens[index % len(dens)]
        if index < len(dens):
            stage.burst("puff", den, 3)
        if len(stage.dungeon.monsters) < _MOST_ALIVE:
            script.spawn_monster_near(stage.dungeon, kind, *den)
        yield from stage.wait(0.035)


def thinned(stage: Stage, left: int = 0) -> Script:
    """Wait until no generator stands and only so many minions do."""
    while stage.dungeon.generators or len(minions(stage)) > left:
        yield


def punish(stage: Stage, horde: str, source: Place | None = None) -> Script:
    """Let a penalty in, and wait until the correction has gone and the room is calm again."""
    yield from pour(stage, horde, source)
    while stage.correction or stage.line:
        yield
    yield from thinned(stage, 2)
