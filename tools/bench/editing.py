"""From a refresh under `make dev` until the town is drawn with a saved edit."""

import shutil
import threading
import time
from collections.abc import Iterator
from contextlib import closing, contextmanager
from functools import partial
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

from tools.bench import REPEATS, Bench, Row
from tools.commands import ROOT
from tools.player import Player
from tools.site.build import build_site
from tools.site.serve import site_server

EDITS = {
    "a dialog": ("assets/dialogs/opening.toml", "# {}\n"),
    "a picture": ("assets/art/people/hana.svg", "<!-- {} -->\n"),
    "a level": ("levels/station/town.svg", "<!-- {} -->\n"),
}
# By the page's own clock, which starts at the refresh, so the driver's delays do not count.
NOTE_WHEN_SHOWN = """(function look() {
    if (window.kotoba?.state().scenes.includes("world")) window.shownAt = performance.now() / 1e3;
    else setTimeout(look, 20);
})()"""


@contextmanager
def working_copy() -> Iterator[tuple[Path, str]]:
    """A checkout that may be edited, and the address at which `make dev` would serve it."""
    with TemporaryDirectory() as scratch:
        root, out = Path(scratch, "game"), Path(scratch, "site")
        for folder in ("assets", "game", "levels"):
            shutil.copytree(ROOT / folder, root / folder)
        for file in ("LICENSE", "THIRD_PARTY.md", "main.py", "pyproject.toml"):
            shutil.copy(ROOT / file, root)
        build = partial(build_site, out, quick=True, root=root)
        build()
        with site_server(out, 0, build) as server:
            threading.Thread(target=server.serve_forever, daemon=True).start()
            try:
                yield root, f"http://127.0.0.1:{server.server_port}/"
            finally:
                server.shutdown()


def refresh(player: Player, file: Path, remark: str) -> float:
    with file.open("a", encoding="utf-8") as text:
        text.write(remark.format(time.time()))
    return float(player.refresh().page.wait_for_function("window.shownAt").json_value())


def rows(bench: Bench) -> Iterator[Row]:
    with working_copy() as (root, url), closing(Player(bench.browser, url).open()) as player:
        player.page.add_init_script(NOTE_WHEN_SHOWN)
        player.choose("Story")
        player.wait_scene("dialog")
        for name, (file, remark) in EDITS.items():
            times = [refresh(player, root / file, remark) for _ in range(REPEATS)]
            yield Row(f"Refresh after saving {name}", median(times), "s", at_most=3)
