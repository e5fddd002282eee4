"""Has pygbag pack the game and fill in our page, then makes that page self-contained."""

import base64
import gzip
import json
import re
import sys
from collections.abc import Mapping
from functools import lru_cache
from pathlib import Path
from tempfile import TemporaryDirectory

from tools.cache import digest
from tools.commands import ROOT, run
from tools.font import subset
from tools.site.output import Download
from tools.site.project import Files, write_files
from tools.site.pyodide import lock_file

WEB = ROOT / "web"
NAME = "kotoba-keep"
TITLE = "Kotoba Keep"
TITLE_LETTERS = f"{TITLE}ことばのしろ"
# pygbag leaves bytecode out of its archive, and has no option to keep it.
PYGBAG = """
import runpy, pygbag.filtering
pygbag.filtering.SKIP_EXT.remove("pyc")
runpy.run_module("pygbag", run_name="__main__", alter_sys=True)
"""
JS_IMPORT = re.compile(r'^import .* from "\./(.+)";\n', re.MULTILINE)
JS_UNNEEDED = re.compile(r"^export |^ *// .*\n", re.MULTILINE)


def run_pygbag(files: Files) -> tuple[bytes, str]:
    """The archive as a tar, with everything under `assets/`, and the page."""
    return _run_pygbag(tuple(files.items()), digest([WEB / "index.html", WEB / "icon.svg"]))


@lru_cache(maxsize=1)  # Most edits are to files that are fetched later.
def _run_pygbag(files: tuple[tuple[str, bytes], ...], _template: str) -> tuple[bytes, str]:
    with TemporaryDirectory() as scratch:
        app = Path(scratch, NAME)
        write_files(app, dict(files))
        run(
            *(sys.executable, "-c", PYGBAG, "--build", "--title", TITLE),
            "--no_opt",  # Its optimiser recompresses images with lossy outside tools.
            # Without these two it would ask its CDN for them.
            *("--template", WEB / "index.html", "--icon", WEB / "icon.svg"),
            ".",
            cwd=app,
        )
        built = app / "build" / "web"
        archive = gzip.decompress((built / f"{NAME}.tar.gz").read_bytes())
        return archive, (built / "index.html").read_text(encoding="utf-8")


def finish_page(
    page: str, downloads: Mapping[str, Download], app: str | None, version: str
) -> tuple[bytes, str]:
    """Inline everything, so that one request paints the title and starts the downloads.

    Also returns the release's name, which changes with any file that the page leads to.
    """
    # Pyodide insists on a lock file; one with no packages keeps it from ever asking a CDN.
    no_packages = {"info": lock_file()["info"], "packages": {}}
    parts = {
        "style": (WEB / "style.css").read_text(encoding="utf-8"),
        "night": (WEB / "night.svg").read_text(encoding="utf-8"),
        "script": joined_script("boot.js"),
        "icon": base64.b64encode((WEB / "icon.svg").read_bytes()).decode(),
        "font": base64.b64encode(subset(TITLE_LETTERS)).decode(),
    }
    settings = {"downloads": downloads, "lockFile": no_packages, "app": app}
    release = f"{version}+{digest([page, json.dumps(settings), *parts.values()])}"
    parts["settings"] = json.dumps(settings | {"release": release})
    return re.sub(r"\{\{(\w+)\}\}", lambda slot: parts[slot[1]], page).encode(), release


def joined_script(name: str) -> str:
    return JS_UNNEEDED.sub("", "".join(_with_imports(name, {}).values()))


def _with_imports(name: str, modules: dict[str, str]) -> dict[str, str]:
    """Our ES modules in dependency order. They share one scope, so top-level names must differ."""
    if name not in modules:
        source = (WEB / name).read_text(encoding="utf-8")
        for imported in JS_IMPORT.findall(source):
            _with_imports(imported, modules)
        modules[name] = JS_IMPORT.sub("", source)
    return modules
