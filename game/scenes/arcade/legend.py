"""What each player's controls are called."""

from typing import NamedTuple

from game.scenes.arcade.party import Party
from game.scenes.dungeon.controls import LEFT_KEYS, RIGHT_KEYS


class Legend(NamedTuple):
    """Shipped names in braces, for `Ui.reword`."""

    device: str
    move: str
    fire: str
    potion: str


_WASD = "{W}{A}{S}{D}"
_KEYBOARD = Legend("Keys", f"Arrows, {_WASD}", "{Space}", "{E}")
_LEFT = Legend(_WASD, _WASD, "{Space}", "{E}")
_RIGHT = Legend("Arrows", "Arrows", "{Right Shift}", "{Enter}")
_PAD = Legend("Pad", "Stick", "{pad A}", "{pad X}")
TOUCH = Legend("Touch", "Drag", "The big button", "the small button")


def legend_of(party: Party, player: int) -> Legend:
    device = party.likely_device(player)
    if device == LEFT_KEYS:
        return TOUCH if party.by_touch else _LEFT if RIGHT_KEYS in party.seats else _KEYBOARD
    return _RIGHT if device == RIGHT_KEYS else _PAD
