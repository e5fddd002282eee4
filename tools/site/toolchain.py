"""Emscripten, Cython, mypyc and Python's headers, all matching the pinned Pyodide."""

import os
import re
import shutil
import zipfile
from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from typing import NamedTuple

from tools.cache import cache_root, cached
from tools.commands import is_debian, require, run
from tools.site.pyodide import PYODIDE

CONDA_PACKAGES = ("emscripten=4.0.9", "python=3.13", "cython=3.1.2", "pip")
PIP_PACKAGES = ("mypy==2.5.0", "librt==0.17.0", "setuptools==80.9.0")
EXTENSION = ".cpython-313-wasm32-emscripten.so"
# Pyodide's ABI: position-independent code, with native wasm exceptions and longjmp.
ABI_FLAGS = ("-fPIC", "-fwasm-exceptions", "-sSUPPORT_LONGJMP=wasm")
# Sections let the linker drop unused code; warnings about generated or third-party C are noise.
C_FLAGS = ("-O2", *ABI_FLAGS, "-ffunction-sections", "-fdata-sections", "-DNDEBUG", "-w")
LINK_FLAGS = (
    "-O0",  # conda's binaryen is too old for an optimising link; the objects are optimised.
    *ABI_FLAGS,
    "-sSIDE_MODULE=2",  # Export only what is named, so that the rest can be dropped.
    "-Wl,--allow-multiple-definition",  # Cython repeats one support function in each module.
    "-Wl,-Bsymbolic",  # Bind our symbols here, never to Pyodide's of the same name.
    "-Wl,--strip-debug",
    "-Wl,--compress-relocations",
)
RECIPE = (*CONDA_PACKAGES, *PIP_PACKAGES, *C_FLAGS, *LINK_FLAGS, PYODIDE.version)


def can_compile() -> bool:
    """Whether this machine has what building from source takes."""
    return is_debian() and shutil.which("micromamba") is not None


class Toolchain(NamedTuple):
    folder: Path

    @classmethod
    def install(cls) -> "Toolchain":
        pins = [*CONDA_PACKAGES, *PIP_PACKAGES, PYODIDE.version]
        return cls(cached("emscripten", pins, lambda folder: cls(folder)._fill()))

    @property
    def prefix(self) -> Path:
        return self.folder / "env"

    def run(self, tool: str, *arguments: str | Path, cwd: Path | None = None) -> str:
        # emcc finds its python3 and node through PATH.
        path = f"{self.prefix / 'bin'}{os.pathsep}{os.environ['PATH']}"
        environment = {**os.environ, "PATH": path}
        return run(self.prefix / "bin" / tool, *arguments, cwd=cwd, env=environment)

    def compile(self, source: Path, flags: Sequence[str], target: Path) -> Path:
        # The prefix map keeps the builder's folder names out of the binary.
        common = [*C_FLAGS, f"-I{self.folder / 'include'}", f"-ffile-prefix-map={cache_root()}=."]
        self.run("emcc", *common, *flags, "-c", source, "-o", target)
        return target

    def link(self, objects: Sequence[Path], module: str, target: Path) -> None:
        target.parent.mkdir(parents=True, exist_ok=True)
        self.run("emcc", *LINK_FLAGS, f"-Wl,--export=PyInit_{module}", *objects, "-o", target)

    def _fill(self) -> None:
        micromamba = require("micromamba", "Install it, or set KOTOBA_KEEP_PYGAME=wheel.")
        print("Installing Emscripten, once: 2 GB, about a minute", flush=True)
        channel = ("--override-channels", "-c", "conda-forge")
        run(micromamba, "create", "-y", "-p", self.prefix, *channel, *CONDA_PACKAGES)
        self.run("python", "-m", "pip", "install", *PIP_PACKAGES)
        shutil.copytree(self.prefix / "include" / "python3.13", self.folder / "include")
        self._write_pyconfig(self.folder / "include" / "pyconfig.h")

    def _write_pyconfig(self, header: Path) -> None:
        """Rebuild Pyodide's pyconfig.h: npm ships no headers, but sysconfig has every value."""
        with zipfile.ZipFile(PYODIDE.folder() / "python_stdlib.zip") as stdlib:
            source = stdlib.read("_sysconfigdata__emscripten_wasm32-emscripten.py").decode()
        macros = set(header.read_text().split())
        # sysconfig records an undefined macro as 0, so only other numbers are taken.
        values = re.findall(r"'(\w+)': ([1-9]\d*)[,}]", source)
        lines = ["#ifndef Py_PYCONFIG_H", "#define Py_PYCONFIG_H", "#define _GNU_SOURCE 1"]
        lines += [f"#define {name} {value}" for name, value in values if name in macros]
        header.write_text("\n".join([*lines, "#endif", ""]))


def all_cores() -> ThreadPoolExecutor:
    return ThreadPoolExecutor(os.cpu_count())
