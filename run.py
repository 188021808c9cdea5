"""Run this from a fresh clone, with only Python: `python run.py play`, `test`, `format` or `benchmark`.

Any `jungle-ascent` command works too.
`fit`, `calibrate` and `mine` make the data that ships. The Python packages that a command needs go into `.venv`.
"""

from __future__ import annotations  # So that an older Python gets as far as being told so.

import hashlib
import os
import shutil
import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).resolve().parent
VENV = Path(os.environ.get("JUNGLE_ASCENT_VENV") or ROOT / ".venv")
PYTHON = str(VENV / ("Scripts/python.exe" if os.name == "nt" else "bin/python"))
OLDEST_PYTHON = (3, 11)
MAKERS = {"fit": "game.tools.fitting", "calibrate": "game.tools.fitting.calibration", "mine": "game.tools.mining"}


def module(*arguments: str, folder: Path | None = ROOT) -> None:
    if status := subprocess.call([PYTHON, "-m", *arguments], cwd=folder):
        sys.exit(status)


def install(extra: str) -> None:
    wanted = hashlib.sha256((ROOT / "pyproject.toml").read_bytes() + bytes(ROOT)).hexdigest()
    stamp = VENV / f"installed{extra}"
    if Path(PYTHON).exists() and stamp.exists() and stamp.read_text() == wanted:
        return
    print(f"Installing into {VENV}...", flush=True)
    is_made = Path(PYTHON).exists() and shutil.which("pip", path=Path(PYTHON).parent)
    if not is_made and subprocess.call([sys.executable, "-m", "venv", str(VENV)]):
        sys.exit("Python could not make a virtual environment. On Debian or Ubuntu: sudo apt install python3-venv")
    module("pip", "install", "--quiet", "--editable", f".{extra}")
    stamp.write_text(wanted)


def main(command: str = "play", *arguments: str) -> None:
    if sys.version_info < OLDEST_PYTHON:
        sys.exit("Jungle Ascent needs Python 3.11 or later: https://www.python.org/downloads/")
    if command == "test":
        install("[test]")
        module("ruff", "check")
        module("ruff", "format", "--check")
        module("game.tools.formatting", "--check")
        module("mypy")
        module("tests.browser.browsers")
        module("pytest", "--numprocesses=auto", "--maxprocesses=4", "--dist=worksteal", *arguments)
    elif command == "format":
        install("[test]")
        module("ruff", "format")
        module("game.tools.formatting", "--write")
    elif command in ("benchmark", "screenshots"):
        install("[benchmark]")
        module("tests.browser.browsers")
        module("benchmarks" if command == "benchmark" else "docs.screenshots", *arguments)
    elif command in MAKERS:
        install("[fit]")
        module(MAKERS[command], *arguments, folder=None)
    else:
        install("")
        module("game", command, *arguments, folder=None)


if __name__ == "__main__":
    try:
        main(*sys.argv[1:])
    except KeyboardInterrupt:
        sys.exit(130)
