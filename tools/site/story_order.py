"""The order in which a player is likely to hear the voices."""

import json
import re
from collections import defaultdict
from pathlib import Path

from game.content.library import Library
from game.content.reading import ContentError
from game.content.speech import Written, everything_written
from game.japanese.voice import word_clip_name
from game.story.speech import clip_for, read_label
from tools.cache import cached
from tools.commands import ROOT, BuildError
from tools.site.project import flat, read_files

ANYWHERE = "anywhere"
_LINK = re.compile(r'"([\w-]+)/')  # To a node of another dialog.


def story_order(root: Path) -> dict[str, str]:
    """Each clip, with its chapter's district, in the order that they are first needed."""

    def work_out(into: Path) -> None:
        try:
            (into / "order.json").write_text(json.dumps(_first_needs(Library(root))))
        except ContentError as error:
            raise BuildError(str(error)) from error

    content = read_files(root, "assets/**/*.toml", "assets/words/*", "levels/**/*.toml")
    readers = read_files(ROOT, "game/content/*.py", "game/japanese/*.py", "game/story/*.py")
    folder = cached("story-order", [Path(__file__), *flat(content | readers)], work_out)
    order: dict[str, str] = json.loads((folder / "order.json").read_text())
    return order


def _first_needs(library: Library) -> dict[str, str]:
    lines: dict[Path, list[Written]] = defaultdict(list)
    for written in everything_written(library):
        lines[written.file].append(written)
    chapters = _chapters_of(library, list(lines))
    needs: dict[str, str] = {}
    for file in [*chapters, *(file for file in lines if file not in chapters)]:
        for written in lines[file]:
            sentence = read_label(library.lexicon, written.text)
            for clip in (clip_for(written.speaker, sentence), *map(word_clip_name, sentence.words)):
                if clip:
                    needs.setdefault(clip, chapters.get(file, ANYWHERE))
    for word in library.lexicon.words.values():
        needs.setdefault(word_clip_name(word), ANYWHERE)
    return needs


def _chapters_of(library: Library, files: list[Path]) -> dict[Path, str]:
    """A file belongs to the district that it is named after, or else to the first to lead to it."""
    districts = {town: place.within or town for town, place in library.places.items()}
    chapters: dict[Path, str] = {}

    def named_after(file: Path) -> str | None:
        return next((districts[town] for town in districts if file.stem.startswith(town)), None)

    def visit(file: Path, district: str) -> None:
        if file not in chapters and file.is_file() and named_after(file) in (None, district):
            chapters[file] = district
            for stem in _LINK.findall(file.read_text(encoding="utf-8")):
                visit(library.dialog_file(stem), district)

    for file in files:
        if file.stem == "opening":
            visit(file, next(iter(districts)))
    for town, district in districts.items():
        visit(library.town_file(town, "toml"), district)
        for file in files:
            if named_after(file) == district:
                visit(file, district)
    return chapters
