"""Stepping on a pad sends the whole party to the next one, since they share a screen."""

from game.dungeon.actors import Hero
from game.dungeon.entities import Teleporter
from game.dungeon.events import HeroTeleported
from game.dungeon.world import World


def ride_teleporter(world: World, rider: Hero) -> None:
    pad = world.grid.fixtures[world.grid.cell_at(rider.x, rider.y)]
    if not isinstance(pad, Teleporter):
        rider.on_teleporter = False
    elif not rider.on_teleporter and (pad.to_x != pad.x or pad.to_y != pad.y):
        for hero in world.heroes:
            world.events.append(
                HeroTeleported(pad.to_x, pad.to_y, hero.player, hero.kind, hero.x, hero.y)
            )
            hero.on_teleporter = True  # Step off before it works again.
            if hero.alive:
                world.relocate(hero, pad.to_x, pad.to_y)
            else:
                hero.appear_at(pad.to_x, pad.to_y)
