"""Which key or pad button does what, and what each is called."""

import re
import tomllib
from collections.abc import Mapping
from pathlib import Path

import pygame

PAD = "pad"
ESCAPE = f"key {pygame.KSCAN_ESCAPE}"


class Bindings:
    """A control is `key SCANCODE` or `pad BUTTON`: keys go by position, not by letter.

    Controls only ever trade places, and Escape never does, so no action can be left without one.
    """

    def __init__(self, file: Path, pad_layout: str) -> None:
        table = tomllib.loads(file.read_text(encoding="utf-8"))
        self._shipped = {
            f"key {getattr(pygame, f'KSCAN_{key}')}": (device, action)
            for device, actions in table["keyboard"].items()
            for action, keys in actions.items()
            for key in keys
        } | {
            f"{PAD} {button}": (PAD, action)
            for action, buttons in table["pad"][pad_layout].items()
            for button in buttons
        }
        self._names: dict[str, str] = {
            f"key {code}": table["key-names"].get(name[6:], name[6:].replace("_", " ").title())
            for name, code in vars(pygame).items()
            if name.startswith("KSCAN_")
        } | {f"{PAD} {n}": name for n, name in enumerate(table["pad-names"][pad_layout])}
        self.adopt({})

    def adopt(self, moved: Mapping[str, str]) -> None:
        """`moved` leads from shipped controls to the player's. One that loses any is ignored."""
        meanings = {moved.get(control, control): does for control, does in self._shipped.items()}
        sound = len(meanings) == len(self._shipped) and all(
            old != ESCAPE and re.fullmatch(rf"{re.escape(old[:3])} \d+", new)
            for old, new in moved.items()
        )
        self.moved = dict(moved) if sound else {}
        self._reworded: dict[str, str] = {}
        self.meanings = meanings if sound else self._shipped  # Each a device and an action.

    def control_for(self, device: str, action: str) -> str | None:
        return next((c for c, does in self.meanings.items() if does == (device, action)), None)

    def swap(self, one: str, other: str) -> None:
        trade = {one: other, other: one}
        places = {control: self.moved.get(control, control) for control in self._shipped}
        moved = {control: trade.get(place, place) for control, place in places.items()}
        self.adopt({control: place for control, place in moved.items() if control != place})

    def name(self, control: str) -> str:
        return self._names.get(control, control.capitalize())

    def reword(self, text: str) -> str:
        """Name today's control wherever a shipped one is in braces: `{Space}` or `{pad A}`."""

        def current(match: re.Match[str]) -> str:
            kind = match[1] or "key"
            shipped = (c for c in self._shipped if c.startswith(kind) and self.name(c) == match[2])
            control = next(shipped)
            return self.name(self.moved.get(control, control))

        if "{" in text and text not in self._reworded:
            self._reworded[text] = re.sub(r"\{(?:(pad) )?([^}]+)\}", current, text)
        return self._reworded.get(text, text)
