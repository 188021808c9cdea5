"""The runtime that the site carries. It is fetched by name, so that a user's mirrors are honoured, and kept."""

import hashlib
import io
import shutil
import tarfile
from functools import cache
from pathlib import Path
from typing import NamedTuple

from game.tools.errors import ToolError
from game.tools.site import toolbox
from game.tools.site.files import Files, unzipped

PYTHON = (3, 14)  # Pyodide's
WHEEL_PLATFORM = "pyemscripten_2026_0_wasm32"


class Package(NamedTuple):
    name: str
    version: str
    sha256: str
    on_npm: bool = False
    platform: str = WHEEL_PLATFORM


# Not 314.0.8, which has lost the guard that keeps iOS 18 from killing the tab (pyodide/pyodide#5428).
PYODIDE = Package("pyodide", "314.0.7", "66b7949e5a0cba2250b586d7e368bf12fb482800748d182c4618254b685ffaa0", True)
PYSCRIPT = Package("@pyscript/core", "0.7.31", "b2ca1a0c0956aebd990a7c8524cca1eb061444a8319a7264d2f31ef30bea276a", True)
TYPEFACE = Package(
    "@fontsource-variable/nunito", "5.3.1", "26996c2899a4d8721da396b520605ba682a7c91b06cdd69eac0bfba4f9206c49", True
)
WHEELS = (
    Package("pydantic", "2.14.4", "653a2ad9f6d8858529c77c72717d0ea991d6c6837fe683246b2f4b2bbfc3fadc"),
    Package("pydantic-core", "2.50.5", "b2910ec0fa5aeb9bef70156f2b79f4783978fdcfaa7b2f1b5d1814458d2e79a1"),
    Package("annotated-types", "0.8.0", "f072f4d804ea359e4eaf198b1af7a8b0943881a87f31bb764f8bf219bb9419e0"),
    Package("typing-extensions", "4.16.0", "481caa481374e813c1b176ada14e97f1f67a4539ce9cfeb3f350d78d6370c2e8"),
    Package("typing-inspection", "0.4.5", "bc210535442b39e1bf2805e0c7a17dfd6a4ace760c84c7f7d16245d23a6b1c39"),
    Package("tomli", "2.5.0", "32a7b79ac57a2e83670ce329ccf675798bc5a2094783a63676866b70503f2e2b"),
    # It has no wheel for the browser. Only the Python in this one is shipped, which works without its C.
    Package(
        "markupsafe",
        "3.0.4",
        "a8e9f292fcda89b324f2f5c91d13f1424a153e40fc2756f38ee23b15835ff300",
        platform="manylinux_2_28_x86_64",
    ),
    Package("qrcodegen", "1.8.0", "06bf87021bc351f1c6e722ac67db8a059c4fe27bbfbca39ed7a9a2364abdd7a6"),
)


@cache
def files_of(package: Package) -> Files:
    archive = _archive(package)
    if not package.on_npm:
        return unzipped(archive)
    with tarfile.open(fileobj=io.BytesIO(archive)) as tar:
        members = ((member.name, tar.extractfile(member)) for member in tar if not member.name.endswith(".map"))
        return {name.removeprefix("package/"): content.read() for name, content in members if content}


def _archive(package: Package) -> bytes:
    kept = toolbox.cache_folder() / "downloads" / package.sha256
    if kept.exists() and hashlib.sha256(content := kept.read_bytes()).hexdigest() == package.sha256:
        return content
    toolbox.say(f"Fetching {package.name} {package.version}")
    with toolbox.scratch_folder() as folder:
        _download(package, Path(folder))
        content = next(Path(folder).iterdir()).read_bytes()
    if (found := hashlib.sha256(content).hexdigest()) != package.sha256:
        raise ToolError(f"{package.name} {package.version} came with the hash {found}, not the pinned {package.sha256}")
    toolbox.write_whole(kept, content)
    return content


def _download(package: Package, folder: Path) -> None:
    if package.on_npm:
        npm = shutil.which("npm")
        command = [*([npm] if npm else toolbox.own_npm()), "pack", f"{package.name}@{package.version}"]
        command += ["--ignore-scripts", "--pack-destination", str(folder)]
    else:
        command = [*toolbox.pip(), "download", f"{package.name}=={package.version}", "--no-deps", "--dest", str(folder)]
        command += ["--only-binary=:all:", "--platform", package.platform, "--python-version", "{}.{}".format(*PYTHON)]
    toolbox.run(command, f"fetch {package.name} (the first build needs the network)")
