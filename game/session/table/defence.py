"""Which answers to a blow are of any use, and which of them a standing choice gives."""

from game.rules.blows import pending_blow, victims
from game.rules.climbing import landing, ride
from game.rules.grid import NOWHERE
from game.rules.legal import legal_moves
from game.rules.moves import PASS, Move, StandingChoice
from game.rules.previews import after_blow, is_foreseeable_blow
from game.rules.state import State


def standing_answers(state: State, choice: StandingChoice) -> list[Move]:
    """What the standing choice answers. That is one move, unless a Dodge has several squares: then the best is first.

    A Dodge that stays about as high comes before a card that blocks, which can stop more kinds of attack.
    """
    moves = legal_moves(state)
    if choice == "keeps-cards" or moves == [PASS] or not does_harm(state):
        return [PASS]
    wasted = wasted_dodges(state, moves)
    ends = {move: _row_after(state, move) for move in moves if move.cell != NOWHERE and move not in wasted}
    dodges = sorted(ends, key=lambda move: -ends[move])
    safe = [move for move in dodges if ends[move] >= state.cliff.grid.row(state.at[state.to_act]) - 1]
    blocks = [move for move in moves if move != PASS and move.cell == NOWHERE]
    return safe or blocks[:1] or dodges or [PASS]


def wasted_dodges(view: State, moves: list[Move]) -> list[Move]:
    """The Dodges after which the climber would end no higher than by taking the hit."""
    dodges = [move for move in moves if move.cell != NOWHERE] if view.question == "interrupt" else []
    if not dodges:
        return []
    if_hit = _row_after(view, PASS)
    return [move for move in dodges if _row_after(view, move) <= if_hit]


def _row_after(view: State, answer: Move) -> int:
    return view.cliff.grid.row(after_blow(view, answer, []).at[view.to_act])


def does_harm(state: State) -> bool:
    """Whether the blow is worth a card. It is not, if each of its victims would be carried back, or higher."""
    if not is_foreseeable_blow(state):
        return True
    later, row = after_blow(state, PASS, []), state.cliff.grid.row
    if later.troubled != state.troubled:
        return True
    ends = [(state.at[seat], later.at[seat]) for seat in victims(state, pending_blow(state))]
    return any(end != start and row(end) <= row(start) for start, end in ends)


def is_bounce(view: State, move: Move) -> bool:
    """Whether the move is a trip from which its victim would be carried back, or higher."""
    if move.verb != "play" or move.card.effect != "slip":
        return False
    cliff, cell = view.cliff, view.at[move.seat]
    return cliff.grid.row(ride(cliff, landing(cliff, cell))[0][-1]) >= cliff.grid.row(cell)
