"""What can be pressed on one screen, and how keys, pads and pointers reach it."""

from collections.abc import Callable
from itertools import count
from typing import Literal, NamedTuple

from game.engine.canvas import Box
from game.engine.input import DIRECTIONS, MOUSE, FocusLost, InputEvent, Point, Press

CONFIRM = ("fire", "use")


class Target(NamedTuple):
    box: Box
    label: str
    press: Callable[[], object]
    focusable: bool = True  # False leaves it to pointers, where the keys are busy walking.
    adjust: Callable[[int], object] | None = None  # Takes left and right, as a slider does.
    passive: bool = False  # Only listed for observers: the scene follows the pointer itself.


class Targets:
    """Declared afresh on each drawing; input acts on what the player last saw."""

    def __init__(self, feedback: Callable[[Literal["move", "confirm"]], object]) -> None:
        self.all: list[Target] = []
        self.focus = ""  # By label, so that it stays put while neighbours come and go.
        self._feedback = feedback
        self._held: dict[int, str] = {}

    @property
    def state(self) -> tuple[str, ...]:
        """All that changes how a target looks."""
        return self.focus, *self._held.values()

    def add(self, target: Target) -> None:
        self.all.append(target)

    def unique(self, label: str) -> str:
        """The label, numbered if the screen has it already."""
        taken = [target.label for target in self.all]
        if label not in taken:
            return label
        return next(name for number in count(2) if (name := f"{label} ({number})") not in taken)

    def held(self, label: str) -> bool:
        """Of the target that is about to be added."""
        return bool(self._held) and self.unique(label) in self._held.values()

    def settle(self) -> None:
        """After a drawing: if what had the focus is gone, the first target takes it."""
        labels = [target.label for target in self.all if target.focusable]
        if self.focus not in labels:
            self.focus = labels[0] if labels else ""

    def handle(self, event: InputEvent) -> bool:
        """Return whether the event was used up."""
        if isinstance(event, Point):
            return self._point(event)
        if isinstance(event, FocusLost):
            self._held.clear()
        focused = next((t for t in self.all if t.focusable and t.label == self.focus), None)
        if focused is None or not isinstance(event, Press):
            return False
        if event.action in CONFIRM:
            self._press(focused)
        elif event.action in ("left", "right") and focused.adjust:
            focused.adjust(DIRECTIONS[event.action][0])
            self._feedback("move")
        elif event.action in DIRECTIONS:
            self._move(focused, *DIRECTIONS[event.action])
        else:
            return False
        return True

    def _point(self, event: Point) -> bool:
        active = (target for target in reversed(self.all) if not target.passive)
        under = next((t for t in active if t.box.collidepoint(event.x, event.y)), None)
        if under and under.focusable and (event.phase == "down" or event.pointer == MOUSE):
            self.focus = under.label
        if event.phase == "down":
            self._held.pop(event.pointer, None)
            if under:
                self._held[event.pointer] = under.label
        used = event.pointer in self._held
        if event.phase == "up":
            began_on = self._held.pop(event.pointer, None)
            if under and under.label == began_on:
                self._press(under)
        return used

    def _press(self, target: Target) -> None:
        self.all = []  # The screen may change: nothing more can be pressed until it is seen.
        self._feedback("confirm")
        target.press()

    def _move(self, origin: Target, dx: int, dy: int) -> None:
        """Go to the nearest target that way; at an edge, come round from the other side."""

        def cost(target: Target) -> tuple[bool, float]:
            x, y = target.box.centerx - origin.box.centerx, target.box.centery - origin.box.centery
            reach = (origin.box.w + target.box.w if dy else origin.box.h + target.box.h) / 2
            ahead, aside = x * dx + y * dy, abs(x * dy + y * dx)
            return ahead < 4, ahead + aside * (0.01 if aside < reach - 1 else 3)

        others = [t for t in self.all if t.focusable and t.label != origin.label]
        if origin.adjust and any(abs(t.box.centery - origin.box.centery) < 4 for t in others):
            # Left and right are taken, so up and down must lead to its neighbours too.
            order = sorted([origin, *others], key=lambda t: (round(t.box.centery), t.box.left))
            self.focus = order[(order.index(origin) + dy) % len(order)].label
            self._feedback("move")
        elif others:
            self.focus = min(others, key=cost).label
            self._feedback("move")
