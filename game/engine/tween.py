"""Values that ease from one number to another over time."""

from collections.abc import Callable

STEP = 1 / 60  # Seconds in one simulation step.

Ease = Callable[[float], float]


def linear(t: float) -> float:
    return t


def smooth(t: float) -> float:
    return t * t * (3 - 2 * t)


def settle(t: float) -> float:
    return 1 - (1 - t) ** 3


def overshoot(t: float) -> float:
    return 1 + 2.7 * (t - 1) ** 3 + 1.7 * (t - 1) ** 2


def clamp(value: float, low: float = 0.0, high: float = 1.0) -> float:
    return max(low, min(high, value))


def mix(start: float, end: float, t: float) -> float:
    return start + (end - start) * t


class Tween:
    """A number on its way somewhere. Its owner calls `step` once per simulation step."""

    def __init__(self, value: float = 0.0) -> None:
        self.value = self.goal = self._start = value
        self._elapsed = self._seconds = 0.0
        self._ease: Ease = smooth

    def to(self, goal: float, seconds: float, ease: Ease = smooth) -> "Tween":
        self._start, self.goal = self.value, goal
        self._elapsed, self._seconds, self._ease = 0.0, max(seconds, STEP), ease
        return self

    @property
    def done(self) -> bool:
        return self._elapsed >= self._seconds

    def step(self) -> None:
        if not self.done:
            self._elapsed += STEP
            self.value = mix(
                self._start, self.goal, self._ease(clamp(self._elapsed / self._seconds))
            )
