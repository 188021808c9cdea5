"""If an upgraded pin fails here, add `* name: copyright line` beside the right licence in web/licences."""

import io
import json
import re
import tarfile
from pathlib import Path

import pytest

from game.tools.site import runtime
from game.tools.site.archives import WEB
from game.tools.site.licences import licences

TEXT = licences(WEB).decode()


def plain(text):
    return " ".join(text.split())


def named(text):
    return {name for names in re.findall(r"^\* ([^:]+):", text, re.MULTILINE) for name in plain(names).split(", ")}


def test_our_licence_is_the_top_level_one():
    """The wheel has no top-level LICENSE beside `web/`, hence the copy."""
    ours = (Path(__file__).parents[2] / "LICENSE").read_text(encoding="utf-8")
    assert (WEB / "licences/2-jungle-ascent.txt").read_text(encoding="utf-8") == ours
    assert ours in TEXT


def test_it_reads_the_same_whatever_charset_a_host_declares():
    assert TEXT.isascii()


@pytest.mark.parametrize("package", [runtime.PYSCRIPT, *runtime.WHEELS], ids=lambda package: package.name)
def test_each_package_has_its_copyright_lines(package):
    files = runtime.files_of(package)
    (licence,) = [
        content
        for path, content in files.items()
        if Path(path).name in ("LICENSE", "LICENSE.txt", f"{package.name}.py")
    ]
    lines = re.findall(r"Copyright (?:\(c\)|\d{4}) .*", licence.decode())
    assert package.name in named(TEXT)
    assert lines
    assert [line for line in lines if plain(line) not in plain(TEXT)] == []


def test_each_rust_crate_is_under_a_licence_that_it_offers():
    files = {"MIT": "3-mit", "Apache-2.0": "6-apache", "Unicode-3.0": "7-others", "Zlib": "7-others"}
    under = {licence: named((WEB / f"licences/{name}.txt").read_text("utf-8")) for licence, name in files.items()}
    wheels = [item for wheel in runtime.WHEELS for item in runtime.files_of(wheel).items()]
    crates = {
        crate["name"]: crate["licenses"][0]["expression"].split(" OR ")
        for path, content in wheels
        if "/sboms/" in path
        for crate in json.loads(content)["components"]
        if crate["scope"] == "required" and crate["name"] != "unicode-ident"  # Only macros use it, while compiling.
    }
    assert "pyo3" in crates
    assert [name for name, offered in crates.items() if not any(name in under.get(one, ()) for one in offered)] == []


@pytest.mark.parametrize(
    ("package", "maps"),
    [(runtime.PYSCRIPT, r"/(core|error)-[^/]+\.js\.map$"), (runtime.PYODIDE, r"/pyodide\.mjs\.map$")],
    ids=["pyscript", "pyodide"],
)
def test_each_bundled_javascript_package_is_named(package, maps):
    with tarfile.open(fileobj=io.BytesIO(runtime._archive(package))) as tar:  # `files_of` drops the source maps.
        sources = [json.load(tar.extractfile(member))["sources"] for member in tar if re.search(maps, member.name)]
    paths = "\n".join(path for listed in sources for path in listed)
    bundled = set(re.findall(r".*(?:node_modules|vendor)/((?:@[^/]+/)?[^/\n]+)", paths))
    assert bundled
    assert bundled - named(TEXT) == set()


def test_pyodide_is_built_as_when_its_libraries_were_listed():
    """It has no list of them, but a new one comes with a new Emscripten or a new built-in module."""
    pyodide = runtime.files_of(runtime.PYODIDE)
    assert json.loads(pyodide["pyodide-lock.json"])["info"]["platform"] == "emscripten_5_0_3"
    assert len(set(re.findall(rb"PyInit_\w+", pyodide["pyodide.asm.wasm"]))) == 88
