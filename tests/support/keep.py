"""Plays a floor of the keep on a Desk, by real input, knowing only what an observer is told."""

_KEYS = (("A", "D"), ("W", "S"))
_SLACK = 7


def play_floor(desk, wrong_first=False, until=None, seconds=1200):
    """Play until the floor is over, or `until(state)`. Returns how many answers were given."""
    held, answers = set(), 0
    for _ in range(seconds * 12):
        state = desk.state
        if "dungeon" not in state["scenes"] or (until and until(state)):
            _hold(desk, held, set())
            return answers
        if state["puzzle"]:
            _hold(desk, held, set())
            answers += answer(desk, wrong_first and not state["puzzle"]["misses"])
        else:
            _hold(desk, held, _keys_for(state))
            desk.hurry(5 if state["monsters"] else 3)
    raise AssertionError(f"the floor is not over after {seconds} s: {desk.state}")


def answer(desk, wrongly=False):
    """Tap the targets that answer the open puzzle. False if a fall cut it short."""
    desk.frame(0)
    puzzle = desk.state["puzzle"]
    labels = puzzle["wrong"][0] if wrongly and puzzle["wrong"] else puzzle["right"]
    if not labels:  # The answer is to wait.
        desk.until(lambda: not desk.state.get("puzzle"), hurrying=True)
    for label in labels:
        desk.until(lambda: label in desk.labels or not desk.state.get("puzzle"))  # noqa: B023
        if not desk.state.get("puzzle"):
            return False
        desk.click(label)
        desk.until(lambda: not desk.state.get("walking"), hurrying=True)
        desk.frame(3)
    return True


def _keys_for(state):
    hero = state["players"][0]
    foes = state["monsters"] + state["generators"]
    keys = {"SPACE"} if foes or state["goal"] != [hero["x"], hero["y"]] else set()
    for (less, more), here, there in zip(_KEYS, (hero["x"], hero["y"]), state["way"], strict=True):
        if abs(there - here) > _SLACK:
            keys.add(more if there > here else less)
    return keys


def _hold(desk, held, keys):
    for key in sorted(held ^ keys):
        desk.key(key, key in keys)
    held.clear()
    held.update(keys)
