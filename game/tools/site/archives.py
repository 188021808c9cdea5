"""Which Python goes to the browser, in four archives: the start, the standard library, the game, and pydantic."""

import tomllib
from pathlib import Path

import game
from game.tools.site import runtime
from game.tools.site.files import Files, unzipped
from game.tools.site.unannotated import unannotated

GAME = Path(game.__file__).parent
# The wheel carries `web/` inside the package; in a checkout it lies beside it.
WEB = GAME / "web" if (GAME / "web").is_dir() else GAME.parent / "web"


def module_name(path: str) -> str:
    """The dotted name of the module at this path, which may be source, bytecode or an extension module."""
    return path.split(".")[0].removesuffix("/__init__").replace("/", ".")


def whole_runtime() -> Files:
    """The standard library and the wheels, before trimming."""
    files = unzipped(runtime.files_of(runtime.PYODIDE)["python_stdlib.zip"])
    for wheel in runtime.WHEELS:
        files |= runtime.files_of(wheel)
    return {path: content for path, content in files.items() if path.endswith((".py", ".so"))}


def archives(web: Path = WEB) -> dict[str, Files]:
    lists = tomllib.loads(Path(__file__).with_name("modules.toml").read_text(encoding="utf-8"))
    everything = whole_runtime()
    trimmed = {
        name: {path: content for path, content in everything.items() if module_name(path) in modules}
        for name, modules in ((name, set(listed.split())) for name, listed in lists.items())
    }
    trimmed["start"] |= {Path(name).name: (web / name).read_bytes() for name in ("boot/sitecustomize.py", "bundles.py")}
    return trimmed | {"app": _app(web)}


def _app(web: Path) -> Files:
    ours = [path for pattern in ("*.py", "*.toml", "*.json", "*.txt") for path in GAME.rglob(pattern)]
    files = {
        path.relative_to(GAME.parent).as_posix(): path
        for path in ours
        if path.relative_to(GAME).parts[0] not in ("tools", "web", "__main__.py")
    }
    files |= {path.relative_to(web).as_posix(): path for path in (web / "ui").rglob("*.py")}
    files |= {f"texts/{path.name}": path for path in (web / "texts").glob("*.json")}
    contents = {name: path.read_bytes() for name, path in files.items()}
    return {name: unannotated(content) if name.endswith(".py") else content for name, content in contents.items()}
