import ast
import gzip
import importlib.util
import json
import marshal
import re
import subprocess
import sys
import tomllib
import urllib.request
from pathlib import Path

import pytest

from game.tools.cli import main
from game.tools.errors import ToolError
from game.tools.site import runtime, toolbox
from game.tools.site.archives import WEB, archives, module_name, whole_runtime
from game.tools.site.files import unzipped
from game.tools.site.output import LEDGER, write_site
from tests.sweeps import sweep
from tests.tools.test_structure import imports

ROOT = Path(__file__).parents[2]
# The WebAssembly has these. A browser test imports every shipped module, and would fail if it had not.
FROZEN_IN = {"abc", "codecs", "importlib.machinery", "importlib.util", "io", "os", "site", "stat"}


def test_our_code_imports_nothing_that_was_trimmed():
    shipped = archives()
    sources = {path: code for path, code in shipped["app"].items() if path.endswith(".py")}
    sources |= {name: (WEB / name).read_bytes() for name in ("main.py", "worker.py")}
    at_hand = set(map(module_name, shipped["start"] | shipped["stdlib"])) | FROZEN_IN
    trimmed = set(map(module_name, whole_runtime())) - at_hand
    assert "statistics" in trimmed
    for path, source in sources.items():
        comes_later = (
            set(map(module_name, shipped["pydantic"]))
            if path.endswith(("models.py", "validation.py", "formats/text.py"))
            else ()
        )
        assert set(imports(source)) & trimmed.difference(comes_later) == set(), path
        assert not any(name.startswith("game.tools") for name in imports(source)), path


def test_shipped_code_differs_from_its_source_only_by_its_functions_annotations():
    def outline(source, is_kept):
        nodes = list(ast.walk(tree := ast.parse(source)))
        for node in () if is_kept else nodes:
            if isinstance(node, ast.arg):
                node.annotation = None
            elif isinstance(node, ast.FunctionDef | ast.AsyncFunctionDef):
                node.returns = None
        return ast.dump(tree), [node.lineno for node in nodes if isinstance(node, ast.stmt)]

    shipped = {path: code for path, code in archives()["app"].items() if path.endswith(".py")}
    assert len(shipped) > 200
    for path, code in shipped.items():
        source = (WEB if path.startswith("ui/") else ROOT) / path
        assert outline(code, is_kept=True) == outline(source.read_bytes(), is_kept=False), path


def test_only_bytecode_for_pyodides_python_is_shipped(site):
    files = {}
    for name in filter(lambda name: name.endswith(".zip"), site):
        files |= unzipped(site[name])
    for name in filter(lambda name: name.endswith(".bin"), site):
        files |= marshal.loads(gzip.decompress(site[name]))
    assert {"sitecustomize.pyc", "asyncio/__init__.pyc", "ui/app.pyc", "pydantic/main.pyc"} <= files.keys()
    assert not any(path.endswith(".py") for path in files)
    [magic] = {content[:4] for path, content in files.items() if path.endswith(".pyc")}
    assert (magic == importlib.util.MAGIC_NUMBER) == (sys.version_info[:2] == runtime.PYTHON)


def test_the_site_suits_static_hosts(site):
    assert ".nojekyll" in site
    assert [name for name in site if re.search(r"(^|/)[_.#]", name)] == [".nojekyll"]
    assert all(
        name in site["licences.txt"] for name in (b"Mozilla Public", b"Apache License", b"PSF", b"pydantic-core")
    )
    assert all(icon["src"] in site for icon in json.loads(site["manifest.webmanifest"])["icons"])


def test_the_typeface_is_small_and_is_the_one_that_the_styles_name(site):
    fonts = {name.removeprefix("assets/"): content for name, content in site.items() if name.endswith(".woff2")}
    [styles] = [content.decode() for name, content in site.items() if name.endswith(".css")]
    assert set(re.findall(r'url\("([^"]+woff2)"\)', styles)) == fonts.keys()
    assert 0 < sum(map(len, fonts.values())) < 80_000
    assert b"SIL OPEN FONT LICENSE" in site["licences.txt"]


def test_netlify_sends_the_pages_own_policy(site):
    settings = tomllib.loads((ROOT / "netlify.toml").read_text(encoding="utf-8"))
    policy = re.search(r'Content-Security-Policy" content="([^"]+)"', site["index.html"].decode())[1]
    assert settings["headers"][0]["values"]["Content-Security-Policy"] == f"{policy}; frame-ancestors 'none'"
    assert settings["build"]["command"].endswith(f'build {settings["build"]["publish"]} --address "$URL"')


