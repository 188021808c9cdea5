"""What a tap, a drag or a typed move means for the question that is being asked."""

from game.errors import GameError
from game.rules.grid import NOWHERE
from game.rules.moves import Move
from game.session.table.draft import Draft
from game.session.table.session import Session
from ui.commands import Command
from ui.commands.table import DragCard, DropCard, KeyCard, PressMove, PutBack, TapCard, TapCell, TapSeat, TypeMove
from ui.ports import Page


def answer(command: Command, draft: Draft, session: Session, page: Page) -> Move | bool:
    """The move that the command makes; or else whether the draft has taken it."""
    cards = draft.view.ruleset.deck.cards
    move = None
    match command:
        case DragCard(card):
            draft.choose(cards[card])
        case TapCard(card):
            draft.tap_card(cards[card])
            if isinstance(command, KeyCard) and draft.card and (cell := draft.nearest_target()) != NOWHERE:
                draft.aim(cell)
                page.focus_cell(cell)
        case PutBack():
            draft.choose(None)
        case TapCell(cell, by, is_repeat):
            move = draft.tap_cell(cell, by == "pointer", is_repeat)
        case DropCard(cell, above_finger, seat) if draft.card:
            if draft.can_aim_at(seat):
                move = draft.tap_seat(seat)
            elif (cell := draft.landing(cell, above_finger)) != NOWHERE:
                move = draft.tap_cell(cell, was_previewed=True)
        case TapSeat(seat) if draft.can_aim_at(seat):
            move = draft.tap_seat(seat)
        case PressMove(written):
            move = draft.press(written)
        case TypeMove(text) if text.strip() and draft.moves:
            try:
                move = session.read(text)
            except GameError as error:
                draft.remark = error
            else:
                page.clear_typed_move()
        case _:
            return False
    return move or True
