"""What the coach of the expedition has to say. It speaks only when something is new, or has gone wrong."""

from collections.abc import Callable

from game.rules.climbing import ride
from game.rules.events import Drew, Fell, TurnBegan, Went
from game.rules.grid import cells_of, each_cell
from game.rules.legal import legal_moves
from game.rules.previews import threats
from game.rules.state import State
from game.session.modes.expedition import LEARNER
from game.session.modes.goals import Ascent

TOOLS = ("backpack", "machete")  # They can open a way without a path in hand.


def tip(ascent: Ascent) -> str:
    """The name of a tip under `coach` in the catalogues, or nothing. The ascent's state is the learner's view."""
    state = ascent.state
    if state.result is not None or state.to_act != LEARNER:
        return ""
    if _is_stuck(state):
        return "stuck"
    for name in ascent.climb.teaches.split():
        is_due = MOMENTS[name](ascent) if name in MOMENTS else _is_new_card(ascent, name)
        if is_due:
            return name
    return "fell" if _has_just_fallen(ascent) else ""


def _is_new_card(ascent: Ascent, id: str) -> bool:
    return not ascent.has_played(id) and any(move.card.id == id for move in legal_moves(ascent.state))


def _can_first_step_up(ascent: Ascent) -> bool:
    state = ascent.state
    above = state.at[LEARNER] + state.cliff.grid.stride
    has_stepped = any(isinstance(it, Went) and it.how == "step" and it.seat == LEARNER for it in ascent.events)
    return not has_stepped and any(move.verb == "step" and move.cell == above for move in legal_moves(state))


def _must_first_draw(ascent: Ascent) -> bool:
    has_drawn = any(isinstance(it, Drew) and it.seat == LEARNER for it in ascent.events)
    return (
        not has_drawn and not _holds_path(ascent.state) and any(it.verb == "draw" for it in legal_moves(ascent.state))
    )


def _is_first_turn_spent(ascent: Ascent) -> bool:
    return (ascent.state.round, ascent.state.question, ascent.state.actions) == (1, "action", 0)


def _is_threatened(ascent: Ascent) -> bool:
    return ascent.state.question == "action" and any(it.seat == LEARNER for it in threats(ascent.state))


def _has_just_fallen(ascent: Ascent) -> bool:
    """Whether the learner has fallen since their last move, and the turn that follows has only begun."""
    own = [it for it in ascent.events if isinstance(it, Fell | Went) and it.seat == LEARNER]
    return bool(own) and isinstance(own[-1], Fell) and isinstance(ascent.events[-1], TurnBegan | Fell)


def _holds_path(state: State) -> bool:
    return any(card.kind == "path" for card in state.hands[LEARNER])


def _is_stuck(state: State) -> bool:
    """Whether there is nothing left to build with, and no path leads to the summit. It is never said wrongly."""
    may_help = [card for hand in state.hands for card in hand if card.kind == "path" or card.effect in TOOLS]
    if may_help or state.deck or state.ruleset.mode == "race":
        return False
    cliff = state.cliff
    if cliff.hazards or state.traps or state.trap_discard:  # A fall may yet lead somewhere, or a hazard uncover a path.
        return not cliff.paths & cliff.grid.summit
    reached = [state.at[LEARNER]]
    for cell in reached:
        for neighbour in each_cell(cliff.grid.adjacent[cell] & cliff.walkable):
            route, ring = ride(cliff, neighbour)
            reached += [stop for stop in ring or route[-1:] if stop not in reached]
    return not cells_of(reached) & cliff.grid.summit


# A climb teaches a card by its id, and anything else by one of these names.
MOMENTS: dict[str, Callable[[Ascent], bool]] = {
    "step": _can_first_step_up,
    "end": _is_first_turn_spent,
    "draw": _must_first_draw,
    "threat": _is_threatened,
    "get_off": lambda ascent: ascent.state.question == "stop",
    "defend": lambda ascent: ascent.state.question == "interrupt",
    **dict.fromkeys(
        ("traps", "friend", "water", "gems", "wind", "fire"),
        lambda ascent: ascent.state.round == 1 and ascent.state.actions == 2,
    ),
}
