"""Refresh rates, sizes, rest and sound, in a real browser."""

import pytest

from tests.browser.test_access import SMALL, SMALL_PHONE, wait_for_sleep
from tests.browser.test_host import LISTEN, LONG_SOUNDS
from tools.commands import ROOT
from tools.pilot import labels
from tools.player import FIND_GAME

# The game gets a display of `hertz`, whose frames are counted. `shown` waits for the real one.
DISPLAY = """
const real = requestAnimationFrame.bind(window);
Object.assign(window, { hertz: 60, calls: 0, clock: 0, shown: () => new Promise(real) });
window.requestAnimationFrame = (callback) =>
    real(callback.name != "tick" ? callback : () => (calls++, callback((clock += 1000 / hertz))));
"""
QUARTER_SECOND = """async (rate) => {
    hertz = rate;
    const from = [calls, kotoba.state().tick];
    while (calls < from[0] + rate / 4) await shown();
    return kotoba.state().tick - from[1];
}"""
A_SECOND_ALONE = """async () => {
    const from = [calls, performance.now()];
    await new Promise((done) => setTimeout(done, 1000));
    return (calls - from[0] - 1) / ((performance.now() - from[1]) / 1000);
}"""
# The mix is rendered off line, so that every sample can be looked at.
RECORDER = """
window.AudioContext = class extends OfflineAudioContext {
    constructor() { super(1, 2 * 44100, 44100); window.mix = this; }
    async resume() {}
};
performance.now = () => 0;  // However slowly it is decoded, no effect comes too late.
"""
PEAK = """async () => {
    const samples = (await mix.startRendering()).getChannelData(0);
    return samples.reduce((peak, sample) => Math.max(peak, Math.abs(sample)), 0);
}"""
DIN = "boss-roar", "generator-death", "hit", "monster-death-1", "potion", "wall-break"


def test_play_has_one_speed_at_any_refresh_rate_and_a_still_screen_rests(new_player):
    player = new_player(SMALL)
    page = player.page
    page.add_init_script(DISPLAY)
    player.open("?bench=1").wait_until(lambda state: state["tick"])
    for hertz in (144, 120, 60):
        assert page.evaluate(QUARTER_SECOND, hertz) == pytest.approx(15, abs=1)

    player.press("Escape")
    wait_for_sleep(player)
    assert page.evaluate(A_SECOND_ALONE) < 4.5
    page.keyboard.press("ArrowDown")
    assert page.evaluate("shown().then(shown).then(() => kotoba.state().focus)") != "Resume"


def test_at_any_size_and_ratio_the_picture_is_sharp_and_clicks_land(new_player):
    def fills_the_window(width, height, ratio):
        pixels = round(width * ratio), round(height * ratio)
        page.wait_for_function("([w, h]) => canvas.width == w && canvas.height == h", arg=pixels)
        player.wait_frames()
        state = player.state()
        assert all(0 < t["x"] < width and 0 < t["y"] < height for t in state["targets"])
        opened = "Controls" in labels(state)
        player.choose("Close" if opened else "Settings")
        player.wait_until(lambda state: ("Controls" in labels(state)) != opened)

    player = new_player(SMALL)
    page = player.open().page
    # The last is a phone on its side, less its browser's bars.
    for width, height, ratio in (320, 568, 2.625), (700, 500, 1.25), (740, 280, 1):
        metrics = {"width": width, "height": height, "deviceScaleFactor": ratio, "mobile": False}
        player.devtools.send("Emulation.setDeviceMetricsOverride", metrics)
        fills_the_window(width, height, ratio)
    page.evaluate("document.documentElement.requestFullscreen()")
    page.wait_for_function("document.fullscreenElement")
    fills_the_window(*page.evaluate("[innerWidth, innerHeight, devicePixelRatio]"))


def test_sound_starts_at_the_first_touch_and_returns_after_an_interruption(new_player):
    phone = new_player(SMALL_PHONE)
    page = phone.page
    page.add_init_script(LISTEN)
    phone.open().point_at((160, 200))
    page.wait_for_function("heard.find((source) => source.loop)?.context.state == 'running'")
    page.evaluate("heard[0].context.suspend()")  # As a call does.
    phone.point_at((160, 200))
    page.wait_for_function("heard[0].context.state == 'running'")


def test_music_a_voice_and_a_din_of_effects_together_never_clip(new_player):
    player = new_player(SMALL)
    player.page.add_init_script(LISTEN + RECORDER)
    player.open().press("ShiftLeft")
    player.page.wait_for_function("heard.length")  # The title's music, which would replace ours.
    voice = min((ROOT / "assets/voice/words").glob("*.mp3")).stem
    player.python(f"""{FIND_GAME}
await game.assets.fetch("assets/words")  # The list of voices comes with any folder.
game.audio.music({LONG_SOUNDS[0]!r}, (0.5, 9.0))
game.audio.speak("voice/words/{voice}")
for name in {DIN} * 4:
    game.audio.effect("sound/" + name)""")
    player.page.wait_for_function(
        f"""heard.some((source) => source.loopStart == 0.5)
            && heard.filter((source) => !source.loop).length > {4 * len(DIN)}"""
    )
    assert 0.3 < player.page.evaluate(PEAK) <= 1
