"""What to do about a misheard clip: a line is mended clause by clause, a word said other ways."""

from collections.abc import Iterator, Sequence

from game.japanese.voice import WORD_VOICE, clip_name
from tools.voices.accent import clause_lines
from tools.voices.audio import to_mp3
from tools.voices.studio import ROW, Studio, joined
from tools.voices.wanted import Clip, Take

# The cheapest come first.
PLAIN_WAYS = ("jtalk-breaths", "jtalk-middle", "jtalk-small", "jtalk-brisk")
KOKORO_WAYS = ("kokoro-clauses", "kokoro-slower", "kokoro-jf_alpha")
WORD_WAYS = (
    "jtalk-middle", "jtalk-brisk", "jtalk-small", "kokoro-jf_tebukuro", "kokoro-jm_kumo",
    "kokoro-clauses+desu", "kokoro-jf_tebukuro+desu", "kokoro-jm_kumo+desu", "kokoro",
)  # fmt: skip


class Remedies:
    def __init__(self, studio: Studio) -> None:
        self._studio = studio
        # Many lines share a clause such as いいえ, which is then recorded once.
        self._plain: dict[str, Take] = {}
        self._kokoro: dict[str, Take] = {}

    def record(self, clips: Sequence[Clip]) -> Iterator[Take]:
        lines = [(clip, _clauses(clip)) for clip in clips if clip.speaker != WORD_VOICE]
        self._fill(self._plain, [part for _, parts in lines for part in parts], PLAIN_WAYS)
        for clip, parts in lines:
            takes = [self._plain[part.name] for part in parts]
            line = _line(clip, takes)
            if not line.is_heard and len(takes) > 1:
                line = self._studio.hear(line)  # A short clause is easier to judge in its line.
            yield line if line.is_heard else _line(clip, self._with_kokoro(takes))
        yield from self._studio.record([c for c in clips if c.speaker == WORD_VOICE], WORD_WAYS)

    def _with_kokoro(self, plain: list[Take]) -> list[Take]:
        """Once it has the misheard clauses right it tries the rest, to keep to one voice."""
        misheard = [take.clip for take in plain if not take.is_heard]
        self._fill(self._kokoro, misheard, KOKORO_WAYS)
        if all(self._kokoro[part.name].is_heard for part in misheard):
            self._fill(self._kokoro, [take.clip for take in plain], KOKORO_WAYS[:1])
        return [_better(take, self._kokoro.get(take.clip.name, take)) for take in plain]

    def _fill(self, takes: dict[str, Take], parts: list[Clip], ways: Sequence[str]) -> None:
        new = list({part.name: part for part in parts if part.name not in takes}.values())
        for at in range(0, len(new), ROW):
            for take in self._studio.record(new[at : at + ROW], ways):
                takes[take.clip.name] = take


def _clauses(clip: Clip) -> list[Clip]:
    who = clip.speaker
    return [Clip(clip_name(who, part.spoken), who, part) for part in clause_lines(clip.sentence)]


def _better(plain: Take, kokoro: Take) -> Take:
    if kokoro.is_heard:
        return kokoro
    if plain.is_heard:
        return plain
    return plain._replace(transcript=f"{plain.transcript} | {kokoro.transcript}")


def _line(clip: Clip, takes: list[Take]) -> Take:
    """It is heard right only if every clause is."""
    marks = [take.clip.sentence.spoken[-1] for take in takes]
    mp3 = to_mp3(joined([take.samples for take in takes], marks))
    way = " ".join(sorted({take.way for take in takes}))
    misheard = [take for take in takes if not take.is_heard]
    transcript = " / ".join(take.transcript for take in misheard or takes if take.transcript)
    return Take(clip, way, mp3, transcript, is_heard=not misheard)
