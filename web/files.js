// Downloading the site's files, and unpacking them into Python's file system.

import { findKept, keepLater } from "./shelf.js";

const PAUSES_MS = [0, 500, 1500]; // Before each further attempt.
const STALL_MS = 30_000;
const GZIP_FIRST_BYTE = 0x1f;
const TAR_BLOCK = 512;

export class DownloadError extends Error {}

// Hands the inflated contents to `consume` as a Response that streams, and returns its result.
export async function download(url, consume, onArrived = () => {}) {
  for (let failures = 0; ; failures++) {
    try {
      return await attempt(url, consume, onArrived, failures > 0);
    } catch (error) {
      if (!(error instanceof DownloadError) || failures === PAUSES_MS.length) throw error;
      await new Promise((resolve) => setTimeout(resolve, PAUSES_MS[failures]));
    }
  }
}

// A file is named after its contents, so any copy will do, unless it has just let us down.
async function attempt(url, consume, onArrived, afresh) {
  const request = new AbortController();
  let watchdog;
  function watch() {
    clearTimeout(watchdog);
    watchdog = setTimeout(() => request.abort(new Error("nothing is arriving")), STALL_MS);
  }
  let consumed, refusal;
  try {
    const kept = afresh ? undefined : await findKept(url);
    watch();
    const cache = afresh ? "reload" : "force-cache";
    const response = kept ?? (await fetch(url, { signal: request.signal, cache }));
    if (!response.ok) throw new Error(`HTTP ${response.status}`);
    const reader = response.body.getReader();
    let part = await reader.read();
    const isPacked = url.endsWith(".gz") && !wasInflated(response, part.value);
    const pipe = isPacked ? new DecompressionStream("gzip") : new TransformStream();
    const writer = pipe.writable.getWriter();
    // Streaming compilation insists on this type, whatever the server said; nothing else cares.
    const headers = { "Content-Type": "application/wasm" };
    consumed = consume(new Response(pipe.readable, { headers }));
    consumed.catch((error) => (refusal = error));
    const parts = [];
    for (let arrived = 0; !part.done; part = await reader.read()) {
      watch();
      parts.push(part.value);
      onArrived((arrived += part.value.length));
      writer.write(part.value).catch(() => {}); // close() reports it; the network need not wait.
    }
    await writer.close(); // gzip's checksum has now vouched for the file.
    if (!kept) keepLater(url, parts, response.headers);
  } catch (cause) {
    if (refusal instanceof WebAssembly.CompileError) throw refusal;
    throw new DownloadError(`${url}: ${cause.message}`);
  } finally {
    clearTimeout(watchdog);
  }
  return consumed;
}

// Some servers declare a .gz file as an encoding, and then the browser has inflated it.
// Some answer for a missing file with a page, which they may compress too.
function wasInflated({ headers }, start) {
  if (headers.get("Content-Type")?.startsWith("text/html")) return false;
  return headers.has("Content-Encoding") && start?.[0] !== GZIP_FIRST_BYTE;
}

export async function asBytes(response) {
  return new Uint8Array(await response.arrayBuffer());
}

export function untar(FS, tar, folder) {
  const decoder = new TextDecoder();
  const text = (start, length) => decoder.decode(tar.subarray(start, start + length)).split("\0")[0];
  let longName;
  for (let at = 0; tar[at]; ) {
    const size = parseInt(text(at + 124, 12), 8);
    const start = at + TAR_BLOCK;
    if (text(at + 156, 1) === "x") {
      // An extended header: it holds the next file's name, if that is long or not ASCII.
      longName = / path=(.*)\n/.exec(text(start, size))?.[1];
    } else {
      const path = `${folder}/${longName ?? text(at, 100)}`;
      FS.mkdirTree(path.slice(0, path.lastIndexOf("/")));
      FS.writeFile(path, tar.subarray(start, start + size), { canOwn: true });
      longName = undefined;
    }
    at = start + Math.ceil(size / TAR_BLOCK) * TAR_BLOCK;
  }
}
