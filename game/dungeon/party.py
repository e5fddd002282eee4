"""Playing together: joining, dropping out, reviving, keeping close and moving on."""

from game.dungeon.actors import Hero
from game.dungeon.events import HeroJoined, HeroLeft, HeroRevived
from game.dungeon.geometry import TILE, span, ticks
from game.dungeon.options import Member
from game.dungeon.world import World


def enlist(world: World, member: Member, x: float, y: float) -> Hero:
    hero = Hero(member.kind, world.stats.heroes[member.kind], member.player)
    hero.full_health = world.rules.start_health
    hero.health = member.health if member.health > 0.0 else hero.full_health
    hero.score = member.score
    hero.potions = member.potions
    hero.facing = world.rng.rounded(0, 7)
    world.heroes.append(hero)
    world.add(hero, x, y)
    return hero


def carry_over(world: World) -> list[Member]:
    """The party for the next level. Keys stay behind; the fallen are carried out and recover."""
    return [_as_member(world, hero) for hero in world.heroes]


def join(world: World, player: int) -> None:
    """Bring a player in beside a friend, as their earlier hero or else as one not yet taken."""
    friends = world.standing()
    if not friends:
        return
    taken = [hero.kind for hero in world.heroes + world.departed]
    kinds = [kind for kind in world.stats.heroes if kind not in taken] or taken
    member = Member(kinds[0], player)
    for earlier in world.departed:
        if earlier.player == player:
            member = _as_member(world, earlier)
    world.departed = [hero for hero in world.departed if hero.player != player]
    hero = enlist(world, member, friends[0].x, friends[0].y)
    hero.on_teleporter = friends[0].on_teleporter
    world.events.append(HeroJoined(hero.x, hero.y, player, hero.kind))


def drop_out(world: World, hero: Hero) -> None:
    """Only the living may go, and never the last of them."""
    if hero.alive and len(world.standing()) > 1:
        world.remove(hero)
        world.heroes.remove(hero)
        world.departed.append(hero)
        world.events.append(HeroLeft(hero.x, hero.y, hero.player, hero.kind))


def await_revival(world: World, fallen: Hero) -> None:
    """A friend who stays close gives up to half their health to raise a fallen hero."""
    rules = world.rules
    for friend in world.standing():
        if span(friend.x - fallen.x, friend.y - fallen.y) <= rules.revive_reach * TILE:
            fallen.revival += 1
            if fallen.revival >= ticks(rules.revive_seconds):
                _revive(world, fallen, friend)
            return
    fallen.revival = 0


def leash_allows(world: World, hero: Hero, dx: float, dy: float) -> bool:
    """Heroes may not part further than one screen can show. Coming closer is always allowed."""
    for other in world.heroes:
        if other is not hero and other.alive:
            if _strains(hero.x - other.x, dx, world.rules.leash_across * TILE):
                return False
            if _strains(hero.y - other.y, dy, world.rules.leash_down * TILE):
                return False
    return True


def within_leash(world: World, one: Hero, other: Hero) -> bool:
    across, down = abs(one.x - other.x), abs(one.y - other.y)
    return across <= world.rules.leash_across * TILE and down <= world.rules.leash_down * TILE


def _strains(gap: float, step: float, limit: float) -> bool:
    return abs(gap + step) > max(limit, abs(gap))


def _revive(world: World, fallen: Hero, friend: Hero) -> None:
    fallen.health = min(friend.health / 2, world.rules.revive_health)
    friend.health -= fallen.health
    fallen.alive = True
    fallen.revival = 0
    fallen.last_healed = world.tick
    fallen.on_teleporter = friend.on_teleporter
    world.relocate(fallen, friend.x, friend.y)  # A monster may be standing where they fell.
    world.events.append(HeroRevived(fallen.x, fallen.y, fallen.player, fallen.kind))


def _as_member(world: World, hero: Hero) -> Member:
    health = hero.health if hero.health > 0.0 else world.rules.revive_health
    return Member(hero.kind, hero.player, health, hero.score, hero.potions)
