"""Reads a file of dialog nodes."""

from collections.abc import Iterable
from dataclasses import fields, replace
from pathlib import Path
from typing import Any, get_args

from game.content.reading import ContentError, read_toml, structure
from game.story.conditions import CHANGES, TESTS, terms
from game.story.dialog import Node, Say, Set, Step

# A step is known by a key of its own: its first field, but `say` for a line.
_KINDS = tuple(("say" if kind is Say else fields(kind)[0].name, kind) for kind in get_args(Step))


def read_node(file: Path, name: str, table: Any) -> Node:
    steps = table.get("steps", []) if isinstance(table, dict) else None
    if not isinstance(steps, list):
        raise ContentError(file, "a node is a table, and its steps are a list", name)
    node = structure(Node, {**table, "steps": []}, file, name)
    node.steps.extend(_step(step, file, f"{name}, step {n}") for n, step in enumerate(steps, 1))
    try:
        _check_terms(node)
    except ValueError as error:
        raise ContentError(file, str(error), name) from error
    return _with_full_links(node, file.stem)


def read_dialogs(file: Path) -> dict[str, Node]:
    """Every node of a file, by full id."""
    tables = read_toml(file)
    return {f"{file.stem}/{name}": read_node(file, name, table) for name, table in tables.items()}


def read_story(files: Iterable[Path]) -> dict[str, Node]:
    return {name: node for file in files for name, node in read_dialogs(file).items()}


def _step(table: Any, file: Path, place: str) -> Step:
    for key, kind in _KINDS:
        if isinstance(table, dict) and key in table:
            step: Step = structure(kind, table, file, place)
            return step
    raise ContentError(file, f"a step needs one of {', '.join(key for key, _ in _KINDS)}", place)


def _check_terms(node: Node) -> None:
    answers = node.ask.answers if node.ask else []
    conditions = [way.when for way in node.branch] + [answer.when for answer in answers]
    list(terms(" ".join(conditions), TESTS))
    list(terms(" ".join(step.set for step in node.steps if isinstance(step, Set)), CHANGES))


def _with_full_links(node: Node, stem: str) -> Node:
    def full(link: str) -> str:
        return f"{stem}/{link}" if link and "/" not in link else link

    ask = node.ask and replace(
        node.ask,
        otherwise=full(node.ask.otherwise),
        answers=[replace(answer, next=full(answer.next)) for answer in node.ask.answers],
    )
    branch = [replace(way, next=full(way.next)) for way in node.branch]
    return Node(node.steps, ask, branch, full(node.next))
