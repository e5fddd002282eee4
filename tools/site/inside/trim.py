"""Keeps the modules that the names in `imports.json` can reach, as bytecode under `kept`.

It runs in Pyodide, because only a real import shows what a module pulls in on that platform.
"""

import importlib
import json
import sys
import zipfile
from pathlib import Path

from .bytecode import bytecode
from .imports import imported_names

STDLIB = "/lib/python313.zip/"
PACKAGES = "/mounted/packages/"
# Imported by C code or by a computed name, where no scan finds them.
HIDDEN = """importlib.readers importlib.resources._adapters encodings.ascii
    encodings.cp437 encodings.cp932 encodings.cp1252 encodings.euc_jp encodings.latin_1
    encodings.shift_jis encodings.utf_8_sig encodings.utf_16 encodings.utf_16_be
    encodings.utf_16_le"""
# Libraries import these inside functions, for self-tests, command lines and things that a page
# cannot do. They are kept only if something imports them outright.
NOT_FOLLOWED = """_aix_support _osx_support _pydatetime _pydecimal _pyio _pyrepl argparse bz2 code
    concurrent.futures.process ctypes doctest email getopt getpass gettext http importlib.metadata
    ipaddress lzma multiprocessing optparse pdb pickle plistlib pprint py_compile pydoc
    pyodide.console pyodide.http readline rlcompleter ssl statistics tarfile tkinter tracemalloc
    unittest urllib.request webbrowser xml.dom.pulldom xmlrpc
    fsrs.optimizer gzip pygame.ftfont pygame.macosx"""


def read(file: str) -> bytes:
    if file.startswith(STDLIB):
        return zipfile.Path(STDLIB.rstrip("/"), file.removeprefix(STDLIB)).read_bytes()
    return Path(file).read_bytes()


def reachable(names: set[str]) -> dict[str, bytes]:
    """The source of every module that importing `names`, or calling into them, may load."""
    sources: dict[str, bytes] = {}
    skipped = tuple(f"{name}." for name in NOT_FOLLOWED.split())
    while names:
        for name in sorted(names):
            try:
                importlib.import_module(name)
            except (ImportError, AssertionError):
                continue  # Not a module, optional, or for another platform.
        names = set()
        for module in list(sys.modules.values()):
            file = getattr(module, "__file__", None) or ""
            if file.startswith((STDLIB, PACKAGES)) and file.endswith(".py") and file not in sources:
                sources[file] = read(file)
                names |= imported_names(sources[file], module.__package__ or "")
        names = {name for name in names if not f"{name}.".startswith(skipped)}
    return sources


def keep(path: str, source: bytes, folder: str) -> None:
    relative = path.removeprefix(STDLIB).removeprefix(PACKAGES)
    target = Path("kept", folder, f"{relative}c")
    target.parent.mkdir(parents=True, exist_ok=True)
    target.write_bytes(bytecode(source, relative, optimize=2))


if __name__ == "__main__":
    sys.path.append(PACKAGES.rstrip("/"))
    importlib.import_module("pygame")  # Loudly, where a failure below would pass as optional.
    wanted, lazy = json.loads(Path("imports.json").read_bytes())
    first = reachable({*wanted, *HIDDEN.split()})
    for path, source in first.items():
        if not path.startswith(f"{STDLIB}importlib/_bootstrap"):  # Python has them frozen in.
            keep(path, source, "stdlib" if path.startswith(STDLIB) else "packages")
    loaded = set(sys.modules)
    for library in lazy:
        importlib.import_module(library)
        for path, source in reachable({library}).items():
            if path not in first:
                keep(path, source, f"libraries/{library}")
        for name in sys.modules.keys() - loaded:  # Each pack must be whole without the others.
            del sys.modules[name]
