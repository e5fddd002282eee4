"""From picking a word list to its preview, in a new browser profile each time."""

from collections.abc import Iterator
from contextlib import closing
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

from tools.bench import REPEATS, Bench, Row
from tools.bench.samples import write_list
from tools.player import Player

# The page times itself, so the driver's delays do not count.
WATCH = """(wanted) => {
    window.waited = new Promise((resolve, reject) => addEventListener("change", async () => {
        setTimeout(reject, 60_000, new Error(`no preview says ${wanted}`));
        const began = performance.now();
        while (!kotoba.state().text.includes(wanted)) await new Promise(requestAnimationFrame);
        resolve((performance.now() - began) / 1e3);
    }, { capture: true, once: true }));
}"""
CHOOSING = 500  # Milliseconds in the file picker, which is quicker than any person.
TARGETS = {5: None, 5_000: 1.0, 20_000: None}  # Five words are the baseline: all but the reading.


def seconds_to_preview(player: Player, file: Path, count: int) -> float:
    player.page.evaluate(WATCH, f"{count:,} words")
    with player.page.expect_file_chooser() as chooser:
        player.choose("Pick a file")
    player.page.wait_for_timeout(CHOOSING)
    chooser.value.set_files(file)
    seconds = float(player.page.evaluate("waited"))
    player.press("Escape")
    return seconds


def first_and_again(bench: Bench, file: Path, count: int) -> list[float]:
    with closing(Player(bench.browser, bench.url).open()) as player:
        player.choose("Custom")
        return [seconds_to_preview(player, file, count) for _ in range(2)]


def rows(bench: Bench) -> Iterator[Row]:
    with TemporaryDirectory() as scratch:
        for suffix in (".csv", ".xlsx"):
            for count, target in TARGETS.items():
                file = write_list(Path(scratch, f"list{suffix}"), count)
                runs = [first_and_again(bench, file, count) for _ in range(REPEATS)]
                first, again = map(median, zip(*runs, strict=True))
                name = f"{count:,} words of {suffix}"
                yield Row(f"{name}, the first time", first, "s", at_most=target)
                yield Row(f"{name}, again", again, "s", at_most=target)
