"""Plays the game in a page as a person does: by keys, mouse and fingers, reading the screen."""

import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any, NamedTuple, Self

from playwright.sync_api import Browser, ConsoleMessage, Request

State = dict[str, Any]
Point = tuple[float, float]

PATIENCE = 60.0  # Seconds. Only a failure waits this long.
# For `Player.python`: names the running game.
FIND_GAME = """
import gc, json
from game.scenes import routes
from game.scenes.context import Game
game = next(thing for thing in gc.get_objects() if isinstance(thing, Game))
"""
AFTER_FRAMES = f"""(count) => new Promise(async (done, fail) => {{
    const timer = setTimeout(fail, {PATIENCE * 1000}, new Error("the page has no frames"));
    while (count--) await new Promise(requestAnimationFrame);
    done(clearTimeout(timer));
}})"""


class Device(NamedTuple):
    width: int
    height: int
    ratio: float = 1
    touch: bool = False


DESKTOP = Device(1280, 720)
PHONE = Device(390, 844, ratio=2, touch=True)


class Player:
    """One browser profile with one page. `problems` gathers what must never happen in it."""

    def __init__(self, browser: Browser, url: str, device: Device = DESKTOP) -> None:
        self.url, self.device = url, device
        self.problems: list[str] = []
        self.requests: list[str] = []
        self.page = browser.new_context(
            viewport={"width": device.width, "height": device.height},
            device_scale_factor=device.ratio,
            has_touch=device.touch,
            is_mobile=device.touch,
        ).new_page()
        self.page.set_default_timeout(PATIENCE * 1000)
        self.devtools = self.page.context.new_cdp_session(self.page)
        self._fingers: dict[int, Point] = {}
        self._leaving = False
        self._watch()

    def open(self, query: str = "") -> Self:
        """Load the page, or load it again, and wait until the game takes input."""
        self._leaving = True  # Downloads that the old page had begun are cut off.
        self.page.goto(self.url + query)
        self._leaving = False
        self.page.wait_for_function("window.kotoba || !document.getElementById('trouble').hidden")
        self.state()
        return self

    def refresh(self) -> Self:
        return self.open(self.page.url.removeprefix(self.url))

    def follow_copied_link(self) -> None:
        self.choose("Copy link")
        self.wait_text("Copied")
        with self.page.expect_event("load"):
            self.page.goto(self.page.evaluate("navigator.clipboard.readText()"))
        self.page.wait_for_function("window.kotoba")

    def close(self) -> None:
        self._leaving = True
        self.page.context.close()

    def state(self) -> State:
        state: State | str = self.page.evaluate(
            """document.getElementById('trouble').hidden
                ? kotoba.state() : document.getElementById('trouble').textContent"""
        )
        if isinstance(state, str):
            raise AssertionError(state)
        return state

    def python(self, code: str) -> Any:
        """Run Python in the page. `await` works, and names last from one call to the next."""
        return self.page.evaluate("(code) => kotoba.python(code)", code)

    def screenshot(self, path: str | Path) -> None:
        self.page.screenshot(path=path, animations="disabled")

    def wait_frames(self, count: int = 2) -> None:
        self.page.evaluate(AFTER_FRAMES, count)

    def wait_until(self, holds: Callable[[State], object], what: str = "a condition") -> State:
        deadline = time.monotonic() + PATIENCE
        while not holds(state := self.state()):
            if time.monotonic() > deadline:
                raise AssertionError(f"Waited in vain for {what}: {state} {self.problems}")
            self.wait_frames(1)
        return state

    def wait_scene(self, name: str) -> State:
        """Until this scene is on top."""
        return self.wait_until(lambda state: state["scenes"][-1:] == [name], f"scene {name}")

    def wait_text(self, part: str) -> State:
        return self.wait_until(lambda state: any(part in line for line in state["text"]), part)

    def wait_target(self, label: str) -> Point:
        """Where the target with this label is; failing that, the first whose label contains it."""

        def matches(state: State) -> list[State]:
            return [target for target in state["targets"] if label in target["label"]]

        found = matches(self.wait_until(matches, f"target {label}"))
        target = min(found, key=lambda target: target["label"] != label)
        corner = self.page.evaluate("document.getElementById('canvas').getBoundingClientRect()")
        return corner["x"] + target["x"], corner["y"] + target["y"]

    def choose(self, label: str) -> None:
        self.point_at(self.wait_target(label))

    def point_at(self, point: Point) -> None:
        """Tap on a touch screen, else click."""
        (self.page.touchscreen.tap if self.device.touch else self.page.mouse.click)(*point)
        self.wait_frames()

    def press(self, *keys: str) -> None:
        """One after another. Keys have Playwright's names: Enter, Space, ArrowUp, KeyH."""
        for key in keys:
            with self.holding(key):
                self.wait_frames(1)
            self.wait_frames(1)

    @contextmanager
    def holding(self, *keys: str) -> Iterator[None]:
        for key in keys:
            self.page.keyboard.down(key)
        try:
            yield
        finally:
            for key in keys:
                self.page.keyboard.up(key)

    def touch(self, finger: int, point: Point) -> None:
        """Put a finger down, or slide it if it is down already."""
        kind = "touchMove" if finger in self._fingers else "touchStart"
        self._fingers[finger] = point
        self._send_touch(kind, self._fingers)

    def lift(self, finger: int) -> None:
        self._send_touch("touchEnd", {finger: self._fingers.pop(finger)})

    def cancel_touches(self) -> None:
        """As when the system takes the fingers for a gesture of its own."""
        self._fingers.clear()
        self._send_touch("touchCancel", {})

    def _send_touch(self, kind: str, fingers: dict[int, Point]) -> None:
        points = [{"id": finger, "x": x, "y": y} for finger, (x, y) in fingers.items()]
        self.devtools.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": points})
        self.wait_frames(1)

    def _watch(self) -> None:
        def report(problem: str, when: bool = True) -> None:
            if when:
                self.problems.append(problem)

        def on_console(message: ConsoleMessage) -> None:
            # Python's stderr arrives as a warning; the browser's own warnings have no arguments.
            serious = message.type == "error" or (message.type == "warning" and bool(message.args))
            # Leaving a page can cut a connection. A request that fails so is reported by itself.
            cut = message.text.startswith("Failed to load resource: net::")
            report(f"console: {message.text}", serious and not cut)

        def on_request(url: str) -> None:
            self.requests.append(url)
            report(f"outside request: {url}", not url.startswith((self.url, "data:")))

        def on_failure(request: Request) -> None:
            # A page that reloads itself cuts off whatever it was keeping for offline play.
            called_off = self._leaving or request.failure == "net::ERR_ABORTED"
            report(f"failed: {request.url}", not called_off)

        page = self.page
        page.on("console", on_console)
        page.on("pageerror", lambda error: report(f"page error: {error}"))
        page.on("request", lambda request: on_request(request.url))
        page.on("requestfailed", on_failure)
        page.on("response", lambda got: report(f"{got.status}: {got.url}", got.status >= 400))
