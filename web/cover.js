// The screen over the canvas: progress while the game loads, and a message if it cannot go on.

import { settings } from "./shelf.js";

const cover = document.getElementById("cover");
const trouble = document.getElementById("trouble");

const MESSAGES = {
  download: ["The game could not be downloaded", "Check your connection, then try again."],
  browser: [
    "This browser cannot run the game",
    "It needs WebAssembly, which is missing, too old or switched off here. " +
      "A current Chrome, Edge, Firefox or Safari has it.",
  ],
  crash: ["The game stopped", "Something went wrong inside it. Your last save is kept."],
  outdated: ["A new version is ready", "Your progress is kept.", "Update"],
  ended: ["See you again", "The game has closed.", "Play again"],
};

export function showProgress(bytes, total) {
  const megabytes = (count) => (count / 1e6).toFixed(1);
  const progress = document.getElementById("progress");
  progress.style.setProperty("--share", bytes / total);
  progress.setAttribute("aria-valuenow", Math.floor((100 * bytes) / total));
  document.getElementById("status").textContent =
    bytes < total ? `${megabytes(bytes)} of ${megabytes(total)} MB` : "Arriving…";
}

export function liftCover() {
  cover.classList.add("lifted");
}

// Not the page's address, nor a stack that holds it: a shared link carries a word list.
function reportOf(error) {
  const cause = error.message ?? error;
  return `Kotoba Keep ${settings.release}\n${navigator.userAgent}\n${cause}`;
}

async function copyReport({ target }) {
  const report = trouble.querySelector("pre");
  trouble.querySelector("details").open = true;
  getSelection().selectAllChildren(report);
  // The older call is the one that works on plain http and in a frame.
  let copied = document.execCommand("copy");
  copied ||= await navigator.clipboard?.writeText(report.textContent).then(() => true, () => false);
  target.textContent = copied ? "Copied" : "Copy the text below";
}

export function showMessage(kind, error) {
  if (!trouble.hidden) return; // The first failure is the cause of the others.
  if (error) console.error(error);
  const [heading, advice, action] = MESSAGES[kind];
  const button = trouble.querySelector("button");
  trouble.querySelector("h2").textContent = heading;
  trouble.querySelector("p").textContent = advice;
  trouble.querySelector("pre").textContent = error ? reportOf(error) : "";
  trouble.querySelector("details").hidden = !error;
  Object.assign(document.getElementById("copy"), { hidden: kind !== "crash", onclick: copyReport });
  document.getElementById("loading").hidden = true;
  trouble.hidden = false;
  cover.classList.remove("lifted");
  if (action) button.textContent = action;
  button.onclick = () => location.reload();
  button.focus({ preventScroll: true });
}
