"""Where the game's own files are on a disk."""

from pathlib import Path


def data_root() -> Path:
    """The folder that holds `assets` and `levels`: inside the package once it is installed."""
    package = Path(__file__).resolve().parents[1]
    return package / "data" if (package / "data").is_dir() else package.parent
