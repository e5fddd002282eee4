"""The real site in Chromium. `desktop` and `phone` are Players that have yet to `open()` it."""

import os
from pathlib import Path

import pytest

from tests.support.hosting import WebHost
from tools.browser import NO_PIXELS, chromium, launch, serve
from tools.player import DESKTOP, PHONE, Player
from tools.site.build import build_site


@pytest.fixture(scope="session")
def site(tmp_path_factory):
    """Built now, unless KOTOBA_KEEP_SITE names a folder that is built already."""
    if built := os.environ.get("KOTOBA_KEEP_SITE"):
        return Path(built)
    folder = tmp_path_factory.mktemp("served") / "game"
    build_site(folder)
    return folder


@pytest.fixture(scope="session")
def url(site):
    """At a sub-path, so that every test shows the site to work from one."""
    with serve(site.parent) as address:
        yield f"{address}{site.name}/"


# Not for the session: while Playwright runs, no other test could call asyncio.run().
@pytest.fixture(scope="module")
def browser():
    with chromium(NO_PIXELS) as running:
        yield running


@pytest.fixture
def new_player(browser, url, request):
    """Makes Players. The test fails on any console error, failed request or outside request."""
    players = []
    if request.node.get_closest_marker("pixels"):
        browser = launch(browser.browser_type)
        request.addfinalizer(browser.close)

    def make(device=DESKTOP, address=url):
        players.append(Player(browser, address, device))
        return players[-1]

    yield make
    for player in players:
        player.close()
    assert [problem for player in players for problem in player.problems] == []


@pytest.fixture
def desktop(new_player):
    return new_player(DESKTOP)


@pytest.fixture
def phone(new_player):
    return new_player(PHONE)


@pytest.fixture
def host(site):
    """Serves the site at its root, until a test says otherwise."""
    with WebHost({"/": site}) as server:
        yield server
