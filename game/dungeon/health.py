"""A hero's health going down and up."""

from game.dungeon.actors import Hero
from game.dungeon.events import HealthLow, HeroDied, HeroHealed, HeroHurt
from game.dungeon.geometry import ticks
from game.dungeon.world import Status, World


def hurt_hero(world: World, hero: Hero, damage: float, cause: str) -> None:
    amount = damage * world.difficulty.damage * world.options.damage_scale / hero.stats.armour
    if amount > 0.0 and hero.alive and world.status is Status.PLAYING:
        hero.last_hit = world.tick
        world.events.append(HeroHurt(hero.x, hero.y, hero.player, hero.kind, amount, cause))
        _lose(world, hero, amount)


def heal_hero(world: World, hero: Hero, amount: float) -> None:
    if amount > 0.0 and hero.alive:
        hero.health += amount
        hero.last_healed = world.tick
        world.events.append(HeroHealed(hero.x, hero.y, hero.player, hero.kind, amount))


def drain(world: World, hero: Hero) -> None:
    if world.options.drain and world.tick % ticks(world.rules.drain_every) == 0:
        _lose(world, hero, world.difficulty.drain)


def _lose(world: World, hero: Hero, amount: float) -> None:
    before = hero.health
    hero.health = max(before - amount, 1.0 if world.options.immortal else 0.0)
    if hero.health == 0.0:
        world.remove(hero)
        world.events.append(HeroDied(hero.x, hero.y, hero.player, hero.kind))
    elif hero.health < world.rules.low_health <= before:
        world.events.append(HealthLow(hero.x, hero.y, hero.player, hero.kind))
