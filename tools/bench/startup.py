"""Cold starts, each in a new browser profile, taking turns with a bare stock Pyodide."""

import shutil
import threading
from collections.abc import Iterator
from contextlib import closing
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory
from typing import Any, NamedTuple

from playwright.sync_api import Browser

from tools.bench import REPEATS, Bench, Row
from tools.browser import serve
from tools.player import Player
from tools.site.pyodide import PYODIDE

BARE_PAGE = """<!doctype html><link rel="icon" href="data:,"><h1>Pyodide</h1>
<script type="module">
import { loadPyodide } from "./pyodide.mjs";
(await loadPyodide()).runPython("1");
performance.mark("ready");
</script>"""
# Read from the page's own timeline, so the driver's delays do not count.
MEASURE = """async () => {
    const mark = (name) => performance.getEntriesByName(name)[0]?.startTime;
    while (!mark("ready") || !mark("first-contentful-paint")) {
        const trouble = document.querySelector("#trouble:not([hidden])");
        if (trouble) throw new Error(trouble.textContent);
        await new Promise((wake) => setTimeout(wake, 100));
    }
    const sent = performance.getEntries().filter((entry) => entry.startTime < mark("ready"));
    const bytes = sent.reduce((sum, entry) => sum + (entry.transferSize ?? 0), 0);
    return [bytes / 1e6, mark("first-contentful-paint") / 1e3, mark("ready") / 1e3];
}"""
SLOW_LINE = {
    "offline": False,
    "latency": 40,
    "downloadThroughput": 10e6 / 8,
    "uploadThroughput": 10e6 / 8,
}


class Start(NamedTuple):
    megabytes: float
    painted: float
    ready: float


def cold_start(browser: Browser, url: str, *, slow: bool = False) -> Start:
    with closing(Player(browser, url)) as player:
        if slow:
            player.devtools.send("Network.enable")
            player.devtools.send("Network.emulateNetworkConditions", SLOW_LINE)
        player.page.goto(url)
        return Start(*player.page.evaluate(MEASURE))


def return_visit(browser: Browser, site: Path) -> int:
    """Bytes of files that the server sends for a second visit to the first dialog."""
    sent: list[int] = []

    class Counting(SimpleHTTPRequestHandler):
        def copyfile(self, source: Any, outputfile: Any) -> None:
            sent.append(outputfile.write(source.read()))

        def log_message(self, format: str, *args: Any) -> None:
            """The table is the only output."""

    with ThreadingHTTPServer(("127.0.0.1", 0), partial(Counting, directory=site)) as server:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        with closing(Player(browser, f"http://127.0.0.1:{server.server_port}/")) as player:
            for _ in range(2):
                sent.clear()
                player.open("?mode=story").wait_target("Train")
                player.page.wait_for_timeout(3000)  # For what is fetched or kept in the background.
        server.shutdown()
    return sum(sent)


def rows(bench: Bench) -> Iterator[Row]:
    games, bares = [], []
    with TemporaryDirectory() as scratch, serve(Path(scratch)) as bare_url:
        shutil.copytree(PYODIDE.folder(), scratch, dirs_exist_ok=True)
        Path(scratch, "index.html").write_text(BARE_PAGE)
        for _ in range(REPEATS):
            games.append(cold_start(bench.browser, bench.url))
            bares.append(cold_start(bench.browser, bare_url))
    game, bare = (Start(*map(median, zip(*runs, strict=True))) for runs in (games, bares))
    yield Row("Transferred until the menu takes input", game.megabytes, "MB", at_most=6.0)
    yield Row("Title painted", game.painted, "s", at_most=0.5)
    yield Row("Menu takes input, on loopback", game.ready, "s", at_most=2.0)
    yield Row("Stock Pyodide with no game: transferred", bare.megabytes, "MB")
    yield Row("Stock Pyodide with no game: ready", bare.ready, "s")
    yield Row("Our start as a share of stock Pyodide's", game.ready / bare.ready, "×", at_most=0.75)
    slow = median(cold_start(bench.browser, bench.url, slow=True).ready for _ in range(REPEATS))
    yield Row("Menu takes input, at 10 Mbit/s with 40 ms latency", slow, "s", at_most=7.0)
    yield Row("Sent for a return visit", return_visit(bench.browser, bench.site), "B", at_most=100)
