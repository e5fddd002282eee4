// Downloading the site's gzipped files, and unpacking them into Python's file system.

const STALL_MS = 30_000;
const GZIP_FIRST_BYTE = 0x1f;
const TAR_BLOCK = 512;

export class DownloadError extends Error {}

// Hands the inflated contents to `consume` as a Response that streams, and returns its result.
export async function download(url, consume, onBytes = () => {}) {
  const request = new AbortController();
  let watchdog;
  function watch() {
    clearTimeout(watchdog);
    watchdog = setTimeout(() => request.abort(new Error("nothing is arriving")), STALL_MS);
  }
  let consumed, refusal;
  try {
    watch();
    const response = await fetch(url, { signal: request.signal });
    if (!response.ok) throw new Error(`HTTP ${response.status}`);
    const reader = response.body.getReader();
    let part = await reader.read();
    // Some servers declare a .gz file as an encoding, and then the browser has inflated it.
    const inflated = response.headers.has("Content-Encoding") && part.value?.[0] !== GZIP_FIRST_BYTE;
    const pipe = inflated ? new TransformStream() : new DecompressionStream("gzip");
    const writer = pipe.writable.getWriter();
    // Streaming compilation insists on this type, whatever the server said; nothing else cares.
    const headers = { "Content-Type": "application/wasm" };
    consumed = consume(new Response(pipe.readable, { headers }));
    consumed.catch((error) => (refusal = error));
    for (; !part.done; part = await reader.read()) {
      watch();
      onBytes(part.value.length);
      writer.write(part.value).catch(() => {}); // close() reports it; the network need not wait.
    }
    await writer.close();
  } catch (cause) {
    if (refusal instanceof WebAssembly.CompileError) throw refusal;
    throw new DownloadError(`${url}: ${cause.message}`);
  } finally {
    clearTimeout(watchdog);
  }
  return consumed;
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
