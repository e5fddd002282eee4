"""A piece: its players, its sections and the order they come in."""

from dataclasses import dataclass, field, replace
from string import Template

from tools.commands import BuildError
from tools.music.notation import Note, read_line

BEATS_PER_BAR = 4


@dataclass(frozen=True)
class Part:
    instrument: str
    db: float = 0  # Loudness while it plays, against the other parts.
    pan: float = 0
    octave: int = 0
    hold: float = 0.95  # The share of its written length that a note sounds for.
    reverb: float = 0.45


@dataclass(frozen=True)
class Score:
    tempo: float
    form: list[str]
    parts: dict[str, Part]
    sections: dict[str, dict[str, str]]  # Each has `chords`, and a line for each part that plays.
    phrases: dict[str, str] = field(default_factory=dict)
    loops: bool = True
    swing: float = 0  # How late the off-beat falls, in beats.
    lufs: float = -21

    @property
    def bar_seconds(self) -> float:
        return BEATS_PER_BAR * 60 / self.tempo

    @property
    def seconds(self) -> float:
        return self.bar_seconds * sum(len(self._text(name, "chords").split()) for name in self.form)

    def arrange(self) -> dict[str, list[Note]]:
        """Every part's notes through the whole form."""
        notes: dict[str, list[Note]] = {part: [] for part in self.parts}
        bar = 0
        for name in self.form:
            chords = self._text(name, "chords").split()
            for part in self.sections[name].keys() - {"chords"}:
                try:
                    if part not in notes:
                        raise BuildError("There is no such part.")
                    line = read_line(self._text(name, part), chords)
                except BuildError as error:
                    raise BuildError(f"sections.{name}.{part}: {error}") from error
                notes[part] += [self._placed(note, bar) for note in line]
            bar += len(chords)
        return notes

    def _text(self, section: str, key: str) -> str:
        try:
            return Template(self.sections[section][key]).substitute(self.phrases)
        except KeyError as error:
            raise BuildError(f"Section {section} needs {error}, which is missing.") from error

    def _placed(self, note: Note, bar: int) -> Note:
        start, end = self._swung(note.start), self._swung(note.start + note.length)
        return replace(note, start=bar + start, length=end - start)

    def _swung(self, bars: float) -> float:
        within_beat = bars * BEATS_PER_BAR % 1
        return bars + self.swing * (1 - abs(2 * within_beat - 1)) / BEATS_PER_BAR
