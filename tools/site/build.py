"""Puts the site together."""

import os
from pathlib import Path

from filelock import FileLock

from tools.cache import cache_root, digest, publish
from tools.commands import ROOT, BuildError
from tools.font import write_font
from tools.site.data import publish_data
from tools.site.installable import publish_app
from tools.site.library import precompiled, trimmed_library
from tools.site.notices import notices
from tools.site.output import Download, Output, stored_zip, tar
from tools.site.page import NAME, finish_page, joined_script, run_pygbag
from tools.site.project import Project, read_files
from tools.site.pygame_source import compile_pygame
from tools.site.pygame_wheel import download_pygame
from tools.site.pyodide import PYODIDE
from tools.site.rules import compile_rules
from tools.site.story_order import story_order
from tools.site.toolchain import can_compile


def builds_from_source() -> bool:
    choice = os.environ.get("KOTOBA_KEEP_PYGAME") or ("source" if can_compile() else "wheel")
    if choice not in {"source", "wheel"}:
        raise BuildError(f"KOTOBA_KEEP_PYGAME must be source or wheel, not {choice}.")
    return choice == "source"


def pygame_for_browser() -> Path:
    return compile_pygame() if builds_from_source() else download_pygame()


def build_site(out: Path, *, quick: bool = False, root: Path = ROOT) -> dict[str, Download]:
    """Write the site and return what the page may download to start.

    A quick build leaves the rules interpreted, and compresses less.
    It is no release: browsers do not keep it, and its voices are in no particular order.
    """
    with FileLock(cache_root() / "sites" / f"{digest([str(out.resolve())])}.lock"):
        pygame = pygame_for_browser()
        write_font(root)
        project, output = Project(root), Output(out, gzip_level=6 if quick else 12)
        library = trimmed_library(project, pygame)

        app = None if quick else publish_app(output)
        code = precompiled(project.code)
        rules = {name: data for name, data in code.items() if name.rstrip("c") in project.rules}
        chapters = {} if quick else story_order(root)
        first_screen, manifest = publish_data(root, output, library.lazy, chapters)
        archive, page = run_pygbag(
            {
                **read_files(root, "main.py"),
                **{name: data for name, data in code.items() if name not in rules},
                **library.dependencies,
                **first_screen,
            }
        )
        runtime = read_files(PYODIDE.folder(), "pyodide.js", "pyodide.asm.*")
        script = runtime["pyodide.asm.js"] + b"\n" + runtime["pyodide.js"]
        downloads = {
            "wasm": output.add("pyodide.wasm.gz", runtime["pyodide.asm.wasm"]),
            "script": output.add("pyodide.js.gz", script),
            "stdlib": output.add("stdlib.zip.gz", stored_zip(library.stdlib)),
            "pygame": output.add("pygame.tar.gz", tar(library.pygame)),
            "game": output.add(f"{NAME}.tar.gz", tar({"assets/manifest.json": manifest}, archive)),
            "interpreted": output.add("rules.tar.gz", tar(rules)),
        }
        if builds_from_source() and project.rules and not quick:
            downloads["compiled"] = output.add("compiled.tar.gz", tar(compile_rules(project)))

        for name, data in {**notices(project), **read_files(pygame, "licenses/*")}.items():
            publish(out / name, data)
        publish(out / ".nojekyll", b"")  # For GitHub Pages to serve the files as they are.
        publish(out / "worker.js", joined_script("worker.js").encode())
        index, release = finish_page(page, downloads, app, project.version)
        publish(out / "index.html", index)
        if quick:
            (out / "release.txt").unlink(missing_ok=True)
        else:
            publish(out / "release.txt", release.encode())
        output.remove_stale()
        return downloads
