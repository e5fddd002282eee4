"""Shots fly straight until they hit something; lobs fly over everything and burst."""

from game.dungeon.actors import Actor, Hero, Monster, Shot
from game.dungeon.damage import can_be_shot, damage
from game.dungeon.entities import ENEMY_SHOTS, HERO_SHOTS, NOBODY, Entity
from game.dungeon.events import ShotHit, ShotLanded
from game.dungeon.geometry import TICKS_PER_SECOND, TILE, length, ticks, unit
from game.dungeon.health import hurt_hero
from game.dungeon.world import World


def launch(
    world: World, weapon: str, x: float, y: float, dx: float, dy: float, owner: Actor | None
) -> Shot:
    """Shoot from (x, y) along (dx, dy). A lob comes down at the end of that offset."""
    spares = world.spare_shots[weapon]
    shot = spares.pop() if spares else Shot(weapon, world.stats.weapons[weapon])
    shot.owner = owner
    shot.owner_id = NOBODY if owner is None else owner.id
    shot.moves_as = HERO_SHOTS if isinstance(owner, Hero) else ENEMY_SHOTS
    shot.age = 0
    shot.target_x, shot.target_y = x + dx, y + dy
    if shot.flight:
        shot.dx, shot.dy = dx / shot.flight, dy / shot.flight
    else:
        step = shot.weapon.speed / TICKS_PER_SECOND
        way_x, way_y = unit(dx, dy)
        shot.dx, shot.dy = way_x * step, way_y * step
    world.add(shot, x, y)
    world.shots.append(shot)
    return shot


def fire(world: World, owner: Actor, weapon: str, dx: float, dy: float) -> None:
    shot = launch(world, weapon, owner.x, owner.y, dx, dy, owner)
    owner.reload = ticks(shot.weapon.reload)


def update_shots(world: World) -> None:
    flying: list[Shot] = []
    for shot in world.shots:
        shot.previous_x, shot.previous_y = shot.x, shot.y
        shot.x += shot.dx
        shot.y += shot.dy
        shot.age += 1
        if not shot.flight:
            target = world.grid.blocker(shot, shot.x, shot.y)
            if target is not None:
                _hit(world, shot, target)
        elif shot.age == shot.flight:
            _land(world, shot)
        if shot.alive:
            flying.append(shot)
        else:
            world.spare_shots[shot.kind].append(shot)
    world.shots = flying


def _hit(world: World, shot: Shot, target: Entity) -> None:
    shot.alive = False
    world.events.append(ShotHit(shot.x, shot.y, shot.id, shot.kind))
    owner = shot.owner
    if owner is not None and owner.id == shot.owner_id:  # Else the object has been reused.
        owner.reload = max(0, owner.reload - ticks(shot.weapon.reload) // 2)
    if isinstance(target, Hero):
        hurt_hero(world, target, shot.weapon.damage, shot.kind)
    elif can_be_shot(target):
        if isinstance(owner, Hero):
            damage(world, target, shot.weapon.damage, "shot", owner)
        elif isinstance(target, Monster):
            damage(world, target, world.rules.friendly_fire, "friendly fire", None)


def _land(world: World, shot: Shot) -> None:
    shot.alive = False
    radius = shot.weapon.blast * TILE
    world.events.append(ShotLanded(shot.x, shot.y, shot.id, shot.kind, radius))
    for hero in world.heroes:
        if length(hero.x - shot.x, hero.y - shot.y) <= radius:
            hurt_hero(world, hero, shot.weapon.damage, shot.kind)
