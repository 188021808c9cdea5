"""Compiling Python for Pyodide ahead of time. If the browser compiled it, that would be half of the start-up time."""

import hashlib
import importlib.util
import sys
from pathlib import Path

from game.tools.site import runtime, toolbox
from game.tools.site.files import Files, unzipped, zipped

KEPT_ARCHIVES = 30
RECIPE = 2  # Raise it when the same source is to give other bytes, so that kept archives are made anew.


def compiler() -> str:
    """Name the compiler to use. pyodide-build compiles only for the Python that runs it, so that must be Pyodide's."""
    is_same_python = sys.version_info[:2] == runtime.PYTHON and sys.version_info.releaselevel == "final"
    return "pyodide-build" if is_same_python and importlib.util.find_spec("pyodide_build") else "Pyodide"


def compiled(archives: dict[str, Files]) -> dict[str, bytes]:
    """Each archive as a zip, with bytecode in place of source. It has no docstrings, and no columns for tracebacks."""
    folder = toolbox.cache_folder() / "bytecode"
    kept = {name: folder / f"{_digest(files)}.zip" for name, files in archives.items()}
    if stale := [name for name in archives if not kept[name].exists()]:
        toolbox.say(f"Compiling {', '.join(stale)} with {compiler()}")
        sources = {f"{name}/{path}": code for name in stale for path, code in archives[name].items() if _is_code(path)}
        bytecode = _with_pyodide_build(sources) if compiler() == "pyodide-build" else _with_pyodide(sources)
        for name in stale:
            files = {path: content for path, content in archives[name].items() if not _is_code(path)}
            files |= {f"{path}c": _undated(bytecode[f"{name}/{path}c"]) for path in archives[name] if _is_code(path)}
            toolbox.write_whole(kept[name], zipped(files))
    for path in kept.values():
        path.touch()
    for old in sorted(folder.glob("*.zip"), key=lambda path: -path.stat().st_mtime)[KEPT_ARCHIVES:]:
        old.unlink(missing_ok=True)
    return {name: path.read_bytes() for name, path in kept.items()}


def _is_code(path: str) -> bool:
    return path.endswith(".py")


def _digest(files: Files) -> str:
    digest = hashlib.sha256(f"{runtime.PYODIDE.version} {compiler()} {RECIPE}".encode())
    for path, content in sorted(files.items()):
        digest.update(path.encode() + hashlib.sha256(content).digest())
    return digest.hexdigest()


def _undated(bytecode: bytes) -> bytes:
    """Zero the header after its magic number: those bytes describe a source file that is not shipped."""
    return bytecode[:4] + bytes(12) + bytecode[16:]


def _with_pyodide_build(sources: Files) -> Files:
    with toolbox.scratch_folder() as scratch:
        archive = Path(scratch, "sources.zip")
        archive.write_bytes(zipped(sources))
        command = [sys.executable, "-m", "pyodide_cli", "py-compile", "--silent", "--compression-level=0", str(archive)]
        settings = {"PYTHONOPTIMIZE": "2", "PYTHONHASHSEED": "0", "PYTHONNODEBUGRANGES": "1"}
        toolbox.run(command, "compile with pyodide-build", settings)
        return unzipped(archive.read_bytes())


def _with_pyodide(sources: Files) -> Files:
    node = toolbox.node()
    with toolbox.scratch_folder() as scratch:
        folder = Path(scratch)
        for name, content in runtime.files_of(runtime.PYODIDE).items():
            (folder / name).write_bytes(content)
        (folder / "compile.mjs").write_bytes(Path(__file__).with_name("compile.mjs").read_bytes())
        (folder / "sources.zip").write_bytes(zipped(sources))
        toolbox.run([node, str(folder / "compile.mjs")], "compile with Pyodide under Node.js")
        return unzipped((folder / "bytecode.zip").read_bytes())
