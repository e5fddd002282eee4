"""What a checkout holds for the browser: its code, its dependencies and its data."""

import os
import re
import tomllib
from collections.abc import Iterable, Mapping
from glob import glob
from pathlib import Path, PurePosixPath

from tools.commands import BuildError
from tools.site.inside.imports import imported_names

Files = Mapping[str, bytes]  # By path, with forward slashes.

DESKTOP_ONLY = ("game/cli.py", "game/host/desktop/", "game/host/root.py")
JUNK = re.compile(r"(^|/)(\.|__pycache__/)|~$")


def read_files(folder: Path, *patterns: str) -> dict[str, bytes]:
    """Hidden files and editors' backups are left out."""
    # A rebuild reads thousands, and pathlib would take three times as long.
    found = {name for each in patterns for name in glob(each, root_dir=folder, recursive=True)}  # noqa: PTH207
    files = {}
    for name in sorted(name.replace(os.sep, "/") for name in found):
        path = f"{folder}/{name}"
        if not JUNK.search(name) and os.path.isfile(path):  # noqa: PTH113
            with open(path, "rb", buffering=0) as file:  # noqa: PTH123
                files[name] = file.read()
    return files


def write_files(folder: Path, files: Files) -> None:
    for name, data in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(data)


def flat(files: Files) -> list[str | bytes]:
    """Names and contents, for a cache key."""
    return [part for item in sorted(files.items()) for part in item]


class Project:
    """The code is read once, so an edit during a build cannot mix two versions."""

    def __init__(self, root: Path) -> None:
        self.root = root
        settings = tomllib.loads((root / "pyproject.toml").read_text(encoding="utf-8"))
        self.dependencies = [pin.split("==")[0] for pin in settings["project"]["dependencies"]]
        self.version: str = settings["project"]["version"]
        self.all_code = read_files(root, "game/**/*.py")
        self.code = {n: data for n, data in self.all_code.items() if not n.startswith(DESKTOP_ONLY)}
        self.lazy: list[str] = settings["tool"]["kotoba-keep"].get("lazy", [])
        patterns = settings["tool"]["kotoba-keep"]["compiled"]
        self.rules = [
            name
            for name in self.code
            if any(map(PurePosixPath(name).match, patterns)) and not name.endswith("__init__.py")
        ]

    def imports(self, names: Iterable[str]) -> set[str]:
        """The dotted names that these files import."""
        found: set[str] = set()
        for name in names:
            package = ".".join(PurePosixPath(name).parent.parts)
            try:
                found |= imported_names(self.all_code[name], package)
            except SyntaxError as error:
                raise BuildError(f"{name}, line {error.lineno}: {error.msg}") from error
        return found

    def outside_imports(self) -> list[str]:
        """Those that must be there from the start."""
        later = ("game", *self.lazy)
        return sorted(name for name in self.imports(self.code) if name.split(".")[0] not in later)

    def with_imports(self, names: Iterable[str]) -> dict[str, bytes]:
        """These files, and every file of the game that they import, however indirectly."""
        found: set[str] = set()
        new = set(names)
        while new:
            found |= new
            stems = [dotted.replace(".", "/") for dotted in self.imports(new)]
            stems += [str(parent) for name in new for parent in PurePosixPath(name).parents]
            files = {file for stem in stems for file in (f"{stem}.py", f"{stem}/__init__.py")}
            new = (files & self.all_code.keys()) - found
        return {name: self.all_code[name] for name in sorted(found)}
