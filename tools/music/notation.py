"""A line of music as text: bars between `|`, each shared equally by its steps."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, replace

from tools.commands import BuildError

LETTERS = {"C": 0, "D": 2, "E": 4, "F": 5, "G": 7, "A": 9, "B": 11}
ACCIDENTALS = {"": 0, "#": 1, "b": -1}
THIRDS = {"": 4, "m": 3, "sus": 5}
LOWEST_ROOT = 40  # E2. Every chord's root lies in the octave above it.
FORCES = {"": 88, "!": 112, "?": 62}
TAIKO_STROKES = {"don": 48, "ko": 55, "ten": 67}
KIT_STROKES = {
    "kick": 36, "ka": 37, "hat": 42, "crash": 49, "china": 52, "kane": 67, "shake": 70,
    "clap": 75, "tick": 76, "tock": 77, "chi": 80, "ring": 81, "suzu": 83,
}  # fmt: skip
STROKES = TAIKO_STROKES | KIT_STROKES


@dataclass(frozen=True)
class Note:
    start: float  # In bars, like `length`.
    length: float
    key: int
    force: int
    ornament: str  # "~" scoops up to the pitch, "*" is a tremolo.


def read_line(line: str, chords: Sequence[str] = ()) -> list[Note]:
    """The notes of a line. Given a chord for each bar, the line repeats to fill them."""
    bars = [bar.split() for bar in line.split("|")]
    count = len(chords) or len(bars)
    if not all(bars):
        raise BuildError("A bar is empty; write `.` for a bar's rest.")
    if count % len(bars):
        raise BuildError(f"{len(bars)} bars do not repeat evenly over {count} chords.")
    ended: list[Note] = []
    sounding: list[Note] = []
    for bar in range(count):
        steps = bars[bar % len(bars)]
        length = 1 / len(steps)
        for place, step in enumerate(steps):
            if step == "-":
                sounding = [replace(note, length=note.length + length) for note in sounding]
            else:
                ended += sounding
                sounding = _strike(
                    step, bar + place * length, length, chords[bar] if chords else ""
                )
    return ended + sounding


def _strike(step: str, start: float, length: float, chord: str) -> list[Note]:
    if step == ".":
        return []
    match = re.fullmatch(r"([\w#+]+)([~*]?)([!?]?)", step)
    if not match:
        raise BuildError(f"Cannot read the step {step!r}.")
    names, ornament, force = match.groups()
    keys = [_key(name, chord) for name in names.split("+")]
    return [Note(start, length, key, FORCES[force], ornament) for key in keys]


def _key(name: str, chord: str) -> int:
    if name in STROKES:
        return STROKES[name]
    if name.isdecimal():
        return _chord_tone(int(name), chord)
    match = re.fullmatch(r"([A-G])([#b]?)([0-8])", name)
    if not match:
        raise BuildError(f"{name!r} is not a pitch, a chord degree or a drum stroke.")
    return LETTERS[match[1]] + ACCIDENTALS[match[2]] + 12 * (int(match[3]) + 1)


def _chord_tone(degree: int, chord: str) -> int:
    match = re.fullmatch(r"([A-G])([#b]?)(m|sus|)", chord)
    if not match:
        raise BuildError(f"Degree {degree} needs a chord such as D, F#m or Asus, not {chord!r}.")
    root = LOWEST_ROOT + (LETTERS[match[1]] + ACCIDENTALS[match[2]] - LOWEST_ROOT) % 12
    intervals = {0: 0, 2: THIRDS[match[3]], 4: 7}
    octave, step = divmod(degree - 1, 7)
    if step not in intervals:
        raise BuildError(f"Degree {degree} is not a root, third or fifth.")
    return root + 12 * octave + intervals[step]
