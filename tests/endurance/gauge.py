"""How much memory a page holds."""

import re
from pathlib import Path
from typing import NamedTuple

# No browser tells what its textures and decoded sounds take, so they are counted as they are made.
COUNT = """{
    const sounds = [], textures = new Map(), gl = WebGLRenderingContext.prototype;
    const { decodeAudioData } = BaseAudioContext.prototype, { texImage2D, deleteTexture } = gl;
    BaseAudioContext.prototype.decodeAudioData = async function (data) {
        const sound = await decodeAudioData.call(this, data);
        sounds.push(new WeakRef(sound));
        return sound;
    };
    gl.texImage2D = function (...given) {
        textures.set(this.getParameter(this.TEXTURE_BINDING_2D), 4 * given[3] * given[4]);
        texImage2D.apply(this, given);
    };
    gl.deleteTexture = function (texture) {
        textures.delete(texture);
        deleteTexture.call(this, texture);
    };
    const sum = (sizes) => sizes.reduce((total, size) => total + size, 0);
    const samples = (sound) => (sound ? sound.length * sound.numberOfChannels : 0);
    window.held = () => [
        4 * sum(sounds.map((sound) => samples(sound.deref()))),
        sum([...textures.values()]) + 2 * 4 * canvas.width * canvas.height,
    ];
}"""
_WASM = "import pyodide_js; pyodide_js._module.HEAPU8.length"


class Held(NamedTuple):
    """In megabytes."""

    wasm: float
    heap: float  # JavaScript's, and the document's.
    buffers: float  # Mostly the files that have been downloaded.
    sound: float
    textures: float  # With the canvas's own two buffers.

    def __str__(self):
        parts = ", ".join(f"{name} {size:.0f}" for name, size in self._asdict().items())
        return f"{sum(self):.0f} MB ({parts})"


def held(player):
    player.devtools.send("HeapProfiler.collectGarbage")
    usage = player.devtools.send("Runtime.getHeapUsage")
    heap, buffers = usage["usedSize"] + usage["embedderHeapUsedSize"], usage["backingStorageSize"]
    sizes = player.python(_WASM), heap, buffers, *player.page.evaluate("held()")
    return Held(*(size / 1e6 for size in sizes))


def processes(browser, kind=""):
    """The ids of a browser's own processes."""
    found = browser.new_browser_cdp_session().send("SystemInfo.getProcessInfo")["processInfo"]
    return [process["id"] for process in found if kind in ("", process["type"])]


def resident(browser):
    """The megabytes of the largest renderer, as Linux counts them."""
    renderers = processes(browser, "renderer")
    reports = (Path(f"/proc/{process}/status").read_text() for process in renderers)
    return max(int(re.findall(r"VmRSS:\s*(\d+)", report)[0]) * 1024 / 1e6 for report in reports)
