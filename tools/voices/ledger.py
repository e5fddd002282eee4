"""What was heard in each clip, so that nothing is made or listened to twice."""

import csv
import io
from collections.abc import Iterable
from pathlib import Path
from typing import NamedTuple

from tools.cache import publish

HEARD, VOUCHED, DOUBTFUL = "heard", "vouched", "doubtful"
UNHEARD = "unheard"
"""Made from the authored reading, but not yet played to the recogniser."""
DRAFT = "draft"
"""A line that is heard right in the plain voice, and that Kokoro has yet to try."""


class Entry(NamedTuple):
    clip: str
    spoken: str
    recipe: str
    """A digest of the voice's settings and the accents."""
    content: str
    """A digest of the MP3; empty when the clip is withheld."""
    verdict: str
    take: str
    transcript: str
    """Empty when the clip was heard right in a row of others."""


def read_ledger(file: Path) -> dict[str, Entry]:
    if not file.exists():
        return {}
    rows = csv.DictReader(file.read_text(encoding="utf-8").splitlines())
    return {row["clip"]: Entry(**row) for row in rows}


def write_ledger(file: Path, entries: Iterable[Entry]) -> None:
    text = io.StringIO()
    csv.writer(text, lineterminator="\n").writerows([Entry._fields, *sorted(entries)])
    publish(file, text.getvalue().encode())
