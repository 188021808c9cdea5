"""The card that lies open over the cliff: one that was tapped to be read, or one that has just touched a player."""

from functools import partial

from game.rules.cards import Card
from game.rules.cliff import Piece
from game.rules.events import Event, Fell, Handled, Played
from game.rules.moves import Seat
from game.session.storage.store import DEVICE_KEY, stored_words
from ui.board.large_cards import large_card_html
from ui.core.effects import Effects, Write
from ui.table.model import Model
from ui.table.scene import LargeCard
from ui.words.prompts import warning_about

MET_KEY = f"{DEVICE_KEY}met"  # the cards that each climber has been shown
MOST_MET = 300
ROWS_COVERED = 4  # by a large card at the top of the cliff


def large_card(model: Model) -> LargeCard | None:
    draft, view, shown = model.draft, model.draft.view, model.draft.large_card
    if shown is None:
        return LargeCard(model.captions.briefing, is_low=False) if model.captions.briefing else None
    card, cell = (shown.card.whole, shown.corner) if isinstance(shown, Piece) else (shown, max(view.at[view.to_act], 0))
    warning = warning_about(model.wording, view, card, draft.moves) if card is draft.card else ""
    html = large_card_html(model.context.say, view.ruleset, card, card is not draft.card, warning)
    return LargeCard(html, is_low=view.cliff.grid.rows_above(cell) < ROWS_COVERED)


def show_card_first_met(model: Model) -> Effects:
    """Open a card that has just been used on the player, if their climber has never been shown it."""
    session, store, draft = model.session, model.context.store, model.draft
    if (
        model.mode.layout != "game"
        or not session.curtain.shows_mover
        or draft.view.question != "action"
        or draft.remark
    ):
        return []
    cards = [card for event in model.news if (card := _card_that_touched(event, session.to_act))]
    met = stored_words(store, MET_KEY) if cards else []
    for card in reversed(cards):  # The latest is the one that the news tells of.
        if (word := f"{model.wording.climbers[session.to_act]}:{card.id}") not in met:
            draft.first_met = card
            return [Write(partial(store.set, MET_KEY, " ".join([*met[-MOST_MET:], word])))]
    return []


def _card_that_touched(event: Event, seat: Seat) -> Card | None:
    match event:
        case Fell(victim, cause=card) | Played(_, card, victim) | Handled(victim, "drew_trap", card):
            return card if victim == seat else None
    return None
