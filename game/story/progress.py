"""Everything the story remembers. All names are stable content ids."""

from dataclasses import dataclass, field

Variables = dict[str, int | str]

PURSE = "yen"
HERO = "hero"


@dataclass
class Progress:
    variables: Variables = field(default_factory=dict)
    town: str = "station"
    position: tuple[float, float] | None = None  # None is the town's start.
    node: str = "opening/arrive"  # The dialog under way, if any,
    step: int = 0  # and how far into it.
    room: int = 0  # The checkpoint on the floor that the dialog is waiting for.
    visited: list[str] = field(default_factory=list)  # Towns.

    @property
    def begun(self) -> bool:
        return bool(self.variables)
