// The bytes of sounds. They come in bundles, and a clip's address is `BUNDLE#START-END`.

import { asBytes, download } from "./files.js";

const KEPT_BUNDLES = 8;

export class Bundles {
  #held = new Map(); // By URL, least recently used first.
  #onMissing;

  constructor(onMissing) {
    this.#onMissing = onMissing;
  }

  // Undefined if it cannot be had.
  fetch(url) {
    const bundle =
      this.#held.get(url) ??
      download(url, asBytes).catch(() => {
        this.#held.delete(url); // The next use asks again.
        this.#onMissing();
      });
    this.#held.delete(url);
    this.#held.set(url, bundle);
    if (this.#held.size > KEPT_BUNDLES) this.#held.delete(this.#held.keys().next().value);
    return bundle;
  }

  // So that what may be wanted never competes with what is.
  async fetchAfter(wanted, next) {
    if (await this.#held.get(wanted)) this.fetch(next);
  }

  async clip(address) {
    const [url, range] = address.split("#");
    return (await this.fetch(url))?.slice(...range.split("-").map(Number));
  }
}
