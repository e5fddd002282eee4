// Loads the runtime and the game side by side, then hands over to main.py.

import { Mixer } from "./audio.js";
import { Bundles } from "./clips.js";
import { liftCover, showMessage, showProgress } from "./cover.js";
import { entry } from "./entry.js";
import { DownloadError, asBytes, download, untar } from "./files.js";
import { openIntake } from "./intake.js";
import { announce } from "./reader.js";
import { startPyodide } from "./runtime.js";
import { canvas, measureScreen, runFrames } from "./screen.js";
import { fallBack, isOutdated, openShelf, settings, shelf } from "./shelf.js";
import { readRecord, writeRecords } from "./store.js";

const APP = "/app";
const ROOT = `${APP}/assets`; // pygbag packs everything under this folder name.
const options = new URLSearchParams(location.search);

// The files that the start needs.
function chooseDownloads() {
  const { compiled, interpreted, ...files } = settings.downloads;
  files.rules = options.has("interpreted") ? interpreted : (compiled ?? interpreted);
  options.delete("interpreted");
  return files;
}

// A promise for the contents of each.
function startDownloads(files) {
  const sum = (measure) => Object.values(files).reduce((total, file) => total + measure(file), 0);
  const total = sum((file) => file.size);
  const start = ([name, file]) => {
    const consume = name === "wasm" ? (response) => WebAssembly.compileStreaming(response) : asBytes;
    const count = (bytes) => {
      file.arrived = Math.min(file.size, bytes);
      showProgress(sum((each) => each.arrived ?? 0), total);
    };
    return [name, download(file.url, consume, count)];
  };
  return Object.fromEntries(Object.entries(files).map(start));
}

// What Python imports as `webpage`; game/host/browser is its only user.
function webpage(pyodide, files) {
  // For tests and benchmarks: runs Python and returns the value of its last expression.
  let scope;
  async function python(code) {
    scope ??= pyodide.toPy({});
    const value = await pyodide.runPythonAsync(code, { globals: scope });
    const plain = value?.toJs?.({ dict_converter: Object.fromEntries }) ?? value;
    value?.destroy?.();
    return plain;
  }
  return {
    root: ROOT,
    options: Object.fromEntries(options),
    address: location.href.split(/[?#]/)[0],
    fragment: location.hash.slice(1),
    release: settings.release,
    startFiles: JSON.stringify([Object.values(settings.downloads), Object.values(files)]),
    openIntake,
    announce,
    prefersCalm: () => matchMedia("(prefers-reduced-motion: reduce)").matches,
    unpack: async (url) => untar(pyodide.FS, await download(url, asBytes), ROOT),
    keep: (url) => download(url, (response) => response.body.pipeTo(new WritableStream())),
    markPlace(mode, level) {
      if (settings.app) return; // A release keeps the address that the player chose.
      const url = new URL(location);
      for (const [name, value] of Object.entries({ mode, level })) {
        if (value) url.searchParams.set(name, value);
        else url.searchParams.delete(name);
      }
      history.replaceState(null, "", url);
    },
    crashed: (report) => showMessage("crash", report),
    offerFile(name, content) {
      const href = URL.createObjectURL(new Blob([content]));
      Object.assign(document.createElement("a"), { href, download: name }).click();
      setTimeout(() => URL.revokeObjectURL(href), 60_000);
    },
    ready(state) {
      window.kotoba = Object.freeze({ state: () => JSON.parse(state()), python });
      performance.mark("ready");
      liftCover();
      canvas.focus();
      openShelf();
    },
    ...{ Bundles, Mixer, entry, measureScreen, runFrames, shelf, readRecord, writeRecords },
  };
}

// Apart from `play`, which never returns and so would hold on to the downloads.
async function install(files) {
  const { wasm, script, stdlib, ...packs } = startDownloads(files);
  const [pyodide, pygame, game, rules] = await Promise.all([
    startPyodide(wasm, script, stdlib, settings.lockFile),
    ...[packs.pygame, packs.game, packs.rules],
    ...[wasm, stdlib], // So that a failure shows at once, whichever file it hits.
  ]);
  untar(pyodide.FS, pygame, ROOT);
  untar(pyodide.FS, game, APP);
  untar(pyodide.FS, rules, ROOT);
  return pyodide;
}

async function play() {
  const files = chooseDownloads();
  const pyodide = await install(files);
  // SDL leaves some calls by throwing "unwind", which Pyodide otherwise treats as fatal.
  pyodide._api._skip_unwind_fatal_error = true;
  pyodide._api.on_fatal = (error) => showMessage("crash", error);
  pyodide.canvas.setCanvas2D(canvas);
  pyodide.registerJsModule("webpage", webpage(pyodide, files));
  pyodide.FS.chdir(ROOT);
  await pyodide.runPythonAsync(`
import gc, sys
sys.path[0] = "${ROOT}"
import main
gc.freeze()  # Modules stay for good, so no collection need look at them.
gc.enable()
await main.main()`);
}

async function explain(error) {
  if (!(error instanceof DownloadError)) {
    showMessage(error instanceof WebAssembly.CompileError ? "browser" : "crash", error);
  } else if (await isOutdated()) {
    showMessage("outdated");
  } else if (!(await fallBack().catch(() => false))) {
    showMessage("download", error);
  }
}

if (window.WebAssembly?.compileStreaming && window.DecompressionStream) {
  play().then(() => showMessage("ended"), explain);
} else {
  showMessage("browser");
}
