"""The page from its first byte to the menu, and everything that can go wrong on the way."""

import gzip
import hashlib
import json
import re
import tarfile
import threading
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from io import BytesIO

import pytest

from tests.support.hosting import excuse_network
from tools.browser import serve
from tools.commands import ROOT
from tools.site import pygame_wheel
from tools.site.build import build_site, builds_from_source, pygame_for_browser
from tools.site.output import stored_zip, tar
from tools.site.project import Project, read_files

PROJECT = Project(ROOT)
RULES = [name.removesuffix(".py").replace("/", ".") for name in PROJECT.rules]
BEFORE_READY = """performance.getEntriesByType("resource")
    .filter((entry) => entry.startTime < performance.getEntriesByName("ready")[0].startTime)
    .map((entry) => entry.name)"""


def downloads(site):
    page = (site / "index.html").read_text(encoding="utf-8")
    return json.loads(re.search(r'id="settings".*?>(.*?)</script>', page)[1])["downloads"]


def kinds_of_rules(player):
    files = player.python(
        f"import importlib; [importlib.import_module(n).__file__ for n in {RULES}]"
    )
    return {file.rsplit(".", 1)[1] for file in files}


def message(player):
    """What the page says has gone wrong. The failure was meant, so it is no longer a problem."""
    trouble = player.page.get_by_role("alert")
    trouble.wait_for()
    player.problems.clear()
    return trouble.text_content()


def test_the_menu_comes_up_on_a_small_download_with_no_sound_fetched(desktop, site):
    assert desktop.open().state()["scenes"] == ["menu"]
    fetched = [desktop.url, *desktop.page.evaluate(BEFORE_READY)]
    files = [site / (url.removeprefix(desktop.url) or "index.html") for url in fetched]
    assert sum(file.stat().st_size for file in files) <= 6_000_000
    assert not [file for file in files if ".mp3" in file.suffixes]
    assert len(files) >= 7
    desktop.page.locator("#cover").wait_for(state="hidden")
    assert desktop.python("import gc; gc.isenabled()")


def test_the_rules_are_compiled_and_late_imports_survive_trimming(desktop):
    desktop.open()
    names = [re.sub(r"(/__init__)?\.py$", "", name).replace("/", ".") for name in PROJECT.rules]
    desktop.python(f"for name in {names}: __import__(name)")
    assert kinds_of_rules(desktop) == {"so" if builds_from_source() else "pyc"}
    # The library is trimmed, so these stand for what it imports late or by a computed name.
    assert desktop.python(
        """
import codecs, io, zipfile
zipfile.ZipFile(packed := io.BytesIO(), "w").close()
[
    "ねこ".encode("shift_jis").decode("cp932"),
    "ねこ".encode("utf-16").decode("utf-16"),
    (codecs.BOM_UTF8 + b"a").decode("utf-8-sig"),
    zipfile.ZipFile(packed).namelist(),
]"""
    ) == ["ねこ", "ねこ", "a", []]


def test_the_page_survives_chromium_sampling_its_allocations(desktop):
    desktop.devtools.send("Memory.startSampling", {"samplingInterval": 8000})
    desktop.open().choose("Help")
    desktop.wait_scene("help")


def test_an_option_runs_the_rules_interpreted(desktop):
    assert kinds_of_rules(desktop.open("?interpreted")) == {"pyc"}
    assert not [url for url in desktop.requests if "compiled" in url]


def test_the_title_and_true_progress_show_before_the_runtime_arrives(phone, site):
    files = downloads(site)
    sizes = {name: file["size"] for name, file in files.items()}
    total = sum(sizes.values()) - (sizes["interpreted"] if "compiled" in sizes else 0)
    held = []
    phone.page.route(f"**/{files['wasm']['url']}", lambda route: held.append(route))
    phone.page.goto(phone.url)
    share = 100 * (total - sizes["wasm"]) // total
    phone.page.locator(f"[role=progressbar][aria-valuenow='{share}']").wait_for()
    assert phone.page.get_by_role("heading", name="Kotoba Keep").is_visible()
    assert phone.page.evaluate("window.kotoba") is None

    # The server's idea of the type does not matter.
    held[0].fulfill(path=site / files["wasm"]["url"], content_type="text/plain")
    phone.page.wait_for_function("window.kotoba")
    assert phone.state()["scenes"] == ["menu"]


