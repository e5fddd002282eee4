// The files that this browser keeps for playing offline. game/host/browser/offline.py decides which.

import { FALL_BACK, GO_FORWARD, KEPT_PAGE, RELEASE_FILE, SHELF, SHELF_PREFIX } from "./names.js";

export const settings = JSON.parse(document.getElementById("settings").textContent);
const FOLDER = new URL("./", location).href;
const PAGE_URL = location.href;
const CHECK_MS = 15_000;

// Missing on plain http; reading either throws in a sandboxed frame.
function findWorkers() {
  try {
    return settings.app && window.caches && navigator.serviceWorker;
  } catch {}
}
const workers = findWorkers();

// A first visit leaves storage alone until the game is ready, so that the start waits for nothing.
let isOpen = Boolean(workers?.controller);
export let openShelf;
const opened = new Promise((resolve) => (openShelf = resolve)).then(() => (isOpen = Boolean(workers)));
let writes = isOpen ? Promise.resolve() : opened;

// A plain Error, since Python waits for ever on a QuotaExceededError.
const onShelf = (use) => caches.open(SHELF).then(use).catch((cause) => Promise.reject(new Error(cause)));
const mark = (name) => onShelf((cache) => cache.put(name, new Response()));

export async function findKept(url) {
  return isOpen ? caches.match(url, { cacheName: SHELF }).catch(() => {}) : undefined;
}

// In the background. Play goes on if storage is full or blocked.
export function keepLater(url, parts, headers) {
  if (!workers) return;
  const response = new Response(new Blob(parts), { headers });
  writes = writes.then(() => onShelf((cache) => cache.put(url, response))).catch(() => {});
}

async function keptRelease() {
  return (await findKept(KEPT_PAGE))?.headers.get("Release");
}

const askRelease = (folder) =>
  fetch(folder + RELEASE_FILE, { cache: "no-store", signal: AbortSignal.timeout(CHECK_MS) });

// Whether the server is known to have another release than this page's.
export async function isOutdated() {
  try {
    const check = settings.app && (await askRelease(FOLDER));
    const latest = check?.ok ? await check.text() : "";
    return /^[\w.+]+$/.test(latest) && latest !== settings.release;
  } catch {
    return false;
  }
}

// For a new release that cannot be had whole. Returns whether there is an older one to go back to.
export async function fallBack() {
  const kept = await keptRelease();
  if (!kept || kept === settings.release || (await findKept(FALL_BACK))) return false;
  await mark(FALL_BACK);
  location.reload();
  return true;
}

// However slow the connection.
async function goForward() {
  await mark(GO_FORWARD).catch(() => {});
  location.reload();
}

export const shelf = {
  usable: Boolean(workers),
  opened: () => opened,
  isOutdated,
  goForward,
  keptRelease,
  async list() {
    await writes;
    const requests = await onShelf((cache) => cache.keys());
    return requests.map(({ url }) => url.slice(FOLDER.length)).join("\n");
  },
  has: async (url) => (await writes, Boolean(await findKept(url))),
  mark,
  drop: (url) => onShelf((cache) => cache.delete(url)),

  // Returns false if this release's page is no longer to be had.
  async keepPage() {
    for (const cache of ["force-cache", "reload"]) {
      const response = await fetch(PAGE_URL, { cache });
      const text = await response.text();
      if (!text.includes(`"${settings.release}"`)) continue;
      const page = new Response(text, { headers: response.headers }); // With the host's policy.
      page.headers.set("Release", settings.release);
      await onShelf((kept) => kept.put(KEPT_PAGE, page));
      return true;
    }
    return false;
  },

  async startWorker() {
    const registration = await workers.register("worker.js");
    const worker = registration.active ?? registration.waiting ?? registration.installing;
    while (worker.state !== "activated") {
      if (worker.state === "redundant") throw new Error("The service worker did not start.");
      await new Promise((resolve) => (worker.onstatechange = resolve));
    }
  },

  offerInstall() {
    const link = { rel: "manifest", href: settings.app };
    document.head.append(Object.assign(document.createElement("link"), link));
  },

  // itch.io gives each upload a new folder, and the copies kept from earlier ones would pile up.
  async dropVanishedCopies() {
    for (const name of await caches.keys()) {
      if (!name.startsWith(SHELF_PREFIX) || name === SHELF) continue;
      const folder = location.origin + name.slice(SHELF_PREFIX.length);
      if ((await askRelease(folder)).status !== 404) continue;
      await caches.delete(name);
      const registration = await workers.getRegistration(folder);
      if (registration?.scope === folder) await registration.unregister();
    }
  },
};
