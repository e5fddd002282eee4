"""The rules' own stream of chance."""

from typing import Final

_RANGE: Final = 32362


class Rng:
    """L'Ecuyer's combined generator for 16-bit machines: no product reaches 2**30."""

    def __init__(self, seed: int) -> None:
        self.a = 1 + seed % _RANGE
        self.b = 1 + seed // _RANGE % 31726
        self.c = 1 + seed % 31656
        for _ in range(8):  # Small seeds begin alike.
            self.fraction()

    def fraction(self) -> float:
        """At least 0 and below 1."""
        self.a = self.a * 157 % 32363
        self.b = self.b * 146 % 31727
        self.c = self.c * 142 % 31657
        return (self.a - self.b + self.c) % _RANGE / _RANGE

    def below(self, limit: int) -> int:
        return int(self.fraction() * limit)

    def rounded(self, low: int, high: int) -> int:
        """A real number in the range, rounded, so both ends come up half as often."""
        return low + int(self.fraction() * (high - low) + 0.5)