@pytest.mark.parametrize("address", ["https://example.org/a&b", sweep("https://example.org/a&b/")])
def test_a_links_preview_has_a_picture_that_players_never_fetch(address, site, tmp_path):
    assert main(["build", str(tmp_path), "--address", address]) == 0
    page = (tmp_path / "index.html").read_text(encoding="utf-8")
    tags = dict(re.findall(r'<meta property="og:(\w+)" content="([^"]+)"', page))
    assert tags.keys() == {"type", "title", "description", "image"}
    assert tags["image"] == "https://example.org/a&amp;b/preview.jpg"
    assert 10_000 < (tmp_path / "preview.jpg").stat().st_size < 300_000
    assert b"preview.jpg" not in (tmp_path / "service-worker.js").read_bytes()
    assert [name for name, content in site.items() if b"preview.jpg" in content] == []


@pytest.mark.parametrize("address", ["", "example.org/jungle", "/jungle/", "https://example.org/#game"])
def test_an_address_that_is_not_whole_is_refused(address, tmp_path, capsys):
    with pytest.raises(SystemExit):
        main(["build", str(tmp_path), "--address", address])
    assert "is not the address of a folder" in capsys.readouterr().err


def test_the_workflow_tests_on_python_3_14_what_our_own_ci_does():
    workflow = (ROOT / ".github/workflows/pages.yml").read_text(encoding="utf-8")
    tests = re.search(r'python: "3.14"\s+tests: (.+)', workflow)[1]
    assert (ROOT / ".ci/run").read_text(encoding="utf-8").endswith(f"run.py test {tests}\n")


def test_on_windows_a_build_keeps_nothing_under_appdata(tmp_path, monkeypatch):
    for name in ("JUNGLE_ASCENT_CACHE", "XDG_CACHE_HOME"):
        monkeypatch.delenv(name, raising=False)
    monkeypatch.setenv("LOCALAPPDATA", str(tmp_path / "AppData/Local"))
    monkeypatch.setattr(Path, "home", lambda: tmp_path)
    monkeypatch.setattr(sys, "platform", "win32")
    with toolbox.scratch_folder() as scratch:
        assert Path(scratch).parent == toolbox.cache_folder() == tmp_path / ".cache/jungle-ascent"


def test_a_build_removes_only_what_it_wrote(tmp_path):
    (tmp_path / "CNAME").write_text("mine")
    write_site({"index.html": b"1", "assets/old/a.js": b"1", "assets/edited.js": b"1"}, tmp_path)
    (tmp_path / "assets/edited.js").write_text("mine now")
    write_site({"index.html": b"2"}, tmp_path)
    assert {path.name for path in tmp_path.rglob("*")} == {"CNAME", "index.html", "assets", "edited.js", LEDGER}
    assert (tmp_path / "index.html").read_text() == "2"


def test_a_build_overwrites_nobody_elses_file(tmp_path):
    (tmp_path / "index.html").write_text("mine")
    with pytest.raises(ToolError, match="in the way"):
        write_site({"a.js": b"", "index.html": b"1"}, tmp_path)
    assert [(path.name, path.read_text()) for path in tmp_path.iterdir()] == [("index.html", "mine")]


def test_a_download_with_another_hash_is_refused(tmp_path, monkeypatch):
    monkeypatch.setenv("JUNGLE_ASCENT_CACHE", str(tmp_path))
    monkeypatch.setattr(runtime, "_download", lambda _, folder: (folder / "x.tgz").write_bytes(b"tampered"))
    with pytest.raises(ToolError, match="not the pinned"):
        runtime.files_of(runtime.PYODIDE._replace(version="0"))
    assert list(tmp_path.iterdir()) == []


@pytest.mark.sweep
def test_an_installed_wheel_builds_serves_and_replays(site, tmp_path):
    install = [sys.executable, "-m", "pip", "install", "--no-deps", "--target", tmp_path, ROOT]
    subprocess.run(install, check=True, capture_output=True)
    command = [sys.executable, "-m", "game"]
    subprocess.run([*command, "build", "out"], cwd=tmp_path, check=True)
    assert {name: (tmp_path / "out" / name).read_bytes() for name in site} == site
    (tmp_path / "game.json").write_text('{"setup": {"mode": "coop", "players": 1}}')
    assert b'"to_act": "p1"' in subprocess.check_output([*command, "replay", "--json", "game.json"], cwd=tmp_path)
    with subprocess.Popen(
        [*command, "play", "--port=0", "--no-browser"], cwd=tmp_path, stdout=subprocess.PIPE
    ) as server:
        try:
            address = re.search(r"http://127\.0\.0\.1:\d+/", server.stdout.readline().decode())[0]
            direct = urllib.request.build_opener(urllib.request.ProxyHandler({}))
            for suffix, kind in [(".wasm", "application/wasm"), (".js", "text/javascript"), (".css", "text/css")]:
                with direct.open(address + next(name for name in site if name.endswith(suffix))) as response:
                    assert response.headers.get_content_type() == kind
        finally:
            server.terminate()
