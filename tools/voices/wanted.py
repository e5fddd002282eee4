"""The clips that the game can ask for, the most needed first."""

from pathlib import Path
from typing import Any, NamedTuple

from game.content.library import Library
from game.content.speech import everything_written, wanted_lines
from game.japanese.sentence import Sentence
from game.japanese.voice import WORD_VOICE, clip_name, word_clip_name
from game.story.speech import clip_for, read_label

OPENING = frozenset({"opening", "station", "waiting-room"})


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
    words, opening = [], set()
    for written in everything_written(library):
        sentence = read_label(lexicon, written.text)
        words += sentence.words  # Any of them can be looked up, and no file lists the numbers.
        if OPENING & {written.file.stem, written.file.parent.name}:
            opening.add(clip_for(written.speaker, sentence))
            opening.update(map(word_clip_name, sentence.words))
    unused = set(map(word_clip_name, lexicon.words.values())) - set(map(word_clip_name, words))
    words += lexicon.words.values()
    clips = [Clip(word_clip_name(word), WORD_VOICE, lexicon.sentence_of(word)) for word in words]
    clips += [Clip(clip_name(who, line.spoken), who, line) for who, line in wanted_lines(root)]
    return sorted(
        {clip.name: clip for clip in clips}.values(),
        key=lambda clip: (clip.name not in opening, clip.name in unused),
    )
