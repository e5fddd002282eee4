"""How a level ends. One hero reaching an exit takes the whole party out."""

from game.dungeon.actors import Hero
from game.dungeon.entities import Exit
from game.dungeon.events import ExitReached, ExitsUnlocked, LevelLost, LevelWon
from game.dungeon.geometry import ticks
from game.dungeon.health import heal_hero
from game.dungeon.world import Status, World


def take_exit(world: World, finder: Hero, way_out: Exit) -> None:
    world.status = Status.LEAVING
    world.exit_taken = way_out
    world.events.append(ExitReached(way_out.x, way_out.y, finder.player, finder.kind))
    for hero in world.standing():
        hero.score += world.options.exit_bonus
        if hero.health < world.rules.start_health:
            heal_hero(world, hero, world.rules.exit_health)


def unlock_exits(world: World) -> None:
    if world.exits_locked:
        world.exits_locked = False
        for way_out in world.exits:
            world.events.append(ExitsUnlocked(way_out.x, way_out.y))


def update_ending(world: World) -> None:
    hero = world.heroes[0]
    if world.status is Status.LEAVING:
        if world.options.final_level or world.leaving_for == ticks(world.rules.exit_seconds):
            world.status = Status.WON
            world.events.append(LevelWon(hero.x, hero.y))
        else:
            world.leaving_for += 1
    elif world.status is Status.PLAYING and not world.standing():
        world.status = Status.LOST
        world.events.append(LevelLost(hero.x, hero.y))
