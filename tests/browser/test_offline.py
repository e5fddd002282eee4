"""Installing the game, and playing it with no connection."""

import itertools
import re
from collections import Counter
from contextlib import closing

from tests.support.hosting import (
    KEPT,
    SMALL,
    excuse_network,
    files_of,
    forget_http_cache,
    hear_again,
    hurried,
    kept_files,
    lasting_player,
    meet_hana,
    settled,
)
from tools.player import FIND_GAME

WATCH_THE_START = """
window.early = [];
for (const [owner, name] of [[CacheStorage, "open"], [ServiceWorkerContainer, "register"]]) {
    const real = owner.prototype[name];
    owner.prototype[name] = function (...given) {
        if (!window.kotoba) early.push(name);
        return real.apply(this, given);
    };
}"""


def twice(host):
    counts = Counter(host.sent())
    return [
        path for path in counts if counts[path] > 1 and not path.endswith(("release.txt", ".js"))
    ]


def open_offline_menu(player):
    player.choose("Settings")
    player.choose("Offline")


def download(player, button):
    """What the menu says in the end. Patience is renewed as long as there is progress."""
    player.choose(button)
    text = player.state()["text"]
    while "Pause" in text:
        text = player.wait_until(lambda state: state["text"] != text, "progress")["text"]  # noqa: B023
    return " ".join(text)


def test_a_first_visit_can_be_installed_and_played_again_offline(browser, host, site, tmp_path):
    host.folders = {"/games/keep/": site}
    url = f"{host.url}games/keep/"
    with closing(hurried(lasting_player(browser, tmp_path, url))) as player:
        player.page.add_init_script(WATCH_THE_START)
        meet_hana(player.open())
        hear_again(player)
        assert settled(player).page.evaluate("early") == []
        assert player.devtools.send("Page.getInstallabilityErrors") == {"installabilityErrors": []}
        assert player.devtools.send("Page.getAppId")["appId"] == url
        player.python("import webpage; await webpage.shelf.list()")  # Which waits for the disk.
        kept = kept_files(player, "/games/keep/")
        assert twice(host) == []
        assert player.problems == []
        forget_http_cache(player)

    with closing(hurried(lasting_player(browser, tmp_path, url))) as player:
        host.log.clear()
        settled(player.open()).choose("Continue")
        player.wait_target("Again")
        hear_again(player)
        sent = {path.removeprefix("/games/keep/") for path in host.sent()}
        # The first visit may have left the title before its music began.
        unheard = {path for path in sent - kept if path.endswith(".mp3.gz")}
        assert sent - unheard - {"worker.js"} == {"release.txt"}
        assert player.problems == []

        host.go_down()
        player.url += "index.html"
        player.open("?mode=story").wait_target("Again")
        player.url = url
        hear_again(player)
        player.python(f"{FIND_GAME}routes.show_map(game)")
        player.wait_text("Check your connection")
        host.come_back()
        player.choose("Try again")
        player.wait_until(lambda state: "loading" not in state["scenes"])


def test_one_button_fetches_the_rest_and_resumes_after_every_mishap(new_player, host, site):
    player = settled(hurried(new_player(SMALL, host.url)).open())

    def offered():
        state = player.wait_text("Download ")
        label = next(each["label"] for each in state["targets"] if "MB" in each["label"])
        rest = files_of(site) - kept_files(player)
        size = sum((site / file).stat().st_size for file in rest) / 1e6
        assert abs(float(re.findall(r"[\d.]+", label)[0]) - size) < 1  # Sounds may be on their way.
        return size

    def limit_storage(**quota):
        player.devtools.send("Storage.overrideQuotaForOrigin", {"origin": host.url[:-1], **quota})

    open_offline_menu(player)
    at_first = offered()
    asked = itertools.count()
    host.drops = lambda path: next(asked) >= 100
    assert "Check your connection" in download(player, "Download")

    host.come_back()
    open_offline_menu(settled(player.open()))
    assert offered() < at_first - 1
    limit_storage(quotaSize=1)
    assert "blocked or full" in download(player, "Download")
    limit_storage()
    assert "The whole game is on this device" in download(player, "Try again")
    assert kept_files(player) == files_of(site)
    assert twice(host) == []
    excuse_network(player)

    host.go_down()
    forget_http_cache(player)
    player.open("?mode=story&level=shrine-3").wait_scene("dungeon")
    player.close()  # Or its check for an update could fail after this.
    excuse_network(player)


def test_copies_on_one_origin_keep_apart_and_a_vanished_one_is_cleared(new_player, host, site):
    host.folders = {"/": site, "/1/": site, "/2/": site}
    player = hurried(new_player(SMALL, host.url))

    def shelves():
        return {name.split()[1] for name in player.page.evaluate(KEPT)}

    settled(player.open())
    settled(player.open("1/"))
    assert shelves() == {"/", "/1/"}
    assert "/1/" in host.sent()  # The outer copy's worker let it by.

    del host.folders["/1/"]
    settled(player.open("2/"))
    assert shelves() == {"/", "/2/"}
    scopes = "navigator.serviceWorker.getRegistrations().then((all) => all.map((r) => r.scope))"
    assert sorted(player.page.evaluate(scopes)) == [host.url, f"{host.url}2/"]
    assert len(kept_files(player, "/")) >= 6 <= len(kept_files(player, "/2/"))
    excuse_network(player)
