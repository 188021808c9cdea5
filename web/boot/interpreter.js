// What PyScript loads as its interpreter, in the page and in the bots' worker: Pyodide, set up to start quickly.
import "./@@quirks.js@@";
import { loadPyodide as load, version } from "./@@pyodide@@/pyodide.js";
import createPyodideModule from "./@@pyodide@@/pyodide.asm.js";

export { version };

const asset = (name) => new URL(name, import.meta.url).href;

async function unpacked(name) {
  const response = await fetch(asset(name));
  return new Uint8Array(await new Response(response.body.pipeThrough(new DecompressionStream("gzip"))).arrayBuffer());
}

export function loadPyodide(options) {
  // `sitecustomize.py`, in the zip, takes these in.
  const bundles = { "/stdlib.bundle": unpacked("@@stdlib.bin@@"), "/app.bundle": unpacked("@@app.bin@@") };
  return load({
    ...options,
    createPyodideModule, // or it would look for a `.mjs`
    indexURL: asset("@@pyodide@@/"),
    stdLibURL: asset("@@start.zip@@"),
    lockFileContents: @@lock@@,
    env: { PYTHONDONTWRITEBYTECODE: "1" },
    async fsInit(files) {
      for (const [path, content] of Object.entries(bundles)) files.writeFile(path, await content, { canOwn: true });
    },
  });
}

// As it starts, PyScript opens two databases for features that the game does not use, and hangs if storage is denied.
// They are given an empty stand-in. Only the game's own databases are real.
function answer(result) {
  const request = { result };
  queueMicrotask(() => request.onsuccess?.({ target: request }));
  return request;
}
const emptyStore = { getAllKeys: () => answer([]) };
const emptyDatabase = { transaction: () => ({ objectStore: () => emptyStore }), close() {} };
const isUnused = (name) => name === "IDBMap/@pyscript.fs" || name.endsWith(`@${version}`);
try {
  const open = indexedDB.open.bind(indexedDB);
  // Not on `indexedDB` itself: Safari forgets what is set there when it collects garbage.
  IDBFactory.prototype.open = (name, ...rest) => (isUnused(name) ? answer(emptyDatabase) : open(name, ...rest));
} catch {
  const open = (name) => {
    if (isUnused(name)) return answer(emptyDatabase);
    throw new DOMException("Storage is denied", "SecurityError");
  };
  Object.defineProperty(globalThis, "indexedDB", { value: { open }, configurable: true });
}
