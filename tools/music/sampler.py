"""Notes played on the soundfont's instruments, by way of MIDI and FluidSynth."""

import math
import os
import random
from collections.abc import Iterator, Sequence
from dataclasses import replace
from pathlib import Path
from tempfile import TemporaryDirectory

import mido
import soundfile

from tools.commands import BuildError, require, run
from tools.music.mastering import RATE, Samples
from tools.music.notation import Note
from tools.music.score import Part

SOUNDFONT = Path(os.environ.get("SOUNDFONT", "/usr/share/sounds/sf2/FluidR3_GM.sf2"))
PROGRAMS = {
    "kit": 0, "celesta": 8, "glockenspiel": 9, "vibraphone": 11, "marimba": 12, "bells": 14,
    "upright-bass": 32, "electric-bass": 33, "contrabass": 43, "pizzicato": 45, "harp": 46,
    "strings": 48, "slow-strings": 49, "choir": 52, "horn": 60, "bassoon": 70, "piccolo": 72,
    "flute": 73, "shakuhachi": 77, "shamisen": 106, "koto": 107, "taiko": 116,
}  # fmt: skip
KIT_CHANNEL = 9
PAN, REVERB = 10, 91  # MIDI controllers.
TICKS_PER_SECOND = 2000
TAIL_SECONDS = 4
TREMOLO_SECONDS = 0.085
SCOOP_SECONDS = 0.12
SEMITONE_BEND = 4096
SETTINGS = (
    "synth.dynamic-sample-loading=1",
    "synth.chorus.active=0",
    "synth.reverb.room-size=0.7",
    "synth.reverb.damp=0.4",
    "synth.reverb.level=0.7",
)

Event = tuple[float, str, dict[str, int]]  # Seconds, a MIDI message's type, and its fields.


def play(part: Part, notes: Sequence[Note], bar_seconds: float) -> Samples:
    """One part in stereo, with its tail."""
    if part.instrument not in PROGRAMS:
        raise BuildError(f"{part.instrument!r} is not one of {', '.join(PROGRAMS)}.")
    if not SOUNDFONT.is_file():
        raise BuildError(f"No {SOUNDFONT}. Install fluid-soundfont-gm, or set SOUNDFONT.")
    fluidsynth = require("fluidsynth", "Install the fluidsynth package.")
    with TemporaryDirectory() as folder:
        midi, wave = Path(folder, "part.mid"), Path(folder, "part.wav")
        _midi(part, list(_perform(part, notes, bar_seconds))).save(midi)
        settings = [word for setting in SETTINGS for word in ("-o", setting)]
        output = ("-r", str(RATE), "-O", "float", "-F", str(wave))
        run(fluidsynth, "-niq", *settings, *output, SOUNDFONT, midi)
        samples: Samples = soundfile.read(wave)[0]
    return samples


def _perform(part: Part, notes: Sequence[Note], bar_seconds: float) -> Iterator[Event]:
    touch = random.Random(part.instrument)  # No player strikes twice with the same force.
    strokes = [stroke for note in notes for stroke in _strokes(note, bar_seconds)]
    next_strike: dict[int, float] = {}
    for note in sorted(strokes, key=lambda note: -note.start):
        key, start = note.key + 12 * part.octave, note.start * bar_seconds
        # A ringing string must be let go before it is struck again, or MIDI ends both notes.
        end = min(start + note.length * bar_seconds * part.hold, next_strike.get(key, math.inf))
        next_strike[key] = start - 1 / TICKS_PER_SECOND
        if note.ornament == "~":
            for eighth in range(9):
                bend = SEMITONE_BEND * (eighth - 8) // 8
                yield start + SCOOP_SECONDS * eighth / 8, "pitchwheel", {"pitch": bend}
        yield start, "note_on", {"note": key, "velocity": note.force + touch.randint(-5, 5)}
        yield end, "note_off", {"note": key}


def _strokes(note: Note, bar_seconds: float) -> list[Note]:
    if note.ornament != "*":
        return [note]
    count = max(2, round(note.length * bar_seconds / TREMOLO_SECONDS))
    each = replace(note, length=note.length / count)
    echoes = [
        replace(each, start=note.start + index * each.length, force=note.force * 3 // 4)
        for index in range(1, count)
    ]
    return [each, *echoes]


def _midi(part: Part, events: list[Event]) -> "mido.MidiFile":
    last = max(seconds for seconds, _, _ in events)
    framed: list[Event] = [
        (0, "program_change", {"program": PROGRAMS[part.instrument]}),
        (0, "control_change", {"control": PAN, "value": round(64 + 63 * part.pan)}),
        (0, "control_change", {"control": REVERB, "value": round(127 * part.reverb)}),
        *sorted(events, key=lambda event: event[0]),
        (last + TAIL_SECONDS, "pitchwheel", {"pitch": 0}),  # Keeps FluidSynth rendering.
    ]
    channel = KIT_CHANNEL if part.instrument == "kit" else 0
    track, now = mido.MidiTrack(), 0
    for seconds, kind, fields in framed:
        tick = round(seconds * TICKS_PER_SECOND)
        track.append(mido.Message(kind, channel=channel, time=tick - now, **fields))
        now = tick
    # MIDI's default tempo is two beats a second.
    return mido.MidiFile(ticks_per_beat=TICKS_PER_SECOND // 2, tracks=[track])
