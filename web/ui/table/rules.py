"""The rules, with their diagrams, and the gallery of a deck's cards."""

from collections.abc import Callable

from game.formats.position import read_position
from game.rules import previews
from game.rules.cards import TEAMWORK, Card, Mode
from game.rules.deck import Deck
from game.rules.events import Prize
from game.rules.moves import NOBODY
from game.rules.notation import read_move
from game.rules.prizes import prizes_on
from game.rules.view import view_of
from ui.board.diagrams import diagram
from ui.board.faces import gallery, in_order
from ui.board.prizes import prizes_picture
from ui.core.buttons import Button, group
from ui.core.common import ShowGallery, ShowRules
from ui.core.html import NOTHING, Html, classes, joined, picture, tag
from ui.core.language import Language
from ui.core.sheets import Sheet
from ui.words.cliffs import about_prize

# The diagrams have cards of their own, since the deck that is being played may lack any of them.
PROPS = {
    "ladder": {"kind": "path", "count": 1, "shape": ["#", "#"], "leg_up": 1},
    "ledge": {"kind": "path", "count": 1, "shape": ["#"]},
    "lift": {"kind": "path", "count": 1, "shape": ["^", "^"]},
    "hoist": {"kind": "path", "count": 1, "shape": [".^", ">^"]},
    "eagle": {"kind": "hazard", "count": 1, "shape": ["#", "#"], "moves": "left", "steps": 3},
    "boulder": {"kind": "hazard", "count": 1, "shape": ["##"], "moves": "down", "steps": 2},
    "termites": {"kind": "hazard", "count": 1, "shape": ["#"], "moves": "down", "steps": 3, "wrecks": "under"},
}
# By section: where the climbers stand, the cards on the cliff, and a move. The rules themselves work out the arrows.
DIAGRAMS: dict[str, tuple[str, str, str]] = {
    "goal": ("b4 e2", "ladder b2, ladder b4, ledge e2", "step b5"),
    "laying": ("b1 e1", "ledge d2", "play ladder b2"),
    "moving": ("b1 e1", "hoist b2, lift c4", "step b2"),
    "prizes": ("b1 e1", "lift b2", "step b2"),
    "hazards": ("b4 e1", "ledge b4, ledge b2, eagle d3 p2", ""),
    "interrupts": ("b3 e1", "ladder b2, ledge a3, boulder b5 p2", ""),
    "coop": ("b2 d1", "ladder b2, termites b5 p1", ""),
}
PRIZE_CELLS = ("b3", "d4")  # in the diagram. The first is on the climber's way.


def _any_card(has_trait: Callable[[Card], object]) -> Callable[[Deck], bool]:
    return lambda deck: any(card.count and has_trait(card) for card in deck.cards.values())


# By section, the rules that are told only of a deck that has them. Each has words under `trait`.
TRAITS: dict[str, dict[str, Callable[[Deck], bool]]] = {
    "turn": {"from_behind": _any_card(lambda card: card.from_behind)},
    "laying": {
        "handholds": lambda deck: deck.has_handholds,
        "leg_up": _any_card(lambda card: card.leg_up),
        "trims": _any_card(lambda card: card.trims),
        "pulled_up": _any_card(lambda card: card.pulled_up),
    },
    "prizes": {"latecomers": lambda deck: deck.bananas > 0},
    "hazards": {
        "hunts": _any_card(lambda card: card.moves == "hunts"),
        "second_wind": lambda deck: deck.second_wind > 0,
    },
    "coop": {
        "rain": lambda deck: deck.rain > 0,
        "late": _any_card(lambda card: card.late),
        "teamwork": _any_card(lambda card: card.effect in TEAMWORK),
    },
}


def rules_sheet(say: Language, deck: Deck, with_cards: bool, mode: Mode | None = None, preface: str = "") -> Sheet:
    tabs = group(
        "row",
        Button(ShowRules(), say("play.rules_tab"), classes(main=not with_cards)),
        Button(ShowGallery(), say("play.cards_tab"), classes(main=with_cards)),
    )
    if with_cards:
        cards = [card for card, _ in in_order(deck.cards.values()) if not mode or card.is_in(mode)]
        body = gallery(say, [(card, card.count) for card in cards], mode)
    else:
        body = joined(tag("p", preface) if preface else "", *[_section(say, name, deck) for name in say.rules])
    return Sheet(say("page.rules"), tabs + body)


def _section(say: Language, name: str, deck: Deck) -> Html:
    heading, *paragraphs = say.rules[name]
    prizes = _prizes_of(deck) if name == "prizes" else []
    if name == "prizes" and not prizes:
        return NOTHING
    paragraphs = [text.format(rounds=deck.rounds) for text in paragraphs]
    traits = [trait for trait, is_in in TRAITS.get(name, {}).items() if is_in(deck)]
    if traits:
        paragraphs.append(" ".join([say(f"trait.{trait}", count=deck.second_wind) for trait in traits]))
    html = tag("h3", heading)
    if name in DIAGRAMS:
        html += tag("figure", _diagram(*DIAGRAMS[name], prizes), tag("figcaption", say(f"diagram.{name}")))
    html += joined(*[tag("p", text) for text in paragraphs])
    for prize in prizes:
        html += tag("p", picture(prize), tag("span", about_prize(say, prize)), class_="prize")
    return tag("section", html, class_="rule")


def _prizes_of(deck: Deck) -> list[Prize]:
    counts: dict[Prize, int] = {"banana": deck.bananas, "chest": deck.chests}
    return [prize for prize, count in counts.items() if count]


def _diagram(climbers: str, board: str, written: str, prizes: list[Prize]) -> Html:
    position = {
        "mode": "race",
        "players": [{"at": cell} for cell in climbers.split()],
        "board": board.split(", "),
        "prizes": [f"{prize} {cell}" for prize, cell in zip(prizes, PRIZE_CELLS, strict=False)],
    }
    view = view_of(read_position(position, Deck({"board": {"columns": 5, "rows": 5}, "cards": PROPS}), 0), NOBODY)
    grid, coming, pieces = view.cliff.grid, previews.hazard_moves(view), view.cliff.pieces
    if written:
        move = read_move(written, view)
        coming.append(previews.preview(view, move))
        if move.card.cells:
            pieces += (view.cliff.laid(move.card, move.cell),)
    return diagram(grid, pieces, view.at, coming, prizes_picture(grid, prizes_on(view)))
