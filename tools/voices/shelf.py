"""The clips in assets/voice/, kept in step with the ledger."""

from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path
from threading import Lock

from game.content.reading import read_toml, structure
from game.japanese.voice import WORD_VOICE
from tools.cache import digest, publish
from tools.voices.cast import Voice
from tools.voices.ledger import (
    DOUBTFUL,
    DRAFT,
    HEARD,
    UNHEARD,
    VOUCHED,
    Entry,
    read_ledger,
    write_ledger,
)
from tools.voices.wanted import Clip, Take


@dataclass(frozen=True)
class Vouched:
    """A take that is kept although the recogniser cannot judge it."""

    take: str
    reason: str


class Shelf:
    def __init__(self, root: Path, voices: Mapping[str, Voice]) -> None:
        self._assets = root / "assets"
        self._voices = voices
        self._ledger = root / "tools" / "voices" / "ledger.csv"
        self._writing = Lock()
        self.entries = read_ledger(self._ledger)
        file = self._ledger.with_name("vouched.toml")
        self._vouched = {
            name: structure(Vouched, table, file, name) for name, table in read_toml(file).items()
        }

    def keep_only(self, clips: list[Clip]) -> None:
        files = {self._file(clip.name) for clip in clips}
        for stale in set(self._assets.glob("voice/*/*.mp3")) - files:
            stale.unlink()
        self.entries = {name: e for name, e in self.entries.items() if self._file(name) in files}
        write_ledger(self._ledger, self.entries.values())

    def vouched_take(self, clip: Clip) -> str:
        return self._vouched[clip.name].take if clip.name in self._vouched else ""

    def is_new(self, clip: Clip) -> bool:
        entry = self.entries.get(clip.name)
        return entry is None or entry.recipe != self._recipe(clip)

    def is_settled(self, clip: Clip, retry: bool = False) -> bool:
        entry, file = self.entries.get(clip.name), self._file(clip.name)
        if entry is None or self.is_new(clip) or entry.verdict == UNHEARD:
            return False
        if entry.verdict == DOUBTFUL:
            return not retry
        return file.exists() and digest([file]) == entry.content

    def put(self, take: Take) -> Entry:
        """A doubtful clip is withheld: silence teaches nothing wrong."""
        clip = take.clip
        if not take.is_heard:
            verdict = VOUCHED if self.vouched_take(clip) else DOUBTFUL
        else:
            is_plain_line = take.way.startswith("jtalk") and clip.speaker != WORD_VOICE
            verdict = DRAFT if is_plain_line else HEARD
        return self._file_away(take, verdict)

    def put_unheard(self, take: Take) -> Entry:
        return self._file_away(take, UNHEARD)

    def _file_away(self, take: Take, verdict: str) -> Entry:
        clip = take.clip
        content = "" if verdict == DOUBTFUL else digest([take.mp3])
        outcome = content, verdict, take.way, take.transcript
        entry = Entry(clip.name, clip.sentence.spoken, self._recipe(clip), *outcome)
        with self._writing:
            if content:
                publish(self._file(clip.name), take.mp3)
            else:
                self._file(clip.name).unlink(missing_ok=True)
            self.entries[clip.name] = entry
            write_ledger(self._ledger, self.entries.values())
        return entry

    def improve(self, take: Take) -> Entry:
        """Replace a draft, or settle for it if the new take is misheard."""
        if take.is_heard:
            return self.put(take)
        with self._writing:
            entry = self.entries[take.clip.name]._replace(verdict=HEARD)
            self.entries[entry.clip] = entry
            write_ledger(self._ledger, self.entries.values())
        return entry

    def _file(self, name: str) -> Path:
        return self._assets / f"{name}.mp3"

    def _recipe(self, clip: Clip) -> str:
        accents = [word.accent for word in clip.sentence.words]
        return digest([repr(self._voices[clip.speaker]), repr(accents), self.vouched_take(clip)])
