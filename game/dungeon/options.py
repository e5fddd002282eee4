"""What is settled before a level starts: who plays, and by which variant of the rules."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Member:
    """A hero between levels."""

    kind: str
    player: int = 0  # Which of the tick's commands is theirs.
    health: float = 0.0  # 0 is a new hero's health.
    score: int = 0
    potions: int = 0


@dataclass(frozen=True)
class Options:
    """The defaults are the classic game."""

    difficulty: str = "normal"
    exit_bonus: int = 1000
    final_level: bool = False  # Touching the exit wins at once.
    joining: bool = True
    scale_to_party: bool = False  # With friends, lairs and bosses are stronger and food is shared.
    drain: bool = True
    fire_while_moving: bool = False
    auto_aim: bool = False
    immortal: bool = False  # Health stops at 1.
    damage_scale: float = 1.0  # Of damage to heroes.
    never_sleep: bool = False
    replace_monsters: bool = False  # Each one that dies comes back somewhere else.
