"""Writing the site into a folder that may hold other things."""

import contextlib
import hashlib
import json
from pathlib import Path

from game.tools.errors import ToolError
from game.tools.site.files import Files
from game.tools.site.toolbox import write_whole

LEDGER = ".jungle-ascent-files.json"


def write_site(files: Files, folder: Path) -> None:
    """Write the site into the folder, and remove what is left of an earlier build.

    A file is replaced or removed only if the ledger shows that a build wrote it, and it has not been changed.
    """
    if folder.exists() and not folder.is_dir():
        raise ToolError(f"{folder} is a file; name a folder to build into")
    ours = _unchanged_files(folder)
    for name, content in files.items():
        path = folder / name
        if name not in ours and path.exists() and (path.is_dir() or path.read_bytes() != content):
            raise ToolError(f"{path} is in the way: no build wrote it as it is. Move it, or choose another folder")
    written = {name: _hash(content) for name, content in files.items()}
    # Both builds are listed while the files change, so that one that is cut short can be run again.
    _write_ledger(folder, [*ours.items(), *written.items()])
    for name, content in files.items():
        if ours.get(name) != written[name]:
            write_whole(folder / name, content)
    for name in ours.keys() - files.keys():
        (folder / name).unlink()
        with contextlib.suppress(OSError):
            (folder / name).parent.rmdir()
    _write_ledger(folder, list(written.items()))


def _unchanged_files(folder: Path) -> dict[str, str]:
    try:
        listed = [(str(name), str(digest)) for name, digest in json.loads((folder / LEDGER).read_bytes())]
    except (OSError, ValueError, TypeError):
        return {}
    return {
        name: digest
        for name, digest in listed
        if (path := folder / name).resolve().is_relative_to(folder.resolve())
        and path.is_file()
        and _hash(path.read_bytes()) == digest
    }


def _write_ledger(folder: Path, entries: list[tuple[str, str]]) -> None:
    write_whole(folder / LEDGER, json.dumps(entries).encode())


def _hash(content: bytes) -> str:
    return hashlib.sha256(content).hexdigest()
