"""A drawing made of named parts, and where those parts are in a pose."""

from functools import cached_property
from xml.etree.ElementTree import Element

from game.engine import svg
from game.engine.poses import IDENTITY, Matrix, Pose, multiply

POSE_RATE = 30  # Distinct placements a second.


class Part:
    def __init__(self, group: Element) -> None:
        x, y = map(float, group.get("data-pivot", "0 0").split())
        self.pivot = x, y
        self.parent = group.get("data-parent", "" if group.get("id") == "shadow" else "root")
        self.alpha = 0.0 if group.get("data-hidden") else 1.0
        self._group = group

    @cached_property
    def body(self) -> str:
        body = svg.markup([self._group])
        self._group.clear()  # Its elements take several times the room of their text.
        return body


Moment = tuple[str, int]  # A pose, and which of its placements.
Placement = list[tuple[str, Matrix, float]]  # Visible parts, back to front, with opacity.


class Figure:
    def __init__(self, root: Element, poses: dict[str, Pose]) -> None:
        self.bounds = svg.view_box(root)
        self.poses = poses
        self.definitions = svg.markup(root.findall("defs"))
        self.parts = {group.attrib["id"]: Part(group) for group in root.findall("g")}

    def moment(self, pose: str, seconds: float) -> Moment:
        """Where it has got `seconds` after a pose began, following it into whatever comes next."""
        pose = pose if pose in self.poses else "idle"
        length, then, _ = self.poses[pose]
        if seconds >= length and then not in ("", "hold"):
            return self.moment(then, seconds - length)
        seconds = min(seconds, length) if then else seconds % length
        return pose, round(seconds * POSE_RATE)

    def flattened(self, pose: str, seconds: float) -> str:
        """One moment of a pose as plain markup, for crowds that cannot afford a draw per part."""
        return self.definitions + "".join(
            f'<g transform="matrix({" ".join(f"{n:.4f}" for n in matrix)})" opacity="{alpha:.2f}">'
            f"{self.parts[name].body}</g>"
            for name, matrix, alpha in self.at(self.moment(pose, seconds))
        )

    def at(self, moment: Moment) -> Placement:
        pose = self.poses[moment[0]]
        fraction = moment[1] / POSE_RATE / pose.seconds
        placed = {"": (IDENTITY, 1.0), "root": pose.place("root", (0, 0), 1, fraction)}

        def place(name: str) -> tuple[Matrix, float]:
            if name not in placed:
                part = self.parts[name]
                outer, outer_alpha = place(part.parent)
                inner, alpha = pose.place(name, part.pivot, part.alpha, fraction)
                matrix = outer if inner is IDENTITY else multiply(outer, inner)
                placed[name] = matrix, outer_alpha * alpha
            return placed[name]

        return [(name, *placed[name]) for name in self.parts if place(name)[1] > 0.01]
