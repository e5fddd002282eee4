"""What happens when a hero walks into something."""

from game.dungeon.actors import Hero
from game.dungeon.damage import can_be_struck, damage
from game.dungeon.doors import unlock
from game.dungeon.entities import Door, Entity, Exit, Gate, Obstacle, Treasure
from game.dungeon.events import HeroBlocked, TreasureCollected
from game.dungeon.exits import take_exit
from game.dungeon.geometry import TICKS_PER_SECOND
from game.dungeon.health import heal_hero, hurt_hero
from game.dungeon.world import World


def touch(world: World, hero: Hero, thing: Entity) -> None:
    if can_be_struck(thing):
        damage(world, thing, hero.stats.melee / TICKS_PER_SECOND, "melee", hero)
    elif isinstance(thing, Treasure):
        _collect(world, hero, thing)
    elif isinstance(thing, Door) and thing.opens_in:
        return
    elif isinstance(thing, Door) and world.keys:
        unlock(world, thing)
    elif isinstance(thing, Exit) and not world.exits_locked:
        take_exit(world, hero, thing)
    elif isinstance(thing, (Door, Exit, Gate, Obstacle)):
        world.events.append(
            HeroBlocked(thing.x, thing.y, hero.player, hero.kind, thing.id, thing.kind)
        )


def _collect(world: World, hero: Hero, treasure: Treasure) -> None:
    gift = treasure.stats
    world.remove(treasure)
    world.events.append(
        TreasureCollected(
            treasure.x, treasure.y, hero.player, hero.kind, treasure.id, treasure.kind, gift.score
        )
    )
    world.keys += gift.keys
    hero.potions += gift.potions
    hero.score += gift.score
    heal_hero(world, hero, gift.health)
    if world.options.scale_to_party:  # Else whoever walks behind starves.
        for friend in world.standing():
            if friend is not hero:
                heal_hero(world, friend, gift.health * world.rules.friend_helping)
    hurt_hero(world, hero, gift.damage, treasure.kind)
