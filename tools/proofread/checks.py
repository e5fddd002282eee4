"""Every check, by name."""

from collections.abc import Iterable
from pathlib import Path
from types import MappingProxyType

from game.content.reading import ContentError
from tools.proofread import dictionary, files, lines, readings, usage, walk
from tools.proofread.content import Content

CHECKS = MappingProxyType(
    {
        "files": files.file_faults,
        "tables": files.table_faults,
        "lines": lines.line_faults,
        "glyphs": lines.glyph_faults,
        "clips": lines.clip_faults,
        "dictionary": dictionary.dictionary_faults,
        "readings": readings.reading_faults,
        "variables": usage.variable_faults,
        "unused": usage.unused_faults,
        "walk": walk.walk_faults,
    }
)


def proofread(root: Path, checks: Iterable[str]) -> list[str]:
    content = Content(root)
    faults: list[str] = []
    for name in checks:
        try:
            for fault in CHECKS[name](content):
                faults.append(str(fault))
        except ContentError as error:
            faults.append(str(error))
    return list(dict.fromkeys(faults))