@pytest.mark.parametrize(
    ("file", "fail"),
    [
        ("wasm", lambda route, data: route.abort()),
        ("wasm", lambda route, data: route.fulfill(body=data[: len(data) // 2])),
        ("script", lambda route, data: route.fulfill(status=503)),
        ("stdlib", lambda route, data: route.fulfill(status=404)),
        ("pygame", lambda route, data: route.fulfill(body="<h1>Sign in to this network</h1>")),
    ],
    ids=["cut off", "truncated", "busy", "missing", "replaced"],
)
def test_a_failed_download_says_so(desktop, site, file, fail):
    url = downloads(site)[file]["url"]
    desktop.page.route(f"**/{url}", lambda route: fail(route, (site / url).read_bytes()))
    desktop.page.goto(desktop.url)
    said = message(desktop)
    assert "could not be downloaded" in said
    assert url in said
    desktop.close()
    desktop.problems.clear()


def test_trying_again_after_a_failed_download_starts_the_game_despite_hiccups(desktop, site):
    files = {name: file["url"] for name, file in downloads(site).items()}
    desktop.page.route(f"**/{files['game']}", lambda route: route.abort(), times=4)
    desktop.page.goto(desktop.url)
    assert "could not be downloaded" in message(desktop)

    half = (site / files["wasm"]).read_bytes()[:1_000_000]
    desktop.page.route(f"**/{files['wasm']}", lambda route: route.fulfill(body=half), times=1)
    desktop.page.route(f"**/{files['stdlib']}", lambda route: route.abort(), times=2)
    desktop.page.get_by_role("button", name="Try again").click()
    desktop.page.wait_for_function("window.kotoba")
    assert desktop.state()["scenes"] == ["menu"]
    excuse_network(desktop)


def test_a_browser_without_webassembly_is_told_so(desktop):
    desktop.page.add_init_script("delete window.WebAssembly")
    desktop.page.goto(desktop.url)
    assert "needs WebAssembly" in message(desktop)
    assert [url for url in desktop.requests if "/files/" in url] == []


def test_a_browser_that_rejects_the_runtime_is_told_so(desktop, site):
    too_new = gzip.compress(b"\0asm\2\0\0\0" + bytes(1_000_000))
    desktop.page.route(f"**/{downloads(site)['wasm']['url']}", lambda r: r.fulfill(body=too_new))
    desktop.page.goto(desktop.url)
    assert "needs WebAssembly" in message(desktop)


def test_a_server_that_declares_gzip_as_an_encoding_works_too(new_player, site):
    class Declaring(SimpleHTTPRequestHandler):
        def end_headers(self):
            if self.path.endswith(".gz"):
                self.send_header("Content-Encoding", "gzip")
            super().end_headers()

    with ThreadingHTTPServer(("127.0.0.1", 0), partial(Declaring, directory=site)) as server:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        player = new_player(address=f"http://127.0.0.1:{server.server_port}/").open()
        assert player.state()["scenes"] == ["menu"]
        player.close()
        server.shutdown()


def test_an_exception_during_the_start_is_shown(desktop, site):
    url = downloads(site)["game"]["url"]
    with tarfile.open(fileobj=BytesIO((site / url).read_bytes())) as archive:
        assert {"assets/main.py", "assets/game/app.pyc"} <= set(archive.getnames())
    broken = gzip.compress(tar({"assets/main.py": b"raise KeyError('no such door')"}))
    desktop.page.route(f"**/{url}", lambda route: route.fulfill(body=broken))
    desktop.page.goto(desktop.url)
    assert "KeyError: 'no such door'" in message(desktop)


def test_an_exception_in_a_frame_is_shown_and_the_keyboard_can_retry(desktop):
    desktop.open().python("import pygame; pygame.event.get = lambda *kinds: 1 / 0")
    said = message(desktop)
    assert "The game stopped" in said
    assert "ZeroDivisionError" in said
    with desktop.page.expect_navigation():
        desktop.page.keyboard.press("Enter")
    desktop.page.wait_for_function("window.kotoba")
    assert desktop.state()["scenes"] == ["menu"]


def test_a_site_built_from_a_downloaded_wheel_plays(new_player, tmp_path, monkeypatch):
    wheel = stored_zip(read_files(pygame_for_browser(), "*.so", "*.libs/*", "pygame/**/*"))
    (tmp_path / "pygame.whl").write_bytes(wheel)
    entry = {"file_name": "pygame.whl", "sha256": hashlib.sha256(wheel).hexdigest()}
    monkeypatch.setattr(pygame_wheel, "lock_file", lambda: {"packages": {"pygame-ce": entry}})
    monkeypatch.setenv("KOTOBA_KEEP_PYGAME", "wheel")
    with serve(tmp_path) as url:
        monkeypatch.setenv("KOTOBA_KEEP_WHEELS", url)
        build_site(tmp_path / "site")
        player = new_player(address=f"{url}site/").open()
        assert player.state()["scenes"] == ["menu"]
        assert kinds_of_rules(player) == {"pyc"}
        player.close()
