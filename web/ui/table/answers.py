"""What a tap, a drag or a typed move means for the question that is being asked."""

from typing import cast, get_args

from game.errors import GameError
from game.rules.grid import NOWHERE
from game.rules.moves import Move, Seat, StandingChoice
from game.rules.notation import read_move
from game.rules.refusals import checked
from game.session.table.draft import Draft
from game.session.table.sources import Script
from ui.core.effects import Effects, Perform
from ui.table import flow
from ui.table.commands import (
    AimAt,
    Answer,
    ChooseDefence,
    DragCard,
    DropCard,
    GiveUp,
    HandOver,
    HoldCard,
    HoldCell,
    KeyCard,
    PressMove,
    PutBack,
    TapCard,
    TapCell,
    TapElsewhere,
)
from ui.table.model import Model
from ui.table.scene import ClearTypedMove, FocusCell
from ui.words.prompts import prompt


def answer(model: Model, command: Answer) -> Effects:
    draft = model.draft
    if isinstance(model.source, Script) and model.source.is_marked:
        return []
    model.has_read_briefing = True
    if draft.moves and draft.view.question == "action":
        model.news = []
    said = prompt(model.wording.exact, draft)
    if move := _move_made_by(command, draft, model.session.curtain.viewer):
        return flow.make(model, move)
    if (words := prompt(model.wording.exact, draft)) != said or draft.remark:
        model.transcript.add(words)
    if isinstance(command, KeyCard) and draft.card and (cell := draft.nearest_target()) != NOWHERE:
        draft.aim(cell)
        return [Perform(FocusCell(cell))]
    return []


def type_move(model: Model, text: str) -> Effects:
    draft = model.draft
    if not (text.strip() and draft.moves) or isinstance(model.source, Script):
        return []
    try:
        move = read_move(text, draft.view)
        if move not in draft.moves:
            checked(move, draft.view)  # By the view, so that a refusal tells nothing of a hidden hand.
    except GameError as error:
        draft.remark = error
        model.transcript.add(prompt(model.wording.exact, draft))
        return []
    if move.verb in ("resign", "leave"):  # The table's moves go by the same checks as their buttons.
        return [Perform(ClearTypedMove()), GiveUp(move.seat)]
    if move.seating in get_args(StandingChoice):
        return [Perform(ClearTypedMove()), ChooseDefence(move.seat, cast(StandingChoice, move.seating))]
    if move.seating:
        return [Perform(ClearTypedMove()), HandOver(move.seat, move.seating)]
    return [Perform(ClearTypedMove()), *flow.make(model, move)]


def _move_made_by(command: Answer, draft: Draft, viewer: Seat) -> Move | None:
    """The move that the command makes, if any. One that makes none may still change the draft."""
    cards = draft.view.ruleset.deck.cards
    match command:
        case TapCard(card) if cards[card] not in draft.view.hands[viewer]:
            pass  # The hand has been covered since the finger came down.
        case DragCard(card):
            draft.drag(cards[card])
        case HoldCard(card):
            draft.hold_card(cards[card])
        case HoldCell(cell):
            draft.hold_cell(cell)
        case TapElsewhere():
            draft.close_large_card()
        case TapCard(card):
            draft.tap_card(cards[card])
        case PutBack():
            draft.choose(None)
        case TapCell(was_held=True) if draft.large_card:
            pass  # The long press has opened a card to be read.
        case TapCell(cell, by):
            return draft.tap_cell(cell, was_previewed=by == "pointer")
        case AimAt(seat) | DropCard(_, _, seat) if draft.can_aim_at(seat):
            return draft.tap_seat(seat)
        case DropCard(cell, above_finger) if draft.card:
            if (cell := draft.landing(cell, above_finger)) != NOWHERE:
                return draft.tap_cell(cell, was_previewed=True)
            draft.choose(draft.card)
        case PressMove(written):
            return draft.press(written)
    return None
