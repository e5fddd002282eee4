// The canvas: its size, its beat, and which input reaches it.

import { keepBeat } from "./beat.js";
import { showMessage } from "./cover.js";

export const canvas = document.getElementById("canvas");
const graphics = { epoch: 0, lost: false };

// SDL ignores WebGL context loss. Without preventDefault the browser never gives it back.
canvas.addEventListener("webglcontextlost", (event) => {
  event.preventDefault();
  graphics.lost = true;
});
canvas.addEventListener("webglcontextrestored", () => {
  graphics.lost = false;
  graphics.epoch += 1;
});

// Measuring is slow, so it waits for news. A window's comes before the frame, an observer's after.
let box;
const forgetBox = () => (box = undefined);
addEventListener("resize", forgetBox);
new ResizeObserver(forgetBox).observe(canvas);

// In device pixels. SDL's own high-DPI mode rounds down, which blurs the whole picture at
// fractional ratios, and it misses size changes that come from CSS alone.
export function measureScreen() {
  const { width, height } = (box ??= canvas.getBoundingClientRect());
  const pixels = (length) => Math.max(1, Math.round(length * devicePixelRatio));
  return [pixels(width), pixels(height), devicePixelRatio, graphics.epoch, graphics.lost];
}

// One call into Python per frame, and one more only when the screen has changed.
// Returns a function that lets the next frame wait for some seconds.
export function runFrames(frame, screenChanged) {
  let known = [];
  return keepBeat((milliseconds) => {
    try {
      const screen = measureScreen();
      if (screen.some((value, index) => value !== known[index])) screenChanged(...(known = screen));
      return frame(milliseconds / 1000);
    } catch (error) {
      showMessage("crash", error); // The interpreter itself has died.
    }
  });
}

// SDL listens on document and cancels what it sees, so keys meant for the page or the browser
// stop one step short, at <html>. keyup passes, or a held key would stick.
function keepFromGame(event) {
  const typing = event.target.matches?.("input, textarea");
  const chord =
    (event.ctrlKey || event.metaKey || event.altKey) &&
    !["Control", "Meta", "Alt"].includes(event.key);
  const leaving = event.key === "Tab" && event.shiftKey;
  if (typing || chord || leaving || ["F5", "F11", "F12"].includes(event.key)) {
    event.stopPropagation();
  }
}
document.documentElement.addEventListener("keydown", keepFromGame);
document.documentElement.addEventListener("keypress", keepFromGame);
for (const type of ["keydown", "keypress", "keyup"]) {
  document.getElementById("trouble").addEventListener(type, (event) => event.stopPropagation());
}
// SDL cancels touches and clicks too, so they would not bring the focus here. A finger brings it
// as it lifts: sooner, a phone's keyboard would close and the button under it would move away.
canvas.addEventListener("pointerdown", (event) => event.pointerType !== "touch" && canvas.focus());
canvas.addEventListener("touchend", () => canvas.focus());
// SDL takes a touch that the system has claimed for one that ended, which would press a button.
function dropTouches() {
  for (const type of ["blur", "focus"]) dispatchEvent(new FocusEvent(type));
}
addEventListener("touchcancel", dropTouches, { capture: true });
// SDL cancels every touch, and the browser complains of one that can no longer be cancelled.
function spareUncancellable(event) {
  if (!event.cancelable) event.preventDefault = () => {};
}
for (const type of ["touchstart", "touchmove", "touchend", "touchcancel"]) {
  addEventListener(type, spareUncancellable, { capture: true });
}
// A phone that changes apps may hide the page with no blur, which is what SDL listens for.
document.addEventListener("visibilitychange", () => {
  if (document.hidden) dispatchEvent(new FocusEvent("blur"));
  else if (document.hasFocus()) dispatchEvent(new FocusEvent("focus"));
});
canvas.addEventListener("contextmenu", (event) => event.preventDefault());
