"""What is remembered of a player's Arcade games."""

from dataclasses import dataclass, field


@dataclass
class Best:
    score: int  # Won within the level.
    ticks: int


@dataclass
class ArcadeSave:
    hero: str = "warrior"
    difficulty: str = "normal"
    reached: str = ""  # The level that Continue opens.
    high_score: int = 10_000
    high_hero: str = ""
    bests: dict[str, dict[str, Best]] = field(default_factory=dict)  # By difficulty, then level.
    explained: list[str] = field(default_factory=list)  # Levels and hints.

    def finish(self, level: str, difficulty: str, score: int, ticks: int) -> bool:
        """Note a finished level, and return whether it beat an earlier score or time."""
        best = self.bests.setdefault(difficulty, {}).setdefault(level, Best(score, ticks))
        better = score > best.score or ticks < best.ticks
        best.score, best.ticks = max(best.score, score), min(best.ticks, ticks)
        return better

    def first_time(self, subject: str) -> bool:
        first = subject not in self.explained
        if first:
            self.explained.append(subject)
        return first
