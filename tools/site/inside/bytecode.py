"""Turns every .py under `code` into a .pyc. Only Pyodide writes ones it is sure to accept."""

import importlib.util
import marshal
from pathlib import Path


def bytecode(source: bytes, name: str, optimize: int) -> bytes:
    code = compile(source, name, "exec", dont_inherit=True, optimize=optimize)
    return importlib.util.MAGIC_NUMBER + bytes(12) + marshal.dumps(code)


if __name__ == "__main__":
    for file in sorted(Path("code").rglob("*.py")):
        name = file.relative_to("code").as_posix()
        file.with_suffix(".pyc").write_bytes(bytecode(file.read_bytes(), name, optimize=2))
        file.unlink()
