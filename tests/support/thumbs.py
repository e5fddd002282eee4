"""A phone held in two thumbs, whose game waits for them: time passes only in `frame`.

A round trip to the page costs more than a step, so each covers as many steps as it safely can.
"""

import json
from types import SimpleNamespace

from game.content.library import Library
from tests.support.desk import ROOT
from tools.pilot import labels

# Everything is drawn, but into one pixel: filling pixels in software is slow.
HELD_CLOCK = """{
    const real = window.requestAnimationFrame.bind(window);
    const waiting = [];
    let now = 0, held = false;
    window.requestAnimationFrame = (callback) =>
        held ? waiting.push(callback) : real((time) =>
            held ? waiting.push(callback) : callback(now = time));
    const pause = () => new Promise((resume) => setTimeout(resume));
    window.runFrame = async (steps) => {
        const trouble = document.getElementById("trouble");
        held = true;
        while (!waiting.length && trouble.hidden) await pause();
        now += steps * 1000 / 60 + 1e-6;
        for (const callback of waiting.splice(0)) callback(now);
        if (!trouble.hidden) throw new Error(trouble.textContent);
        return JSON.stringify(kotoba.state());
    };
    for (const { prototype } of [WebGLRenderingContext, WebGL2RenderingContext]) {
        const { viewport } = prototype;
        prototype.viewport = function () { viewport.call(this, 0, 0, 1, 1); };
    }
}"""
LONGEST_FRAME = 60  # Steps.
_STICK, _FIRE = 0, 1  # Fingers.
_LEAN = 30


class Thumbs:
    """As much of a Desk as answering needs. It acts by touch events and nothing else."""

    def __init__(self, player):
        self.player, self.game = player, SimpleNamespace(library=Library(ROOT))
        self._fingers, self._way = {}, (0, 0)
        player.page.add_init_script(HELD_CLOCK)
        player.open().python(f"from game.engine import loop; loop.MOST_STEPS = {LONGEST_FRAME}")
        self.frame()

    @property
    def labels(self):
        return labels(self.state)

    def frame(self, steps=1):
        self.state = json.loads(self.player.page.evaluate("(steps) => runFrame(steps)", steps))

    def until(self, condition, steps=10, most_frames=2000):
        for _ in range(most_frames):
            if condition():
                return
            self.frame(steps)
        raise AssertionError(f"still waiting, at {self.state}")

    def click(self, label, steps=2):
        self.until(lambda: label in self.labels)
        self.tap(self._place_of(label), steps)

    def tap(self, point, steps):
        self.rest()
        self.player.page.touchscreen.tap(*point)
        self.frame(steps)

    def push(self, across, down):
        """Hold Fire, and lean the stick by -1, 0 or 1 each way."""
        x, y = 90, self.player.device.height - 130
        if not self._fingers:
            self._touch("touchStart", {_STICK: (x, y), _FIRE: self._place_of("Fire")})
        if (across, down) != self._way:
            self._way = across, down
            self._touch("touchMove", {_STICK: (x + _LEAN * across, y + _LEAN * down)})

    def rest(self):
        if self._fingers:
            self._fingers, self._way = {}, (0, 0)
            self._touch("touchEnd", {})

    def _place_of(self, label):
        return next((t["x"], t["y"]) for t in self.state["targets"] if t["label"] == label)

    def _touch(self, kind, fingers):
        self._fingers |= fingers
        points = [{"id": finger, "x": x, "y": y} for finger, (x, y) in self._fingers.items()]
        self.player.devtools.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": points})
