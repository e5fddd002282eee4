// The live region, from which screen readers speak what the canvas shows.

const KEPT_LINES = 30;

// Each line is a list of runs: English and Japanese by turns.
export function announce(json) {
  const make = (tag, properties) => Object.assign(document.createElement(tag), properties);
  const paragraphs = JSON.parse(json).map((runs) => {
    const line = make("p");
    line.append(...runs.map((run, n) => (n % 2 ? make("span", { lang: "ja", textContent: run }) : run)));
    return line;
  });
  // Added to, since a reader may not yet have come to the last lines.
  const region = document.getElementById("spoken");
  while (region.children.length > KEPT_LINES) region.firstChild.remove();
  region.append(...paragraphs);
}
