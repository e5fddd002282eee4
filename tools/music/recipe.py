"""An effect: synthesised layers and played phrases, mixed to a stated loudness."""

from dataclasses import dataclass, field
from typing import Literal

Source = Literal["sine", "reed", "voice", "noise", "wood", "metal"]


@dataclass(frozen=True)
class Layer:
    """Lists of hertz are curves, spread evenly over the layer's length."""

    source: Source
    hz: list[float]
    seconds: float
    at: list[float] = field(default_factory=lambda: [0.0])  # It sounds at each of these times.
    step: float = 0  # Semitones from each repeat to the next.
    db: float = 0
    attack: float = 0.003
    fall: float = 2  # The power of the fade: 0.5 sustains, 4 is a tap.
    width: float = 0.6  # Of noise, in octaves.
    vowel: str = "a"  # Of a voice; "iau" glides through three.
    throat: float = 1  # Scales a voice's formants: small creatures are above 1.
    breath: float = 0.05  # A voice's share of noise.
    flutter: float = 0  # Pulses a second.


@dataclass(frozen=True)
class Phrase:
    instrument: str
    notes: str
    seconds: float  # Of one bar.
    ring: float = 0.4  # Seconds that it takes to fade after its last bar.
    at: float = 0
    db: float = 0


@dataclass(frozen=True)
class Recipe:
    layers: list[Layer] = field(default_factory=list)
    phrases: list[Phrase] = field(default_factory=list)
    lufs: float = -20
