"""The story's files, each read when it is first needed."""

from collections.abc import Mapping, Sequence
from functools import cached_property
from pathlib import Path
from typing import Any

from game.content.dialogs import read_node
from game.content.font_parts import STORY_KANJI
from game.content.lexicon import load_lexicon
from game.content.reading import ContentError, is_file, read_toml, structure
from game.content.tables import Tables
from game.japanese.lexicon import Lexicon
from game.japanese.listed import own_word
from game.story.conditions import TESTS, terms
from game.story.dialog import Node
from game.story.geography import District, Place
from game.story.quests import Quest
from game.story.references import Chapter, GrammarPoint, Item, Speaker
from game.story.roles import Role, Script
from game.town.plan import Plan

# What must be fetched before any of it is read.
FOLDERS = (
    *("assets/words", "assets/dialogs", "assets/art/words", "assets/art/people"),
    *(STORY_KANJI, "libraries/fsrs"),
)


class Library:
    def __init__(self, root: Path, listed: Mapping[str, Sequence[str]] | None = None) -> None:
        self.root = root
        self.tables = Tables(root)
        self._listed = listed or {}
        self._dialogs: dict[str, dict[str, Any]] = {}
        self._nodes: dict[str, Node] = {}
        self.plans: dict[str, Plan] = {}  # Kept by `load_town`.
        self._scripts: dict[str, Script] = {}

    @cached_property
    def lexicon(self) -> Lexicon:
        lexicon = load_lexicon(self.root)
        for key, row in self._listed.items():
            lexicon.words.setdefault(key, own_word(key, *row))
        return lexicon

    @cached_property
    def cast(self) -> dict[str, Speaker]:
        return self.tables.read("cast", Speaker)

    @cached_property
    def quests(self) -> dict[str, Quest]:
        return self.tables.read("quests", Quest)

    @cached_property
    def items(self) -> dict[str, Item]:
        return self.tables.read("items", Item)

    @cached_property
    def grammar(self) -> dict[str, GrammarPoint]:
        return self.tables.read("grammar", GrammarPoint)

    @cached_property
    def chapters(self) -> dict[str, Chapter]:
        return self.tables.read("chapters", Chapter)

    @cached_property
    def places(self) -> dict[str, Place]:
        return self.tables.read("places", Place)

    @cached_property
    def map(self) -> dict[str, District]:
        return self.tables.read("map", District)

    def dialog_file(self, stem: str) -> Path:
        return self.root / "assets" / "dialogs" / f"{stem}.toml"

    def dialog_files(self) -> list[Path]:
        return sorted(self.dialog_file("any").parent.glob("*.toml"))

    def node(self, full_id: str) -> Node | None:
        if full_id not in self._nodes:
            stem, _, name = full_id.partition("/")
            file = self.dialog_file(stem)
            if stem not in self._dialogs:
                self._dialogs[stem] = read_toml(file) if is_file(file) else {}
            if name not in self._dialogs[stem]:
                return None
            self._nodes[full_id] = read_node(file, name, self._dialogs[stem][name])
        return self._nodes[full_id]

    def town_file(self, town: str, suffix: str) -> Path:
        return self.root / "levels" / town / f"town.{suffix}"

    def script(self, town: str) -> Script:
        if town not in self._scripts:
            self._scripts[town] = read_script(self.town_file(town, "toml"))
        return self._scripts[town]


def read_script(file: Path) -> Script:
    script = structure(Script, read_toml(file), file)
    for thing, role in script.things.items():
        for state in role.states:
            structure(Role, {key: state[key] for key in state.keys() - {"when"}}, file, thing)
            try:
                list(terms(str(state.get("when", "")), TESTS))
            except ValueError as error:
                raise ContentError(file, str(error), thing) from error
    return script
