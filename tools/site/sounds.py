"""Joins sounds into bundles: a host may take only so many files."""

import zlib
from collections import defaultdict
from collections.abc import Iterator, Mapping
from itertools import chain

from tools.site.output import Output
from tools.site.project import Files

# Bytes. A line waits for its whole bundle.
LEAST, MOST = 32_000, 96_000


def publish_sounds(
    sounds: Files, chapters: Mapping[str, str], output: Output
) -> dict[str, dict[str, int]]:
    """Returns the length of each sound, by its bundle's URL.

    Voices go in the order of `chapters`; any that it leaves out go by speaker.
    """
    groups: dict[str, list[str]] = defaultdict(list)
    for name in dict.fromkeys(chain(filter(sounds.__contains__, chapters), sounds)):
        groups[_group(name, chapters.get(name))].append(name)
    bundles = {}
    for group, names in groups.items():
        for lengths in pieces({name: len(sounds[name]) for name in names}):
            joined = b"".join(sounds[name] for name in lengths)
            bundles[output.add(f"{group}.mp3.gz", joined)["url"]] = lengths
    return bundles


def pieces(lengths: Mapping[str, int]) -> Iterator[dict[str, int]]:
    """Names decide where a piece ends, so that a new clip seldom changes more than its own."""
    piece: dict[str, int] = {}
    for name, length in lengths.items():
        if piece and sum(piece.values()) + length > MOST:
            yield piece
            piece = {}
        piece[name] = length
        if sum(piece.values()) >= LEAST and zlib.crc32(name.encode()) % 4 == 0:
            yield piece
            piece = {}
    if piece:
        yield piece


def _group(name: str, chapter: str | None) -> str:
    if name.startswith("music/"):
        return name
    if chapter:
        return f"voice/{chapter}-{'words' if name.startswith('voice/words/') else 'lines'}"
    return name.rpartition("/")[0]
