// Starts Python, shows how far it has got, and says why if it cannot. Then it has the site cached for offline play.
// It avoids recent syntax, because a browser that is too old must still be told so.
(function () {
  "use strict";
  const SIZES = @@sizes@@;
  const MODULES = @@modules@@;
  const PATIENCE_MS = 25000; // with no sign of progress
  const DOWNLOAD_SHARE = 0.9;
  // A module that catches an exception and holds a reference: the newest WebAssembly that Pyodide cannot do without.
  const PROBE = [0, 97, 115, 109, 1, 0, 0, 0, 1, 5, 1, 96, 1, 111, 0, 3, 2, 1, 0, 10, 8, 1, 6, 0, 6, 64, 25, 11, 11];

  const root = document.documentElement;
  const base = document.currentScript.src;
  const asset = (name) => new URL(name, base).href;
  const suspects = [];
  let watchdog;
  let isLoading = true;

  function fail(cause, detail) {
    if (!isLoading) return;
    isLoading = false;
    Object.assign(root.dataset, { screen: "failed", failure: cause });
    document.getElementById("failure-detail").textContent = detail;
    document.getElementById("retry").focus();
  }

  function failToFetch(name, reason) {
    suspects.push(asset(name));
    fail("download", name.split("/").pop() + ": " + reason);
  }

  function expectProgress(cause) {
    clearTimeout(watchdog);
    watchdog = setTimeout(() => fail(cause, ""), cause === "python" ? 4 * PATIENCE_MS : PATIENCE_MS);
  }

  async function retry() {
    // The browser's own cache may hold the bad copy.
    const refetched = suspects.map((url) => fetch(url, { cache: "reload" }).then((response) => response.blob()));
    await Promise.race([Promise.allSettled(refetched), new Promise((resolve) => setTimeout(resolve, 3000))]);
    location.reload();
  }

  // The large files are asked for at once and side by side, and handed over when Pyodide comes to want them.
  function download() {
    const fetchFromSite = window.fetch.bind(window);
    const total = Object.values(SIZES).reduce((sum, size) => sum + size);
    const waiting = new Map();
    const controller = navigator.serviceWorker && navigator.serviceWorker.controller;
    const isCached = Boolean(controller) && controller.scriptURL === new URL("../service-worker.js", base).href;
    let received = 0;

    async function count(name, response) {
      const reader = response.body.getReader();
      let size = 0;
      for (let chunk = await reader.read(); !chunk.done; chunk = await reader.read()) {
        size += chunk.value.length;
        received += chunk.value.length;
        document.getElementById("progress").value = (DOWNLOAD_SHARE * received) / total;
        expectProgress(received < total ? "download" : "python");
      }
      if (size !== SIZES[name]) throw new Error(size + " / " + SIZES[name] + " B");
    }

    for (const name of Object.keys(SIZES)) {
      const started = fetchFromSite(asset(name)).then((response) => {
        if (!response.ok) throw new Error("HTTP " + response.status);
        // The service worker has checked its files, and they come too quickly for a progress bar.
        const counted = isCached ? Promise.resolve(expectProgress("python")) : count(name, response.clone());
        counted.catch((error) => failToFetch(name, error.message));
        return { response, counted };
      });
      started.catch((error) => failToFetch(name, error.message));
      waiting.set(asset(name), started);
      if (name.endsWith(".wasm")) prepareWebAssembly(started);
    }
    // A link is checked with pydantic, which Python would ask for only once it has started. Python reports any failure.
    if (/^#(game|deck)=/.test(location.hash)) {
      const url = asset("@@pydantic.bin@@");
      const started = fetchFromSite(url).then((response) => ({ response, counted: response.clone().blob() }));
      started.then(usable).catch(() => {});
      waiting.set(url, started);
    }
    window.fetch = function (url, options) {
      const address = new URL(url, location.href).href;
      const started = !(options && options.cache) && waiting.get(address);
      waiting.delete(address);
      return started ? started.then(usable) : fetchFromSite(url, options);
    };
  }

  function usable({ response, counted }) {
    return response.url.endsWith(".wasm") ? response : counted.then(() => response);
  }

  // It is compiled as it comes, while the scripts are still loading, unless the host has given it the wrong media type.
  // Pyodide only logs it when WebAssembly fails, and then waits for ever. A bad download is the likelier cause.
  function prepareWebAssembly(started) {
    const instantiate = WebAssembly.instantiateStreaming;
    const compiled = started.then(function ({ response }) {
      return response.headers.get("Content-Type") === "application/wasm" && WebAssembly.compileStreaming(response);
    });
    compiled.catch(() => {});
    WebAssembly.instantiateStreaming = function (source, imports) {
      const instance = compiled.then(async function (module) {
        return module ? { module, instance: await WebAssembly.instantiate(module, imports) } : instantiate(source, imports);
      });
      const downloaded = () => started.then(({ counted }) => counted);
      instance.catch((error) => downloaded().then(() => fail("browser", error.message), () => {}));
      return instance;
    };
  }

  async function startPython() {
    download();
    const modules = MODULES.concat("@@quirks.js@@", "@@interpreter.js@@");
    for (const name of modules) {
      const link = Object.assign(document.createElement("link"), { rel: "modulepreload", href: asset(name) });
      link.onerror = () => failToFetch(name, "?");
      document.head.append(link);
    }
    const script = document.createElement("script");
    script.type = "py";
    script.src = asset("@@main.py@@");
    const plugins = ["codemirror", "deprecations-manager", "donkey", "error", "py-editor", "py-game", "py-terminal"];
    const config = { interpreter: asset("@@interpreter.js@@"), plugins: plugins.map((name) => "!" + name) };
    script.setAttribute("config", JSON.stringify(config));
    // PyScript loads its plug-ins for MicroPython as well, unless that too has a configuration.
    const unused = Object.assign(document.createElement("mpy-config"), { hidden: true });
    unused.textContent = JSON.stringify({ plugins: config.plugins });
    document.body.append(script, unused);
    try {
      await import(config.interpreter);
      const { hooks } = await import(asset("@@pyscript@@/core.js"));
      hooks.worker.onBeforeRunAsync.clear(); // It would need 'unsafe-eval', and serves only `pyscript.fs`.
      hooks.main.onReady.add(({ io }) => {
        const log = io.stderr;
        io.stderr = (error) => (log(error), error instanceof Error && fail("python", error.message));
      });
    } catch (error) {
      suspects.push(...modules.map(asset));
      fail("download", error.message);
    }
  }

  async function keepOffline() {
    if (!navigator.serviceWorker) return;
    const scope = new URL("..", base).href;
    // While this lock is held, the service worker keeps this release's files, even after a newer one has come.
    const lock = "jungle-ascent " + scope + " " + root.dataset.release;
    if (navigator.locks) navigator.locks.request(lock, { mode: "shared" }, () => new Promise(() => {})).catch(() => {});
    // Ours is known by its script: a busy Firefox changes the controller before it fills in `registration.active`.
    const script = scope + "service-worker.js";
    const check = (worker) => worker && worker.scriptURL === script && worker.postMessage("check");
    navigator.serviceWorker.onmessage = () => (root.dataset.offline = "ready");
    navigator.serviceWorker.oncontrollerchange = () => check(navigator.serviceWorker.controller);
    const registration = await navigator.serviceWorker.register(script, { scope });
    check(registration.active); // After a forced reload it is there, but has yet to be asked to serve this page.
    await registration.update();
  }

  function isModern() {
    try {
      new RegExp("(?<=a)b"); // It came in Safari 16.4, with the `static {}` of Pyodide's script.
      // Chrome before 115 compiles no more than 4 kB at once, and pydantic's core needs it to. This adds 8 kB of nothing.
      const padded = new Uint8Array(PROBE.length + 3 + 8192);
      padded.set(PROBE.concat(0, 128, 64));
      new WebAssembly.Module(padded);
      return window.HTMLDialogElement && CSS.supports("selector(:has(a))") && CSS.supports("width: 1cqw");
    } catch (_) {
      return false;
    }
  }

  window.hasLoader = true;
  document.getElementById("retry").onclick = retry;
  window.addEventListener("unhandledrejection", function ({ reason }) {
    // A script that is cut off shows only now, when it is run.
    suspects.push(...MODULES.map(asset));
    fail(reason instanceof SyntaxError || /import|fetch/i.test(reason) ? "download" : "python", String(reason));
  });
  document.addEventListener("handover", function () {
    isLoading = false;
    clearTimeout(watchdog);
    const attempt = () => keepOffline().catch(() => {}); // The game plays without it, and the next visit tries again.
    window.addEventListener("online", attempt);
    setTimeout(attempt, 300);
  });

  if (!window.startScreen || getComputedStyle(document.getElementById("game")).display !== "none") {
    suspects.push(document.getElementById("start-screen").src, document.querySelector("[rel=stylesheet]").href);
    fail("download", "start-screen.js, styles.css");
  } else if (isModern()) {
    expectProgress("download");
    startPython();
  } else {
    fail("browser", navigator.userAgent);
  }
})();
