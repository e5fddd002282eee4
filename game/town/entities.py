"""An entity is a position with a bag of small components."""

import math
from dataclasses import dataclass, field
from typing import Literal, NamedTuple

from game.town.area import Point
from game.town.plan import Marker

PLAYER = "player"
FORESHORTENING = 0.7  # Walking up the screen covers more ground than walking across it.


Tag = Literal["auto", "above", "on", "below"]  # Where a label's tiles hang.


class Figure(NamedTuple):
    look: str
    pose: str = "idle"
    size: float = 1.0
    grey: bool = False
    on: str = ""


class Gesture(NamedTuple):
    """A pose, or a pictured thought, that a dialog has called for."""

    name: str
    since: int


class Label(NamedTuple):
    text: str
    meaning: str
    tag: Tag = "auto"


class Talker(NamedTuple):
    node: str
    stand: str


class Pickup(NamedTuple):
    change: str


@dataclass
class Position:
    x: float
    y: float
    left: bool = False
    away: bool = False  # Seen from behind.
    route: list[Point] = field(default_factory=list)
    speed: float = 0.0
    moved: Point = (0.0, 0.0)  # In the last step.

    @property
    def point(self) -> Point:
        return self.x, self.y

    def distance(self, point: Point) -> float:
        return math.hypot(point[0] - self.x, (point[1] - self.y) / FORESHORTENING)

    def face(self, dx: float, dy: float) -> None:
        if abs(dx) > abs(dy) * 0.2:
            self.left = dx < 0
        self.away = dy < -abs(dx) * 0.3

    def move_to(self, x: float, y: float) -> None:
        self.moved = x - self.x, y - self.y
        self.x, self.y = x, y

    def follow_route(self) -> None:
        x, y = self.point
        stride = self.speed
        while self.route and stride > 0:
            goal_x, goal_y = self.route[0]
            length = math.hypot(goal_x - x, (goal_y - y) / FORESHORTENING)
            share = min(1.0, stride / length) if length else 1.0
            x, y, stride = x + (goal_x - x) * share, y + (goal_y - y) * share, stride - length
            if share == 1:
                self.route.pop(0)
        self.move_to(x, y)
        if any(self.moved):
            self.face(*self.moved)


@dataclass
class Entity:
    id: str
    position: Position
    home: Marker
    figure: Figure | None = None
    changed_at: int = -10_000  # When the figure last changed.
    gesture: Gesture | None = None
    thought: Gesture | None = None
    label: Label | None = None
    talker: Talker | None = None
    pickup: Pickup | None = None
    wander: float = 0

    @property
    def answers(self) -> bool:
        """Whether the player can talk to it or read it."""
        return self.id != PLAYER and self.home.area is None and bool(self.talker or self.label)
