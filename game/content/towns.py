"""Fetches and reads everything that a town needs."""

from collections.abc import Awaitable, Callable

from game.content.library import Library
from game.content.town_plan import linked_art, read_drawing, read_plan
from game.town.plan import Plan


async def load_town(library: Library, town: str, fetch: Callable[..., Awaitable[None]]) -> Plan:
    await fetch(f"levels/{town}")
    file = library.town_file(town, "svg")
    drawing = read_drawing(file)
    roles = library.script(town).things.values()
    looks = [*linked_art(drawing), *(variant.look for role in roles for variant in role.variants())]
    await fetch(*{f"assets/art/{look.rpartition('/')[0]}" for look in looks if look})
    return read_plan(file, drawing, library.root / "assets" / "art")
