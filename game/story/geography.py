"""How the towns join up. An exit is named after the town that it leads to."""

from collections.abc import Mapping
from dataclasses import dataclass


@dataclass(frozen=True)
class Place:
    """Districts lie along one road, in the order in which they are listed."""

    within: str = ""  # For an interior, its district.


@dataclass(frozen=True)
class District:
    """Where a place is on the map."""

    en: str
    x: float
    y: float
    name: str = ""


def way_to(places: Mapping[str, Place], here: str, goal: str) -> str:
    """The exit to take from one town for another."""
    if places[here].within:
        return places[here].within
    district = places[goal].within or goal
    if district == here:
        return goal
    road = [name for name, place in places.items() if not place.within]
    at = road.index(here)
    return road[at + 1 if road.index(district) > at else at - 1]
