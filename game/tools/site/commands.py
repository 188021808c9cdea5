"""`jungle-ascent play` and `jungle-ascent build`."""

import argparse
import contextlib
import threading
from pathlib import Path
from typing import Any
from urllib.parse import urlsplit

from game.tools.errors import ToolError

# Always the same, because a browser keeps saved games apart by port.
DEFAULT_PORT = 8613


def add_commands(subparsers: Any) -> None:
    parser = subparsers.add_parser("play", help="serve the game on this machine, and open it")
    parser.add_argument("--port", type=int, default=DEFAULT_PORT, metavar="N", help=f"default: {DEFAULT_PORT}")
    parser.add_argument("--no-browser", action="store_true", help="only print the address")
    parser.set_defaults(run=play)
    parser = subparsers.add_parser("build", help="write the static site, ready to upload")
    parser.add_argument("folder", type=Path, metavar="OUT")
    parser.add_argument(
        "--address",
        type=_site_address,
        metavar="URL",
        help="where it will be served, for the picture in a link's preview",
    )
    parser.set_defaults(run=build)


def _site_address(text: str) -> str:
    parts = urlsplit(text)
    if parts.scheme not in ("http", "https") or not parts.netloc or "?" in text or "#" in text:
        raise argparse.ArgumentTypeError(
            f"{text!r} is not the address of a folder, such as https://example.org/jungle/"
        )
    return text


# The builder is imported only when it is used: it would double the time that the other commands take to start.


def play(args: argparse.Namespace) -> int:
    import webbrowser

    from game.tools.site.assembly import site_files
    from game.tools.site.server import SiteServer

    files = site_files()
    try:
        server = SiteServer(files, args.port)
    except (OSError, OverflowError) as error:
        raise ToolError(f"port {args.port} cannot be used ({error}); choose another with --port") from None
    address = f"http://127.0.0.1:{server.server_port}/"
    print(f"Jungle Ascent is at {address} (Ctrl-C stops it)", flush=True)
    if not args.no_browser:
        threading.Thread(target=webbrowser.open, args=(address,), daemon=True).start()
    with server, contextlib.suppress(KeyboardInterrupt):
        server.serve_forever()
    return 0


def build(args: argparse.Namespace) -> int:
    from game.tools.site.assembly import site_files
    from game.tools.site.output import write_site

    files = site_files(address=args.address or "")
    write_site(files, args.folder)
    print(f"Wrote {len(files)} files, {sum(map(len, files.values())) / 1e6:.1f} MB, to {args.folder}")
    return 0
