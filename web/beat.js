// The display's beat. While the game rests it misses frames, until there is input.

const STIRRING = [
  ...["keydown", "keyup", "input", "compositionend", "paste", "drop", "change"],
  ...["pointerdown", "pointermove", "pointerup", "touchstart", "touchend", "mousedown"],
  ...["blur", "focus", "resize", "gamepadconnected", "gamepaddisconnected"],
  ...["webglcontextlost", "webglcontextrestored"],
];
const LEANING = 0.25;
const FRAME_MS = 1000 / 60;

function connectedPads() {
  try {
    return [...navigator.getGamepads()].filter(Boolean);
  } catch {
    return []; // A frame may be denied them.
  }
}

const isInUse = (pad) =>
  pad.buttons.some((button) => button.pressed) || Math.hypot(...pad.axes.slice(0, 2)) > LEANING;

// Calls `frame` until it returns false. Returns a function that lets the next frame wait.
export function keepBeat(frame) {
  let napMs = 0;
  let timer;
  function tick(milliseconds) {
    const began = performance.now();
    napMs = 0;
    if (!frame(milliseconds)) return;
    if (napMs) doze(began + napMs - FRAME_MS / 2);
    else requestAnimationFrame(tick);
  }
  // A pad sends no events, so it has to be watched.
  function doze(until) {
    const pads = connectedPads();
    const left = until - performance.now();
    timer = setTimeout(() => doze(until), pads.length ? Math.min(left, FRAME_MS) : left);
    if (left < 1 || pads.some(isInUse)) rouse();
  }
  function rouse() {
    if (!timer) return;
    timer = clearTimeout(timer);
    requestAnimationFrame(tick);
  }
  for (const type of STIRRING) addEventListener(type, rouse, { capture: true, passive: true });
  requestAnimationFrame(tick);
  return (seconds) => void (napMs = 1000 * seconds);
}
