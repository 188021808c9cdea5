"""A card as it is opened to be read: its face, a small picture of it at work, and what it does."""

from functools import lru_cache

from game.formats.position import read_position
from game.rules import previews
from game.rules.cards import HANDHOLD, TEAMWORK, Card, Mode, named_picture
from game.rules.deck import Deck
from game.rules.effects import TRICKS
from game.rules.entrances import entrance
from game.rules.events import Events, Went
from game.rules.grid import HEADINGS
from game.rules.moves import NOBODY, Move
from game.rules.state import Ruleset
from game.rules.view import View, view_of
from ui.board.cards import card_art
from ui.board.diagrams import diagram
from ui.board.faces import whole_card
from ui.board.units import CELL, centre, circle
from ui.core.html import NOTHING, Html, tag
from ui.core.language import Language
from ui.words.cards import card_cost, card_name, card_text

COLUMNS, ROWS = 5, 6  # of the small cliff
LARGEST = 3  # cells each way, for a card that is pictured at work
# The stage for the picture. The card comes onto it as `SUBJECT`, since its own id could be that of a prop.
SUBJECT = "it"
PROPS = {
    "ledge": {"kind": "path", "count": 1, "shape": ["#"]},
    "ladder": {"kind": "path", "count": 1, "shape": ["#", "#"]},
    "boulder": {"kind": "hazard", "count": 1, "shape": ["##"], "moves": "down", "steps": 2},
}


def large_card_html(say: Language, ruleset: Ruleset, card: Card, is_in_play: bool = False, warning: str = "") -> Html:
    as_trap = card.is_trap_in(ruleset.mode)
    words = tag("b", card_name(say, card)) + tag(
        "p", card_text(say, card, as_trap, says_when=not (is_in_play or warning))
    )
    if not (is_in_play or as_trap):
        words += tag("small", say("play.it_costs", cost=card_cost(say, card)))
    if warning:
        words += tag("p", warning, class_="alarm")
    pictures = whole_card(say, card, as_trap) + _at_work(ruleset.deck, card)
    return tag("div", tag("div", pictures, aria_hidden=True), tag("div", words), class_="large-card")


@lru_cache(maxsize=32)
def _at_work(deck: Deck, card: Card) -> Html:
    """A small cliff with the card at work. The rules work it out, so it is true of anybody's card."""
    if card is HANDHOLD or max(card.width, card.height) > LARGEST:  # A handhold is never laid as a card is.
        return NOTHING
    picture = card.picture or named_picture(card.id, card.kind)
    data = {**deck.data["cards"][card.id], "only": None, "count": 1, "picture": picture}
    stage = Deck({"board": {"columns": COLUMNS, "rows": ROWS}, "cards": {**PROPS, SUBJECT: data}})
    it = stage.cards[SUBJECT]
    if it.kind == "hazard":
        return _hazard_at_work(stage, it)
    return _path_at_work(stage, it) if it.cells else _trick_at_work(stage, it)


def _path_at_work(stage: Deck, card: Card) -> Html:
    first = entrance(card)
    view = _view(stage, "coop", [f"{'bcd'[first]}1"], [])
    grid, here = view.cliff.grid, view.at[0]
    piece = view.cliff.new_piece(card, grid.cell(1, 1))
    events = previews.preview(view, Move("play", card, piece.corner))
    view.cliff = view.cliff.adding(piece)
    if card.kind == "path" and not (card.leg_up or card.arrows):
        rungs = [here + grid.stride * (y + 1) for y in range(card.height) if (first, y) in card.shape]
        events = [Went(0, "ride", (here, *rungs))]
    return diagram(grid, view.cliff.pieces, view.at, [events])


def _hazard_at_work(stage: Deck, card: Card) -> Html:
    """The hazard, with a climber just in its way."""
    way = "down" if card.moves is None or card.moves == "steered" or card.moves == "hunts" else card.moves
    right, up = HEADINGS[way]
    column = {1: 0, 0: 1, -1: COLUMNS - card.width}[right]
    row = {1: 1, 0: 2, -1: ROWS - card.height}[up]
    x, y = max(card.shape, key=lambda cell: cell[0] * right + cell[1] * up)
    gap = min(card.steps, 2 if not up else 1)
    aside = 0
    if card.moves == "hunts" and card.steps > 2 and len(card.shape) == 1:  # There is room to show that it turns.
        gap, aside = 2, 1
    victim = f"{'abcde'[column + x + right * gap + aside]}{row + y + up * gap + 1}"
    view = _view(stage, "coop", [victim], [f"ledge {victim}"])
    view.cliff = view.cliff.adding(view.cliff.new_piece(card, view.cliff.grid.cell(column, row), 0))
    coming = [events for events in previews.hazard_moves(view) if previews.falls_in(events)]
    return diagram(view.cliff.grid, view.cliff.pieces, view.at, coming[:1])


def _trick_at_work(stage: Deck, card: Card) -> Html:
    """The card where it is used: among rivals below a Ladder and a Boulder, or with a teammate below you."""
    if card.effect in TEAMWORK:
        below = "c3" if card.reach > 1 else "b3"
        view = _view(stage, "coop", ["b4", below], ["ledge b4", f"ledge {below}"])
    else:
        view = _view(stage, "race", ["b3", "c3"], ["ledge b3", "ledge c3", "ladder b4", "boulder d6 p2"])
    uses = TRICKS[card.effect].uses(view, card)
    move = uses[-1] if uses else Move("play", card)
    events: Events = previews.preview(view, move) if uses else []
    cell = view.at[0]
    if move.seat != NOBODY:
        cell = view.at[move.seat]
    elif move.target.cells:
        cell = move.cell
    x, y = centre(view.cliff.grid, cell)
    left = x + 12 if cell != view.at[0] and x < CELL * (COLUMNS - 2) else x - 12 - CELL
    badge = circle("plan-spot", left + CELL / 2, y, 24) + card_art(card, left, y - 20, CELL, CELL)
    return diagram(view.cliff.grid, view.cliff.pieces, view.at, [events], badge)


def _view(stage: Deck, mode: Mode, climbers: list[str], board: list[str]) -> View:
    position = {"mode": mode, "players": [{"at": cell} for cell in climbers], "board": board}
    return view_of(read_position(position, stage, 0), NOBODY)
