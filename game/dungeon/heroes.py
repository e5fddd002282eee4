"""A hero's tick: one command, obeyed."""

from game.dungeon.actors import Hero
from game.dungeon.aiming import pick_target
from game.dungeon.commands import AIM_ASSIST, FIRE, LEAVE, POTION, direction_in
from game.dungeon.damage import damage
from game.dungeon.events import HeroFired, PotionUsed
from game.dungeon.geometry import NO_DIRECTION, TILE, UNIT_X, UNIT_Y, direction_of, span
from game.dungeon.health import drain
from game.dungeon.party import await_revival, drop_out
from game.dungeon.shots import fire
from game.dungeon.teleporters import ride_teleporter
from game.dungeon.walking import walk_hero
from game.dungeon.world import World


def update_hero(world: World, hero: Hero, command: int) -> None:
    pressed = command & ~hero.command
    hero.command = command
    if not hero.alive:
        await_revival(world, hero)
        return
    drain(world, hero)
    if command & LEAVE:
        drop_out(world, hero)
    if not hero.alive:
        return
    if hero.reload:
        hero.reload -= 1
    if pressed & POTION and hero.potions:
        _use_potion(world, hero)

    direction = direction_in(command)
    if direction != NO_DIRECTION:
        hero.facing = direction
    if command & FIRE and hero.reload == 0:
        _shoot(world, hero, command)
    if direction != NO_DIRECTION and (world.options.fire_while_moving or not command & FIRE):
        walk_hero(world, hero, direction)
        if hero.alive:
            ride_teleporter(world, hero)


def _shoot(world: World, hero: Hero, command: int) -> None:
    dx, dy = UNIT_X[hero.facing], UNIT_Y[hero.facing]
    if world.options.auto_aim or command & AIM_ASSIST:
        wish = NO_DIRECTION if world.options.auto_aim else direction_in(command)
        target = pick_target(world, hero, wish)
        if target is not None:
            dx, dy = target.x - hero.x, target.y - hero.y
            hero.facing = direction_of(dx, dy)
    fire(world, hero, hero.stats.weapon, dx, dy)
    hero.last_shot = world.tick
    world.events.append(HeroFired(hero.x, hero.y, hero.player, hero.kind))


def _use_potion(world: World, hero: Hero) -> None:
    """Magic passes through walls, and weakens by a point a tile."""
    hero.potions -= 1
    magic = hero.stats.magic
    world.events.append(PotionUsed(hero.x, hero.y, hero.player, hero.kind, magic * TILE))
    for monster in world.monsters:
        strength = magic - span(monster.x - hero.x, monster.y - hero.y) / TILE
        if strength > 0.0:
            damage(world, monster, strength, "potion", hero)
