"""All of the content, read once for all of the checks."""

from contextlib import suppress
from functools import cached_property
from pathlib import Path

from game.checks.findings import Fault
from game.checks.names import Names
from game.content.dialogs import read_story
from game.content.floors import FOLDER, floor_ids, read_floor
from game.content.speech import Written, everything_written
from game.content.town_plan import read_plan
from game.content.town_svg.drawing import read_drawing
from game.engine.art import Art
from game.japanese.lexicon import ParseError
from game.japanese.sentence import Sentence
from game.japanese.words import Word
from game.story.dialog import Node
from game.story.keep.plan import Floor
from game.story.roles import Role
from game.story.speech import read_label
from game.town.plan import Plan

EXCEPTIONS = Path("tools/proofread/exceptions.toml")


class Content(Names):
    def __init__(self, root: Path) -> None:
        super().__init__(root)
        self._drawings = Art(self.art)
        self._words_in: dict[str, set[str]] = {}
        self._sentences: dict[str, Sentence] = {}

    @cached_property
    def nodes(self) -> dict[str, Node]:
        return read_story(self.library.dialog_files())

    @cached_property
    def floors(self) -> dict[str, Floor]:
        return {name: read_floor(self.floor_file(name)) for name in floor_ids(self.root)}

    @cached_property
    def plans(self) -> dict[str, Plan]:
        files = {town: self.library.town_file(town, "svg") for town in self.library.places}
        return {
            town: read_plan(read_drawing(file), self.art, trusted=True)
            for town, file in files.items()
        }

    @cached_property
    def roles(self) -> list[tuple[Path, str, Role]]:
        """Every thing of every town, in each of its states."""
        return [
            (self.library.town_file(town, "toml"), thing, variant)
            for town in self.library.places
            for thing, role in self.library.script(town).things.items()
            for variant in role.variants()
        ]

    @cached_property
    def written(self) -> list[Written]:
        return list(everything_written(self.library))

    def sentence(self, text: str) -> Sentence:
        """Empty if it does not resolve, which is for one check alone to report."""
        if text not in self._sentences:
            self._sentences[text] = Sentence(text, ())
            with suppress(ParseError):
                self._sentences[text] = read_label(self.library.lexicon, text)
        return self._sentences[text]

    def words_in(self, text: str) -> set[str]:
        if text not in self._words_in:
            self._words_in[text] = self.listed(*(word.id for word in self.sentence(text).words))
        return self._words_in[text]

    def listed(self, *ids: str) -> set[str]:
        """The words of the word files that these ids stand for: a number, for its parts."""
        words = filter(None, map(self.word, ids))
        return {part for word in words for part in word.parts or [word.id]}

    def lacks_pose(self, look: str, pose: str) -> bool:
        if pose in ("", "idle") or not self._drawings.exists(look):
            return False
        figure = self._drawings.drawing(look).figure
        return figure is None or pose not in figure.poses

    def floor_file(self, floor: str) -> Path:
        return self.root / FOLDER / f"{floor}.toml"

    def table_file(self, table: str, row: str) -> Path:
        return self.library.tables.file_of(table, row)

    def at_node(self, node: str, cause: str) -> Fault:
        stem, _, name = node.partition("/")
        return Fault(self.library.dialog_file(stem), name, cause)

    def at_word(self, word: Word, cause: str) -> Fault:
        return Fault(self.root / "assets" / "words" / f"{word.chapter}.csv", word.id, cause)
