"""Runs in the page: as much of pytest as the rules' tests use.

The real pytest needs the parts of the standard library that the site leaves out, and bringing
them back would hide the very faults that this looks for. Property tests are left to the desktop.
"""

import importlib
import inspect
import itertools
import re
import sys
import tempfile
import traceback
import types
from contextlib import contextmanager
from pathlib import Path


class Anything:
    """A hypothesis strategy, or anything that builds one."""

    def __call__(self, *arguments, **keywords):
        return self

    def __getattr__(self, name):
        if name.startswith("__"):
            raise AttributeError(name)
        return self

    __or__ = __call__


class Approx:
    def __init__(self, expected, rel=None, abs=None):
        self.expected, self.rel, self.abs = expected, rel, abs

    def __eq__(self, actual):
        if isinstance(self.expected, list | tuple):
            pairs = zip(actual, self.expected, strict=True)
            return all(one == Approx(other, self.rel, self.abs) for one, other in pairs)
        rel = self.rel or (0 if self.abs else 1e-6)
        return abs(actual - self.expected) <= max(rel * abs(self.expected), self.abs or 1e-12)


@contextmanager
def raises(kind, match=""):
    caught = types.SimpleNamespace()
    try:
        yield caught
    except kind as error:
        caught.value = error
        assert re.search(match, str(error)), error
    else:
        raise AssertionError(f"no {kind} was raised")


def parametrize(names, rows, ids=None):
    names = names.replace(",", " ").split() if isinstance(names, str) else names
    cases = [dict(zip(names, row if len(names) > 1 else [row], strict=True)) for row in rows]

    def mark(test):
        test.tables = [*getattr(test, "tables", []), cases]
        return test

    return mark


def xfail(**_):
    """Known failures are left to the desktop: with an empty table, a test has no cases."""
    return parametrize("nothing", [])


def fixture(function=None, params=(None,), **_):
    """A fixture with `params` is given only the first."""
    if function is None:
        return lambda function: fixture(function, params)
    function.request = types.SimpleNamespace(param=params[0])
    return function


def install(root):
    def module(name, **contents):
        sys.modules[name] = types.ModuleType(name)
        vars(sys.modules[name]).update(contents, __getattr__=Anything().__getattr__)

    module(
        "pytest",
        approx=Approx,
        raises=raises,
        mark=types.SimpleNamespace(parametrize=parametrize, xfail=xfail),
        fixture=fixture,
    )
    module("hypothesis")
    module("hypothesis.strategies")
    module("tests.support.desk", ROOT=Path(root))
    module("argparse")  # Only for this helper's command line: the game must not find it.
    importlib.import_module("tools.ascii_level")
    del sys.modules["argparse"]


def run(name):
    """How many cases of a test module passed, and the traceback of each that failed."""
    module = importlib.import_module(name)
    fixtures = vars(module)
    if Path(module.__file__).with_name("conftest.py").exists():
        fixtures = vars(importlib.import_module(f"{module.__package__}.conftest")) | fixtures

    def call(function, known):
        wanted = inspect.signature(function).parameters
        for key in wanted:
            if key not in (*known, "request"):
                known[key] = call(fixtures[key], known)
        return function(**{k: function.request if k == "request" else known[k] for k in wanted})

    passed, failures = 0, []
    for title, test in list(vars(module).items()):
        if title.startswith("test_") and inspect.isfunction(test):
            for rows in itertools.product(*getattr(test, "tables", [])):
                known = {key: value for row in rows for key, value in row.items()}
                try:
                    call(test, {"tmp_path": Path(tempfile.mkdtemp()), **known})
                    passed += 1
                except Exception:
                    failures.append(f"{title}{known}: {traceback.format_exc()}")
    return {"passed": passed, "failures": failures}
