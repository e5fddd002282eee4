// The browser's own text field, for IMEs and phone keyboards. The game draws what it holds.

import { canvas } from "./screen.js";

const CLEARANCE = 6; // Pixels between the field and a keyboard.
const field = document.getElementById("entry");
const typing = { composing: false, ending: "", changed: false };

field.addEventListener("compositionstart", () => (typing.composing = true));
field.addEventListener("compositionend", () => (typing.composing = false));
for (const type of ["input", "compositionend", "focus", "blur"]) {
  field.addEventListener(type, () => (typing.changed = true));
}
field.addEventListener("keydown", (event) => {
  // Safari ends the composition before it sends the Enter that confirms it, but marks it 229.
  if (event.isComposing || event.keyCode === 229) return;
  const ending = { Enter: "submit", Escape: "leave", Tab: "leave", ArrowDown: "leave" }[event.key];
  if (ending && !event.repeat) Object.assign(typing, { ending, changed: true });
  // The game draws the caret at the end, so that is where it stays.
  if (ending || /^(Arrow|Home)/.test(event.key)) event.preventDefault();
});

// A phone's keyboard covers the page, and the browser may pan what is left. The picture follows
// the part in view, and rises only as far as keeps the field clear of the keys.
function clearKeyboard() {
  const { offsetTop, height, scale } = visualViewport;
  const hidden = field.offsetTop + field.offsetHeight + CLEARANCE - height;
  const covered = document.activeElement === field && scale === 1;
  const shift = covered ? offsetTop - Math.max(0, hidden) : 0;
  const whole = Math.round(shift * devicePixelRatio) / devicePixelRatio; // Or it would blur.
  canvas.style.transform = field.style.transform = whole ? `translateY(${whole}px)` : "";
}
for (const type of ["resize", "scroll"]) visualViewport.addEventListener(type, clearKeyboard);
for (const type of ["focus", "blur"]) field.addEventListener(type, clearKeyboard);

export const entry = {
  place(left, top, width, height) {
    const box = { left: canvas.offsetLeft + left, top: canvas.offsetTop + top, width, height };
    for (const [side, pixels] of Object.entries(box)) field.style[side] = `${pixels}px`;
    field.hidden = false;
    clearKeyboard();
  },
  focus: (wanted) => (wanted ? field : canvas).focus(),
  replace: (text) => void (field.value = text),
  close() {
    if (document.activeElement === field) canvas.focus();
    Object.assign(field, { hidden: true, value: "" });
    Object.assign(typing, { composing: false, ending: "", changed: false });
  },
  poll() {
    if (!typing.changed) return undefined;
    const news = [field.value, typing.composing, document.activeElement === field, typing.ending];
    Object.assign(typing, { ending: "", changed: false });
    return JSON.stringify(news);
  },
};
