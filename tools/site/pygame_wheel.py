"""Pyodide's own pygame-ce, for machines that cannot compile it."""

import os
import shutil
import urllib.request
from pathlib import Path

from tools.cache import cached, check_sha256
from tools.commands import BuildError
from tools.site.pyodide import PYODIDE, lock_file

PYODIDE_RELEASE = f"https://cdn.jsdelivr.net/pyodide/v{PYODIDE.version}/full"


def download_pygame() -> Path:
    """A folder with the `pygame` package, checked against the hash in Pyodide's lock file."""
    entry = lock_file()["packages"]["pygame-ce"]
    return download_wheel(entry["file_name"], entry["sha256"])


def download_wheel(name: str, sha256: str) -> Path:
    address = f"{os.environ.get('KOTOBA_KEEP_WHEELS', PYODIDE_RELEASE).rstrip('/')}/{name}"

    def fetch(into: Path) -> None:
        print(f"Fetching {address}", flush=True)
        try:
            with urllib.request.urlopen(address, timeout=60) as response:
                (into / name).write_bytes(response.read())
        except OSError as error:
            raise BuildError(
                f"Could not download {address}: {error}\n"
                "Set KOTOBA_KEEP_WHEELS to a mirror that has this file, "
                "or build on Debian with micromamba installed."
            ) from error
        shutil.unpack_archive(check_sha256(into / name, sha256), into, "zip")
        (into / name).unlink()

    return cached("wheel", [sha256], fetch)
