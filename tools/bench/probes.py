"""Ways to set the game up in a page, and to see what its main thread does."""

import json
from collections.abc import Callable
from typing import NamedTuple

from playwright.sync_api import Browser

from tools.player import FIND_GAME, Player

# A late frame takes several steps. With this, each costs what it would at 60 frames a second.
ONE_STEP_A_FRAME = """{
    const request = requestAnimationFrame;
    let last, beats = 0;
    window.requestAnimationFrame = (call) => request((now) => {
        if (now !== last) [last, beats] = [now, beats + 1];
        call(beats * 16.667);
    });
}"""
# Resolves to the seconds from the next press until a scene has been drawn.
TIME_TO_SCENE = """(wanted) => {
    window.waited = new Promise((resolve) => addEventListener("pointerup", async (press) => {
        const shown = (state) => state.scenes.includes(wanted) && state.scenes.at(-1) != "loading";
        do await new Promise(requestAnimationFrame);
        while (!shown(kotoba.state()) || kotoba.state().scenes.includes("map"));
        resolve((performance.now() - press.timeStamp) / 1e3);
    }, { capture: true, once: true }));
}"""
_SCRIPTS = {"FunctionCall", "RunMicrotasks", "EventDispatch", "TimerFire", "MajorGC", "MinorGC"}


class Work(NamedTuple):
    """Milliseconds of the page's main thread."""

    frames: list[float]  # All the scripts and collections from one frame to the next.
    longest: float  # Of any one of them.


def reach_last_chapter(player: Player) -> None:
    """The largest save that the story makes, with every district open."""
    player.python(f"{FIND_GAME}routes.play_story(game)")
    player.wait_scene("dialog")
    player.python("from game.scenes.town.skipping import skip_ahead; skip_ahead(game, 8)")
    player.wait_until(lambda state: state.get("town") == "shrine", "the last district")
    close_dialog(player)


def close_dialog(player: Player) -> None:
    player.python("game.profile.story.node = ''\nwhile game.stack.scenes[1:]: game.stack.pop()")


def watch(browser: Browser, player: Player, play: Callable[[], object]) -> Work:
    """From Chromium's own trace, so that saving, arriving sounds and collections count too."""
    browser.start_tracing(page=player.page, categories=["devtools.timeline"])
    play()
    events = [e for e in json.loads(browser.stop_tracing())["traceEvents"] if "dur" in e]
    main = next((e["pid"], e["tid"]) for e in events if e["name"] == "FireAnimationFrame")
    frames, longest, end = [0.0], 0.0, 0
    for event in sorted(events, key=lambda event: (event["ts"], -event["dur"])):
        is_frame = event["name"] == "FireAnimationFrame"
        counts = (event["pid"], event["tid"]) == main and (is_frame or event["name"] in _SCRIPTS)
        if counts and event["ts"] >= end:  # Else it lies within the last one.
            end, milliseconds = event["ts"] + event["dur"], event["dur"] / 1000
            frames += [0.0] * is_frame
            frames[-1] += milliseconds
            longest = max(longest, milliseconds)
    return Work(frames[1:], longest)
