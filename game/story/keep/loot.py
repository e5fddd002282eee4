"""What makes a fight pay: drops that fly to the hero, barrels that burst, and the war fan."""

from game.dungeon.contact import touch
from game.dungeon.entities import NOBODY, Treasure
from game.dungeon.events import GeneratorDestroyed, HeroFired, MonsterDied
from game.dungeon.geometry import TILE, length, turned, unit
from game.dungeon.shots import launch
from game.story.keep.hordes import minions, slay
from game.story.keep.plan import Script
from game.story.keep.props import Place, Prop
from game.story.keep.stage import Stage

FAN = "fan"
_PULL = 2.5 * TILE
_FAN_DEGREES = 14


def spoils(stage: Stage) -> Script:
    """Runs for the whole floor."""
    table, slain = stage.keep.spoils, 0
    while True:
        for event in stage.events:
            place = event.x, event.y
            if isinstance(event, MonsterDied):
                slain += 1
                due = [kind for kind, every in table.drops.items() if slain % every == 0]
                if due:
                    drop(stage, due[-1], place)
                if event.kind in table.bursts:
                    stage.meanwhile(_burst(stage, place, table.bursts[event.kind]))
            elif isinstance(event, GeneratorDestroyed):
                shower(stage, "gold gold gold food2", place)
            elif isinstance(event, HeroFired) and stage.has(FAN):
                _fan_out(stage, event.player)
        yield


def shower(stage: Stage, kinds: str, place: Place) -> None:
    gifts = kinds.split()
    for index, kind in enumerate(gifts):
        dx, dy = turned(0.0, -1.1 * TILE, 360 * index // len(gifts))
        drop(stage, kind, (place[0] + dx, place[1] + dy))


def drop(stage: Stage, kind: str, place: Place) -> None:
    prop = Prop(*place, f"keep/treasure-{kind}", size=0.75 if kind == "gold" else 1, flat=True)
    stage.meanwhile(_lie(stage, kind, stage.show(prop)))


def fly(stage: Stage, prop: Prop) -> Script:
    """To the hero, ever faster."""
    speed = 2.0
    while length(dx := stage.hero.x - prop.x, dy := stage.hero.y - prop.y) > speed + 6:
        way_x, way_y = unit(dx, dy)
        prop.x, prop.y, speed = prop.x + way_x * speed, prop.y + way_y * speed, speed + 0.35
        yield
    prop.ends = stage.now


def _lie(stage: Stage, kind: str, prop: Prop) -> Script:
    yield from stage.wait(0.5)
    while minions(stage) and length(stage.hero.x - prop.x, stage.hero.y - prop.y) > _PULL:
        yield from stage.wait(0.1)
    yield from fly(stage, prop)
    if kind == FAN:
        stage.grant(FAN, stage.keep.spoils.fan_seconds)
        stage.burst("sparkle", stage.here)
        stage.sound("sparkle")
    else:
        treasure = Treasure(kind, stage.dungeon.stats.treasures[kind])
        treasure.appear_at(*stage.here)
        touch(stage.dungeon, stage.hero, treasure)


def _burst(stage: Stage, place: Place, tiles: float) -> Script:
    yield from stage.wait(0.12)  # So that a chain of them ripples.
    stage.burst("blast", place, tiles)
    stage.sound("crash")
    slay(stage, place, tiles)


def _fan_out(stage: Stage, player: int) -> None:
    dungeon = stage.dungeon
    hero = dungeon.hero_of(player)
    shot = next((shot for shot in reversed(dungeon.shots) if shot.owner is hero), None)
    if hero and shot:
        for degrees in (-_FAN_DEGREES, _FAN_DEGREES):
            way = turned(shot.dx, shot.dy, degrees)
            # Unowned, or each hit would hasten the next three shots, and those the next nine.
            launch(dungeon, shot.kind, hero.x, hero.y, *way, hero).owner_id = NOBODY
