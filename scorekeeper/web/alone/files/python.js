// Starting Python in the worker, with the scorekeeper's code, and making its next start quicker.

const ARCHIVES = ["pyodide/python_stdlib.zip", "scorekeeper.zip"];
const WASM = "application/wasm";
const IDLE_MS = 20;

export async function startPython(touchPoints) {
  // By this Pyodide knows an iPad, which it must not crash. Only a page's navigator has it.
  Object.defineProperty(navigator, "maxTouchPoints", { value: touchPoints });
  const wasmFailed = watchTheWasm();
  const address = "./pyodide/pyodide.mjs";
  const loading = import(address).then(({ loadPyodide }) => loadPyodide());
  const both = Promise.all([loading, bytesOf("scorekeeper.zip")]);
  const [pyodide, code] = await Promise.race([both, wasmFailed]);
  pyodide.FS.writeFile("/scorekeeper.zip", code);
  pyodide.runPython("import sys; sys.path.append('/scorekeeper.zip')");
  return { FS: pyodide.FS, ours: pyodide.pyimport("scorekeeper.web.alone.in_browser") };
}

// If its WebAssembly fails to load, or has another type, Pyodide only logs that and waits for ever.
// So the type is put right, and the promise that this returns is rejected on any failure.
function watchTheWasm() {
  const { instantiateStreaming } = WebAssembly;
  return new Promise((_, reject) => {
    WebAssembly.instantiateStreaming = async (source, imports) => {
      try {
        let response = await source;
        if (response.headers.get("Content-Type") !== WASM)
          response = new Response(response.body, { headers: { "Content-Type": WASM } });
        return await instantiateStreaming(response, imports);
      } catch (error) {
        reject(error);
        throw error;
      }
    };
  });
}

const bytesOf = async (url) => new Uint8Array(await (await fetch(url)).arrayBuffer());

// Once for each version, between taps. The result goes into the app's own cache for later starts.
export async function compileForNextTime({ FS, ours }, cacheName) {
  for (const url of ARCHIVES) {
    const response = await caches.match(url, { cacheName, ignoreVary: true });
    if (!response || response.headers.has("Compiled")) continue;
    FS.writeFile("/compiling.zip", new Uint8Array(await response.arrayBuffer()));
    for (const _ of ours.add_compiled_modules("/compiling.zip"))
      await new Promise((resolve) => setTimeout(resolve, IDLE_MS));
    const compiled = new Response(FS.readFile("/compiling.zip"), { headers: { Compiled: "yes" } });
    FS.unlink("/compiling.zip");
    if (await caches.has(cacheName)) await (await caches.open(cacheName)).put(url, compiled);
  }
}
