"""A town being walked in."""

import math
import random
from typing import NamedTuple

from game.town.area import Point
from game.town.entities import FORESHORTENING, PLAYER, Entity, Figure, Position
from game.town.paths import Pathfinder
from game.town.plan import Marker, Plan

WALK, RUN, STROLL = 4.6, 5.6, 1.1  # Units a step.
TALKING_DISTANCE = 84
REACH = 125
_TOUCH = 38
_FARTHEST_FRONT = 450  # Nothing is dealt with from farther to one side.


class Met(NamedTuple):
    """The player has stepped into an entity's area, touched it, or come over to it."""

    entity: Entity


class Town:
    def __init__(self, plan: Plan, start: Point | None = None) -> None:
        self.plan = plan
        self.tick = 0  # Steps of play.
        self.clock = 0  # Steps of play and of staging.
        x, y = plan.walkable.nearest(*(start or plan.start)) or plan.start
        self.player = Entity(PLAYER, Position(x, y), Marker("start", x, y), Figure("people/player"))
        self.entities = {PLAYER: self.player}
        self.errand: Entity | None = None  # Whom the player is walking over to.
        self._paths = Pathfinder(plan.walkable)
        self._chance = random.Random(0)
        self._areas = [(name, each.area) for name, each in plan.markers.items() if each.area]
        self._inside = self._areas_underfoot()
        self._fronts: dict[Point, Point] = {}

    def locate(self, name: str) -> Point | None:
        place = (
            self.entities[name].position if name in self.entities else self.plan.markers.get(name)
        )
        return (place.x, place.y) if place else None

    def place(self, name: str, home: str, left: bool) -> Entity | None:
        """Add an entity, or send one that is here already to a new home."""
        marker = self.plan.markers.get(home)
        entity = self.entities.get(name)
        if marker and entity is None:
            entity = self.entities[name] = Entity(name, Position(marker.x, marker.y, left), marker)
        elif marker and entity and entity.home is not marker:
            entity.home = marker
            self.send(entity, (marker.x, marker.y))
        return entity

    def send(self, entity: Entity, goal: Point, speed: float = RUN) -> None:
        """Stage a walk, which may end where the player's own feet could not go."""
        position = entity.position
        if entity.figure and position.point != goal:
            position.route = [*self._paths.route(position.point, goal), goal]
            position.speed, entity.gesture = speed, None
        else:
            position.x, position.y = goal

    def walk_to(self, goal: Point) -> None:
        position = self.player.position
        position.route, position.speed = self._paths.route(position.point, goal), WALK
        self.errand = None

    def approach(self, entity: Entity) -> None:
        self.walk_to(self.beside(entity, self.player.position.point))
        entity.position.route = [] if entity.position.speed == STROLL else entity.position.route
        self.errand = entity

    def beside(self, entity: Entity, coming_from: Point) -> Point:
        """Where to stand to deal with an entity."""
        x, y = entity.position.point
        if entity.talker and (spot := self.plan.markers.get(entity.talker.stand)):
            return spot.x, spot.y
        if entity.pickup or entity.figure is None:
            return x, y
        side = math.copysign(TALKING_DISTANCE, coming_from[0] - x)
        places = [(x + side, y + 8), (x - side, y + 8), (x + side / 2, y + 50)]
        return next((place for place in places if self.plan.walkable.contains(*place)), (x, y + 40))

    def within_reach(self) -> Entity | None:
        """Whom a press of the talk button would be meant for."""
        x = self.player.position.x
        around = (e for e in self.entities.values() if abs(e.position.x - x) < _FARTHEST_FRONT)
        near = [(self._distance(e), e.id) for e in around if e.answers]
        distance, name = min(near, default=(math.inf, ""))
        return self.entities[name] if distance < REACH else None

    def front_of(self, point: Point) -> Point:
        """The nearest ground."""
        if point not in self._fronts:
            self._fronts[point] = self.plan.walkable.nearest(*point) or point
        return self._fronts[point]

    def step(self, dx: float, dy: float) -> Met | None:
        """One step of play, with the player pushing in a direction or not at all."""
        self.tick += 1
        position = self.player.position
        if dx or dy:
            position.route, self.errand = [], None
        self._wander()
        self.animate()
        if dx or dy:
            stride = WALK / max(1.0, math.hypot(dx, dy))
            push = dx * stride, dy * stride * FORESHORTENING
            position.move_to(*self.plan.walkable.slide(*position.point, *push))
            position.face(*push)
        entity = self._meeting()
        if entity and not entity.pickup:
            position.route, self.errand = [], None
        return Met(entity) if entity else None

    def animate(self) -> None:
        """One step in which people only finish the walks that they are on."""
        self.clock += 1
        for entity in self.entities.values():
            if entity.position.route or entity.position.moved != (0, 0):
                entity.position.follow_route()

    def end_scene(self) -> None:
        """After a dialog, everyone drops their act and goes home."""
        self._inside = self._areas_underfoot()
        for entity in self.entities.values():
            entity.gesture = None
            home = entity.home.x, entity.home.y
            if entity is not self.player and math.dist(entity.position.point, home) > entity.wander:
                self.send(entity, home, WALK)

    def _meeting(self) -> Entity | None:
        position = self.player.position
        before, self._inside = self._inside, self._areas_underfoot()
        entered = self._inside - before
        for entity in self.entities.values():
            if entered and entity.talker and entity.id in entered and not self._is_passing(entity):
                return entity
            if entity.pickup and position.distance(entity.position.point) < _TOUCH:
                return entity
        if self.errand and not position.route:
            entity, self.errand = self.errand, None
            return entity if entity.id in self.entities else None
        return None

    def _is_passing(self, entity: Entity) -> bool:
        """The shortest way to somewhere else may cross a doorstep."""
        route = self.player.position.route
        if entity.home.layer != "exits" or entity is self.errand or not route:
            return False
        return entity.position.distance(route[-1]) > 2 * REACH

    def _areas_underfoot(self) -> set[str]:
        here = self.player.position.point
        return {name for name, area in self._areas if area.contains(*here)}

    def _distance(self, entity: Entity) -> float:
        """To an entity, or to the ground before it if it is out of reach, as a roof sign is."""
        point = entity.position.point
        if entity.position.route or entity.wander:
            return self.player.position.distance(point)
        # People come before the signs and things around them.
        handicap = 0 if entity.talker else 30
        stand = self.locate(entity.talker.stand) if entity.talker else None
        places = [self.front_of(point), stand or point]
        return min(map(self.player.position.distance, places)) + handicap

    def _wander(self) -> None:
        for entity in self.entities.values():
            position = entity.position
            if not entity.wander or position.route or self._chance.random() > 1 / 240:
                continue
            if entity is self.errand or self.player.position.distance(position.point) < REACH:
                continue
            x = entity.home.x + self._chance.uniform(-0.8, 0.8) * entity.wander
            y = entity.home.y + self._chance.uniform(-0.5, 0.5) * entity.wander
            if self.plan.walkable.contains(x, y) and self.plan.walkable.sees(
                position.point, (x, y)
            ):
                position.route, position.speed = [(x, y)], STROLL
