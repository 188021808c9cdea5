"""The shape of the code, as docs/architecture.md describes it."""

import ast
import re
from functools import cache
from graphlib import TopologicalSorter
from pathlib import Path

import pytest

from game.tools.site.archives import module_name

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
    # `Go`, `Play` and `Show` import a module by its name.
    graph["ui.everywhere"] |= {*modules_in("ui.screens"), *modules_in("ui.modes"), *modules_in("ui.sheets")}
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


def test_nothing_imports_the_app():
    assert [module for module in SOURCES if "ui.app" in imported_by(module)] == []


def test_only_the_browser_folders_touch_the_browser_and_widgets_know_no_session():
    for module in set(SOURCES) - {*modules_in("ui.browser"), *modules_in("ui.widgets")}:
        touching = [
            it for it in imported_by(module) if re.match(r"(pyscript|pyodide|js|ui\.browser|ui\.widgets)\b", it)
        ]
        assert touching == [], module
    for module in modules_in("ui.widgets"):
        assert "game.session" not in SOURCES[module], module


@pytest.mark.parametrize(
    ("pattern", "package"), [(r"(?<!class )\bSheet\(", "ui.sheets"), (r"class \w+\((Command|Answer)\)", "ui.commands")]
)
def test_sheets_and_commands_are_each_made_in_one_folder(pattern, package):
    makers = {module for module, source in SOURCES.items() if re.search(pattern, source)}
    assert makers
    assert makers <= set(modules_in(package))
