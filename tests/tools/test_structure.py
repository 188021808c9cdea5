"""The shape of the code, as docs/architecture.md describes it."""

import ast
import re
from functools import cache
from graphlib import TopologicalSorter
from pathlib import Path

import pytest

from game.tools.site.archives import module_name
from ui.app import FEATURE_NAMES

ROOT = Path(__file__).parents[2]
SOURCES = {
    module_name(path.relative_to(top).as_posix()): path.read_text(encoding="utf-8")
    for top, package in ((ROOT, "game"), (ROOT / "web", "ui"))
    for path in (top / package).rglob("*.py")
}


def imports(source):
    """Every name that is imported anywhere in the source, inside a function too."""
    for node in ast.walk(ast.parse(source)):
        if isinstance(node, ast.Import):
            yield from (alias.name for alias in node.names)
        elif isinstance(node, ast.ImportFrom):
            yield from (node.module, *(f"{node.module}.{alias.name}" for alias in node.names))


@cache
def imported_by(module):
    return set(imports(SOURCES[module]))


def modules_in(package):
    return [name for name in SOURCES if f"{name}.".startswith(f"{package}.")]


def test_no_modules_import_each_other():
    graph = {module: imported_by(module) & SOURCES.keys() for module in SOURCES}
    graph["ui.app"] |= {f"ui.features.{name}.routes" for name in FEATURE_NAMES}
    in_order = list(TopologicalSorter(graph).static_order())  # It raises an error that names any circle.
    assert in_order.index("game.rules.grid") < in_order.index("ui.table.update") < in_order.index("ui.app")


@pytest.mark.parametrize(
    ("layer", "below"),
    [
        ("rules", "errors"),
        ("bots", "rules"),
        ("formats", "errors rules decks"),
        ("session", "errors rules decks formats bots"),
    ],
)
def test_imports_point_one_way(layer, below):
    for module in modules_in(f"game.{layer}"):
        used = {name.split(".")[1] for name in imported_by(module) if name.startswith("game.")}
        assert used <= {layer, *below.split()}, module


def reached_from(module):
    """The module, and all that comes with it."""
    found, waiting = set(), [module]
    while waiting:
        found.add(module := waiting.pop())
        waiting += imported_by(module) & SOURCES.keys() - found
    return found


def test_the_page_has_six_folders_whose_imports_point_down():
    layers = ["app", "features", "table", "board", "words", "browser", "core"]
    assert {name.split(".")[1] for name in modules_in("ui") if name != "ui"} == set(layers)
    for depth, layer in enumerate(layers):
        for module in modules_in(f"ui.{layer}"):
            used = {name.split(".")[1] for name in imported_by(module) if name.startswith("ui.")}
            assert used <= set(layers[depth:]), module


def test_every_feature_is_listed_and_imports_no_other():
    assert {name.split(".")[2] for name in modules_in("ui.features") if name != "ui.features"} == set(FEATURE_NAMES)
    for feature in FEATURE_NAMES:
        for module in modules_in(f"ui.features.{feature}"):
            assert {name.split(".")[2] for name in imported_by(module) if name.startswith("ui.features.")} <= {feature}


def test_the_tests_of_the_page_have_its_folders():
    def folders(top):
        return {
            path.parent.relative_to(top) for path in top.rglob("*.py") if path.parent.name not in ("live", "browser")
        }

    assert folders(ROOT / "tests/ui") == folders(ROOT / "web/ui")


def test_the_board_knows_no_session():
    for module in modules_in("ui.board"):
        assert [name for name in reached_from(module) if name.startswith("game.session")] == [], module


def test_only_drawers_and_the_browser_folder_touch_the_browser():
    for module in SOURCES:
        if any(re.match(r"(pyscript|pyodide|js|ui\.browser)\b", name) for name in imported_by(module)):
            assert re.match(r"ui\.(browser|\w+\.live|features\.\w+\.drawer)\b", module), f"{module} needs a drawer"


def test_no_markup_is_written_as_a_string():
    """`ui.core.html` makes it all, and pictures are in SVG files."""
    for module in set(modules_in("ui")) - {"ui.core.html"}:
        tree = ast.parse(SOURCES[module])
        docstrings = {id(node.value) for node in ast.walk(tree) if isinstance(node, ast.Expr)}
        texts = [node.value for node in ast.walk(tree) if isinstance(node, ast.Constant) and id(node) not in docstrings]
        assert [text for text in texts if isinstance(text, str) and re.search(r"<[a-z]+[ >]", text)] == [], module
