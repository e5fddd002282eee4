"""Conditions on the story's variables, and changes to them: `met-hana !lunch=rock yen>=300`."""

import re
from collections.abc import Iterator
from functools import cache
from typing import NamedTuple

from game.story.progress import Variables

_TERM = re.compile(r"(!?)([a-z][a-z0-9-]*?)(?:(>=|<|\+=|-=|=)([a-z0-9-]+))?")
TESTS = ("", "=", ">=", "<")
CHANGES = ("", "=", "+=", "-=")


class Term(NamedTuple):
    negated: bool
    name: str
    sign: str
    value: int | str


def terms(text: str, signs: tuple[str, ...]) -> Iterator[Term]:
    """Raises ValueError at a term that is not of the allowed kinds."""
    for word in text.split():
        match = _TERM.fullmatch(word)
        bang, name, sign, value = match.groups("") if match else ("", "", "?", "")
        if sign not in signs or (sign not in ("", "=") and not value.isdigit()):
            raise ValueError(f"cannot read the term “{word}”")
        yield Term(bool(bang), name, sign, int(value) if value.isdigit() else value)


def count(variables: Variables, name: str) -> int:
    value = variables.get(name, 0)
    return value if isinstance(value, int) else 1


@cache
def _tests(condition: str) -> tuple[Term, ...]:
    return tuple(terms(condition, TESTS))


def holds(condition: str, variables: Variables) -> bool:
    for term in _tests(condition):  # noqa: SIM110  # Twice as fast as all(), and it is hot.
        if _test(term, variables) == term.negated:
            return False
    return True


def apply(change: str, variables: Variables) -> None:
    for negated, name, sign, value in terms(change, CHANGES):
        if sign == "=":
            variables[name] = value
        elif sign:
            step = int(value) if sign == "+=" else -int(value)
            variables[name] = max(0, count(variables, name) + step)
        else:
            variables[name] = int(not negated)


def _test(term: Term, variables: Variables) -> bool:
    if term.sign == "=":
        return variables.get(term.name, 0) == term.value
    amount = count(variables, term.name)
    if term.sign == "<":
        return amount < int(term.value)
    return amount >= int(term.value if term.sign else 1)
