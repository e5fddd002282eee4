"""Effects that fall on the monsters."""

from game.dungeon import script
from game.dungeon.geometry import TILE, ticks, turned
from game.story.keep.hordes import minions, slay, within
from game.story.keep.magic.casting import IN_SIGHT, Cast
from game.story.keep.plan import Script
from game.story.keep.props import FALL, Prop


def blast(c: Cast) -> Script:
    c.conjure(c.at, 1.8, "rise", 1.4)
    for tiles in (2, 4, 6):
        c.blast(c.at, tiles)
        yield from c.stage.wait(0.12)


def crush(c: Cast) -> Script:
    for _ in range(c.spell.count):
        place = c.thickest()
        c.conjure(place, 3.2, "drop", 1.4)
        yield from c.stage.wait(FALL)
        c.stage.sound("thud")
        c.blast(place, 3.5)


def lure(c: Cast) -> Script:
    """All scramble for it, one gets it, and the heap goes up in ink."""
    stage = c.stage
    c.conjure(c.at, 1.5, "drop", c.spell.seconds)
    script.lure_monsters(stage.dungeon, *c.at)
    yield from stage.wait(c.spell.seconds / 2)
    for winner in within(stage, c.at, 3)[:1]:
        perch = Prop(*c.at, f"keep/monster-{winner.kind}", lift=0.9, motion="trot")
        stage.show(perch, c.spell.seconds / 2)
        stage.sound("giggle")
        script.remove(stage.dungeon, winner)
    yield from stage.wait(c.spell.seconds / 2)
    script.release_monsters(stage.dungeon)
    stage.sound("crash")
    c.blast(c.at, 3.5)


def pounce(c: Cast) -> Script:
    beast = c.conjure(c.at, 1.5, "trot", c.spell.count * 0.3 + 0.6)
    for _ in range(c.spell.count):
        x, y = c.thickest()
        dx, dy, beast.flip = (x - beast.x) / 18, (y - beast.y) / 18, x < beast.x
        for step in range(1, 19):
            beast.x, beast.y, beast.lift = beast.x + dx, beast.y + dy, step * (18 - step) / 50
            yield
        c.blast(beast.place, 1.8)


def charge(c: Cast) -> Script:
    x, y = c.thickest()
    way = -1 if x < c.stage.room.middle[0] else 1
    lanes = [(lane - (c.spell.count - 1) / 2) for lane in range(c.spell.count)]
    size = 3.0 if c.spell.count == 1 else 1.7
    herd = [
        c.conjure((x - way * (9 + abs(lane)) * TILE, y + lane * 1.8 * TILE), size, "trot", 1.9)
        for lane in lanes
    ]
    for step in range(ticks(1.9)):
        for beast in herd:
            beast.x, beast.flip = beast.x + way * 6, way < 0
            if step % 4 == 0:
                slay(c.stage, beast.place, size)
        yield


def blind(c: Cast) -> Script:
    c.conjure(c.at, 2.2, "rise", 1.6)
    c.stage.burst("ink", c.at, 7)
    slay(c.stage, c.at, 3.5)
    for monster in minions(c.stage):
        monster.think = ticks(c.spell.seconds)
        c.stage.show(Prop(0, 0, "keep/blot", lift=0.3, on=monster), c.spell.seconds)
    yield


def flood(c: Cast) -> Script:
    c.conjure(c.at, 2.2, "rise", 1.6)
    for tiles in range(2, 11, 2):
        c.stage.burst("water", c.at, tiles)
        slay(c.stage, c.at, tiles)
        yield from c.stage.wait(0.14)


def sweep(c: Cast) -> Script:
    club = c.conjure(c.at, 2, "spin", c.spell.seconds)
    dx, dy = 2.2 * TILE, 0.0
    for step in range(ticks(c.spell.seconds)):
        dx, dy = turned(dx, dy, 8)
        club.x, club.y = c.stage.hero.x + dx, c.stage.hero.y + dy
        if step % 3 == 0:
            slay(c.stage, club.place, 1.7)
        yield


def lift(c: Cast) -> Script:
    c.conjure(c.at, 1.5, "rise", 1.4)
    for monster in within(c.stage, c.at, IN_SIGHT)[: c.spell.count]:
        if monster.alive:
            place = monster.x, monster.y
            script.remove(c.stage.dungeon, monster)
            c.stage.show(Prop(*place, f"keep/monster-{monster.kind}", motion="rise"), 1.4)
            c.conjure(place, 0.8, "rise", 1.4).lift = 0.7
            yield from c.stage.wait(0.04)


def barrage(c: Cast) -> Script:
    for _ in range(c.spell.count):
        place = c.thickest()
        c.conjure(place, 2, "rise", 0.7)
        c.stage.sound("pop")
        c.blast(place, 2.4)
        yield from c.stage.wait(0.22)


def throw(c: Cast) -> Script:
    count = c.spell.count
    ways = [turned(7.0, 0.0, 360 * index // count) for index in range(count)]
    coins = [c.conjure(c.at, 0.7, "spin", 0.6) for _ in ways]
    for step in range(ticks(0.6)):
        for coin, (dx, dy) in zip(coins, ways, strict=True):
            coin.x, coin.y = coin.x + dx, coin.y + dy
            if step % 4 == 0:
                slay(c.stage, coin.place, 1)
        yield
