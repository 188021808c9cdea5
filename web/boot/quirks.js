// What browsers and hosts get wrong. It is a module of its own so that it runs before Pyodide's, which look as they load.

// Given these, Pyodide runs each asyncio task on a stack of its own. The game never needs that, and Chromium now and then
// crashes the tab on it: its sampling of allocations reads past such a stack's end.
delete WebAssembly.Suspending;
delete WebAssembly.Suspender;

// Pyodide spares iOS the wasm-gc that crashes it. An iPad calls itself a Mac, and is known by its touch points, of which
// a worker is not told. So in Safari's workers every Mac is taken for an iPad.
if (!("maxTouchPoints" in navigator) && !/Chrome\/|Firefox\//.test(navigator.userAgent)) {
  Object.getPrototypeOf(navigator).maxTouchPoints = 5;
}

// With cookies blocked, Firefox refuses to make a channel, and PyScript makes one as it loads. Tabs then share no storage
// either, so they have nothing to tell each other, and a channel that nobody hears will do.
try {
  new BroadcastChannel("").close();
} catch {
  globalThis.BroadcastChannel = class extends EventTarget {
    postMessage() {}
    close() {}
  };
}

// Browsers insist on this media type, and some hosts do not know it.
const instantiate = WebAssembly.instantiateStreaming;
WebAssembly.instantiateStreaming = async (source, imports) => {
  const response = await source;
  const headers = { "Content-Type": "application/wasm" };
  const isKnown = response.headers.get("Content-Type") === headers["Content-Type"];
  return instantiate(isKnown ? response : new Response(response.body, { headers }), imports);
};
