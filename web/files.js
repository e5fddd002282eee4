// Downloading the site's gzipped files, and unpacking them into Python's file system.

const STALL_MS = 30_000;
const TAR_BLOCK = 512;

export class DownloadError extends Error {}

// Returns the inflated contents at once as a stream, and a promise for the end of the transfer.
export function download(url, onBytes = () => {}) {
  const { readable, writable } = new DecompressionStream("gzip");
  const finished = transfer(url, writable.getWriter(), onBytes);
  finished.catch(() => {}); // Whoever reads the stream hears of a failure there.
  return { stream: readable, finished };
}

async function transfer(url, writer, onBytes) {
  const request = new AbortController();
  const watch = () => setTimeout(() => request.abort(new Error("nothing is arriving")), STALL_MS);
  let watchdog = watch();
  try {
    const response = await fetch(url, { signal: request.signal });
    if (!response.ok) throw new Error(`HTTP ${response.status}`);
    const reader = response.body.getReader();
    for (let part; !(part = await reader.read()).done; ) {
      clearTimeout(watchdog);
      watchdog = watch();
      onBytes(part.value.length);
      // Not awaited, so that a busy reader never holds the network up. close() reports failure.
      writer.write(part.value).catch(() => {});
    }
    clearTimeout(watchdog);
    await writer.close();
  } catch (cause) {
    clearTimeout(watchdog);
    const error = new DownloadError(`${url}: ${cause.message}`);
    writer.abort(error).catch(() => {});
    throw error;
  }
}

export async function bytesOf({ stream, finished }) {
  // A broken stream loses its reason on the way, so `finished` gets to speak first.
  const bytes = await new Response(stream).arrayBuffer().finally(() => finished);
  return new Uint8Array(bytes);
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
