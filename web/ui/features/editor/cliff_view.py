"""The form of the cliff."""

from game.decks.cliffs import OFFERED_CLIFFS, lines_on_offer
from game.rules.grid import COLUMN_NAMES
from game.rules.terrain import ARROWS, EMPTY, MARKS
from ui.board.terrain import cliff_thumbnail, terrain_picture
from ui.board.units import CELL
from ui.core.buttons import Button, button, group
from ui.core.html import NOTHING, Html, joined, tag
from ui.core.language import Language
from ui.features.editor.commands import CopyCliff, LeavePage, Paint
from ui.features.editor.fields import Fields
from ui.words.cliffs import about_terrain, terrain_kind


def cliff_form(say: Language, lines: list[str], brush: str, sizes_differ: bool) -> Fields:
    form = Fields(say)
    form.number("columns", len(lines[0]))
    form.number("rows", len(lines))
    form.html = group("sides", form.html)
    brushes = [(mark, _name(say, mark), _swatch(mark)) for mark in MARKS if mark != EMPTY]
    form.choice("brush", brushes, brush, "brushes")
    form.html += tag("p", about_terrain(say, brush), class_="about-brush")
    form.fieldset("cliff", _canvas(say, lines), legend="editor.paint_cliff")
    if sizes_differ:
        form.html += tag("small", say("editor.sizes_differ"))
    copies = [
        Button(CopyCliff(name), say(f"page.cliff_{name}"), "quiet", cliff_thumbnail(name, lines_on_offer(name)))
        for name in OFFERED_CLIFFS
    ]
    form.html += tag("h3", say("editor.copy_cliff")) + group("cliffs", *copies)
    return form


def cliff_foot(say: Language) -> Html:
    return joined(Button(LeavePage(), say("editor.done"), "main"))


def _canvas(say: Language, lines: list[str]) -> Html:
    """The cells to paint, above the foot, which cannot be."""
    rows = []
    for line, marks in enumerate(lines[:-1]):
        cells = []
        for column, mark in enumerate(marks):
            label = f"{COLUMN_NAMES[column]}{len(lines) - line} {'' if mark == EMPTY else _name(say, mark)}"
            cells.append(button(Paint(column, line), _swatch(mark), aria_label=label))
        rows.append(tag("div", *cells))
    return group("canvas terrain", *rows, group("foot"))


def _name(say: Language, mark: str) -> str:
    name = say(f"terrain.{terrain_kind(mark)}")
    return f"{name}, {say(f'way.{ARROWS[mark]}')}" if terrain_kind(mark) == "wind" else name


def _swatch(mark: str) -> Html:
    if mark == EMPTY:
        return NOTHING
    return tag(
        "svg", terrain_picture((mark,), "temple"), class_="swatch", viewBox=f"0 0 {CELL} {CELL}", aria_hidden=True
    )
