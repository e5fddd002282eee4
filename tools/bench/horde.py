"""Main-thread time a frame on the `?bench=N` scene, and in the heaviest level."""

from collections.abc import Iterator
from contextlib import closing
from pathlib import Path
from statistics import median, quantiles

from game.content.arcade import load_stages
from game.content.level import read_level
from tools.bench import Bench, Row
from tools.commands import ROOT
from tools.player import FIND_GAME, Player

COUNTS = (250, 1_000, 2_000, 5_000, 10_000, 20_000)
COMPARED = 2_000
LIMITS = {2_000: 3.8, 10_000: 16.7}  # Milliseconds, compiled.
WARM_UP, FRAMES = 300, 100
# A frame that is late takes several steps, so update is given per step: the cost at 60 fps.
TIMINGS = f"""{FIND_GAME}
[(t.update / t.steps, t.draw) for t in list(game.engine.meter.recent)[-{FRAMES}:] if t.steps]
"""

Timings = list[tuple[float, float]]


def measure(bench: Bench, query: str) -> Timings:
    with closing(Player(bench.browser, bench.url)) as player:
        player.open(query).wait_until(lambda state: state["tick"] > WARM_UP)
        player.wait_frames(FRAMES)
        timings: Timings = player.python(TIMINGS)
        return timings


def measure_baseline(bench: Bench, count: int) -> Timings:
    with closing(Player(bench.browser, bench.url)) as player:
        player.open().python(
            Path(__file__).with_name("horde_baseline.py").read_text(encoding="utf-8")
        )
        timings: Timings = player.python(f"measure({count}, 9)")
        return timings


def total(timings: Timings) -> float:
    return median(update + draw for update, draw in timings) * 1000


def describe(name: str, timings: Timings, at_most: float | None = None) -> Iterator[Row]:
    for part, seconds in zip(("update", "draw"), zip(*timings, strict=True), strict=True):
        slowest = quantiles(seconds, n=100, method="inclusive")[-1]
        yield Row(f"{name}: {part}, median", median(seconds) * 1000, "ms")
        yield Row(f"{name}: {part}, 99th percentile", slowest * 1000, "ms")
    yield Row(f"{name}: both, median", total(timings), "ms", at_most)


def rows(bench: Bench) -> Iterator[Row]:
    compiled = {}
    for count in COUNTS:
        compiled[count] = measure(bench, f"?bench={count}")
        yield from describe(f"{count:,} monsters, compiled", compiled[count], LIMITS.get(count))
    for count in COUNTS[:-2]:
        interpreted = measure(bench, f"?bench={count}&interpreted")
        yield from describe(f"{count:,} monsters, interpreted", interpreted)
    for count in COUNTS[: COUNTS.index(COMPARED) + 1]:  # More would take seconds a frame.
        baseline = measure_baseline(bench, count)
        yield from describe(f"{count:,} monsters, sprite groups and blit", baseline)
    ours = total(compiled[COMPARED])
    yield Row("Times faster than sprite groups and blit", total(baseline) / ours, "×", at_least=25)
    growth = total(compiled[COUNTS[-1]]) / ours
    yield Row(f"Cost of {COUNTS[-1]:,} over {COMPARED:,}", growth, "×", COUNTS[-1] / COMPARED)
    stage = max(load_stages(ROOT), key=lambda each: len(read_level(each.file(ROOT)).placements))
    level = measure(bench, f"?mode=arcade&level={stage.id}&seed=1&interpreted")
    yield from describe(f"Fullest level ({stage.id}), interpreted", level, 16.7)
