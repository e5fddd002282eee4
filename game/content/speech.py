"""Every piece of Japanese that the story shows, with who says it and where it is written."""

from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

from game.content.dialogs import read_dialogs
from game.content.floors import FOLDER, floor_ids, read_floor
from game.content.library import Library
from game.japanese.sentence import Sentence
from game.story.dialog import NARRATOR, PLAYER, SPOKEN_KINDS, Node, Say
from game.story.speech import clip_for, is_bare_word, read_label


class Written(NamedTuple):
    file: Path
    place: str
    speaker: str
    text: str
    english: str


def everything_written(library: Library) -> Iterator[Written]:
    for file in library.dialog_files():
        for name, node in read_dialogs(file).items():
            for line in lines_of(node):
                yield Written(file, name.partition("/")[2], *line)
    for town in library.places:
        for thing, role in library.script(town).things.items():
            for text, english in {variant.text: variant.en for variant in role.variants()}.items():
                if text:
                    yield Written(library.town_file(town, "toml"), thing, NARRATOR, text, english)
    for floor in floor_ids(library.root):
        file = library.root / FOLDER / f"{floor}.toml"
        for number, beats in enumerate(read_floor(file).rooms, 1):
            for say in (say for beat in beats for say in beat.lines()):
                yield Written(file, f"room {number}", say.who, say.say, say.en)
    for who, speaker in library.cast.items():
        for said in filter(None, (speaker.asks, speaker.thanks, speaker.oops)):
            yield Written(library.tables.file_of("cast", who), who, who, said.say, said.en)
    for name, point in library.grammar.items():
        yield Written(
            library.tables.file_of("grammar", name), name, NARRATOR, point.example, point.en
        )


def wanted_lines(root: Path) -> list[tuple[str, Sentence]]:
    """The lines that need a clip of their own, once each. Bare words share the word's clip."""
    library = Library(root)
    lines = {}
    for written in everything_written(library):
        sentence = read_label(library.lexicon, written.text)
        if (clip := clip_for(written.speaker, sentence)) and not is_bare_word(sentence):
            lines[clip] = written.speaker, sentence
    return list(lines.values())


def lines_of(node: Node) -> Iterator[tuple[str, str, str]]:
    yield from ((step.who, step.say, step.en) for step in node.steps if isinstance(step, Say))
    if node.ask and node.ask.kind in SPOKEN_KINDS:
        yield from ((PLAYER, answer.text, answer.en) for answer in node.ask.answers)
