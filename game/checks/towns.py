"""Checks a town's drawing, and the town.toml beside it."""

from collections.abc import Iterator
from pathlib import Path

from game.checks.findings import Fault, Findings
from game.checks.names import Names
from game.content.library import read_script
from game.content.reading import ContentError
from game.content.town_plan import read_plan
from game.content.town_svg.drawing import Drawing, read_drawing
from game.story.conditions import CHANGES, TESTS, terms
from game.story.dialog import PLAYER
from game.story.roles import Script
from game.town.plan import Plan

_NO_ROLE = "no .toml file gives a role to"
_LISTED_LAYERS = ("npcs", "signs", "items", "triggers", "exits")


def check_town(file: Path, names: Names) -> Findings:
    return inspect_town(read_drawing(file), names)[1]


def inspect_town(drawing: Drawing, names: Names) -> tuple[Plan, Findings]:
    """The page and the command line both come here."""
    file, plan = drawing.file, read_plan(drawing, names.art)
    area = plan.walkable.size()
    if area < 1:
        raise ContentError(file, "its shapes enclose no area", "layer “walkable”")
    listed = {
        layer: [name for name, marker in plan.markers.items() if marker.layer == layer]
        for layer in _LISTED_LAYERS
    }
    warnings = [Fault(file, *warning) for warning in plan.warnings]
    if not plan.walkable.contains(*plan.start):
        warnings.append(Fault(file, "layer “start”", "it lies outside the walkable area"))
    if not (0 <= plan.start[0] <= plan.page.width and 0 <= plan.start[1] <= plan.page.height):
        cause = "it lies off the page, and the camera never leaves the page"
        warnings.append(Fault(file, "layer “start”", cause))
    beside = file.with_suffix(".toml")
    script = read_script(beside) if beside.is_file() else Script("", "", music="")
    homes = {each.at for role in script.things.values() for each in role.variants()}
    known = {*homes, *script.things}
    if idle := [f"“{name}”" for ids in listed.values() for name in ids if name not in known]:
        warnings.append(Fault(file, "", f"{_NO_ROLE} {', '.join(idle)}"))
    warnings += [Fault(beside, *fault) for fault in _unknown_names(script, plan, names)]
    view, scale = drawing.view, drawing.scale
    start = [round(at / scale + edge, 6) for at, edge in zip(plan.start, view[:2], strict=True)]
    facts = {**listed, "start": start, "walkable_area": round(area / scale**2, 6)}
    errors = _term_faults(beside, script)
    return plan, Findings("town", facts, errors, list(dict.fromkeys(warnings)))


def drawing_warnings(findings: Findings) -> list[Fault]:
    """For a drawing that travels alone: stand-ins play its markers, so it needs no roles."""
    return [fault for fault in findings.warnings if not fault.cause.startswith(_NO_ROLE)]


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
