"""Benchmarks: `python -m tools.bench [NAME ...]`.

Each module here with a function `rows(bench: Bench) -> Iterable[Row]` adds to the table.
"""

from pathlib import Path
from typing import NamedTuple

from playwright.sync_api import Browser

from tools.commands import ROOT

REPORT = ROOT / "build" / "bench.json"
REPEATS = 5  # A figure is the median of this many runs.


class Bench(NamedTuple):
    browser: Browser
    site: Path
    url: str  # Of the site, under a plain `python -m http.server`.


class Row(NamedTuple):
    name: str
    value: float
    unit: str
    at_most: float | None = None
    at_least: float | None = None

    @property
    def met(self) -> bool:
        too_high = self.at_most is not None and self.value > self.at_most
        return not too_high and (self.at_least is None or self.value >= self.at_least)
