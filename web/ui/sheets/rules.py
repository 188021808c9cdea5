"""The rules, with their diagrams, and the gallery of a deck's cards."""

from html import escape

from game.decks import NEW_GAME_DECK, shipped_deck
from game.formats.position import read_position
from game.rules.cards import Mode
from game.rules.deck import Deck
from game.rules.moves import NOBODY
from game.rules.notation import read_move
from game.rules.view import view_of
from game.session.table import previews
from ui.commands.general import ShowGallery, ShowRules
from ui.drawing.diagrams import diagram
from ui.drawing.faces import gallery, in_order
from ui.drawing.markup import Button, Html, classes, group, tag
from ui.scenes import Sheet
from ui.text.language import Language

OURS = "+"  # begins a paragraph that is not the rulebook's
# By section: where the climbers stand, the cards on the cliff, and a move. The rules themselves work out the arrows.
DIAGRAMS: dict[str, tuple[str, str, str]] = {
    "goal": ("b4 e2", "ladder b2, ladder b4, ledge e2", "step b5"),
    "laying": ("b1 e1", "ledge d2", "play vine b2"),
    "moving": ("a1 e1", "lift a2, belt-right a4, ledge d4", "step a2"),
    "hazards": ("b4 e1", "ledge b4, ledge b2, eagle-left d3 p2", ""),
    "interrupts": ("b3 e1", "ladder b2, ledge a3, boulder b5 p2", ""),
    "coop": ("b2 d1", "ladder b2, termites b5 p1", ""),
}


def rules_sheet(say: Language, deck: Deck, with_cards: bool, mode: Mode | None = None) -> Sheet:
    tabs = group(
        "row",
        Button(ShowRules(), say("play.rules_tab"), classes(main=not with_cards)),
        Button(ShowGallery(), say("play.cards_tab"), classes(main=with_cards)),
    )
    if with_cards:
        cards = [card for card, _ in in_order(deck.cards.values()) if not mode or card.is_in(mode)]
        body = gallery(say, [(card, card.count) for card in cards], mode)
    else:
        body = "".join(_section(say, name, deck) for name in say.rules)
    return Sheet(say("page.rules"), tabs + body)


def _section(say: Language, name: str, deck: Deck) -> Html:
    heading, *paragraphs = say.rules[name]
    html = tag("h3", heading) + (_diagram(*DIAGRAMS[name], say(f"diagram.{name}")) if name in DIAGRAMS else "")
    for text in paragraphs:
        badge = f"{tag('small', say('play.ours'), 'ours')} " if text.startswith(OURS) else ""
        html += f"<p>{badge}{escape(text.removeprefix(OURS).format(rounds=deck.rounds))}</p>"
    return f'<section class="rule">{html}</section>'


def _diagram(climbers: str, board: str, written: str, caption: str) -> Html:
    deck = Deck({**shipped_deck(NEW_GAME_DECK).data, "board": {"columns": 5, "rows": 5}})
    position = {"mode": "race", "players": [{"at": cell} for cell in climbers.split()], "board": board.split(", ")}
    view = view_of(read_position(position, deck, 0), NOBODY)
    coming, pieces = previews.hazard_moves(view), view.cliff.pieces
    if written:
        move = read_move(written, view)
        coming.append(previews.preview(view, move))
        if move.card.cells:
            pieces += (view.cliff.new_piece(move.card, move.cell),)
    return f"<figure>{diagram(view.cliff.grid, pieces, view.at, coming)}{tag('figcaption', caption)}</figure>"
