"""Awkward places to be served from, and awkward browsers."""

import gzip
import json
import re
import zipfile
from contextlib import closing

import pytest

from tests.support.hosting import (
    SMALL,
    WebHost,
    excuse_network,
    hear_again,
    hurried,
    lasting_player,
    meet_hana,
    settled,
)
from tools.commands import ROOT
from tools.pilot import read_on, read_until
from tools.player import FIND_GAME
from tools.site.itch import write_zip

OUTER = """<!doctype html><link rel="icon" href="data:,"><body style="margin: 0; height: 3000px">
<iframe src="{url}" width="520" height="330" style="border: 0" {sandbox}></iframe>"""
DRAWN_BETWEEN_BEATS = """async () => {
    const seen = [];
    while (seen.push(kotoba.state().frames) < 12) await new Promise(requestAnimationFrame);
    return seen.slice(2).map((count, index) => count - seen[index + 1]);
}"""
FAIL = "import pygame; pygame.event.get = lambda *kinds: 1 / 0"


def documented_policy():
    doc = (ROOT / "docs/hosting.md").read_text(encoding="utf-8")
    return " ".join(re.search(r"^Content-Security-Policy:([^`]+)", doc, re.MULTILINE)[1].split())


def pasted(page):
    with closing(page.context.new_page()) as notepad:
        notepad.set_content("<textarea></textarea>")
        notepad.press("textarea", "Control+V")
        return notepad.input_value("textarea")


def test_the_zip_for_itch_plays_under_the_documented_policy(new_player, host, site, tmp_path):
    write_zip(site, tmp_path / "game.zip")
    with zipfile.ZipFile(tmp_path / "game.zip") as archive:
        assert "index.html" in archive.namelist()
        assert len(archive.namelist()) <= 1000
        assert sum(entry.file_size for entry in archive.infolist()) < 60e6
        archive.extractall(tmp_path / "unzipped")
    assert "connect-src 'self';" in documented_policy()
    host.folders["/"] = tmp_path / "unzipped"
    host.headers = {"Content-Security-Policy": documented_policy()}

    player = hurried(new_player(SMALL, host.url))
    player.page.add_init_script(
        """addEventListener("securitypolicyviolation", (e) => console.error(e.violatedDirective));
        const { play } = HTMLMediaElement.prototype;
        HTMLMediaElement.prototype.play = function () { return play.call(window.slow = this); };"""
    )
    meet_hana(settled(player.open()))
    hear_again(player)
    player.choose("Slowly")
    player.page.wait_for_function("window.slow?.currentTime > 0")
    assert json.loads(player.devtools.send("Page.getAppManifest")["data"])["name"]
    with player.page.expect_download():
        player.python(f"{FIND_GAME}game.engine.host.page.offer_file('save.kotoba', 'text')")
    assert player.problems == []

    host.go_down()
    kept = player.page.reload()
    assert kept.from_service_worker
    assert kept.headers["content-security-policy"] == documented_policy()
    excuse_network(player)


def test_on_a_home_network_with_no_webgl_it_plays_and_a_crash_keeps_the_save(
    browser, host, tmp_path
):
    url = f"http://family-pc.test:{host.server_port}/"
    flags = "--host-resolver-rules=MAP family-pc.test 127.0.0.1", "--disable-3d-apis"
    with closing(hurried(lasting_player(browser, tmp_path, url, *flags))) as player:
        page = player.open("#private-list").page
        assert not page.evaluate("isSecureContext || navigator.clipboard || window.caches")
        assert not page.evaluate("document.createElement('canvas').getContext('webgl')")
        player.choose("Settings")
        player.choose("Offline")
        player.wait_text("only at an https address")
        player.press("Escape", "Escape")
        meet_hana(player)
        hear_again(player)
        assert len(page.screenshot()) > 30_000  # A blank picture would compress to almost nothing.
        assert player.problems == []

        player.python(f"story.variables['yen'] = 7; game.save(); {FAIL}")
        page.get_by_role("button", name="Copy report").click()
        page.get_by_role("button", name="Copied").wait_for()
        report = pasted(page)
        release = (host.folders["/"] / "release.txt").read_text()
        for part in (release, "Chrome/", "Scenes: World > ", "loop.py", "ZeroDivisionError"):
            assert part in report
        assert "family-pc" not in report
        assert "private" not in report

        host.log.clear()
        player.open().choose("Continue")
        player.wait_target("Again")
        assert player.python(f"{FIND_GAME}game.profile.story.variables['yen']") == 7
        assert {path for path in host.sent() if ".mp3" not in path} <= {"/release.txt"}


