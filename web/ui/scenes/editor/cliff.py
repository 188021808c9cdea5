"""The editor's page of the cliff."""

from html import escape

from game.decks.cliffs import OFFERED_CLIFFS, lines_on_offer
from game.rules.grid import COLUMN_NAMES
from game.rules.terrain import ARROWS, EMPTY, MARKS
from ui.commands.editor import CopyCliff, LeavePage, Paint
from ui.drawing.markup import Button, Html, group, sends, tag
from ui.drawing.terrain import cliff_thumbnail, terrain_picture
from ui.drawing.units import CELL
from ui.scenes.editor.fields import Fields
from ui.text.cliffs import about_terrain, terrain_kind
from ui.text.language import Language


def cliff_form(say: Language, lines: list[str], brush: str, sizes_differ: bool) -> Fields:
    form = Fields(say)
    form.number("columns", len(lines[0]))
    form.number("rows", len(lines))
    form.html = f'<div class="sides">{form.html}</div>'
    brushes = [(mark, _name(say, mark), _swatch(mark)) for mark in MARKS if mark != EMPTY]
    form.choice("brush", brushes, brush, "brushes")
    form.html += tag("p", about_terrain(say, brush), "about-brush")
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
    return Button(LeavePage(), say("editor.done"), "main").html


def _canvas(say: Language, lines: list[str]) -> Html:
    """The foot is shown, but cannot be painted."""
    rows = ""
    for line, marks in enumerate(lines[:-1]):
        cells = ""
        for column, mark in enumerate(marks):
            label = escape(f"{COLUMN_NAMES[column]}{len(lines) - line} {'' if mark == EMPTY else _name(say, mark)}")
            cells += f'<button type="button" aria-label="{label}" {sends(Paint(column, line))}>{_swatch(mark)}</button>'
        rows += f"<div>{cells}</div>"
    return f'<div class="canvas terrain">{rows}<div class="foot"></div></div>'


def _name(say: Language, mark: str) -> str:
    name = say(f"terrain.{terrain_kind(mark)}")
    return f"{name}, {say(f'way.{ARROWS[mark]}')}" if terrain_kind(mark) == "wind" else name


def _swatch(mark: str) -> Html:
    if mark == EMPTY:
        return ""
    return f'<svg class="swatch" viewBox="0 0 {CELL} {CELL}" aria-hidden="true">{terrain_picture((mark,))}</svg>'
