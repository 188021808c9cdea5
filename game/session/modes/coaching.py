"""What the coach of the expedition has to say. It speaks only when something is new, or has gone wrong."""

from collections.abc import Callable

from game.rules.events import Drew, Fell, Handled, TurnBegan, Went
from game.rules.goal import may_reach_goal
from game.rules.legal import legal_moves
from game.rules.previews import threats
from game.rules.state import State
from game.rules.view import View
from game.session.modes.expedition import LEARNER
from game.session.modes.goals import Ascent
from game.session.table.placing import good_places

_DEEDS = {"offer": "offered", "grip": "gripped"}


def tip(ascent: Ascent) -> str:
    """The name of a tip under `coach` in the catalogues, or nothing. The ascent's state is the learner's view."""
    state = ascent.state
    if state.result is not None or state.to_act != LEARNER:
        return ""
    if not may_reach_goal(state, LEARNER):
        return "stuck"
    for name in ascent.climb.teaches.split():
        is_due = MOMENTS[name](ascent) if name in MOMENTS else _is_new_card(ascent, name)
        if is_due:
            return name
    return "fell" if _has_just_fallen(ascent) else ""


def _is_new_card(ascent: Ascent, id: str) -> bool:
    """Whether the learner has yet to play this card, and it would be of use now."""
    view, card = View(ascent.state), ascent.state.ruleset.deck.cards[id]
    uses = [move for move in legal_moves(view) if move.card is card and move.verb == "play"]
    return not ascent.has_played(id) and bool(good_places(view, card, uses) if card.cells else uses)


def _can_first(verb: str) -> Callable[[Ascent], bool]:
    def is_due(ascent: Ascent) -> bool:
        has_done = any(isinstance(it, Handled) and (it.seat, it.how) == (LEARNER, _DEEDS[verb]) for it in ascent.events)
        is_of_use = verb == "offer" or not _holds_path(ascent.state)
        return not has_done and is_of_use and any(move.verb == verb for move in legal_moves(ascent.state))

    return is_due


def _must_first_draw(ascent: Ascent) -> bool:
    has_drawn = any(isinstance(it, Drew) and it.seat == LEARNER for it in ascent.events)
    return (
        not has_drawn and not _holds_path(ascent.state) and any(it.verb == "draw" for it in legal_moves(ascent.state))
    )


def _is_threatened(ascent: Ascent) -> bool:
    return ascent.state.question == "action" and any(it.seat == LEARNER for it in threats(ascent.state))


def _has_just_fallen(ascent: Ascent) -> bool:
    """Whether the learner has fallen since their last move, and the turn that follows has only begun."""
    own = [it for it in ascent.events if isinstance(it, Fell | Went) and it.seat == LEARNER]
    return bool(own) and isinstance(own[-1], Fell) and isinstance(ascent.events[-1], TurnBegan | Fell)


def _holds_path(state: State) -> bool:
    return any(card.kind == "path" for card in state.hands[LEARNER])


# A climb teaches a card by its id, and anything else by one of these names.
MOMENTS: dict[str, Callable[[Ascent], bool]] = {
    "offer": _can_first("offer"),
    "grip": _can_first("grip"),
    "draw": _must_first_draw,
    "threat": _is_threatened,
    "defend": lambda ascent: ascent.state.question == "interrupt",
    **dict.fromkeys(
        ("chain", "traps", "friend", "water", "gems", "wind", "whirl", "fire"),
        lambda ascent: ascent.state.round == 1 and ascent.state.actions == 2,
    ),
}
