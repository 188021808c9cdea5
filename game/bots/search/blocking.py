"""Seeing that a rival is about to win, and the exact search for a way to stop them."""

from collections.abc import Iterator

from game.bots.evaluation.judge import Judge
from game.bots.imagining import fingerprint, imagine
from game.bots.roles import role_of
from game.bots.search.finishing import doorsteps
from game.rules.cards import UNKNOWN
from game.rules.cliff import Cliff
from game.rules.climbing import stops_after_step
from game.rules.dry_runs import next_turns_of
from game.rules.grid import Cells, cells_of, each_cell
from game.rules.handholds import holds_from
from game.rules.legal import legal_moves
from game.rules.moves import Move, Seat
from game.rules.state import ACTIONS_PER_TURN, State
from game.rules.turns import turns_to_come


def threats(state: State) -> list[Seat]:
    """The rivals who are about to win."""
    if state.ruleset.mode == "coop" or state.result is not None:
        return []
    return [rival for rival in state.rivals()[: turns_to_come(state)] if about_to_win(state, rival)]


def about_to_win(state: State, rival: Seat) -> bool:
    """Whether the rival can walk to the summit on their next turn, whatever their cards are."""
    cliff, grid = state.cliff, state.cliff.grid
    if not (cliff.paths & grid.summit or state.ruleset.deck.has_handholds):
        return False
    if grid.rows_above(state.at[rival]) > ACTIONS_PER_TURN + len(cliff.arrows):
        return False
    if not cliff.marked:
        return _walks_home(state, rival, ACTIONS_PER_TURN - state.actions_lost(rival))
    return any(
        _walks_home(later, rival, later.actions) if later.result is None else later.has_won(rival)
        for later in next_turns_of(state, rival)
    )


def _walks_home(state: State, seat: Seat, steps: int) -> bool:
    cliff = state.cliff
    reached = 1 << state.at[seat]
    holds = len(state.hands[seat]) if state.ruleset.deck.has_handholds else 0
    for taken in range(steps):
        gripped = _holds_from(cliff, reached) if steps - taken <= holds else 0
        reached |= stops_after_step(cliff, reached) | gripped
    return bool(reached & cliff.grid.summit)


def _holds_from(cliff: Cliff, cells: Cells) -> Cells:
    return cells_of([cell + cliff.grid.offsets[way] for cell in each_cell(cells) for way in holds_from(cliff, cell)])


def way_to_stop(state: State, rivals: list[Seat], judge: Judge, effort: int) -> list[tuple[Move, ...]]:
    """The shortest runs of moves after which none of the rivals is about to win."""
    level: list[tuple[State, tuple[Move, ...]]] = [(state, ())]
    seen: set[object] = set()
    while level and len(seen) < effort:
        stops, deeper = [], []
        for state, moves in level:
            for move in _meddling_moves(state, rivals):
                child = imagine(state, move)
                key = fingerprint(child)
                if child.result is not None or key in seen or len(seen) >= effort:
                    continue
                seen.add(key)
                judge.positions += 1
                if any(about_to_win(child, rival) for rival in rivals):
                    deeper.append((child, (*moves, move)))
                else:
                    stops.append((*moves, move))
        if stops:
            return stops
        level = deeper
    return []


def _meddling_moves(state: State, rivals: list[Seat]) -> Iterator[Move]:
    """The moves that could touch the rivals or their way up, and those that lead to such a move."""
    grid, hand = state.cliff.grid, state.hands[state.turn]
    must_get_near = any(role_of(card).hinders == "from_near" for card in hand)
    must_drop_back = not state.is_behind(state.turn) and any(card.from_behind for card in hand)
    lowest = min(grid.row(state.at[rival]) for rival in rivals)
    above = grid.board >> grid.cell(0, lowest) << grid.cell(0, lowest)
    ahead = state.cliff.paths & above
    overhead = 0  # where a rival would take a handhold
    if state.ruleset.deck.has_handholds:
        for rival in rivals:
            overhead |= above & grid.first_column << grid.column(state.at[rival])
    for move in legal_moves(state):
        card = move.card
        if move.verb == "step" or (move.verb == "play" and role_of(card).worth == "dodge"):
            wanted = must_get_near or must_drop_back or (not state.offered and any(card.cost for card in hand))
        elif move.verb != "play":
            wanted = move.verb == "offer" and card is not UNKNOWN
        elif card.kind == "path":
            near = doorsteps(state, state.turn) if must_get_near else 0
            wanted = bool(card.cells << move.cell & near)
        elif card.cells:
            beside = card.cells << move.cell + 1 | card.cells << move.cell >> 1
            wanted = bool(card.cells << move.cell & overhead or (card.wrecks == "beside" and beside & ahead))
        else:
            wanted = role_of(card).hinders != "never"
        if wanted:
            yield move
