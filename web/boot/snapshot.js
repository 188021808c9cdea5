// Python's memory as it is once the game has been imported. It is made on the device, after a visit, and later visits
// and the bots' worker start from it. This leans on Pyodide's private `_makeSnapshot` and `_loadSnapshot`, so whatever
// goes wrong here costs only time: Python is then started from nothing.
const CACHE = `jungle-ascent-snapshot ${new URL("..", import.meta.url)}`;
const MAKER = "snapshot"; // the name of the worker that makes one
const LEAST_FREE_BYTES = 200e6; // With less room than this, all of it is left to the player's saves.

const hasRoom = async () => {
  const { quota, usage } = await navigator.storage.estimate();
  return quota - usage > LEAST_FREE_BYTES;
};

const checksum = async (bytes) => new Uint32Array(await crypto.subtle.digest("SHA-1", bytes)).join(" ");

// It is not compressed, since to unpack it would take a tenth of the start. `key` changes with the game and the runtime.
async function kept(key) {
  const response = await caches.match(key, { cacheName: CACHE });
  const snapshot = await response?.arrayBuffer();
  return snapshot && (await checksum(snapshot)) === response.headers.get("Checksum") ? snapshot : undefined;
}

let reading;

// The loader calls this early, so that the snapshot is read while Pyodide's scripts are still being parsed.
export function read(key) {
  reading ??= kept(key).catch(() => {});
  return reading;
}

async function make(start, key) {
  const pyodide = await start({ _makeSnapshot: true });
  pyodide.runPython("import ui.warm_up");
  const snapshot = pyodide.makeMemorySnapshot();
  const headers = { Checksum: await checksum(snapshot) };
  await (await caches.open(CACHE)).put(key, new Response(snapshot, { headers }));
}

async function renew(key, isKept) {
  const mayKeep = await hasRoom();
  if (!isKept || !mayKeep) await caches.delete(CACHE);
  if (!isKept && mayKeep) new Worker(key, { type: "module", name: MAKER });
}

// `start` takes Pyodide's options, and `key` is the address of the script that calls this.
export function withSnapshot(start, key) {
  if (globalThis.name === MAKER && !globalThis.document) make(start, key).catch(() => {}).finally(close);
  return async (options) => {
    const snapshot = await read(key);
    const resumed = snapshot && (await start({ ...options, _loadSnapshot: snapshot }).catch(() => {}));
    // Python has its own copy by now. This frees ours, to which Pyodide would otherwise hold on.
    if (snapshot) structuredClone(snapshot, { transfer: [snapshot] });
    globalThis.document?.addEventListener("offline-ready", () => renew(key, resumed).catch(() => {}), { once: true });
    return resumed || start(options);
  };
}
