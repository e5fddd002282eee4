"""Every line resolves, has English, can be printed and can be heard."""

from collections import defaultdict
from collections.abc import Iterator
from io import BytesIO
from pathlib import Path

from fontTools.ttLib import TTFont

from game.checks import dialogs
from game.checks.findings import Fault
from game.japanese.voice import word_clip_name
from game.story.dialog import NARRATOR
from game.story.speech import clip_for
from tools import font
from tools.proofread.content import Content

_TEXT_FILES = ("assets/**/*.toml", "assets/**/*.csv", "levels/**/*.toml")


def line_faults(content: Content) -> Iterator[Fault]:
    for file, place, speaker, text, english in content.written:
        causes = list(dialogs.line_faults(content.library.lexicon, text, english))
        if speaker != NARRATOR:
            causes += content.missing("speaker", speaker)
        yield from (Fault(file, place, cause) for cause in causes)


def glyph_faults(content: Content) -> Iterator[Fault]:
    shipped = TTFont(BytesIO(font.subset(font.characters(content.root))))
    printable = set(map(chr, shipped.getBestCmap()))
    for file in sorted(file for pattern in _TEXT_FILES for file in content.root.glob(pattern)):
        for number, line in enumerate(file.read_text(encoding="utf-8-sig").splitlines(), 1):
            for glyph in sorted(set(line) - printable):
                yield Fault(file, f"line {number}", f"the font has no {glyph} (U+{ord(glyph):04X})")


def clip_faults(content: Content) -> Iterator[Fault]:
    """One fault a file, because a new chapter has no clips at all."""
    wanted = [
        (
            clip_for(line.speaker, content.sentence(line.text)),
            Fault(line.file, line.place, line.text),
        )
        for line in content.written
    ] + [
        (word_clip_name(word), content.at_word(word, word.text))
        for word in content.library.lexicon.words.values()
    ]
    silent: dict[Path, list[Fault]] = defaultdict(list)
    for clip, where in wanted:
        if clip and not (content.root / "assets" / f"{clip}.mp3").is_file():
            silent[where.file].append(where)
    for first, *others in silent.values():
        more = f", nor have {len(others)} more in this file" if others else ""
        yield first._replace(cause=f"「{first.cause}」 has no clip{more}")
