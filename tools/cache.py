"""Build products, kept outside the checkout under a hash of what they were made from."""

import hashlib
import os
import shutil
from collections.abc import Callable, Iterable
from pathlib import Path

from filelock import FileLock
from platformdirs import user_cache_path

from tools.commands import BuildError

Ingredient = str | bytes | Path


def cache_root() -> Path:
    return Path(os.environ.get("KOTOBA_KEEP_CACHE") or user_cache_path("kotoba-keep")).resolve()


def digest(ingredients: Iterable[Ingredient]) -> str:
    """A short hash of texts, bytes and the contents of files."""
    whole = hashlib.sha256()
    for ingredient in ingredients:
        data = ingredient.read_bytes() if isinstance(ingredient, Path) else ingredient
        whole.update(hashlib.sha256(data.encode() if isinstance(data, str) else data).digest())
    return whole.hexdigest()[:12]


def check_sha256(file: Path, expected: str) -> Path:
    found = hashlib.sha256(file.read_bytes()).hexdigest()
    if found != expected:
        raise BuildError(f"{file.name} has SHA-256 {found}, not the pinned {expected}.")
    return file


def cached(kind: str, ingredients: Iterable[Ingredient], make: Callable[[Path], object]) -> Path:
    """The folder that `make` fills. Builds that run at the same time wait for one another."""
    folder = cache_root() / kind / digest(ingredients)
    # A marker, not a rename: a conda environment only works at the path where it was made.
    done = folder.with_suffix(".done")
    if not done.exists():
        folder.parent.mkdir(parents=True, exist_ok=True)
        with FileLock(folder.with_suffix(".lock")):
            if not done.exists():
                shutil.rmtree(folder, ignore_errors=True)
                folder.mkdir()
                make(folder)
                done.touch()
    return folder


def publish(target: Path, data: bytes) -> None:
    """Write a file so that no reader ever sees half of it. An identical file is left alone."""
    if target.is_file() and target.read_bytes() == data:
        return
    target.parent.mkdir(parents=True, exist_ok=True)
    draft = target.with_name(f".{target.name}.{os.getpid()}")
    draft.write_bytes(data)
    draft.replace(target)
