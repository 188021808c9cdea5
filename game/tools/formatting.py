"""Lay out the style sheets with Prettier: `python -m game.tools.formatting --write`, or `--check`."""

import subprocess
import sys
import tempfile
from pathlib import Path

from game.tools.site import toolbox
from game.tools.site.archives import WEB
from game.tools.site.runtime import Package, files_of

PRETTIER = Package("prettier", "3.10.3", "ffa3b7561988ecf005bf73684c2a04364470f11c8c12834224bc8915d797467c", True)


def main(arguments: list[str]) -> int:
    with tempfile.TemporaryDirectory() as folder:
        for name, content in files_of(PRETTIER).items():
            toolbox.write_whole(Path(folder, name), content)
        program = [toolbox.node(), str(Path(folder, "bin/prettier.cjs")), "--print-width=120", "--log-level=warn"]
        return subprocess.call([*program, *arguments, "**/*.css"], cwd=WEB)


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
