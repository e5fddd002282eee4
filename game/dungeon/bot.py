"""A player made of code. It only reads the dungeon, and answers with an ordinary command."""

from typing import Final

from game.dungeon.actors import Boss, Hero
from game.dungeon.aiming import pick_target
from game.dungeon.bot_dodging import safest
from game.dungeon.bot_errands import next_errand
from game.dungeon.bot_routes import Routes
from game.dungeon.commands import AIM_ASSIST, FIRE, IDLE, POTION, steer, walk
from game.dungeon.entities import Entity
from game.dungeon.geometry import NO_DIRECTION, TILE, heading, span
from game.dungeon.world import Status, World

_RETHINK: Final = 90  # Ticks.
_LOOK_AROUND: Final = 6
_STAND: Final = 30  # After a shot at a boss in range. Against anything else it keeps moving.
_PATIENCE: Final = 300
_DASH: Final = 150
_TOO_CLOSE: Final = 4 * TILE
_BOSS_DISTANCE: Final = 7 * TILE
_CROWD: Final = 14
_ARRIVED: Final = 4.0  # Near enough to a tile's middle to be touching no other tile.


class Bot:
    """Left alone it finishes the level. With a `goal` it fights its way there and stays.

    A `companion` follows another hero, and leaves doors, teleporters and exits to them.
    """

    def __init__(self, player: int = 0, companion: bool = False) -> None:
        self.player = player
        self.companion = companion
        self.goal: tuple[float, float] | None = None
        self._errand: Entity | None = None
        self._path: list[int] = []
        self._path_goal = -1
        self._rethink_at = 0
        self._stand_until = 0
        self._frustration = 0
        self._reckless_until = 0

    def command(self, world: World) -> int:
        hero = world.hero_of(self.player)
        if hero is None:
            return FIRE
        if not hero.alive or world.status is not Status.PLAYING:
            return IDLE
        if hero.potions and world.tick % _LOOK_AROUND == 0 and _needs_magic(world, hero):
            return POTION
        # Tapping fire roots it for one tick a shot. It looks for a target only every other tick.
        if hero.reload <= 1 and world.tick % 2 == 0:
            target = pick_target(world, hero, NO_DIRECTION)
            if target is not None:
                dx, dy = target.x - hero.x, target.y - hero.y
                if isinstance(target, Boss) and span(dx, dy) < _BOSS_DISTANCE:
                    self._stand_until = world.tick + _STAND
                return steer(dx, dy) | FIRE | AIM_ASSIST
        wish = NO_DIRECTION if world.tick < self._stand_until else self._way(world, hero)
        return walk(self._dodge(world, hero, wish))

    def _dodge(self, world: World, hero: Hero, wish: int) -> int:
        """Steady fire could turn it back for ever, so after too much dodging it runs through."""
        if world.tick < self._reckless_until:
            return wish
        direction = safest(world, hero, wish)
        turned_back = direction != wish and wish != NO_DIRECTION
        self._frustration = max(0, self._frustration + (4 if turned_back else -1))
        if self._frustration > _PATIENCE:
            self._frustration = 0
            self._reckless_until = world.tick + _DASH
        return direction

    def _way(self, world: World, hero: Hero) -> int:
        grid = world.grid
        place, slack = self._place_to_be(world, hero)
        goal = -1
        if place is not None:
            dx, dy = place[0] - hero.x, place[1] - hero.y
            goal = grid.cell_at(place[0], place[1])
            if span(dx, dy) <= slack:
                return NO_DIRECTION
            if goal == grid.cell_at(hero.x, hero.y):
                return heading(dx, dy, hero.step * 0.6)
        if self._path and self._off_next_tile(world, hero) <= _ARRIVED:
            self._path.pop()
            if not self._path:
                self._rethink_at = 0
        if self._plan_is_stale(world, hero, goal):
            self._plan(world, hero, goal)
        if not self._path:
            return NO_DIRECTION
        cell = self._path[-1]
        return heading(grid.x_of(cell) - hero.x, grid.y_of(cell) - hero.y, hero.step * 0.6)

    def _place_to_be(self, world: World, hero: Hero) -> tuple[tuple[float, float] | None, float]:
        """Where it is needed, if anywhere, and how near is near enough."""
        if self.goal is not None:
            return world.grid.inside(self.goal[0], self.goal[1]), _ARRIVED
        for friend in world.heroes:
            if not friend.alive and hero.health > world.rules.low_health:
                return (friend.x, friend.y), world.rules.revive_reach * TILE / 2
        for friend in world.standing():
            if self.companion and friend is not hero:
                return (friend.x, friend.y), 1.5 * TILE
        return None, 0.0

    def _off_next_tile(self, world: World, hero: Hero) -> float:
        cell = self._path[-1]
        return span(world.grid.x_of(cell) - hero.x, world.grid.y_of(cell) - hero.y)

    def _plan_is_stale(self, world: World, hero: Hero, goal: int) -> bool:
        return (
            world.tick >= self._rethink_at
            or goal != self._path_goal
            or (self._errand is not None and not self._errand.alive)
            or (len(self._path) > 0 and self._off_next_tile(world, hero) > 1.6 * TILE)
        )

    def _plan(self, world: World, hero: Hero, goal: int) -> None:
        self._rethink_at = world.tick + _RETHINK
        self._path_goal = goal
        if goal < 0:
            self._errand, self._path = next_errand(world, hero, self._errand)
        else:
            start = world.grid.cell_at(hero.x, hero.y)
            routes = Routes(world.grid, start, frozenset(), True, not self.companion, goal)
            self._errand, self._path = None, routes.path_to(goal)


def _needs_magic(world: World, hero: Hero) -> bool:
    """For a crowd, or for something that nothing else can hurt."""
    crowd = 0
    for monster in world.monsters:
        distance = span(monster.x - hero.x, monster.y - hero.y)
        if distance < _TOO_CLOSE and not monster.shielded:
            crowd += 1 if monster.stats.hurt_by_shots or distance > 2 * TILE else _CROWD
    return crowd >= (_CROWD // 3 if hero.health < world.rules.low_health else _CROWD)
