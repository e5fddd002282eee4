"""Effects that help the heroes."""

from collections.abc import Callable

from game.dungeon import script
from game.dungeon.doors import unlock
from game.dungeon.entities import ENEMY_SHOTS
from game.dungeon.geometry import TILE, length, ticks, unit
from game.story.keep.magic.attacks import blast
from game.story.keep.magic.casting import Cast
from game.story.keep.plan import Script

HASTE = "haste"


def heal(c: Cast) -> Script:
    yield from blast(c)
    for hero in c.stage.dungeon.standing():
        script.heal_hero(c.stage.dungeon, hero, max(40.0, hero.full_health - hero.health))
        c.stage.burst("sparkle", (hero.x, hero.y))


def shelter(c: Cast) -> Script:
    stage = c.stage
    cover = c.conjure(c.at, 1.5, "float", c.spell.seconds)
    cover.on, cover.lift = stage.hero, 0.8
    c.blast(c.at, 3)
    for _ in range(ticks(c.spell.seconds)):
        for shot in stage.dungeon.shots:
            dx, dy = shot.x - stage.hero.x, shot.y - stage.hero.y
            if shot.moves_as == ENEMY_SHOTS and length(dx, dy) < 1.6 * TILE:
                way_x, way_y = unit(dx, dy)
                shot.dx, shot.dy = way_x * 8, way_y * 8
                stage.sound("bounce")
        yield


def open_doors(c: Cast) -> Script:
    dungeon = c.stage.dungeon
    for door in dungeon.doors:
        if not door.opens_in and c.stage.room.holds(door.x, door.y):
            dungeon.keys += 1
            unlock(dungeon, door)
    yield from blast(c)


def boon(name: str) -> Callable[[Cast], Script]:
    def grant(c: Cast) -> Script:
        c.stage.grant(name, c.spell.seconds)
        yield from blast(c)

    return grant
