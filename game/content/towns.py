"""Fetches and reads everything that a town needs."""

from collections.abc import Awaitable, Callable, Iterable

from game.content.library import Library
from game.town.plan import Plan


async def load_town(library: Library, town: str, fetch: Callable[..., Awaitable[None]]) -> Plan:
    if town not in library.plans:
        library.plans[town] = await _read_town(library, town, fetch)
    return library.plans[town]


async def _read_town(library: Library, town: str, fetch: Callable[..., Awaitable[None]]) -> Plan:
    await fetch(f"levels/{town}", "libraries/svgelements")
    from game.content.town_plan import read_plan  # These import that library.
    from game.content.town_svg.drawing import read_drawing
    from game.content.town_svg.props import linked_art

    drawing = read_drawing(library.town_file(town, "svg"))
    roles = library.script(town).things.values()
    looks = [*linked_art(drawing), *(variant.look for role in roles for variant in role.variants())]
    await fetch(*art_folders(looks))
    return read_plan(drawing, library.root / "assets" / "art", trusted=True)


def art_folders(looks: Iterable[str]) -> set[str]:
    return {f"assets/art/{look.rpartition('/')[0]}" for look in looks if look}
