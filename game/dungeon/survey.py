"""What a level holds, and whether it can be finished."""

from game.dungeon.level import Level
from game.dungeon.palette import CLASSIC_MONSTERS, TREASURES


def summary(level: Level) -> dict[str, object]:
    """Counts for `kotoba-keep check`. Pieces beyond the classic ones appear only if present."""
    counts: dict[str, object] = {
        "width": level.width,
        "height": level.height,
        "walls": len([piece for piece in level.pieces if piece.family == "wall"]),
        "doors": len(level.find("door")),
        "exits": len(level.find("exit")),
        "starts": len(level.find("start")),
        "monsters": _by_kind(level, "monster", CLASSIC_MONSTERS),
        "generators": _by_kind(level, "generator", CLASSIC_MONSTERS),
        "treasures": _by_kind(level, "treasure", TREASURES),
        "exit_reachable": exit_reachable(level),
    }
    for family in ("teleporter", "breakable", "gate", "mark"):
        if found := level.find(family):
            counts[family + "s"] = len(found)
    return counts


def exit_reachable(level: Level) -> bool:
    """Whether an exit can be reached with every door, gate and breakable wall out of the way."""
    links = level.teleporter_links()
    seen = {level.start}
    pending = [level.start]
    while pending:
        x, y = pending.pop()
        if level.family_at(x, y) == "exit":
            return True
        for place in ((x - 1, y), (x + 1, y), (x, y - 1), (x, y + 1), links.get((x, y), (x, y))):
            if place not in seen and level.is_floor(place[0], place[1]):
                seen.add(place)
                pending.append(place)
    return False


def _by_kind(level: Level, family: str, always: tuple[str, ...]) -> dict[str, int]:
    counts = dict.fromkeys(always, 0)
    for placed in level.find(family):
        counts[placed.piece.kind] = counts.get(placed.piece.kind, 0) + 1
    return counts
