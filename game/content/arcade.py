"""Reads levels/arcade.toml."""

from dataclasses import dataclass
from pathlib import Path

from game.content.help import Tip
from game.content.reading import ContentError, read_toml, structure

FOLDER = "levels/arcade"


@dataclass(frozen=True)
class Stage:
    """A level's place in Arcade."""

    id: str
    name: str
    theme: str = "cellar"
    music: str = "keep-drive"
    bonus: int = 1000
    training: bool = False
    help: str = ""
    help_touch: str = ""
    help_pad: str = ""

    @property
    def tip(self) -> Tip:
        return Tip("help", self.help, self.help_touch, self.help_pad)

    def file(self, root: Path) -> Path:
        return root / FOLDER / f"{self.id}.png"


def load_stages(root: Path) -> list[Stage]:
    file = root / "levels" / "arcade.toml"
    stages = []
    for name, table in read_toml(file).items():
        if not isinstance(table, dict):
            raise ContentError(file, "a level is a table, such as [first-steps]", name)
        stages.append(structure(Stage, {"id": name, **table}, file, name))
    if all(stage.training for stage in stages):
        raise ContentError(file, "there must be a level that is not training")
    return stages
