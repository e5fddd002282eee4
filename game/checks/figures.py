"""Checks a sprite, a cut-out figure or a file of poses."""

import re
from collections.abc import Iterator
from pathlib import Path
from xml.etree.ElementTree import Element

from game.checks.findings import Fault, Findings
from game.checks.names import Names
from game.checks.undrawable import undrawable
from game.content.reading import ContentError, is_file, read_toml
from game.content.town_svg.drawing import read_drawing
from game.engine.poses import Pose, load_rig

_PIVOT = re.compile(r"\s*-?[\d.]+\s+-?[\d.]+\s*")


def is_art(file: Path) -> bool:
    return (
        "/assets/art/" in file.resolve().as_posix() or "data-rig" in read_drawing(file).root.attrib
    )


def check_picture(file: Path, names: Names) -> Findings:
    drawing = read_drawing(file)
    root, (_, _, width, height) = drawing.root, drawing.view
    errors = undrawable(drawing)
    if "viewBox" not in root.attrib:
        errors.append(Fault(file, "", "a sprite needs a viewBox"))
    size = {"width": width, "height": height}
    if not (rig := root.get("data-rig")):
        return Findings("sprite", size, errors)
    if not is_file(names.art / "poses" / f"{rig}.toml"):
        errors.append(Fault(file, "data-rig", f"there is no poses/{rig}.toml"))
    errors += [Fault(file, *fault) for fault in _part_faults(root)]
    parts = [group.get("id") for group in root.findall("g")]
    return Findings("figure", {**size, "rig": rig, "parts": parts}, errors)


def check_poses(file: Path, _: Names) -> Findings:
    read_toml(file)
    try:
        rig = load_rig(file)
    except ValueError as error:
        raise ContentError(file, str(error).removeprefix(f"{file}: ")) from error
    except (LookupError, TypeError, AttributeError) as error:
        cause = "every pose needs `seconds`, and lists of keys such as `body.turn = [0, 9]`"
        raise ContentError(file, cause) from error
    errors = [] if "idle" in rig else [Fault(file, "", "there is no pose “idle”")]
    errors += [Fault(file, name, cause) for name in rig for cause in _pose_faults(rig, name)]
    return Findings("poses", {"poses": list(rig)}, errors)


def _part_faults(root: Element) -> Iterator[tuple[str, str]]:
    groups = root.findall("g")
    parents = {group.get("id", ""): group.get("data-parent", "") for group in groups}
    if "" in parents or len(parents) < len(groups):
        yield "", "every top-level group of a figure needs an id of its own"
    for child in root:
        if child.tag not in ("g", "defs", "title", "desc", "metadata") and "}" not in child.tag:
            yield f"<{child.tag}>", "a figure draws only what is inside its parts"
    for group in groups:
        part = ancestor = group.get("id", "")
        if "transform" in group.attrib:
            yield part, "a part has no transform"
        if not _PIVOT.fullmatch(group.get("data-pivot", "0 0")):
            yield part, "data-pivot must be two numbers with a space between"
        for _ in groups:
            ancestor = parents.get(ancestor, ancestor)
        if ancestor not in ("", "root"):
            yield part, f"data-parent leads to “{ancestor}”, which is no part or is in a ring"


def _pose_faults(rig: dict[str, Pose], name: str) -> Iterator[str]:
    seconds, then, parts = rig[name]
    if not (isinstance(seconds, int | float) and seconds > 0):
        yield "seconds must be above zero"
    if then not in ("", "hold", *rig):
        yield f"there is no pose “{then}” to go on to"
    for part, channels in parts.items():
        for channel, keys in channels.items():
            if not all(isinstance(number, int | float) for key in keys for number in key):
                yield f"{part}.{channel} must be numbers"
            elif keys != sorted(keys, key=lambda key: key[0]):
                yield f"{part}.{channel} must go forward in time"
            elif channel.startswith("scale") and min(value for _, value in keys) <= 0:
                yield f"{part}.{channel} must stay above zero"