@pytest.mark.parametrize("blocker", ["setting", "sandbox"])
def test_in_a_frame_with_storage_blocked_it_plays_takes_keys_and_exports(
    browser, host, tmp_path, blocker
):
    sandbox = 'sandbox="allow-scripts allow-downloads"' if blocker == "sandbox" else ""
    (tmp_path / "index.html").write_text(
        OUTER.format(url=f"{host.url}?mode=story", sandbox=sandbox)
    )
    if blocker == "sandbox":
        host.headers = {"Access-Control-Allow-Origin": "*"}
    else:
        (tmp_path / "profile/Default").mkdir(parents=True)
        blocked = {"profile": {"default_content_setting_values": {"cookies": 2}}}
        (tmp_path / "profile/Default/Preferences").write_text(json.dumps(blocked))

    with (
        WebHost({"/": tmp_path}) as outer,
        closing(hurried(lasting_player(browser, tmp_path / "profile", host.url))) as player,
    ):
        page = player.page
        page.add_init_script("delete window.AudioContext")  # Nothing may wait for sound, either.
        page.goto(outer.url)
        player.page = Framed(page)
        player.page.wait_for_function("window.kotoba")
        player.wait_text("nothing is saved")
        player.choose("Train")
        read_until(player, "world")

        page.mouse.click(540, 345)
        page.wait_for_function("document.activeElement == document.body")
        # A frame in another process hears of that later, and would then drop a new focus.
        player.page.wait_for_function("!document.hasFocus()")
        page.mouse.click(280, 10)
        player.page.wait_for_function("document.hasFocus() && document.activeElement == canvas")
        start = player.wait_until(lambda state: state["players"])["players"]
        player.press("Space")
        with player.holding("ArrowDown"):
            player.wait_until(lambda state: state["players"] != start)
            assert max(player.page.evaluate(DRAWN_BETWEEN_BEATS)) == 1  # Each frame gives way.
        assert page.evaluate("scrollY") == 0

        player.python(f"{FIND_GAME}routes.show_profiles(game)")
        with page.expect_download() as export:
            player.choose("Export Save 1")
        assert '"arrived":1' in export.value.path().read_text(encoding="utf-8")
        assert [problem for problem in player.problems if outer.url not in problem] == []


class Framed:
    """A page whose scripts run in its frame."""

    def __init__(self, page):
        self._page, frame = page, page.frames[1]
        self.evaluate, self.wait_for_function = frame.evaluate, frame.wait_for_function

    def __getattr__(self, name):
        return getattr(self._page, name)


def test_one_tap_starts_sound_and_clips_that_are_missing_or_broken_are_skipped(new_player):
    player = hurried(new_player(SMALL._replace(touch=True)))
    noise = gzip.compress(bytes(range(256)) * 400)
    player.page.route("**/*-lines.*", lambda route: route.fulfill(body=noise))
    player.page.route("**/*-words.*", lambda route: route.fulfill(status=404))
    player.open().choose("Help")
    player.page.wait_for_function("heard.some((s) => s.loop && s.context.state == 'running')")
    player.press("Escape")

    meet_hana(player)
    player.choose("Slowly")
    for choice in ("こんにちは。", "い"):
        read_on(player, choice)
        player.choose(choice)
    player.wait_text("いしです")
    for kind in ("-lines.", "-words."):
        assert any(kind in request for request in player.requests)
    excuse_network(player)
