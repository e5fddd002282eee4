"""A new release is deployed over an old one that the browser has kept."""

import shutil
import threading
import time
from functools import partial
from types import SimpleNamespace

import pytest

from tests.support.hosting import (
    SMALL,
    excuse_network,
    files_of,
    forget_http_cache,
    hurried,
    kept_files,
    meet_hana,
    release_of,
    settled,
)
from tools.commands import ROOT
from tools.player import FIND_GAME, Player
from tools.site.build import build_site
from tools.site.project import read_files, write_files
from tools.site.serve import site_server

MARK = "<!-- new -->"
EDITED = ("assets/art/ui/paw.svg", "assets/art/people/hana.svg", "assets/art/map/*.svg")
PARTS = ("assets/**/*", "levels/**/*", "game/**/*.py", "main.py", "pyproject.toml", "LICENSE")


@pytest.fixture(scope="module")
def project(tmp_path_factory):
    """With an edit to the first screen, to the first town and to the map."""
    root = tmp_path_factory.mktemp("project")
    write_files(root, read_files(ROOT, *PARTS))
    write_files(root, {n: data + MARK.encode() for n, data in read_files(root, *EDITED).items()})
    return root


@pytest.fixture(scope="module")
def newer(site, project, tmp_path_factory):
    out = shutil.copytree(site, tmp_path_factory.mktemp("newer") / "site")
    build_site(out, root=project)
    return out


def named(site):
    return (site / "release.txt").read_text()


def edits_seen(player):
    return player.python(
        f"{FIND_GAME}[{MARK!r} in (game.root / name).read_text() for name in {EDITED[:2]}]"
    )


def carry_on(player):
    """Reload, and find the conversation where it was left."""
    player.open("?mode=story").wait_target("Again")
    return player


def press_update(player):
    with player.page.expect_navigation():
        player.page.mouse.click(*player.wait_target("Update"))
    player.page.wait_for_function("window.kotoba")


def test_one_reload_gives_all_of_the_new_and_an_old_tab_is_offered_it(
    new_player, host, site, newer
):
    host.headers = {"Cache-Control": "max-age=3600"}
    old_tab = hurried(new_player(SMALL, host.url)).open()
    meet_hana(old_tab)
    assert edits_seen(settled(old_tab)) == [False, False]
    before = kept_files(old_tab)

    host.folders["/"] = newer
    host.log.clear()
    new_tab = Player(SimpleNamespace(new_context=lambda **_: old_tab.page.context), host.url)
    # Only the title is opened, yet the town that was played is brought up to date as well.
    assert release_of(settled(hurried(new_tab).open())) == named(newer) != named(site)
    assert kept_files(new_tab) <= files_of(newer)
    assert before & files_of(newer) <= kept_files(new_tab)
    assert not {path[1:] for path in host.sent()} & before
    new_tab.page.close()

    old_tab.python(f"{FIND_GAME}routes.show_map(game)")
    old_tab.wait_text("A new version is ready")
    host.go_down()
    forget_http_cache(old_tab)
    press_update(old_tab)
    old_tab.choose("Continue")
    old_tab.wait_target("Again")
    assert edits_seen(old_tab) == [True, True]
    excuse_network(old_tab)


def test_an_update_that_is_cut_short_leaves_the_old_release_whole(new_player, host, site, newer):
    player = hurried(new_player(SMALL, host.url)).open()
    meet_hana(player)
    settled(player)
    host.folders["/"] = newer

    # The new page arrives, but not all that it needs to start.
    host.drops = lambda path: "files/kotoba-keep" in path
    player.page.goto(host.url)
    player.page.wait_for_function("window.kotoba")
    assert release_of(player) == named(site)
    assert any("files/kotoba-keep" in problem for problem in player.problems)

    # It starts, but the town that was played does not arrive.
    host.drops = lambda path: "art/people" in path
    assert release_of(player.open()) == named(newer)
    player.python(f"{FIND_GAME}await game.engine.host.offline._starting")
    host.go_down()
    forget_http_cache(player)
    assert release_of(carry_on(player)) == named(site)
    assert edits_seen(player) == [False, False]

    # Asked for, it comes even over a link that is too slow for the worker's usual check.
    host.come_back()
    player.python("routes.show_map(game)")
    player.wait_text("A new version is ready")
    host.drops = lambda path: path == "/release.txt" and time.sleep(3.5)
    press_update(player)
    assert release_of(player) == named(newer)
    excuse_network(player)


def test_with_no_worker_a_cached_page_whose_files_have_gone_offers_the_update(
    new_player, host, site, newer
):
    player = hurried(new_player(SMALL, host.url))
    player.page.add_init_script("delete Navigator.prototype.serviceWorker")
    host.headers = {"Cache-Control": "max-age=3600"}
    player.page.goto(f"{host.url}release.txt")
    player.page.evaluate("fetch('./').then((page) => page.text())")

    host.folders["/"] = newer
    player.page.goto(host.url)
    player.page.get_by_role("heading", name="A new version is ready").wait_for()
    player.page.get_by_role("button", name="Update").click()
    player.page.wait_for_function("window.kotoba")
    assert release_of(player) == named(newer)
    excuse_network(player)


def test_a_refresh_shows_an_edit_even_where_a_release_was_kept(new_player, site, project, tmp_path):
    out, builds = shutil.copytree(site, tmp_path / "site"), []
    rebuild = partial(build_site, out, quick=True, root=project)
    with site_server(out, 0, lambda: [build() for build in builds]) as server:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        player = hurried(new_player(SMALL, f"http://127.0.0.1:{server.server_port}/"))
        settled(player.open())
        builds.append(rebuild)
        rebuild()
        (project / "assets/note.toml").write_text("edited")
        assert (
            player.open().python(f"{FIND_GAME}(game.root / 'assets/note.toml').read_text()")
            == "edited"
        )
        player.close()
        server.shutdown()
    excuse_network(player)
