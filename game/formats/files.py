"""Files on disk."""

import os
from pathlib import Path

from game.errors import BadFile, excerpt
from game.formats import limits
from game.formats.problems import Problem


def file_content(path: str | os.PathLike[str]) -> bytes:
    """At most one byte more than the limit, which is enough for the file to be refused."""
    try:
        with Path(path).open("rb") as file:
            return file.read(limits.FILE_BYTES + 1)
    except (OSError, ValueError) as error:
        raise BadFile(Problem.UNREADABLE, reason=getattr(error, "strerror", None) or excerpt(error)) from None
