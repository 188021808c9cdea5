"""The card that lies open over the cliff: one that was tapped to be read, or a briefing. Any tap closes it."""

from game.rules.cliff import Piece
from ui.board.large_cards import large_card_html
from ui.table.model import Model
from ui.table.scene import LargeCard
from ui.words.prompts import warning_about

ROWS_COVERED = 4  # by a large card at the top of the cliff


def large_card(model: Model) -> LargeCard | None:
    draft, view, shown = model.draft, model.draft.view, model.draft.large_card
    if shown is None:
        is_briefing = model.captions.briefing and not model.has_read_briefing
        return LargeCard(model.captions.briefing, is_low=False) if is_briefing else None
    card, cell = (shown.card.whole, shown.corner) if isinstance(shown, Piece) else (shown, max(view.at[view.to_act], 0))
    warning = warning_about(model.wording, view, card, draft.moves) if card is draft.card else ""
    if warning and card.kind == "interrupt" and model.defends_by_itself:
        warning = model.context.say("ask.springs_out")
    html = large_card_html(model.context.say, view.ruleset, card, card is not draft.card, warning)
    return LargeCard(html, is_low=view.cliff.grid.rows_above(cell) < ROWS_COVERED)
