"""Keyframes that move the parts of a cut-out figure. `docs/art.md` has the format."""

import math
import tomllib
from itertools import pairwise
from pathlib import Path
from typing import Any, NamedTuple

from game.engine.tween import mix, smooth

CHANNELS = ("x", "y", "turn", "scale_x", "scale_y", "alpha")

Keys = list[tuple[float, float]]  # Fraction of the pose, and value.
Matrix = tuple[float, float, float, float, float, float]  # As in SVG: a b c d e f.
IDENTITY: Matrix = (1, 0, 0, 1, 0, 0)


class Pose(NamedTuple):
    seconds: float
    then: str  # The next pose, "hold", or "" to repeat.
    parts: dict[str, dict[str, Keys]]

    def place(
        self, part: str, pivot: tuple[float, float], alpha: float, fraction: float
    ) -> tuple[Matrix, float]:
        """A part's transform and opacity, relative to its parent."""
        if part not in self.parts:
            return IDENTITY, alpha
        now = {name: _sample(keys, fraction) for name, keys in self.parts[part].items()}
        turn = math.radians(now.get("turn", 0))
        cos, sin = math.cos(turn), math.sin(turn)
        wide, tall = now.get("scale_x", 1), now.get("scale_y", 1)
        a, b, c, d = cos * wide, sin * wide, -sin * tall, cos * tall
        x, y = pivot
        e, f = x + now.get("x", 0) - a * x - c * y, y + now.get("y", 0) - b * x - d * y
        return (a, b, c, d, e, f), now.get("alpha", alpha)


def multiply(outer: Matrix, inner: Matrix) -> Matrix:
    a, b, c, d, e, f = outer
    g, h, i, j, k, m = inner
    return (
        a * g + c * h,
        b * g + d * h,
        a * i + c * j,
        b * i + d * j,
        a * k + c * m + e,
        b * k + d * m + f,
    )


def load_rig(file: Path) -> dict[str, Pose]:
    rig = {}
    for name, table in tomllib.loads(file.read_text(encoding="utf-8")).items():
        seconds, then = table.pop("seconds"), table.pop("then", "")
        if unknown := {channel for part in table.values() for channel in part} - set(CHANNELS):
            raise ValueError(f"{file}: {name}: no such channel: {', '.join(sorted(unknown))}")
        parts = {
            part: {channel: _keys(values) for channel, values in channels.items()}
            for part, channels in table.items()
        }
        rig[name] = Pose(seconds, then, parts)
    return rig


def _keys(values: list[Any]) -> Keys:
    if isinstance(values[0], list):
        return [(fraction, value) for fraction, value in values]
    return [(index / max(1, len(values) - 1), value) for index, value in enumerate(values)]


def _sample(keys: Keys, fraction: float) -> float:
    if fraction <= keys[0][0]:
        return keys[0][1]
    for (start, before), (end, after) in pairwise(keys):
        if fraction < end:
            return mix(before, after, smooth((fraction - start) / (end - start)))
    return keys[-1][1]
