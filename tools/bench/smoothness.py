"""Slow frames in play by real keys: on a throttled phone, and the longest stall on a desktop."""

from collections.abc import Callable, Iterator
from contextlib import closing
from functools import partial
from statistics import median, quantiles

from playwright.sync_api import Browser

from tools.bench import REPEATS, Bench, Row
from tools.bench.probes import ONE_STEP_A_FRAME, close_dialog, reach_last_chapter, watch
from tools.browser import NO_PIXELS, launch
from tools.player import DESKTOP, PHONE, Player

THROTTLE = 4
DISTRICT = "shrine"  # The most ground to draw, and the most people.
FLOOR, ROOM = "harbour-1", 4  # Where the bot meets the most monsters at once.
ENTER_ROOM = f"""
from game.scenes.keep.enter import play_floor
game.profile.story.room = {ROOM}
play_floor(game, "{FLOOR}", lambda: None, lambda: None)
"""
TOUR = ("ArrowUp", "ArrowRight", "ArrowRight", "ArrowDown", "ArrowLeft", "ArrowLeft", "ArrowUp")
# Frames from a key going down until a drawn frame shows a different focus or place.
WATCH_KEY = """() => {
    const look = ({ focus, players }) => JSON.stringify([focus, players[0]?.x]);
    window.waited = new Promise((resolve) => addEventListener("keydown", async () => {
        const before = kotoba.state();
        let frames = 0, now;
        do {
            await new Promise((drawn) => requestAnimationFrame(() => setTimeout(drawn)));
            [frames, now] = [frames + 1, kotoba.state()];
        } while (frames < 30 && (now.frames == before.frames || look(now) == look(before)));
        resolve(frames);
    }, { capture: true, once: true }));
}"""


def pause(player: Player, frames: int) -> None:
    """Let frames pass, without adding any callbacks to them."""
    last = player.state()["frames"] + frames
    for _ in range(frames):
        player.page.wait_for_timeout(250)
        if player.state()["frames"] >= last:
            return


def roam(player: Player, *also: str) -> None:
    for key in TOUR:
        with player.holding(key, *also):
            pause(player, 60)
        if "dialog" in player.state()["scenes"]:
            close_dialog(player)


def talk(player: Player) -> None:
    """Walk to the next errand and hear it out: new text, pictures, clips and saves."""
    player.choose("Next step")
    player.wait_scene("dialog")
    for _ in range(12):
        pause(player, 15)
        player.press("Space")
    close_dialog(player)


def enter_room(player: Player) -> None:
    player.python(ENTER_ROOM)
    player.wait_scene("dungeon")


def latency(player: Player, *keys: str) -> float:
    counts = []
    for turn in range(REPEATS):
        player.page.evaluate(WATCH_KEY)
        with player.holding(keys[turn % len(keys)]):
            counts.append(player.page.evaluate("waited"))
        player.wait_frames(10)
    return float(median(counts))


def rows(bench: Bench) -> Iterator[Row]:
    with launch(bench.browser.browser_type, NO_PIXELS) as browser:
        for device, measure in ((PHONE, _throttled), (DESKTOP, _stalls)):
            with closing(Player(browser, bench.url, device)) as player:
                player.page.add_init_script(ONE_STEP_A_FRAME)
                reach_last_chapter(player.open())
                yield from measure(browser, player)


def _throttled(browser: Browser, player: Player) -> Iterator[Row]:
    def describe(name: str, play: Callable[[], object]) -> Iterator[Row]:
        player.devtools.send("Emulation.setCPUThrottlingRate", {"rate": THROTTLE})
        pause(player, 120)
        frames = watch(browser, player, play).frames
        player.devtools.send("Emulation.setCPUThrottlingRate", {"rate": 1})
        name = f"{name}, phone at {THROTTLE}× throttle"
        yield Row(f"{name}: median", median(frames), "ms")
        yield Row(f"{name}: 99th percentile", quantiles(frames, n=100)[-1], "ms", at_most=16.7)
        yield Row(
            f"{name}: within 16.7 ms", 100 * sum(f <= 16.7 for f in frames) / len(frames), "%"
        )

    yield from describe(f"District ({DISTRICT})", partial(roam, player))
    enter_room(player)
    yield from describe(f"Floor ({FLOOR})", partial(roam, player, "Space"))


def _stalls(browser: Browser, player: Player) -> Iterator[Row]:
    def longest(name: str, play: Callable[[], object]) -> Row:
        return Row(f"Longest stall, {name}", watch(browser, player, play).longest, "ms", 33)

    def key(name: str, *keys: str) -> Row:
        return Row(f"Key to picture, {name}", latency(player, *keys), "frames", at_most=2)

    player.wait_frames(60)
    yield key("walking in town", "ArrowLeft", "ArrowRight")
    yield longest("walking in town", partial(roam, player))
    yield longest("talking", partial(talk, player))
    enter_room(player)
    player.wait_frames(10)
    yield key("walking in the keep", "ArrowLeft", "ArrowRight")
    yield longest("fighting", partial(roam, player, "Space"))
    player.press("Escape")
    yield key("in a menu", "ArrowDown")
