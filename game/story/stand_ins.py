"""Roles for a town that has none yet, so that its drawing can be tried out."""

import re
from collections.abc import Callable
from itertools import cycle

from game.story.roles import Role, Script
from game.town.entities import Entity
from game.town.plan import Plan

GREETING = "こんにちは"
SHELVES = ("people", "street", "words")  # Where a marker's name may find its picture.
_NEIGHBOURS = ("hana", "student", "grandma", "kid", "traveller", "officer")
_SAMPLE = "ことば"
_REMARKS = {
    "npcs": f"{GREETING}！ I am standing in for “{{}}”.",
    "items": "This is the item “{}”.",
    "signs": "This is the sign “{}”. Your words will go here.",
    "triggers": "You have stepped on the trigger “{}”.",
    "exits": "This is the exit “{}”. It leads nowhere yet.",
}


def stand_ins(plan: Plan, is_art: Callable[[str], bool]) -> Script:
    """`cherry` and `cherry-2` are cherry trees. An item that names no picture is a coin."""
    things, neighbours = {}, cycle(_NEIGHBOURS)
    for name, marker in plan.markers.items():
        stem = re.sub(r"[^a-z]+", "-", name.lower()).strip("-")
        look = next(filter(is_art, (f"{shelf}/{stem}" for shelf in SHELVES)), "")
        match marker.layer:
            case "npcs" if look:
                things[name] = Role(look, talk=name)
            case "npcs":
                things[name] = Role(f"people/{next(neighbours)}", talk=name, wander=50)
            case "items" if look:
                things[name] = Role(look, size=0.6 if look.startswith("words/") else 1.0)
            case "items":
                things[name] = Role("words/coin", size=0.4, pickup="found")
            case "signs":
                things[name] = Role(text=_SAMPLE)
            case "triggers" | "exits":
                things[name] = Role(talk=name)
    return Script("", "", things=things)


def remark(entity: Entity) -> str:
    return _REMARKS[entity.home.layer].format(entity.id)
