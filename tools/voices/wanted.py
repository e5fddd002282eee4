"""The clips that the game can ask for, the most needed first."""

from pathlib import Path
from typing import Any, NamedTuple

from game.content.library import Library
from game.content.speech import everything_written, wanted_lines
from game.japanese.sentence import Sentence
from game.japanese.voice import WORD_VOICE, clip_name, word_clip_name
from game.japanese.words import Word
from game.story.speech import clip_for, read_label


class Clip(NamedTuple):
    name: str
    speaker: str
    sentence: Sentence


class Take(NamedTuple):
    clip: Clip
    way: str
    mp3: bytes
    transcript: str = ""
    is_heard: bool = False
    samples: Any = None
    """The sound before it was compressed."""


def wanted_clips(root: Path) -> list[Clip]:
    library = Library(root)
    lexicon = library.lexicon
    towns = ["opening", *library.places]
    words: list[Word] = []
    first_needed: dict[str | None, int] = {}
    for written in everything_written(library):
        sentence = read_label(lexicon, written.text)
        words += sentence.words  # Any of them can be looked up, and no file lists the numbers.
        # A file is named after its town, or else belongs with the first.
        names = written.file.stem, written.file.parent.name
        rank = next((n for n, town in enumerate(towns) for x in names if x.startswith(town)), 1)
        for clip in (clip_for(written.speaker, sentence), *map(word_clip_name, sentence.words)):
            first_needed[clip] = min(rank, first_needed.get(clip, rank))
    words += lexicon.words.values()
    clips = [Clip(word_clip_name(word), WORD_VOICE, lexicon.sentence_of(word)) for word in words]
    clips += [Clip(clip_name(who, line.spoken), who, line) for who, line in wanted_lines(root)]
    return sorted(
        {clip.name: clip for clip in clips}.values(),
        key=lambda clip: first_needed.get(clip.name, len(towns)),
    )
