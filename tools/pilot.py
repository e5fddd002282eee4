"""Plays the story in a real page, knowing only what `window.kotoba.state()` tells."""

from collections.abc import Callable
from contextlib import suppress

from tools.player import Player, State

_ARROWS = (("ArrowLeft", "ArrowRight"), ("ArrowUp", "ArrowDown"))
_SLACK = 9
_STICK, _FIRE = 0, 1  # Fingers.


def labels(state: State) -> list[str]:
    return [target["label"] for target in state["targets"]]


def read_on(player: Player, until: str) -> None:
    """Turn the pages of a dialog until a target with this label appears."""
    _turn_pages(player, lambda state: until in labels(state), until)


def answer(player: Player, *choices: str) -> None:
    """Read on to each choice in turn, and make it."""
    for choice in choices:
        read_on(player, choice)
        player.choose(choice)


def read_until(player: Player, scene: str) -> None:
    """Turn the pages of a dialog until this scene is on top."""
    _turn_pages(player, lambda state: state["scenes"][-1] == scene, scene)


def _turn_pages(player: Player, done: Callable[[State], bool], what: str) -> None:
    def waiting(state: State) -> bool:
        # The player's own lines go on by themselves, so a press there could land on the next.
        return done(state) or ("Next" in labels(state) and "You" not in state["text"])

    while not done(player.wait_until(waiting, what)):
        player.press("Space")


class Steering:
    """Pushes in a direction by arrow keys, or by a thumb on the floating stick."""

    def __init__(self, player: Player) -> None:
        self.player, self.touching = player, False
        self.held: set[str] = set()

    def follow(self, state: State) -> None:
        """One move on a floor: the open puzzle's right answer, or else a step along the way."""
        if puzzle := state["puzzle"]:
            self.rest()
            for label in puzzle["right"]:
                self.player.choose(label)
                self.player.wait_until(lambda now: not now.get("walking"))
            self.player.wait_frames(4)
        else:
            hero = state["players"][0]
            self.push(state["way"][0] - hero["x"], state["way"][1] - hero["y"], fire=True)

    def push(self, dx: float, dy: float, fire: bool = False) -> None:
        if self.player.device.touch:
            self._thumbs(dx, dy)
            return
        keys = {"Space"} if fire else set()
        keys |= {
            pair[way > 0] for pair, way in zip(_ARROWS, (dx, dy), strict=True) if abs(way) > _SLACK
        }
        keyboard = self.player.page.keyboard
        for key in sorted(self.held ^ keys):
            (keyboard.down if key in keys else keyboard.up)(key)
        self.held = keys
        self.player.wait_frames(1)

    def rest(self) -> None:
        if not self.player.device.touch:
            self.push(0, 0)
        elif self.touching:
            for finger in (_STICK, _FIRE):
                with suppress(KeyError):
                    self.player.lift(finger)
            self.touching = False

    def _thumbs(self, dx: float, dy: float) -> None:
        x, y = 90, self.player.device.height - 130
        if not self.touching:
            self.touching = True
            self.player.touch(_STICK, (x, y))
            if button := next(
                (t for t in self.player.state()["targets"] if t["label"] == "Fire"), None
            ):
                self.player.touch(_FIRE, (button["x"], button["y"]))
        reach = max(abs(dx), abs(dy), 24)
        self.player.touch(_STICK, (x + 40 * dx / reach, y + 40 * dy / reach))


def fight_through(player: Player) -> int:
    """Play a floor to its end. Returns the most monsters that were about at once."""
    steering, most = Steering(player), 0
    while "dungeon" in (state := player.state())["scenes"]:
        most = max(most, state["monsters"])
        steering.follow(state)
    steering.rest()
    return most
