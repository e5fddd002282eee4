"""Building and serving, on a project of a few files."""

import gzip
import json
import tarfile
import threading
import urllib.error
import urllib.request
from concurrent.futures import ThreadPoolExecutor
from functools import partial

import pytest

from tools.cache import cached
from tools.commands import BuildError
from tools.font import FONT, characters
from tools.site.build import build_site
from tools.site.project import Project, read_files, write_files
from tools.site.serve import site_server

SAMPLE = {
    "pyproject.toml": (
        b'project.version = "1.0"\n'
        b'project.dependencies = ["dacite==1", "fsrs==1"]\n'
        b'tool.kotoba-keep.compiled = ["game/rules/*.py"]'
    ),
    "LICENSE": b"MIT",
    "main.py": b"from game.app import main",
    "game/__init__.py": b"",
    "game/app.py": b"def main():\n    import colorsys, dacite",
    "game/cli.py": b"import argparse",
    "game/limits.py": b"MOST = 3",
    "game/rules/__init__.py": b"",
    "game/rules/walk.py": b"from ..limits import MOST",
    "assets/keys.toml": b"",
    "assets/art/ui/tile.svg": b"<svg/>",
    "assets/art/people/cat.svg": b"<svg/>",
    "assets/art/people/.cat.svg.swp": b"",
    "assets/art/people/big/oni.svg": b"<svg/>",
    "assets/voice/neko.mp3": b"sound",
    "levels/town/talk.toml": 'line = "猫"'.encode(),
}


@pytest.fixture
def root(tmp_path):
    write_files(tmp_path / "project", SAMPLE)
    return tmp_path / "project"


@pytest.fixture
def out(tmp_path):
    return tmp_path / "out"


def unpack(file):
    with tarfile.open(file) as archive:
        return {entry.name: archive.extractfile(entry).read() for entry in archive}


def test_the_archive_holds_the_first_screen_and_the_manifest_names_the_rest(root, out):
    downloads = build_site(out, quick=True, root=root)
    archive = {
        n.removeprefix("assets/"): d for n, d in unpack(out / downloads["game"]["url"]).items()
    }
    assert {name for name in archive if not name.startswith("dacite/")} == {
        *("main.py", "manifest.json", "assets/keys.toml", "assets/art/ui/tile.svg", str(FONT)),
        *("game/__init__.pyc", "game/app.pyc", "game/limits.pyc", "game/rules/__init__.pyc"),
    }
    assert "dacite/core.pyc" in archive
    assert list(unpack(out / downloads["interpreted"]["url"])) == ["game/rules/walk.pyc"]

    manifest = json.loads(archive["manifest.json"])
    assert {folder: list(unpack(out / url)) for folder, url in manifest["folders"].items()} == {
        "assets/art/people": ["assets/art/people/cat.svg"],
        "assets/art/people/big": ["assets/art/people/big/oni.svg"],
        "assets/font/story": ["assets/font/story/klee.ttf"],
        "levels/town": ["levels/town/talk.toml"],
    }
    catalog = json.loads(unpack(out / manifest["catalog"])["catalog.json"])
    ((bundle, lengths),) = catalog["voices"].items()
    assert (gzip.decompress((out / bundle).read_bytes()), lengths) == (b"sound", {"voice/neko": 5})
    assert catalog["sizes"] == {
        url: (out / url).stat().st_size for url in (bundle, *manifest["folders"].values())
    }
    assert b"SIL OPEN FONT LICENSE" in (out / "licenses/Klee-One-OFL.txt").read_bytes()


def test_an_edit_renames_only_what_it_changes_and_leaves_nothing_stale(root, out):
    build_site(out, quick=True, root=root)
    before = read_files(out, "files/**/*").keys()
    (root / "assets/art/people/cat.svg").write_text("<svg></svg>")
    build_site(out, quick=True, root=root)
    after = read_files(out, "files/**/*").keys()
    for changed in (before - after, after - before):
        stems = {name.split(".")[0] for name in changed}
        assert stems == {"files/assets/art/people", "files/catalog", "files/kotoba-keep"}


def test_a_refresh_shows_an_edit_or_what_is_wrong_with_it(root, out):
    with site_server(out, 0, partial(build_site, out, quick=True, root=root)) as server:
        threading.Thread(target=server.serve_forever, daemon=True).start()

        def refresh():
            with urllib.request.urlopen(f"http://127.0.0.1:{server.server_port}/?fps") as page:
                return page.read()

        first = refresh()
        (root / "game/limits.py").write_text("MOST = (")
        with pytest.raises(urllib.error.HTTPError) as refusal:
            refresh()
        assert b"game/limits.py, line 1" in refusal.value.read()
        (root / "game/limits.py").write_text("MOST = 4")
        assert refresh() != first
        server.shutdown()


def test_compiled_rules_depend_on_what_they_import_and_nothing_else(root):
    project = Project(root)
    assert list(project.with_imports(project.rules)) == [
        *("game/__init__.py", "game/limits.py", "game/rules/__init__.py", "game/rules/walk.py")
    ]


def test_the_font_covers_kana_and_whatever_the_files_use(root):
    assert set("猫あヲōA★") <= set(characters(root))
    assert "犬" not in characters(root)


def test_a_wrong_setting_is_refused(root, out, monkeypatch):
    monkeypatch.setenv("KOTOBA_KEEP_PYGAME", "maybe")
    with pytest.raises(BuildError, match="source or wheel"):
        build_site(out, root=root)


def test_the_cache_builds_once_for_many_and_forgets_a_failure(tmp_path, monkeypatch):
    monkeypatch.setenv("KOTOBA_KEEP_CACHE", str(tmp_path))
    made = []

    def fail(folder):
        (folder / "half").touch()
        raise BuildError

    with pytest.raises(BuildError):
        cached("thing", ["a"], fail)
    with ThreadPoolExecutor(8) as pool:
        (folder,) = set(pool.map(lambda _: cached("thing", ["a"], made.append), range(8)))
    assert made == [folder]
    assert list(folder.iterdir()) == []
    assert cached("thing", ["b"], made.append) != folder
