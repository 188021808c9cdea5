"""The style sheets use only what the oldest promised browsers have, according to MDN's data.

That is judged by name: properties and their keywords, functions, units, selectors, at-rules and media features.
"""

import json
import re
from functools import cache
from pathlib import Path

import pytest

from game.tools.site.archives import WEB
from game.tools.site.runtime import Package, files_of

MDN = Package(
    "@mdn/browser-compat-data", "8.1.9", "c99eff2b2ebf5ead405de12ed3bd7f40534bcb9966ca4a7679b01335146b472c", True
)
OLDEST = {"chrome": "115", "chrome_android": "115", "safari": "16.4", "safari_ios": "16.4", "firefox": "121"}
# What some of them lack, and why their players do not miss it.
DISPENSABLE = {
    "-webkit-tap-highlight-color": "It turns off a flash that only the browsers that have it make.",
    "-webkit-text-size-adjust": "It turns off an enlargement that only the browsers that have it make.",
    "-webkit-touch-callout": "It turns off a menu that only iOS shows.",
    "overflow-anchor": "It turns off an anchoring that only the browsers that have it do.",
    "forced-color-adjust": "Safari never forces colours.",
    "content-visibility": "It only spares the work of drawing what is out of sight.",
    "contain-intrinsic-size": "It is the size of what `content-visibility` has not drawn.",
    "cursor": "A finger has no cursor.",
    "resize": "It turns off a handle that iOS does not have.",
    "scrollbar-width": "The scroll bar has its usual width.",
}
# MDN lists these units by their family.
UNIT_FAMILIES = {
    r"cq\w+": "container_query_length_units",
    r"dv\w+": "viewport_percentage_units_dynamic",
    r"lv\w+": "viewport_percentage_units_large",
    r"sv\w+": "viewport_percentage_units_small",
}


@cache
def mdn():
    return json.loads(files_of(MDN)["data.json"])["css"]


@cache
def value_types():
    """Functions and units by name. Where MDN has a name twice, the less nested one is meant."""
    found, level = {}, [mdn()["types"]]
    while level:
        children = [(name, child) for parent in level for name, child in parent.items() if name != "__compat"]
        found = dict(children) | found
        level = [child for _, child in children]
    return found


def has(browser, feature, prefix=None):
    def is_reached(version):
        numbers = re.findall(r"\d+", version or "")  # It may also be false, or "preview".
        return bool(numbers) and list(map(int, numbers)) <= list(map(int, OLDEST[browser].split(".")))

    support = feature["__compat"]["support"][browser]
    return any(
        is_reached(span["version_added"]) and not is_reached(span.get("version_removed"))
        for span in (support if isinstance(support, list) else [support])
        if span.get("prefix") == prefix and not span.keys() & {"flags", "alternative_name"}
    )


def understands(browser, name, value):
    properties = mdn()["at-rules"]["font-face"] | mdn()["properties"]
    value = re.sub(r"--[\w-]+|#\w+", "", value)
    units = [
        next((family for pattern, family in UNIT_FAMILIES.items() if re.fullmatch(pattern, unit)), unit)
        for unit in re.findall(r"\d([a-z]+)\b", value)
    ]
    used = [value_types().get(function) for function in re.findall(r"([\w-]+)\(", value)]
    used += [mdn()["types"]["length"].get(unit) for unit in units]
    if not name.startswith("--"):
        prefix = None if name in properties else "-webkit-"
        known = properties.get(name.removeprefix(prefix or ""))
        if not known or not has(browser, known, prefix):
            return False
        if not prefix:
            used += [known.get(keyword) for keyword in re.findall(r"[a-z][\w-]*", value)]
    return all(has(browser, feature) for feature in used if feature)


def features_of(prelude):
    """Those of the text before a brace, by name. What MDN does not know is None."""
    if at_rule := re.match(r"@([\w-]+)", prelude):
        known = mdn()["at-rules"].get(at_rule[1])
        yield at_rule[0], known
        for word in re.findall(r"\((?:min-|max-)?([a-z-]+)", prelude) if at_rule[1] == "media" else ():
            yield word, known.get(word)
        if "style(" in prelude:
            yield "style()", mdn()["at-rules"]["container"]["style_queries_for_custom_properties"]
        return
    # A vendor's own selector begins with a hyphen, and is meant for that browser alone.
    for name in re.findall(r":([a-z][\w-]*)", prelude):
        yield f":{name}", mdn()["selectors"].get(name)


