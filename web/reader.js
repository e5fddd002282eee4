// The live region, from which screen readers speak what the canvas shows.

// Each line is a list of runs: English and Japanese by turns.
export function announce(json) {
  const make = (tag, properties) => Object.assign(document.createElement(tag), properties);
  const paragraphs = JSON.parse(json).map((runs) => {
    const line = make("p");
    line.append(...runs.map((run, n) => (n % 2 ? make("span", { lang: "ja", textContent: run }) : run)));
    return line;
  });
  document.getElementById("spoken").replaceChildren(...paragraphs);
}
