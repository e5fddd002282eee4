"""What a check finds."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from pathlib import Path
from typing import NamedTuple


class Fault(NamedTuple):
    file: Path
    place: str
    cause: str

    def __str__(self) -> str:
        return ": ".join(filter(None, (str(self.file), self.place, self.cause)))


@dataclass(frozen=True)
class Findings:
    kind: str
    facts: Mapping[str, object]
    errors: list[Fault] = field(default_factory=list)
    warnings: list[Fault] = field(default_factory=list)
