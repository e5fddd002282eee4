"""Finds what a module imports, inside functions too."""

import ast
from functools import cache


@cache  # For rebuilds.
def imported_names(source: bytes, package: str) -> set[str]:
    """`from a import b` gives both `a` and `a.b`, since `b` may be a module."""
    names: set[str] = set()
    for node in ast.walk(ast.parse(source)):
        if isinstance(node, ast.Import):
            names.update(alias.name for alias in node.names)
        elif isinstance(node, ast.ImportFrom):
            base = [package.rsplit(".", node.level - 1)[0]] if node.level else []
            module = ".".join([*base, *filter(None, [node.module])])
            names.update([module, *(f"{module}.{alias.name}" for alias in node.names)])
    return names
