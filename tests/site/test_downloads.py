"""What the build fetches, and what it says when it cannot."""

import hashlib
import platform

import pytest

from tools.browser import serve
from tools.commands import BuildError, is_debian
from tools.font import KLEE
from tools.site.output import stored_zip
from tools.site.pygame_wheel import download_wheel
from tools.site.sources import debian_mirror

WHEEL = stored_zip({"pygame/__init__.py": b"# pygame"})
SHA256 = hashlib.sha256(WHEEL).hexdigest()


@pytest.fixture(autouse=True)
def empty_cache(tmp_path, monkeypatch):
    monkeypatch.setenv("KOTOBA_KEEP_CACHE", str(tmp_path / "cache"))


@pytest.fixture
def mirror(tmp_path, monkeypatch):
    with serve(tmp_path) as url:
        monkeypatch.setenv("KOTOBA_KEEP_WHEELS", url)
        yield tmp_path


def test_a_wheel_is_used_only_if_it_matches_its_hash(mirror):
    (mirror / "pygame.whl").write_bytes(WHEEL + b"tampered")
    with pytest.raises(BuildError, match=f"not the pinned {SHA256}"):
        download_wheel("pygame.whl", SHA256)
    (mirror / "pygame.whl").write_bytes(WHEEL)
    assert (download_wheel("pygame.whl", SHA256) / "pygame/__init__.py").read_text() == "# pygame"


def test_a_wheel_that_cannot_be_had_names_the_ways_out(mirror):
    with pytest.raises(BuildError, match=r"(?s)404.*KOTOBA_KEEP_WHEELS.*micromamba"):
        download_wheel("pygame.whl", SHA256)


def test_without_npm_the_build_says_what_to_install(monkeypatch):
    monkeypatch.setenv("PATH", "")
    with pytest.raises(BuildError, match=r"Install Node\.js"):
        KLEE.folder()


@pytest.mark.skipif(not is_debian(), reason="needs Debian's apt")
def test_the_mirror_is_found_while_apt_has_no_lists(tmp_path, monkeypatch):
    suite = platform.freedesktop_os_release()["VERSION_CODENAME"]
    (tmp_path / "empty").mkdir()
    (tmp_path / "sources.list").write_text(
        f"deb file:{tmp_path}/vendor {suite} main\n"
        f"deb file:{tmp_path}/debian-security {suite}-security main\n"
        f"deb file:{tmp_path}/debian {suite} main\n"
    )
    (tmp_path / "apt.conf").write_text(
        f'Dir::Etc::SourceList "{tmp_path}/sources.list"; Dir::Cache "{tmp_path}/empty";\n'
        f'Dir::Etc::SourceParts "{tmp_path}/empty"; Dir::State::Lists "{tmp_path}/empty";\n'
    )
    monkeypatch.setenv("APT_CONFIG", str(tmp_path / "apt.conf"))
    assert debian_mirror() == f"file:{tmp_path}/debian/"

    (tmp_path / "sources.list").write_text("")
    with pytest.raises(BuildError, match="KOTOBA_KEEP_PYGAME=wheel"):
        debian_mirror()
