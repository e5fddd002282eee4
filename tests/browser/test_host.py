"""The browser's side of the engine's ports, through a second host made inside the real page."""

import pytest

from tools.commands import ROOT

NEW_HOST = """
import asyncio, json, pygame
from game.engine.ports import FetchError, StoreError
from game.host.browser import make_host
host = make_host()
manifest = json.loads((host.assets.root / "manifest.json").read_bytes())
def absent_packs():
    packs = manifest["folders"].items()
    return [pack for pack in packs if not list((host.assets.root / pack[0]).glob("*.*"))]
async def failure(work):
    try:
        await work
    except (FetchError, StoreError) as error:
        return type(error).__name__
"""
# Notes what reaches the audio device.
LISTEN = """
window.heard = [];
const { start, stop } = AudioBufferSourceNode.prototype;
AudioBufferSourceNode.prototype.start = function () { heard.push(this); start.call(this); };
AudioBufferSourceNode.prototype.stop = function (when) { this.cut = true; stop.call(this, when); };
const { play } = HTMLMediaElement.prototype;
HTMLMediaElement.prototype.play = function () { window.element = this; return play.call(this); };
"""
LONG_SOUNDS = [f"music/{file.stem}" for file in sorted((ROOT / "assets/music").glob("*.mp3"))]

PUT_BROKEN_TEXT = """() => new Promise((done) => {
    indexedDB.open("kotoba-keep").onsuccess = ({ target }) => {
        const table = target.result.transaction("records", "readwrite").objectStore("records");
        table.put(String.fromCharCode(0xfeff, 0xd800), "d").onsuccess = () => done();
    };
})"""


def hosted(player, query=""):
    player.open(query).python(NEW_HOST)
    return player


def test_options_come_from_the_address(desktop):
    hosted(desktop, "?fps&note=%E3%81%AD%E3%81%93&interpreted")
    assert desktop.python("host.page.options") == {"fps": "", "note": "ねこ"}


def test_folders_download_once_survive_a_hiccup_and_can_be_tried_again(desktop):
    hosted(desktop)
    (shaky, shaky_url), (down, down_url), *_ = desktop.python("absent_packs()")

    desktop.page.route(f"**/{shaky_url}", lambda route: route.abort(), times=1)
    fetch = f"host.assets.fetch({shaky!r}, 'assets/font', 'assets/nothing')"
    desktop.python(f"await asyncio.gather({fetch}, {fetch}); await {fetch}")
    assert desktop.requests.count(desktop.url + shaky_url) == 2
    sizes = f"{{f.name: f.stat().st_size for f in (host.assets.root / {shaky!r}).glob('*.*')}}"
    assert desktop.python(sizes) == {f.name: f.stat().st_size for f in (ROOT / shaky).glob("*.*")}

    desktop.page.route(f"**/{down_url}", lambda route: route.abort(), times=4)
    assert desktop.python(f"await failure(host.assets.fetch({down!r}))") == "FetchError"
    assert desktop.python(f"await failure(host.assets.fetch({down!r}))") is None
    desktop.problems.clear()


def test_records_outlive_the_page_and_blocked_storage_is_reported(desktop):
    hosted(desktop).python("await host.store.write({'a': 'ねこ', 'b': ''})")
    hosted(desktop)
    assert desktop.python("[await host.store.read(key) for key in 'abc']") == ["ねこ", "", None]

    # Text that UTF-8 cannot hold must still be readable, and must not look like another tab's.
    desktop.page.evaluate(PUT_BROKEN_TEXT)
    desktop.python("""from game.engine.ports import Expected
for key in "abd":
    await host.store.write({key: "いぬ"}, Expected(key, await host.store.read(key)))""")
    assert desktop.python("await host.store.read('d')") == "いぬ"

    desktop.page.evaluate("() => { indexedDB.open = () => { throw new DOMException('No'); }; }")
    assert desktop.python("await failure(host.store.write({'a': ''}))") == "StoreError"
    assert desktop.python("await failure(host.store.read('a'))") == "StoreError"


