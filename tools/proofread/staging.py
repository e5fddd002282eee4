"""Whoever and whatever a step names is in the town where it is played."""

from collections.abc import Iterator

from game.story import dialog
from game.story.dialog import PLAYER, Step
from game.story.progress import Progress
from tools.proofread.content import Content


def staging_faults(content: Content, progress: Progress, step: Step) -> Iterator[str]:
    town = progress.town
    things = content.library.script(town).things
    actors, pose, places = [], "", []
    match step:
        case dialog.Say(who=who):
            actors, pose = [who] if who in things else [], step.pose
        case dialog.Act():
            actors, pose, places = step.act.split(), step.pose, [step.walk, step.face]
        case dialog.Touch(place) | dialog.Look(place) | dialog.Effect(at=place):
            places = [place]
        case dialog.Travel(to, spot) if to in content.plans:
            if spot and spot not in content.plans[to].markers:
                yield f"there is no spot “{spot}” in {to}"
    for actor in actors:
        if actor in things:
            look = things[actor].now(progress.variables).look
        elif actor == PLAYER:
            look = content.library.cast[PLAYER].figure
        else:
            yield f"there is no thing “{actor}” in {town}"
            continue
        if look and content.lacks_pose(look, pose):
            yield f"there is no pose “{pose}” for {look}"
    for place in places:
        if place not in ("", PLAYER) and place not in things | content.plans[town].markers:
            yield f"there is no thing or spot “{place}” in {town}"
