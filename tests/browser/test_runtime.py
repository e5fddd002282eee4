"""The game's modules and the rules' tests, inside the site's trimmed Python."""

import re
from pathlib import Path

import pytest

from tools.commands import ROOT
from tools.player import Player
from tools.site.project import Project

RULES = (
    "tests/japanese/test_*.py",
    "tests/story/test_*.py",
    "tests/town/test_*.py",
    "tests/dungeon/test_heroes.py",
    "tests/dungeon/test_monsters.py",
    "tests/dungeon/test_party.py",
    "tests/dungeon/test_script.py",
)
HELPERS = ("tests/japanese/conftest.py", "tests/dungeon/scenario.py", "tools/ascii_level.py")
NEEDS_A_WINDOW = re.compile(r"^from tests\.support\.(?!desk import ROOT$)", re.MULTILINE)
TESTS = sorted(
    file.relative_to(ROOT).as_posix()
    for pattern in RULES
    for file in ROOT.glob(pattern)
    if not NEEDS_A_WINDOW.search(file.read_text(encoding="utf-8"))
)
FETCH_ALL_DATA = """
import json, webpage
from game.host.browser import make_host
packs = json.loads(Path(webpage.root, "manifest.json").read_text())["folders"]
await make_host().assets.fetch(*packs)
"""


def module_name(file):
    return file.removesuffix(".py").removesuffix("/__init__").replace("/", ".")


def send(player, file, source):
    player.python(
        f"file = Path(webpage.root, {file!r}); file.parent.mkdir(parents=True, exist_ok=True);"
        f"file.write_text({source!r}, encoding='utf-8'); sys.path_importer_cache.clear()"
    )


@pytest.fixture(scope="module")
def page(browser, url):
    player = Player(browser, url).open()
    player.python(Path(__file__).with_name("runtime_stand_ins.py").read_text(encoding="utf-8"))
    player.python(FETCH_ALL_DATA)
    for file in (*HELPERS, *TESTS):
        send(player, file, (ROOT / file).read_text(encoding="utf-8"))
    player.python("install(webpage.root)")
    yield player
    player.close()


def test_every_shipped_module_can_be_imported(page):
    names = [module_name(file) for file in Project(ROOT).code]
    assert page.python(f"[importlib.import_module(name).__name__ for name in {names}]") == names


@pytest.mark.parametrize("file", TESTS)
def test_the_rules_pass_their_tests(page, file):
    result = page.python(f"run({module_name(file)!r})")
    assert not result["failures"], "\n".join(result["failures"][:3])
    assert result["passed"] > 0


def test_a_missing_module_and_a_failed_assertion_are_noticed(page):
    planted = "def test_trimmed(): import unittest\ndef test_false(): assert 1 == 2"
    send(page, "tests/planted.py", planted)
    missing, false = page.python("run('tests.planted')")["failures"]
    assert "ModuleNotFoundError" in missing
    assert "AssertionError" in false
