"""The pinned Pyodide, and running a script in it under Node."""

import json
from pathlib import Path
from typing import Any

from tools.commands import require, run
from tools.npm import INSTALL_NODE, NpmPackage

# A side module must match this release's Emscripten and Python: see toolchain.py.
PYODIDE = NpmPackage(
    "pyodide",
    "0.29.5",
    "TkYrUv9m8QmfImADKRmpwZulL48E0uUaBSO+dvRQKyAJc0qh9gu7jn8btyHPh3NZm1r2IH2YrJhIr7Q2B9urAw==",
)
INSIDE = Path(__file__).with_name("inside")


def lock_file() -> Any:
    return json.loads((PYODIDE.folder() / "pyodide-lock.json").read_bytes())


def run_in_pyodide(module: str, folder: Path) -> None:
    """Run a module of `inside`, with `folder` as its working directory."""
    loader = (PYODIDE.folder() / "pyodide.mjs").as_uri()
    run(require("node", INSTALL_NODE), INSIDE / "run.mjs", loader, module, folder)
