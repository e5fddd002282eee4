"""Checks a town's drawing, and the town.toml beside it."""

from collections.abc import Iterator
from pathlib import Path

from game.checks.findings import Fault, Findings
from game.checks.names import Names
from game.checks.undrawable import undrawable
from game.content.library import read_script
from game.content.reading import ContentError
from game.content.town_plan import GEOMETRY_LAYERS, name_of, read_drawing, read_plan
from game.story.conditions import CHANGES, TESTS, terms
from game.story.dialog import PLAYER
from game.story.roles import Script
from game.town.plan import Plan

_LISTED_LAYERS = ("npcs", "signs", "items", "triggers", "exits")


def is_town(file: Path, names: Names) -> bool:
    layers = {name_of(group).lower() for group in read_drawing(file).findall("g")}
    is_art = file.resolve().is_relative_to(names.art.resolve())
    return (file.name == "town.svg" and not is_art) or not layers.isdisjoint(GEOMETRY_LAYERS)


def check_town(file: Path, names: Names) -> Findings:
    root = read_drawing(file)
    try:
        plan = read_plan(file, root, names.art)
        area = plan.walkable.size()
    except (ValueError, TypeError, IndexError, OverflowError, RecursionError) as error:
        raise ContentError(file, f"a shape or transform cannot be read ({error})") from error
    if not area:
        raise ContentError(file, "its shapes enclose no area", "layer “walkable”")
    listed = {
        layer: [name for name, marker in plan.markers.items() if marker.layer == layer]
        for layer in _LISTED_LAYERS
    }
    warnings = undrawable(file, root, also_drawn=["image"], skip=GEOMETRY_LAYERS)
    if not plan.walkable.contains(*plan.start):
        warnings.append(Fault(file, "layer “start”", "it lies outside the walkable area"))
    beside = file.with_suffix(".toml")
    script = read_script(beside) if beside.is_file() else Script("", "")
    homes = {each.at for role in script.things.values() for each in role.variants()}
    warnings += [
        Fault(file, f"layer “{layer}”", f"{beside.name} does not say what “{name}” is")
        for layer, ids in listed.items()
        for name in ids
        if name not in script.things and name not in homes
    ]
    warnings += [Fault(beside, *fault) for fault in _unknown_names(script, plan, names)]
    start = [round(side, 3) for side in plan.start]
    facts = {**listed, "start": start, "walkable_area": round(area, 3)}
    return Findings("town", facts, _term_faults(beside, script), list(dict.fromkeys(warnings)))


def _unknown_names(script: Script, plan: Plan, names: Names) -> Iterator[tuple[str, str]]:
    yield from (("music", cause) for cause in names.missing("music", script.music))
    for thing, written in script.things.items():
        variants = written.variants()
        if thing not in (PLAYER, *plan.markers) and not any(role.at for role in variants):
            yield thing, "it has no marker in the drawing, and no `at`"
        for role in variants:
            for cause in (*names.missing("look", role.look), *names.missing("node", role.talk)):
                yield thing, cause
            for spot in (role.at, role.stand):
                if spot and spot not in plan.markers:
                    yield thing, f"there is no marker “{spot}” in the drawing"
            if role.on and role.on not in script.things:
                yield thing, f"there is no thing “{role.on}” to rest on"


def _term_faults(file: Path, script: Script) -> list[Fault]:
    written = [("dull", script.dull, TESTS)] + [
        (thing, each.pickup, CHANGES)
        for thing, role in script.things.items()
        for each in role.variants()
    ]
    faults = []
    for place, text, signs in written:
        try:
            list(terms(text, signs))
        except ValueError as error:
            faults.append(Fault(file, place, str(error)))
    return faults
