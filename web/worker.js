// The service worker. It only chooses which release's page to open. That page names every other
// file by its contents and keeps them itself, so two releases cannot mix.

import { FALL_BACK, GO_FORWARD, KEPT_PAGE, RELEASE_FILE, SHELF } from "./names.js";

const CHECK_MS = 3000; // Past this the kept page opens, and looks for itself.
const HOME = registration.scope;

async function choosePage(request) {
  const kept = await caches.match(KEPT_PAGE, { cacheName: SHELF }).catch(() => {});
  if (!kept) return fetch(request);
  try {
    const notes = await caches.open(SHELF);
    if (await notes.delete(FALL_BACK)) return kept;
    const signal = (await notes.delete(GO_FORWARD)) ? null : AbortSignal.timeout(CHECK_MS);
    const check = await fetch(RELEASE_FILE, { cache: "no-store", signal });
    // A development build has no release, and is always asked for its page.
    if (!check.ok && check.status !== 404) return kept;
    if ((await check.text()) === kept.headers.get("Release")) return kept;
    const fresh = await fetch(request, { cache: "reload" });
    return fresh.status === 404 || (check.ok && fresh.status >= 500) ? kept : fresh;
  } catch {
    return kept;
  }
}

async function keptOrFetched(request) {
  return (await caches.match(request, { cacheName: SHELF }).catch(() => {})) ?? fetch(request);
}

addEventListener("install", (event) => {
  // Left to itself, Chrome asks the server for the page while this worker wakes.
  event.addRoutes?.({ condition: { requestMode: "navigate" }, source: "fetch-event" });
  skipWaiting();
});
addEventListener("fetch", (event) => {
  const { request } = event;
  const address = request.url.split(/[?#]/)[0];
  if (request.mode === "navigate" && [HOME, HOME + KEPT_PAGE].includes(address)) {
    event.respondWith(choosePage(request));
  } else if (address.startsWith(`${HOME}files/app/`)) {
    event.respondWith(keptOrFetched(request)); // The browser itself asks for these.
  }
});
