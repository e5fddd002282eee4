"""Everything that a content file may refer to by name."""

from collections.abc import Iterator
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING

from game.content.reading import is_file

if TYPE_CHECKING:
    from game.content.library import Library
    from game.japanese.words import Word


class Names:
    def __init__(self, root: Path) -> None:
        self.root = root
        self.art = root / "assets" / "art"

    # Most files name nothing, and need not wait for the story to be imported.
    @cached_property
    def library(self) -> "Library":
        from game.content.library import Library

        return Library(self.root)

    def word(self, word_id: str) -> "Word | None":
        try:
            return self.library.lexicon[word_id]
        except KeyError:
            return None

    def exists(self, kind: str, name: str) -> bool:
        library = self.library
        match kind:
            case "word":
                return self.word(name) is not None
            case "node":
                return library.node(name) is not None
            case "floor":
                from game.content.floors import floor_ids

                return name in floor_ids(self.root)
            case "look":
                return is_file(self.art / f"{name}.svg")
            case "picture":
                return self.exists("look", f"words/{name}")
            case "theme":
                return self.exists("look", f"themes/{name}/wall-top")
            case "sound" | "music":
                return is_file(self.root / "assets" / kind / f"{name}.mp3")
            case "speaker":
                return name in library.cast
            case "item":
                return name in library.items
            case "grammar note":
                return name in library.grammar
            case "town":
                return name in library.places
        raise ValueError(kind)

    def missing(self, kind: str, *names: str) -> Iterator[str]:
        """A complaint for each unknown name. Each argument is names with spaces between."""
        for name in " ".join(names).split():
            if not self.exists(kind, name):
                yield f"there is no {kind} “{name}”"
