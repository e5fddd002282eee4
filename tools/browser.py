"""Chromium and a plain web server, for tests, benchmarks and trying things out.

`tools.player.Player` plays the game in them:

    with serve(Path("build/web")) as url, chromium() as browser:
        player = Player(browser, url).open("?mode=arcade")
        player.screenshot("arcade.png")
"""

import os
import re
import shutil
import subprocess
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from playwright.sync_api import Browser, BrowserType, sync_playwright

from tools.commands import BuildError, is_debian, require, run

FLAGS = (
    # Keep Chromium from calling its vendor's services.
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
    "--disable-quic",
    "--no-first-run",
    "--enable-unsafe-swiftshader",  # WebGL on a machine with no GPU.
)
# WebGL takes its calls and fills no pixels, which in software would take most of the machine.
NO_PIXELS = "--disable-gl-drawing-for-tests"
NAMES = ("chromium", "chromium-browser", "google-chrome")


def find_chromium() -> str | None:
    """The path of Chromium, installed now if need be. None stands for Playwright's own."""
    if chosen := os.environ.get("KOTOBA_KEEP_CHROMIUM"):
        return require(chosen, "Correct KOTOBA_KEEP_CHROMIUM, or unset it.")
    if found := next(filter(None, map(shutil.which, NAMES)), None):
        return found
    print("Installing Chromium", flush=True)
    if is_debian() and os.geteuid() == 0:
        run("apt-get", "update")
        quiet = {**os.environ, "DEBIAN_FRONTEND": "noninteractive"}
        run("apt-get", "install", "-y", "--no-install-recommends", "chromium", env=quiet)
        return shutil.which("chromium")
    try:
        run(sys.executable, "-m", "playwright", "install", "chromium")
    except BuildError as error:
        raise BuildError(f"{error}\nInstall Chromium, or set KOTOBA_KEEP_CHROMIUM.") from error
    return None


@contextmanager
def chromium(*flags: str) -> Iterator[Browser]:
    with sync_playwright() as playwright, launch(playwright.chromium, *flags) as browser:
        yield browser


def launch(kind: BrowserType, *flags: str) -> Browser:
    return kind.launch(executable_path=find_chromium(), args=[*FLAGS, *flags])


@contextmanager
def serve(folder: Path) -> Iterator[str]:
    """Run `python -m http.server` on a free loopback port and yield its address."""
    command = [sys.executable, "-u", "-m", "http.server", "0", "-b", "127.0.0.1", "-d", str(folder)]
    with subprocess.Popen(
        command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, text=True
    ) as server:
        try:
            assert server.stdout
            yield re.findall(r"http://[\d.:]+/", server.stdout.readline())[0]
        finally:
            server.terminate()


if __name__ == "__main__":
    try:
        find_chromium()
    except BuildError as problem:
        sys.exit(str(problem))
