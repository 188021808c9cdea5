"""Files on disk."""

import os
from pathlib import Path

from game.errors import BadFile, excerpt
from game.formats import limits
from game.formats.problems import Problem


def file_content(path: str | os.PathLike[str]) -> bytes:
    """Read a file, but no more than one byte over the size limit, which is enough for it to be refused."""
    try:
        with Path(path).open("rb") as file:
            return file.read(limits.FILE_BYTES + 1)
    except (OSError, ValueError) as error:
        raise BadFile(Problem.UNREADABLE, reason=getattr(error, "strerror", None) or excerpt(error)) from None
