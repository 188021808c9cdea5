"""The form of one card."""

from typing import get_args

from game.formats import limits
from game.formats.position import read_position
from game.rules import previews
from game.rules.cards import PICTURES, Card, Kind, Mode, Wrecks
from game.rules.deck import Deck
from game.rules.effects import EFFECTS
from game.rules.grid import COLUMN_NAMES, HEADINGS
from game.rules.terrain import ARROWS
from game.session.editor import drafts
from game.session.editor.canvas import PLAIN
from ui.board.cards import card_picture, picture_of
from ui.board.diagrams import diagram
from ui.board.faces import whole_card
from ui.core.buttons import Button, button, group
from ui.core.html import NOTHING, Html, icon, joined, tag
from ui.core.language import Language
from ui.features.editor.commands import CopyCard, LeavePage, Paint, RemoveCard
from ui.features.editor.fields import Fields
from ui.words.cards import card_cost, card_name, card_text

MARGIN = 2  # cells round the card on its little cliff
SAMPLE_SHAPES = {"ladder": [PLAIN, PLAIN], "swing": [".^", ">^"]}  # of the pictures that one cell cannot show


def card_form(say: Language, card: Card, has: list[str], canvas: list[str], brush: str) -> Fields:
    """The form of the card. `has` names the fields that it can have."""
    form = Fields(say)
    form.text("name", card_name(say, card))
    form.select("kind", {kind: say(f"kind.{kind}") for kind in get_args(Kind)}, card.kind)
    form.number("count", card.count)
    if card.has_cost:
        form.number("cost", card.cost)
    else:
        form.fixed("cost", card_cost(say, card))
    if "shape" in has:
        _add_shape(form, say, card, canvas, brush)
    if "moves" in has:
        form.choice("moves", _headings(say), str(card.moves), "compass")
        form.number("steps", card.steps)
        form.select("wrecks", {it: say(f"editor.wrecks_{it}") for it in ("", *get_args(Wrecks))}, card.wrecks or "")
    if "effect" in has:
        effects = {name: say(f"line.{name}") for name, effect in EFFECTS.items() if effect.kind == card.kind}
        form.select("effect", {"": say("editor.no_effect")} | effects if card.shape else effects, card.effect)
    for field, number in (("reach", card.reach), ("leg_up", card.leg_up)):
        if field in has:
            form.number(field, number)
    switches = {
        "trims": card.trims,
        "pulled_up": card.pulled_up,
        "from_behind": card.from_behind,
        "late": card.late,
        "trap": card.is_trap,
    }
    for field, is_on in switches.items():
        if field in has:
            form.switch(field, is_on)
    modes = {"": say("editor.both_modes")} | {mode: say(f"page.{mode}") for mode in get_args(Mode)}
    form.select("only", modes, card.only or "")
    form.text("text", card.text or "", say("editor.text_note"))
    return form


def card_preview(say: Language, card: Card, fields: drafts.Fields) -> Html:
    return joined(whole_card(say, card), _on_cliff(card, fields) if card.shape else "", tag("p", card_text(say, card)))


def card_foot(say: Language) -> Html:
    return joined(
        Button(RemoveCard(), say("editor.remove"), "tool", icon("delete")),
        Button(CopyCard(), say("editor.copy")),
        Button(LeavePage(), say("editor.done"), "main"),
    )


def _add_shape(form: Fields, say: Language, card: Card, canvas: list[str], brush: str) -> None:
    marks = {PLAIN: say("editor.plain")} | {it: say("cell.carries", way=say(f"way.{ARROWS[it]}")) for it in ARROWS}
    if card.kind == "path":
        form.choice("brush", ((mark, words, _mark(mark)) for mark, words in marks.items()), brush)
    rows = []
    for line, row in enumerate(canvas):
        cells = []
        for column, mark in enumerate(row):
            label = f"{COLUMN_NAMES[column]}{len(canvas) - line} {marks.get(mark, '')}"
            cells.append(button(Paint(column, line), _mark(mark), aria_label=label, aria_pressed=mark in marks))
        rows.append(tag("div", *cells))
    form.fieldset("shape", group("canvas", *rows))
    shapes = {it: SAMPLE_SHAPES.get(it, [PLAIN]) for it in PICTURES[card.kind]}
    samples = (Card("", 2, kind=card.kind, count=1, shape=shape, picture=it) for it, shape in shapes.items())
    options = ((str(it.picture), say(f"card.{it.picture}"), card_picture(it)) for it in samples)
    form.choice("picture", options, picture_of(card), "pictures")


def _mark(mark: str) -> Html:
    if mark in ARROWS:
        return icon(ARROWS[mark])
    return icon("cell") if mark == PLAIN else NOTHING


def _headings(say: Language) -> list[tuple[str, str, Html]]:
    """The ways that a hazard can move, laid out like a compass with "steered" in the middle and "hunts" below."""
    by_step = {step: heading for heading, step in HEADINGS.items()}
    ways = [by_step.get((right, up)) for up in (1, 0, -1) for right in (-1, 0, 1)]
    compass = [
        (way, say(f"way.{way}"), icon(way)) if way else ("steered", say("line.steered"), NOTHING) for way in ways
    ]
    return [*compass, ("hunts", say("line.hunts"), NOTHING)]


def _on_cliff(card: Card, fields: drafts.Fields) -> Html:
    """The card on a little cliff. A hazard starts where there is room to show its move."""
    columns, rows = min(card.width + 2 * MARGIN, limits.COLUMNS), card.height + 2 * MARGIN
    right, up = next((step for heading, step in HEADINGS.items() if heading == card.moves), (0, 0))
    column = (columns - card.width) * (1 - right) // 2
    row = MARGIN
    if up < 0:
        row += MARGIN
    elif up == 0 and card.kind == "hazard":
        row += 1
    deck = Deck({"board": {"columns": columns, "rows": rows}, "cards": {"it": fields | {"picture": picture_of(card)}}})
    piece = f"it {COLUMN_NAMES[column]}{row}"
    if card.kind == "hazard":
        piece += " p1"
    climbers = [{"at": f"{COLUMN_NAMES[column]}1"}] * 2
    state = read_position({"mode": "race", "players": climbers, "board": [piece]}, deck, 0)
    return diagram(state.cliff.grid, state.cliff.pieces, state.at[:1], previews.hazard_moves(state))
