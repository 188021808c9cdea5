"""What is marked on the cliff: what can be tapped, what is coming, and what the move in the making would do."""

from game.rules import previews
from game.rules.cliff import Piece
from game.rules.events import Events, Removed
from game.rules.grid import each_cell
from game.rules.moves import NOBODY, Move
from game.rules.prizes import prizes_on
from game.rules.view import View
from game.session.table.draft import Draft
from game.session.table.suggestion import Suggestion
from ui.board.forecasts import corner_paw, forecast_picture, handhold_picture, tick
from ui.board.plans import plan_picture
from ui.board.scene import Marks
from ui.board.threats import badges, order_picture, tint
from ui.core.html import NOTHING, Html, joined
from ui.core.html import classes as css_classes
from ui.words.wording import Wording


def standing_marks(wording: Wording, view: View, threats: list[previews.Threat]) -> Marks:
    """The marks that do not depend on a tap."""
    sure, maybe = previews.cells_in_danger(view)
    contents = wording.cells(view, set(each_cell((sure | maybe) & wording.grid.board)))
    labels = {
        cell: f"{name}, {contents[cell]}" if cell in contents else name for cell, name in wording.bare_cells.items()
    }
    for threat in threats:
        words, landing = _outcome_text(wording, view, threat), wording.grid.name(threat.landing)
        labels[view.at[threat.seat]] += f", {wording.say('cell.lands', words=words, cell=landing)}"
    return Marks(labels, tint=tint(wording.grid, sure, maybe), badges=badges(wording.grid, view.at, threats))


def _outcome_text(wording: Wording, view: View, threat: previews.Threat) -> str:
    rows = wording.grid.row(view.at[threat.seat]) - wording.grid.row(threat.landing)
    if rows <= 0:
        return wording.say("threat.is_moved")
    return wording.say("threat.falls" if threat.is_sure else "threat.may_fall", rows=rows)


def draft_marks(wording: Wording, draft: Draft, standing: Marks, traces: Html = NOTHING) -> Marks:
    view, laying = draft.view, draft.choices.laying
    targets = {cell: moves for cell, moves in draft.choices.cells.items() if moves[0] not in draft.wasted}
    kind = "place" if laying else "target"
    classes = {
        cell: css_classes(kind, step=moves[0].verb in ("start", "step"), hinted=draft.hinted in moves)
        for cell, moves in targets.items()
    }
    prizes = prizes_on(view)
    for cell in draft.dots:
        classes[cell] += " promising behind-prize" if cell in prizes else " promising"
    aimed_at_seats = [move for move in draft.choices.buttons if move.seat != NOBODY]
    aimable = {move.seat for move in aimed_at_seats}
    rides = [] if laying else [move for (move, *_) in targets.values() if move.cell in view.cliff.arrows]
    previewed = [draft.aimed] if draft.aimed else aimed_at_seats
    handholds = [handhold_picture(wording.grid, cell) for cell, moves in targets.items() if moves[0].verb == "grip"]
    taken = [cell for cell, (move, *_) in targets.items() if not laying and move.cell == cell and cell in view.at]
    ghost = draft.ghost
    can_tap = wording.say(f"cell.{kind}")
    return standing._replace(
        labels={**standing.labels, **{cell: f"{standing.labels[cell]}, {can_tap}" for cell in targets}},
        classes=classes,
        traces=traces,
        forecast=joined(
            _hazard_paths(wording, draft), _replaced_hazard(wording, draft), _previews(wording, view, rides), *handholds
        ),
        preview=_previews(wording, view, previewed)
        + plan_marks(view, draft.plan)
        + (tick(wording.grid, ghost) if ghost else "")
        + joined(*[corner_paw(wording.grid, cell) for cell in taken]),
        ghost=ghost or draft.misfit,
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


def _replaced_hazard(wording: Wording, draft: Draft) -> Html:
    view, laying = draft.view, draft.choices.laying
    if not (laying and laying.kind == "hazard" and view.ruleset.mode == "race"):
        return NOTHING
    return _pictures(wording, [[Removed(old, "cut") for old in view.cliff.marked_by(view.to_act)]])


def plan_marks(view: View, plan: Suggestion | None) -> Html:
    return (
        plan_picture(view.cliff.grid, view.at, previews.plan_events(view, plan.rest), plan.done + 1)
        if plan
        else NOTHING
    )


def _previews(wording: Wording, view: View, moves: list[Move]) -> Html:
    return _pictures(wording, [previews.preview(view, move) for move in moves])


def _pictures(wording: Wording, outcomes: list[Events]) -> Html:
    return joined(*[forecast_picture(wording.grid, events, wording.climbers) for events in outcomes])