def lacking(css):
    """The names of what some browser would not understand, and for which the same rule has no fallback."""
    css = re.sub(r'/\*.*?\*/|"[^"]*"', "", css, flags=re.DOTALL)
    used = [feature for prelude in re.findall(r"([^{};]+)\{", css) for feature in features_of(prelude.strip())]
    if re.search(r"&|(^|[{}])\s*[^@{}\s][^{}]*\{[^{}]*\{", css):
        used.append(("nesting", mdn()["selectors"]["nesting"]))
    found = {name for name, feature in used if not feature or not all(has(browser, feature) for browser in OLDEST)}
    for rule in re.findall(r"\{([^{}]*)\}", css):
        declarations = re.findall(r"([\w-]+):([^;]+)", rule)
        for name, _ in declarations:
            plain = name.removeprefix("-webkit-")
            choices = [choice for choice in declarations if choice[0].removeprefix("-webkit-") == plain]
            if not all(any(understands(browser, *choice) for choice in choices) for browser in OLDEST):
                found.add(name)
    return found


def test_the_styles_need_nothing_that_a_promised_browser_lacks():
    found = {name: path.name for path in WEB.rglob("*.css") for name in lacking(path.read_text(encoding="utf-8"))}
    assert {name: file for name, file in found.items() if name not in DISPENSABLE} == {}
    assert DISPENSABLE.keys() - found.keys() == set()


def restyling_everything(css):
    """The selectors that go on from a `:has()` to elements with no name, id, class or attribute."""
    css = re.sub(r"/\*.*?\*/", "", css, flags=re.DOTALL)
    while re.search(r"\([^()]*\)", css):
        css = re.sub(r"\([^()]*\)", "", css)
    selectors = [it.strip() for prelude in re.findall(r"([^{};]+)\{", css) for it in prelude.split(",")]
    return [it for it in selectors if re.search(r":has\b.*[\s>](\*|:(?!is|where))\S*$", it)]


def test_no_selector_makes_every_tap_restyle_the_whole_table():
    """With one such selector anywhere, Chromium restyles all that is under any `:has()` whose content changes."""
    assert restyling_everything("#a:has(b) #c > :not(#d), #a:has(b > *) :is(p, i) {}") == ["#a:has #c > :not"]
    assert [it for path in WEB.rglob("*.css") for it in restyling_everything(path.read_text(encoding="utf-8"))] == []


def test_these_are_the_browsers_that_the_manual_promises():
    manual = (Path(__file__).parents[2] / "docs/hosting.md").read_text(encoding="utf-8")
    assert "Safari {safari}, Chrome {chrome} or Firefox {firefox}".format(**OLDEST) in manual


@pytest.mark.parametrize(
    ("css", "expected"),
    [
        ("a { mask-image: none; }", {"mask-image"}),
        ("a { -webkit-mask-image: none; mask-image: none; }", set()),
        ("a { user-select: none; } b { -webkit-user-select: none; }", {"user-select"}),
        ("a { align-content: safe center; }", {"align-content"}),
        ("a { align-content: center; align-content: safe center; }", set()),
        ("a { grid-template-rows: subgrid; }", {"grid-template-rows"}),
        ("a { --ink: light-dark(red, blue); }", {"--ink"}),
        ("a { width: 2rcap; height: 2cqh; top: 1dvh; }", {"width"}),
        ("a { colour: red; }", {"colour"}),
        ("a:popover-open, a:has(b) { top: 0; }", {":popover-open"}),
        ("a { top: 0; b { top: 0; } }", {"nesting"}),
        ("@starting-style { a { top: 0; } }", {"@starting-style"}),
        ("@media (scripting: none) and (min-width: 1px) { a { top: 0; } }", {"scripting"}),
        ("@container style(--a: 1) { a { top: 0; } }", {"style()"}),
    ],
)
def test_what_is_too_new_is_found_unless_it_has_a_fallback(css, expected):
    assert lacking(css) == expected
