// Starts Pyodide from files that are already on their way.

export async function startPyodide(wasm, script, stdlib, lockFileContents) {
  // With this, Pyodide runs coroutines on stacks of their own, which the game has no use for.
  // Chromium crashes if it samples an allocation there, as it does at random.
  delete WebAssembly.Suspending;
  (0, eval)(`${new TextDecoder().decode(await script)}\n//# sourceURL=pyodide.js`);
  const [module, library] = await Promise.all([wasm, stdlib]);

  // Pyodide has no option for files in hand: it fetches and instantiates by itself, and only
  // warns if that fails. So for the length of its start, these two calls answer with ours.
  const { fetch } = window;
  const { instantiateStreaming } = WebAssembly;
  return new Promise((resolve, reject) => {
    window.fetch = async (url) => new Response(url.pathname.endsWith(".zip") ? library : null);
    WebAssembly.instantiateStreaming = (_, imports) => {
      const started = WebAssembly.instantiate(module, imports);
      started.catch(reject);
      return started.then((instance) => ({ instance, module }));
    };
    const env = { PYGAME_HIDE_SUPPORT_PROMPT: "1", PYTHONDONTWRITEBYTECODE: "1" };
    loadPyodide({ indexURL: "./", lockFileContents, env }).then(resolve, reject);
  }).finally(() => {
    window.fetch = fetch;
    WebAssembly.instantiateStreaming = instantiateStreaming;
  });
}
