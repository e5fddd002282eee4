"""Scores and recipes from their TOML files."""

import tomllib
from pathlib import Path
from typing import Any, TypeVar

import dacite

from tools.commands import BuildError
from tools.music.recipe import Recipe
from tools.music.score import Score

HERE = Path(__file__).parent
T = TypeVar("T")


def read_scores(folder: Path = HERE / "scores") -> dict[str, Score]:
    files = sorted(folder.glob("*.toml"))
    return {file.stem: _shaped(Score, _table(file), file.name) for file in files}


def read_recipes(folder: Path = HERE / "effects") -> dict[str, Recipe]:
    return {
        name: _shaped(Recipe, table, f"{file.name} [{name}]")
        for file in sorted(folder.glob("*.toml"))
        for name, table in _table(file).items()
    }


def _table(file: Path) -> dict[str, Any]:
    try:
        return tomllib.loads(file.read_text(encoding="utf-8"))
    except tomllib.TOMLDecodeError as error:
        raise BuildError(f"{file.name}: {error}") from error


def _shaped(kind: type[T], table: dict[str, Any], place: str) -> T:
    try:
        return dacite.from_dict(kind, table, dacite.Config(strict=True))
    except dacite.DaciteError as error:
        raise BuildError(f"{place}: {error}") from error
