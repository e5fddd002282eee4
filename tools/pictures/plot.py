"""Frame time against monsters, from the last benchmark."""

import json
import re
from collections import defaultdict
from pathlib import Path

from matplotlib.figure import Figure

_ROW = re.compile(r"([\d,]+) monsters, (.+): both, median")
_LINES = {
    "sprite groups and blit": ("The usual pygame way", "#9aa0a8"),
    "interpreted": ("This game, interpreted", "#35508f"),
    "compiled": ("This game, compiled by mypyc", "#d9472b"),
}
_FRAME = 1000 / 60


def plot_hordes(report: Path, file: Path) -> None:
    series: dict[str, dict[int, float]] = defaultdict(dict)
    for row in json.loads(report.read_bytes())["rows"]:
        if found := _ROW.fullmatch(row["name"]):
            series[found[2]][int(found[1].replace(",", ""))] = row["value"]
    figure = Figure(figsize=(7, 3.8), layout="constrained")
    axes = figure.add_subplot(xscale="log", yscale="log")
    for name, (label, color) in _LINES.items():
        axes.plot(list(series[name]), list(series[name].values()), "o-", color=color, label=label)
    counts, times = list(series["compiled"]), [1, 3, 10, 30, 100, 300]
    axes.axhline(_FRAME, color="black", linewidth=0.8, linestyle=":")
    axes.annotate("One frame at 60 Hz", (400, _FRAME * 1.12), ha="left")
    axes.set_xticks(counts, [f"{count:,}" for count in counts])
    axes.set_yticks(times, [str(time) for time in times])
    axes.set(xlabel="Awake monsters", ylabel="Milliseconds a frame")
    axes.minorticks_off()
    axes.spines[["top", "right"]].set_visible(False)
    axes.legend(frameon=False)
    figure.savefig(file, dpi=110, metadata={"Software": None})
