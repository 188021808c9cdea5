"""The site's files. Each one under `assets/` is named after its content, so a cache can never mix two releases."""

import base64
import hashlib
import json
import re
from html import escape
from pathlib import Path

from game import load_deck
from game.decks import NAMED_DECKS
from game.tools.site import runtime
from game.tools.site.archives import GAME, WEB, archives
from game.tools.site.bytecode import compiled
from game.tools.site.files import Files, bundled, unzipped
from game.tools.site.form import form_blanks
from game.tools.site.licences import licences

_BLANK = re.compile(r"@@([\w.-]+)@@")
_PYSCRIPT_FILES = re.compile(r"dist/(core\.js|(core|error)-\w+\.js)")
# Some hosts do not serve `.mjs` as JavaScript, and then a browser will not run it.
_PYODIDE_FILES = {
    "pyodide.js": "pyodide.mjs",
    "pyodide.asm.js": "pyodide.asm.mjs",
    "pyodide.asm.wasm": "pyodide.asm.wasm",
}
_AT_THE_TOP = ("manifest.webmanifest", "art/icon.svg")
# Each comes after those that it names.
_SCRIPTS = ("boot/quirks.js", "boot/interpreter.js", "worker.py", "main.py", "boot/start-screen.js")
_PREVIEW = "preview.jpg"
# The page shows none of these. A browser fetches the icons when it installs the game.
_NOT_FOR_PLAY = (_PREVIEW, "icon-192.png", "icon-512.png")


class _Site:
    """The site's files as they are gathered, and the values for their blanks.

    Text files name what they need as `@@name@@`, which is filled with an asset's final name or another value.
    """

    def __init__(self) -> None:
        self.files: Files = {}
        self.blanks: dict[str, str] = {}

    def add(self, name: str, content: bytes) -> None:
        stem, _, suffix = name.rpartition(".")
        self.blanks[name] = f"{stem}.{_short_hash(content)}.{suffix}"
        self.files[f"assets/{self.blanks[name]}"] = content

    def add_folder(self, name: str, files: Files) -> None:
        """Add files that name each other. They keep their names, in a folder that is named after their content."""
        self.blanks[name] = f"{name}.{_short_hash(b''.join(files.values()))}"
        self.files |= {f"assets/{self.blanks[name]}/{path}": content for path, content in files.items()}

    def filled(self, source: Path) -> bytes:
        return self.filled_text(source.read_text(encoding="utf-8"))

    def filled_text(self, text: str) -> bytes:
        return _BLANK.sub(lambda blank: self.blanks[blank[1]], text).encode()


def site_files(web: Path = WEB, address: str = "") -> Files:
    """Every file of the built site, by its path.

    `address` is where the site will be served. Only the picture in a link's preview needs it.
    """
    for name in NAMED_DECKS:
        load_deck(GAME / "decks" / f"{name}.toml")  # The page trusts the shipped decks.
    site = _Site()
    _add_runtime(site)
    zips = compiled(archives(web))
    site.add("start.zip", zips.pop("start"))
    for name, archive in zips.items():
        site.add(f"{name}.bin", bundled(unzipped(archive)))  # Some hosts would unpack a file that is named `.gz`.
    for alphabet in ("latin", "cyrillic"):
        site.add(f"{alphabet}.woff2", runtime.files_of(runtime.TYPEFACE)[f"files/nunito-{alphabet}-wght-normal.woff2"])
    site.add("hand.svg", (web / "art/hand.svg").read_bytes())
    site.add("styles.css", site.filled_text(_styles(web / "styles.css")))
    for source in _SCRIPTS:
        site.add(Path(source).name, site.filled(web / source))
    first = [f"{site.blanks['pyodide']}/pyodide.asm.wasm"]
    first += [site.blanks[name] for name in ("start.zip", "stdlib.bin", "app.bin", "main.py")]
    site.blanks["sizes"] = json.dumps({name: len(site.files[f"assets/{name}"]) for name in first})
    site.add("loader.js", site.filled(web / "boot/loader.js"))
    site.files |= {Path(source).name: (web / source).read_bytes() for source in _AT_THE_TOP}
    site.files["licences.txt"] = licences(web)

    _add_page_blanks(site, web)
    site.blanks["preview"] = _preview_tag(address)
    worker = web / "boot/service-worker.js"
    page = site.filled(web / "index.html")  # Without the release's name, which depends on it.
    release = _short_hash(b"".join([*site.files.values(), page, worker.read_bytes()]))
    site.blanks["files"] = json.dumps({name: _integrity(content) for name, content in site.files.items()}, indent=1)
    site.blanks["release"] = release
    site.files["index.html"] = site.filled(web / "index.html")
    # These come after the list of files, so that the service worker does not keep them for offline play.
    pictures = {name: (web / "art" / name).read_bytes() for name in _NOT_FOR_PLAY}
    return site.files | pictures | {"service-worker.js": site.filled(worker), ".nojekyll": b""}


