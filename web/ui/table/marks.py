"""What is marked on the cliff: what can be tapped, what is coming, and what the move in the making would do."""

from game.rules import previews
from game.rules.cliff import Piece
from game.rules.entrances import entrance
from game.rules.events import Events, HazardMoved, Removed
from game.rules.grid import each_cell
from game.rules.moves import NOBODY
from game.rules.prizes import prizes_on
from game.rules.view import View
from game.session.table.choices import promising_places
from game.session.table.draft import Draft
from game.session.table.suggestion import Suggestion
from ui.board.forecasts import forecast_picture
from ui.board.plans import plan_picture
from ui.board.scene import Marks
from ui.board.threats import order_picture, threats_picture
from ui.core.html import NOTHING, Html, joined
from ui.words.wording import Wording


def standing_marks(wording: Wording, view: View) -> Marks:
    """The marks that do not depend on a tap."""
    coming = previews.hazard_moves(view)
    swept = 0
    for event in (event for events in coming for event in events if isinstance(event, HazardMoved)):
        swept |= event.after.cells
    contents = wording.cells(view, set(each_cell(swept & wording.grid.board)))
    labels = {
        cell: f"{name}, {contents[cell]}" if cell in contents else name for cell, name in wording.bare_cells.items()
    }
    told = {threat: _outcome_text(wording, view, threat) for threat in previews.threats(view)}
    for threat, words in told.items():
        labels[view.at[threat.seat]] += (
            f", {wording.say('cell.lands', words=words, cell=wording.grid.name(threat.landing))}"
        )
    return Marks(labels, preview=threats_picture(view, wording.climbers, told))


def _outcome_text(wording: Wording, view: View, threat: previews.Threat) -> str:
    rows = wording.grid.row(view.at[threat.seat]) - wording.grid.row(threat.landing)
    if rows <= 0:
        return wording.say("threat.is_moved")
    return wording.say("threat.falls" if threat.is_sure else "threat.may_fall", rows=rows)


def draft_marks(wording: Wording, draft: Draft, standing: Marks, traces: Html = NOTHING) -> Marks:
    view, aimed, (targets, buttons, laying) = draft.view, draft.aimed, draft.choices
    kind = "place" if laying else "target"
    classes = {cell: f"{kind} hinted" if draft.hinted in moves else kind for cell, moves in targets.items()}
    if laying:
        first, prizes = entrance(laying), prizes_on(view)
        places = [moves[0] for cell, moves in targets.items() if moves[0].cell + first == cell]
        for move in promising_places(view, laying, places):
            classes[move.cell + first] += " promising behind-prize" if move.cell + first in prizes else " promising"
    aimable = {move.seat for move in buttons if move.seat != NOBODY}
    can_tap = wording.say(f"cell.{kind}")
    rides = [] if laying else [move for (move, *_) in targets.values() if move.cell in view.cliff.arrows]
    previewed = [aimed] if aimed else [move for move in buttons if move.seat != NOBODY]
    # The labels would be in the way of a card that is being laid, or of the hazards' whole paths.
    paths = _hazard_paths(wording, draft)
    threats = NOTHING if paths or laying or draft.plan else standing.preview
    return Marks(
        {**standing.labels, **{cell: f"{standing.labels[cell]}, {can_tap}" for cell in targets}},
        classes,
        traces,
        paths + _replaced_hazard(draft) + _pictures(wording, [previews.preview(view, move) for move in rides]),
        threats
        + _pictures(wording, [previews.preview(view, move) for move in previewed])
        + plan_marks(view, draft.plan),
        view.cliff.laid(laying, aimed.cell, view.to_act) if laying and aimed else draft.misfit,
        ghost_fits=not draft.misfit,
        fanned=frozenset([seat for seat in aimable if sum(view.at[it] == view.at[seat] for it in aimable) > 1]),
    )


def _hazard_paths(wording: Wording, draft: Draft) -> Html:
    """The hazards' whole paths, which are shown after a tap on any that moves, and while one is being steered."""
    view, tapped = draft.view, draft.remark
    if not (view.question == "steer" or (isinstance(tapped, Piece) and tapped.owner != NOBODY)):
        return NOTHING
    return _pictures(wording, previews.hazard_moves(view)) + order_picture(
        wording.grid, previews.hazards_in_order(view)
    )


def _replaced_hazard(draft: Draft) -> Html:
    view, laying = draft.view, draft.choices.laying
    if not (laying and laying.kind == "hazard" and view.ruleset.mode == "race"):
        return NOTHING
    return forecast_picture(view.cliff.grid, [Removed(old, "cut") for old in view.cliff.marked_by(view.to_act)])


def plan_marks(view: View, plan: Suggestion | None) -> Html:
    return (
        plan_picture(view.cliff.grid, view.at, previews.plan_events(view, plan.rest), plan.done + 1)
        if plan
        else NOTHING
    )


def _pictures(wording: Wording, outcomes: list[Events]) -> Html:
    return joined(*[forecast_picture(wording.grid, events) for events in outcomes])
