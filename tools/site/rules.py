"""Compiles the hot modules with mypyc into WebAssembly side modules."""

import json
import sys
from pathlib import Path
from tempfile import TemporaryDirectory

from tools.cache import Ingredient, cached
from tools.site.project import Files, Project, flat, read_files, write_files
from tools.site.pyodide import INSIDE
from tools.site.toolchain import EXTENSION, RECIPE, Toolchain, all_cores

GENERATE = INSIDE / "generate_c.py"


def compile_rules(project: Project) -> Files:
    """Extension modules that stand in for the files named in `project.rules`."""
    # What they import counts too: mypyc copies constants and relies on types.
    sources = project.with_imports(project.rules)

    def build(into: Path) -> None:
        print(f"Compiling {len(project.rules)} modules with mypyc: up to a minute", flush=True)
        tools = Toolchain.install()
        with TemporaryDirectory() as scratch, all_cores() as pool:
            work = Path(scratch)
            write_files(work, sources)
            # mypyc runs on the browser's Python version, but finds pygame's types in ours.
            options = (f"--python-executable={sys.executable}", "--follow-imports=silent")
            printed = tools.run("python", GENERATE, *options, *project.rules, cwd=work)
            for name, c_files, includes in json.loads(printed.splitlines()[-1]):
                folders = [work / folder for folder in includes]
                objects = [pool.submit(_object, tools, work / file, folders) for file in c_files]
                module = _linked(tools, [job.result() for job in objects], name.split(".")[-1])
                write_files(into, {name.replace(".", "/") + EXTENSION: module.read_bytes()})

    recipe: list[Ingredient] = [*RECIPE, Path(__file__), GENERATE]
    return read_files(cached("rules", [*recipe, *project.rules, *flat(sources)], build), "**/*")


def _object(tools: Toolchain, source: Path, includes: list[Path]) -> Path:
    """Each C file is cached by itself, so an edit inside one module recompiles only that."""
    shares_headers = b"__native" in source.read_bytes()
    headers = sorted(source.parent.glob("__native*.h")) if shares_headers else []
    flags = [*(f"-I{folder}" for folder in includes), f"-ffile-prefix-map={source.parent}=."]
    key: list[Ingredient] = [*RECIPE, source, *headers]
    return cached("object", key, lambda into: tools.compile(source, flags, into / "o.o")) / "o.o"


def _linked(tools: Toolchain, objects: list[Path], module: str) -> Path:
    key: list[Ingredient] = [*RECIPE, module, *objects]
    return cached("module", key, lambda into: tools.link(objects, module, into / "m.so")) / "m.so"