def _preview_tag(address: str) -> str:
    """The tag that gives a link's preview its picture.

    Chat programs take only a whole address for the picture, so without one the preview has none.
    """
    if not address:
        return ""
    return f'<meta property="og:image" content="{escape(address.rstrip("/"))}/{_PREVIEW}">'


def _add_runtime(site: _Site) -> None:
    pyodide = runtime.files_of(runtime.PYODIDE)
    site.add_folder("pyodide", {name: pyodide[theirs] for name, theirs in _PYODIDE_FILES.items()})
    # Pyodide wants a lock file, but the site offers none of the packages that it lists.
    site.blanks["lock"] = json.dumps({"info": json.loads(pyodide["pyodide-lock.json"])["info"], "packages": {}})
    pyscript = sorted(runtime.files_of(runtime.PYSCRIPT).items())
    files = {Path(path).name: content for path, content in pyscript if _PYSCRIPT_FILES.fullmatch(path)}
    site.add_folder("pyscript", files)
    modules = [f"{site.blanks['pyscript']}/{name}" for name in files]
    modules += [f"{site.blanks['pyodide']}/{name}" for name in _PYODIDE_FILES if name.endswith(".js")]
    site.blanks["modules"] = json.dumps(modules)


def _add_page_blanks(site: _Site, web: Path) -> None:
    catalogues = {path.stem: json.loads(path.read_bytes()) for path in sorted((web / "texts").glob("*.json"))}
    page_texts = {language: catalogue["page"] for language, catalogue in catalogues.items()}
    site.blanks["page-texts"] = json.dumps(page_texts, ensure_ascii=False).replace("<", "\\u003c")
    site.blanks["languages"] = "".join(
        f'<option value="{language}" lang="{language}">{escape(texts["language_name"])}</option>'
        for language, texts in page_texts.items()
    )
    sheets = (path.read_text(encoding="utf-8") for path in sorted((web / "ui").rglob("*.symbols.svg")))
    site.blanks["art"] = "".join(re.sub(r"</?svg\b[^>]*>|<!--.*?-->|\n\s*", "", sheet) for sheet in sheets)
    site.blanks |= form_blanks() | {"release": ""}
    site.blanks["board.html"] = site.filled(web / "ui/board/board.html").decode()
    site.blanks["screens"] = b"".join(map(site.filled, sorted((web / "ui").rglob("screen.html")))).decode()


def _styles(sheet: Path) -> str:
    """The sheet with each import replaced by the files that it matches, and with no comments or indents."""
    whole = re.sub(
        r'@import "([^"]+)";',
        lambda found: "".join(path.read_text(encoding="utf-8") for path in sorted(sheet.parent.glob(found[1]))),
        sheet.read_text(encoding="utf-8"),
    )
    return re.sub(r"/\*.*?\*/|^ +", "", whole, flags=re.DOTALL | re.MULTILINE)


def _short_hash(content: bytes) -> str:
    return hashlib.sha256(content).hexdigest()[:12]


def _integrity(content: bytes) -> str:
    return "sha256-" + base64.b64encode(hashlib.sha256(content).digest()).decode()
