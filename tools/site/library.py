"""The standard library, pygame and the other dependencies: trimmed and precompiled."""

import importlib.metadata
import json
import shutil
import zipfile
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import NamedTuple

from tools.cache import Ingredient, cached
from tools.site.project import Files, Project, flat, read_files, write_files
from tools.site.pyodide import INSIDE, PYODIDE, run_in_pyodide

# Of pygame's data only the window icon is needed: the game brings its own font.
PYGAME_BINARIES = ("*.so", "*.libs/*", "pygame/**/*.so", "pygame/pygame_icon.bmp")
# Imports make little garbage. web/boot.js turns collection on again after them.
FIRST_TO_RUN = {"sitecustomize.py": b"import gc; gc.disable()"}
RECIPE: tuple[Ingredient, ...] = (PYODIDE.version, *sorted(INSIDE.glob("*.*")))


class Library(NamedTuple):
    stdlib: Files
    pygame: Files
    dependencies: Files
    lazy: Files  # Under libraries/NAME/.


def trimmed_library(project: Project, pygame: Path) -> Library:
    binaries = read_files(pygame, *PYGAME_BINARIES)
    packages = {**read_files(pygame, "pygame/**/*.py"), **binaries, **_dependencies(project)}
    imports = json.dumps([_modules_among(project.outside_imports(), packages), project.lazy])

    def trim(into: Path) -> None:
        print("Trimming the Python library", flush=True)
        with TemporaryDirectory() as scratch:
            write_files(Path(scratch, "packages"), packages)
            Path(scratch, "imports.json").write_text(imports)
            run_in_pyodide("trim", Path(scratch))
            shutil.copytree(Path(scratch, "kept"), into, dirs_exist_ok=True)

    kept = cached("library", [*RECIPE, imports, *flat(packages)], trim)
    used = read_files(kept / "packages", "**/*")
    return Library(
        stdlib=read_files(kept / "stdlib", "**/*") | FIRST_TO_RUN,
        pygame={name: data for name, data in used.items() if name.startswith("pygame/")} | binaries,
        dependencies={name: data for name, data in used.items() if not name.startswith("pygame/")},
        lazy=read_files(kept, "libraries/**/*"),
    )


def precompiled(sources: Files) -> Files:
    def build(into: Path) -> None:
        write_files(into / "code", sources)
        run_in_pyodide("bytecode", into)

    return read_files(cached("bytecode", [*RECIPE, *flat(sources)], build) / "code", "**/*")


def _modules_among(names: list[str], packages: Files) -> list[str]:
    """Leave out functions and classes, so that importing one more of them trims nothing anew."""
    with zipfile.ZipFile(PYODIDE.folder() / "python_stdlib.zip") as stdlib:
        files = [*stdlib.namelist(), *packages]
    known = {file.removesuffix(".py").removesuffix("/__init__").replace("/", ".") for file in files}
    # Built-in modules have no file, but some of them import one.
    return [name for name in names if name in known or "." not in name]


def _dependencies(project: Project) -> Files:
    """The installed source of each pure-Python dependency."""
    return {
        file.as_posix(): file.read_binary()
        for name in project.dependencies
        if name != "pygame-ce"
        for file in importlib.metadata.files(name) or []
        if file.suffix == ".py" and ".." not in file.parts
    }
