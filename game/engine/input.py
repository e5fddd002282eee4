"""Keys, pads, mouse and fingers, turned into named actions and pointer events."""

import math
from typing import Literal, NamedTuple

import pygame

from game.engine.bindings import PAD, Bindings
from game.engine.ports import Typed

DIRECTIONS = {"left": (-1, 0), "right": (1, 0), "up": (0, -1), "down": (0, 1)}
MOUSE = -1  # The mouse's pointer id; fingers bring their own.
_DEAD_ZONE = 0.25
_STICK_PRESS = 0.6
_REPEAT_AFTER, _REPEAT_EVERY = 22, 6  # Steps.


class Press(NamedTuple):
    """An action began. A held direction repeats, as a key does in a text field."""

    action: str
    device: str


class Point(NamedTuple):
    """The mouse or a finger, in canvas units."""

    phase: Literal["down", "move", "up"]
    pointer: int
    x: float
    y: float


class FocusLost(NamedTuple):
    """The player went to another window."""


class Caught(NamedTuple):
    """A key or pad button went down while `Input.catching`, and did nothing else."""

    control: str


InputEvent = Press | Point | Typed | FocusLost | Caught


class Device:
    """One player's worth of controls: half of the keyboard, or a pad."""

    def __init__(self, pad: pygame.joystick.JoystickType | None = None) -> None:
        self.pad = pad
        self.held: dict[object, str] = {}  # By key or button, since two may mean one action.
        self.tapped: set[str] = set()  # Kept until a step has seen it, however brief the tap.
        self.stick = (0.0, 0.0)

    def active(self, action: str) -> bool:
        return action in self.tapped or action in self.held.values()

    def direction(self) -> tuple[float, float]:
        if self.stick != (0.0, 0.0):
            return self.stick
        return self.active("right") - self.active("left"), self.active("down") - self.active("up")


class Input:
    """Tracks every control beneath the scenes, so that no key sticks across a change."""

    def __init__(self, bindings: Bindings) -> None:
        self.bindings = bindings
        self.devices = {name: Device() for name, _ in bindings.meanings.values() if name != PAD}
        self.catching = False  # Until the scene changes.
        self.pointers: dict[int, tuple[float, float]] = {}  # Those that are down.
        self.last_used: Literal["keys", "pad", "mouse", "touch"] = "keys"
        self._repeat: Press | None = None
        self._repeat_age = 0

    @property
    def busy(self) -> bool:
        """Whether anything is being held."""
        return bool(self.pointers) or any(d.held or any(d.stick) for d in self.devices.values())

    def direction(self) -> tuple[float, float]:
        """Where all devices together point, for a lone player."""
        ways = [device.direction() for device in self.devices.values()]
        return sum(x for x, _ in ways), sum(y for _, y in ways)

    def poll(self, size: tuple[float, float], density: float) -> list[InputEvent]:
        """Take this frame's events. `size` is the canvas's, in its own units."""
        events = [self._translate(event, size, density) for event in pygame.event.get()]
        for name, device in self.devices.items():
            if device.pad:
                events += self._read_stick(name, device, device.pad)
        return [event for event in events if event is not None]

    def end_step(self) -> Press | None:
        """Forget the taps that this step saw, and return a repeat if one is due."""
        self.forget_taps()
        press = self._repeat
        device = self.devices.get(press.device) if press else None
        if not (press and device and device.active(press.action)):
            return None
        self._repeat_age += 1
        late = self._repeat_age - _REPEAT_AFTER
        return press if late >= 0 and late % _REPEAT_EVERY == 0 else None

    def forget_taps(self) -> None:
        for device in self.devices.values():
            device.tapped.clear()

    def _translate(
        self, event: pygame.Event, size: tuple[float, float], density: float
    ) -> InputEvent | None:
        match event.type:
            case pygame.KEYDOWN | pygame.KEYUP:
                return self._control(f"key {event.scancode}", event.type == pygame.KEYDOWN)
            case pygame.JOYBUTTONDOWN | pygame.JOYBUTTONUP:
                down = event.type == pygame.JOYBUTTONDOWN
                return self._control(f"{PAD} {event.button}", down, f"pad-{event.instance_id}")
            case pygame.JOYDEVICEADDED:
                pad = pygame.joystick.Joystick(event.device_index)
                self.devices[f"pad-{pad.get_instance_id()}"] = Device(pad)
            case pygame.JOYDEVICEREMOVED:
                self.devices.pop(f"pad-{event.instance_id}", None)
            # The first finger also poses as the mouse.
            case pygame.MOUSEBUTTONDOWN | pygame.MOUSEBUTTONUP | pygame.MOUSEMOTION if (
                not event.touch and getattr(event, "button", 1) == 1
            ):
                return self._point(
                    event.type, MOUSE, event.pos[0] / density, event.pos[1] / density
                )
            case pygame.FINGERDOWN | pygame.FINGERUP | pygame.FINGERMOTION:
                return self._point(
                    event.type, event.finger_id, event.x * size[0], event.y * size[1]
                )
            case pygame.WINDOWFOCUSLOST:
                self.pointers.clear()
                for device in self.devices.values():
                    device.held.clear()
                return FocusLost()
        return None

    def _control(self, control: str, down: bool, pad: str = "") -> Press | Caught | None:
        if not down:  # Wherever it is held, since it may have been rebound meanwhile.
            for name, device in self.devices.items():
                if not pad or name == pad:
                    device.held.pop(control, None)
            return None
        if self.catching:
            repeated = any(control in device.held for device in self.devices.values())
            return None if repeated else Caught(control)
        keys, action = self.bindings.meanings.get(control, ("", ""))
        return self._set(pad or keys, control, action, down) if action else None

    def _set(self, name: str, control: object, action: str, down: bool) -> Press | None:
        device = self.devices.get(name)
        if device is None or down == (control in device.held):
            return None
        if not down:
            del device.held[control]
            return None
        device.held[control] = action
        device.tapped.add(action)
        self.last_used = "pad" if device.pad else "keys"
        press = Press(action, name)
        self._repeat, self._repeat_age = (press if action in DIRECTIONS else None), 0
        return press

    def _point(self, kind: int, pointer: int, x: float, y: float) -> Point:
        if kind in (pygame.MOUSEBUTTONDOWN, pygame.FINGERDOWN):
            self.last_used = "mouse" if pointer == MOUSE else "touch"
            self.pointers[pointer] = (x, y)
            return Point("down", pointer, x, y)
        if kind in (pygame.MOUSEBUTTONUP, pygame.FINGERUP):
            self.pointers.pop(pointer, None)
            return Point("up", pointer, x, y)
        if pointer in self.pointers:
            self.pointers[pointer] = (x, y)
        return Point("move", pointer, x, y)

    def _read_stick(
        self, name: str, device: Device, pad: pygame.joystick.JoystickType
    ) -> list[Press | None]:
        """Polled, because in a browser a stick's first movement sends no event."""
        x, y = (pad.get_axis(0), pad.get_axis(1)) if pad.get_numaxes() >= 2 else (0.0, 0.0)
        if pad.get_numhats() and any(hat := pad.get_hat(0)):
            x, y = hat[0], -hat[1]
        device.stick = (x, y) if math.hypot(x, y) > _DEAD_ZONE else (0.0, 0.0)
        return [
            self._set(name, action, action, x * dx + y * dy > _STICK_PRESS)
            for action, (dx, dy) in DIRECTIONS.items()
        ]
