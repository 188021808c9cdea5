"""A static host like GitHub Pages: sub-paths, gzip, a ten-minute cache and no other headers. It can be made to fail."""

import gzip
import threading
from functools import lru_cache
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

from game.tools.site.server import media_type

PATH = "/family/jungle/"


@lru_cache(maxsize=64)
def gzipped(content):
    return gzip.compress(content, 6)


class Host(ThreadingHTTPServer):
    request_queue_size = 64

    def __init__(self, sites):
        """`sites` maps a path such as "/game/" to a site's files."""
        super().__init__(("127.0.0.1", 0), _Handler)
        self.sites = sites
        self.faults = {}  # from a part of a file's name to "missing", "cut", "short", or an Event to wait for
        self.known_types = ("",)  # the endings of the files whose media type it knows
        self.sent = []  # (path, bytes)
        threading.Thread(target=self.serve_forever, args=(0.05,), daemon=True).start()

    @property
    def origin(self):
        return f"http://127.0.0.1:{self.server_port}"

    def url(self, path=None):
        return self.origin + (path or next(iter(self.sites)))

    def stop(self):
        for fault in self.faults.values():
            if isinstance(fault, threading.Event):
                fault.set()
        self.shutdown()
        self.server_close()

    def handle_error(self, request, client_address):
        """Browsers hang up when they like."""


class _Handler(BaseHTTPRequestHandler):
    def do_GET(self):
        path = self.path.split("?")[0]
        root = max((root for root in self.server.sites if path.startswith(root)), key=len, default="")
        name = path.removeprefix(root) or "index.html"
        content = self.server.sites.get(root, {}).get(name)
        fault = next((fault for part, fault in self.server.faults.items() if part in name), None)
        if isinstance(fault, threading.Event):
            fault.wait()
        if content is None or fault == "missing":
            self.send_error(404)
            return
        self.send_response(200)
        if fault == "short":
            content = content[: len(content) // 2]
        if not name.endswith((".zip", ".png")):
            content = gzipped(content)
            self.send_header("Content-Encoding", "gzip")
        typed_as = name.replace(".mjs", ".js")  # The benchmark's bare Pyodide has such files.
        self.send_header("Content-Type", media_type(typed_as if name.endswith(self.server.known_types) else ""))
        self.send_header("Content-Length", str(len(content)))
        self.send_header("Cache-Control", "max-age=600")
        self.end_headers()
        self.server.sent.append((path, len(content)))
        self.wfile.write(content[: len(content) // 2] if fault == "cut" else content)

    def log_message(self, *args):
        pass
