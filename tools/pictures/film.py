"""A short animation of real play in Chromium, for the README."""

import base64
import io
from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager
from itertools import pairwise
from pathlib import Path
from typing import Any

from PIL import Image
from playwright.sync_api import Browser

from tools.pilot import Steering, answer, read_on
from tools.player import Device, Player

SCREEN = Device(800, 450)
_GAP = 0.08  # Seconds between frames, at least.

Shot = tuple[float, Image.Image]


@contextmanager
def _filming(player: Player, shots: list[Shot]) -> Iterator[None]:
    """Adds pictures, each with the seconds for which it showed."""
    taken: list[tuple[float, str]] = []

    def keep(frame: dict[str, Any]) -> None:
        player.devtools.send("Page.screencastFrameAck", {"sessionId": frame["sessionId"]})
        moment = frame["metadata"]["timestamp"]
        if not taken or moment - taken[-1][0] >= _GAP:
            taken.append((moment, frame["data"]))

    player.devtools.on("Page.screencastFrame", keep)
    player.devtools.send("Page.startScreencast", {"format": "jpeg", "quality": 95})
    yield
    player.devtools.send("Page.stopScreencast")
    player.devtools.remove_listener("Page.screencastFrame", keep)
    for (moment, data), (following, _) in pairwise(taken):
        shots.append((following - moment, Image.open(io.BytesIO(base64.b64decode(data)))))


def _order_lunch(player: Player, shots: list[Shot]) -> None:
    answer(player, "Story", "Train", "Paw", "こんにちは。")
    read_on(player, "い")
    with _filming(player, shots):
        for wrong_then_right in ("い", "す"):
            read_on(player, wrong_then_right)
            player.page.wait_for_timeout(1200)
            player.choose(wrong_then_right)
            player.wait_target("Next")
            player.page.wait_for_timeout(1600)


def _fight(player: Player, shots: list[Shot]) -> None:
    steering = Steering(player)

    def play(done: Callable[[dict[str, Any]], bool]) -> None:
        while not done(state := player.state()):
            if state["puzzle"]:
                steering.rest()
                player.page.wait_for_timeout(900)
            steering.follow(state)

    player.open("?mode=story&level=opening").wait_scene("dungeon")
    play(lambda state: state["room"] == 3)
    with _filming(player, shots):
        start = player.state()["frames"]
        play(lambda state: state["frames"] > start + 420)
    steering.rest()


def _horde(player: Player, shots: list[Shot]) -> None:
    player.open("?bench=2000").wait_until(lambda state: state["tick"] > 120)
    with _filming(player, shots), player.holding("Space", "ArrowRight"):
        player.page.wait_for_timeout(1800)


def film(browser: Browser, url: str, file: Path) -> None:
    shots: list[Shot] = []
    with closing(Player(browser, url, SCREEN).open()) as player:
        for scene in (_order_lunch, _fight, _horde):
            scene(player, shots)
    first, *others = (picture for _, picture in shots)
    lengths = [round(seconds * 1000) for seconds, _ in shots]
    first.save(file, save_all=True, append_images=others, duration=lengths, quality=50, method=4)