def test_the_canvas_has_one_pixel_for_each_of_the_screen_and_avoids_notches(phone):
    def canvas_is(width, height):
        phone.page.wait_for_function(f"canvas.width == {width} && canvas.height == {height}")

    phone.open()
    canvas_is(780, 1688)
    phone.page.set_viewport_size({"width": 844, "height": 390})
    canvas_is(1688, 780)
    phone.devtools.send(
        "Emulation.setSafeAreaInsetsOverride", {"insets": {"left": 44, "bottom": 20}}
    )
    canvas_is(1600, 740)
    phone.choose("Help")
    assert phone.wait_scene("help")


@pytest.mark.pixels
def test_the_picture_comes_back_after_the_graphics_are_lost(desktop):
    desktop.open().page.locator("#cover").wait_for(state="hidden")
    desktop.page.evaluate(
        """async () => {
            const loser = canvas.getContext("webgl").getExtension("WEBGL_lose_context");
            const heard = (type) => new Promise((done) => canvas.addEventListener(type, done));
            loser.loseContext();
            await heard("webglcontextlost");
            await new Promise(requestAnimationFrame);
            loser.restoreContext();
            await heard("webglcontextrestored");
        }"""
    )
    desktop.wait_frames(3)
    # A blank picture would compress to almost nothing.
    assert len(desktop.page.screenshot()) > 50_000


@pytest.fixture
def listening(desktop):
    desktop.page.add_init_script(LISTEN)
    hosted(desktop).press("ShiftLeft")
    desktop.page.wait_for_function("heard.length")  # The title's music, which would replace ours.
    return desktop


def test_music_loops_between_its_points_and_pauses_in_a_hidden_tab(listening):
    page, (first, second, *_) = listening.page, LONG_SOUNDS
    listening.python(f"for _ in range(2): host.audio.music({first!r}, (1.25, 2.5))")
    ours = "heard.filter((source) => source.loop && source.loopStart == 1.25)"
    page.wait_for_function(f"{ours}[0]?.context.state == 'running'")
    listening.python(f"host.audio.music({second!r}, (0.75, 2.0))")
    page.wait_for_function("heard.some((source) => source.loopStart == 0.75)")
    assert page.evaluate(f"{ours}.map((source) => [source.loopEnd, source.cut])") == [[2.5, True]]

    for hidden, state in [("true", "suspended"), ("false", "running")]:
        page.evaluate(
            f"""Object.defineProperty(document, "hidden", {{value: {hidden}, configurable: true}});
            document.dispatchEvent(new Event("visibilitychange"))"""
        )
        page.wait_for_function(f"{ours}[0].context.state == '{state}'")


def test_speech_replaces_speech_slows_at_its_own_pitch_and_effects_are_limited(listening):
    page, sound = listening.page, LONG_SOUNDS[0]
    once = "heard.filter((source) => !source.loop)"
    listening.python(f"host.audio.speak({sound!r})")
    page.wait_for_function(f"{once}.length == 1")
    listening.python(f"host.audio.speak({sound!r}, 0.75)")
    page.wait_for_function("window.element?.currentTime > 0")
    assert page.evaluate(f"{once}[0].cut")
    assert page.evaluate("[element.playbackRate, element.preservesPitch]") == [0.75, True]
    listening.python("host.audio.speak(None)")
    assert page.evaluate("element.paused")

    listening.python(f"for _ in range(9): host.audio.effect({sound!r})")
    listening.python("host.audio.effect('no/such'); host.audio.preload(['no/such'])")
    listening.wait_frames()
    assert page.evaluate(f"{once}.length") == 1 + 4
    assert not [url for url in listening.requests if "such" in url]


def test_touches_that_cannot_be_cancelled_draw_no_complaint(phone):
    phone.open().page.evaluate("""() => {
        const touches = [new Touch({ identifier: 1, target: canvas, clientX: 5, clientY: 5 })];
        const details = { touches, changedTouches: touches, bubbles: true, cancelable: false };
        for (const type of ["touchstart", "touchmove", "touchend", "touchcancel"]) {
            canvas.dispatchEvent(new TouchEvent(type, details));
        }
    }""")
    phone.wait_frames()
    assert phone.problems == []
