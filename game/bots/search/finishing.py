"""The exact search for a win in this turn."""

from collections import deque
from collections.abc import Iterator
from math import ceil

from game.bots.evaluation.judge import Judge
from game.bots.evaluation.worth import spare_cards
from game.bots.imagining import after_unseen, fingerprint
from game.bots.roles import most_rows_from, role_of
from game.rules.cards import UNKNOWN, Card
from game.rules.climbing import ride, steps_open_to
from game.rules.effects import TRICKS
from game.rules.effects.offering import may_offer
from game.rules.grid import Cells, each_cell
from game.rules.handholds import ways_to_grip
from game.rules.laying import places
from game.rules.legal import legal_moves
from game.rules.moves import END, Move, Seat
from game.rules.state import State


def way_home(state: State, judge: Judge, effort: int) -> tuple[Move, ...] | None:
    return _way_to_row(state, state.cliff.grid.rows - 1, judge, effort)


def way_to_lead_at_nightfall(state: State, judge: Judge, effort: int) -> tuple[Move, ...] | None:
    """Moves that win in the race's very last turn. There may be none to make, if the climber leads already (D26)."""
    grid, seat = state.cliff.grid, state.turn
    # A tie goes to the later seat, so a later rival must be passed, and an earlier one only matched.
    rows = [grid.row(cell) for cell in state.at]
    row = max(rows[:seat] + [later + 1 for later in rows[seat + 1 :]])
    if state.question == "action" and grid.row(state.at[seat]) >= row:
        return way_home(state, judge, effort) or ()
    return way_home(state, judge, effort) or _way_to_row(state, row, judge, effort)


def _way_to_row(state: State, row: int, judge: Judge, effort: int) -> tuple[Move, ...] | None:
    """The fewest moves that are sure to take the player so high in this turn. It gives up after `effort` positions."""
    seat = state.turn
    queue: deque[tuple[State, tuple[Move, ...]]] = deque([(state, ())])
    seen: set[object] = set()
    while queue and len(seen) < effort:
        state, moves = queue.popleft()
        if state.question == "action" and not may_reach(state, row):
            continue
        last = moves[-1] if moves else END
        for move in dash_moves(state, last) if state.question == "action" else legal_moves(state):
            child = after_unseen(state, move)
            judge.positions += 1
            if child.cliff.grid.row(child.at[seat]) >= row and child.question != "stop":
                if not _strands_gem(child, seat):
                    return (*moves, move)
                continue
            if child.to_act == child.turn == seat and child.question in ("action", "stop"):
                key = (fingerprint(child), child.question, move if move.card.kind == "path" else None)
                if key not in seen:
                    seen.add(key)
                    queue.append((child, (*moves, move)))
    return None


def _strands_gem(state: State, seat: Seat) -> bool:
    """Whether a gem is left, and nobody is still on the cliff to fetch it."""
    return bool(state.gems_for(seat)) and state.result is not None


def doorsteps(state: State, seat: Seat) -> Cells:
    """The cells that the climber's next step could enter, or be carried on to, if they were walkable."""
    return state.cliff.grid.adjacent[state.at[seat]] | ride_gaps(state, seat)


def ride_gaps(state: State, seat: Seat) -> Cells:
    cliff = state.cliff
    cells = 0
    if cliff.arrows:
        for cell in each_cell(cliff.grid.adjacent[state.at[seat]] & cliff.walkable):
            end = ride(cliff, cell)[0][-1]
            if end in cliff.arrows:
                cells |= 1 << end + cliff.grid.offsets[cliff.arrows[end]]
    return cells & cliff.grid.board


def covering(card: Card, cells: Cells) -> Cells:
    """The corners at which the card would cover one of the cells. A path that trims is only ever begun there."""
    corners = 0
    for offset in card.footprint:
        corners |= cells >> offset
    return corners


def may_reach(state: State, goal: int) -> bool:
    """Whether the climber might reach the goal row in this turn, by an optimistic count.

    Each step gains a row, as does each up arrow, and each row on the way needs a path.
    """
    cliff, hand = state.cliff, state.hands[state.turn]
    grid = cliff.grid
    row = grid.row(state.at[state.turn])
    steps = state.actions + _bananas_between(state, row, goal)
    lifts = len(
        {cell // grid.stride for cell, arrow in cliff.arrows.items() if arrow == "up" and cell >= row * grid.stride}
    )
    bare = tallest = 0
    for above in range(row + 1, goal + 1):
        if not cliff.paths >> above * grid.stride & grid.foot:
            bare += 1
    from_places = 0  # A path's effect works once in a turn, however many such paths there are.
    for card in hand:
        if card.kind == "path":
            if card.effect:
                from_places = max(from_places, most_rows_from(card))
            if card.cost and not card.lifts + card.leg_up:
                tallest = max(tallest, card.height)
            else:
                bare -= card.height
                lifts += card.lifts if card.leg_up else max(card.lifts - card.cost, 0)
                steps += max(card.leg_up - card.cost, 0)
        elif card.effect:
            steps += most_rows_from(card)
    if steps > grid.rows:  # Some card can bring anything, paths included.
        return True
    if state.ruleset.deck.has_handholds:
        bare -= len(hand)
    if bare > 0:
        if not tallest:
            return False
        steps -= ceil(bare / tallest)
    if hand and not state.offered:
        steps += max([from_places, *[most_rows_from(piece.card) for piece in cliff.fixtures if piece.card.effect]])
    return steps > 0 and steps + lifts >= goal - row


def _bananas_between(state: State, row: int, goal: int) -> int:
    if not state.prizes:
        return 0
    grid = state.cliff.grid
    return (state.prizes.banana % (1 << grid.cell(0, goal)) >> grid.cell(0, row)).bit_count()


def helps_dash(card: Card) -> bool:
    return card.kind == "path" or role_of(card).helps_climb


def dash_moves(state: State, last: Move) -> Iterator[Move]:
    """The moves worth trying in a dash. A path is laid only just before the step that needs it, which loses nothing."""
    seat, deck, cliff = state.turn, state.ruleset.deck, state.cliff
    if state.actions:
        yield from deck.steps[steps_open_to(state, seat)]
    gaps = doorsteps(state, seat)
    has_just_laid = last.verb == "play" and last.card.kind == "path" and not last.card.leg_up
    if has_just_laid:  # A second path in a row is only of use if it lengthens a ride.
        gaps = ride_gaps(state, seat)
    if not has_just_laid and (ways := ways_to_grip(state)):
        spare = spare_cards(state.hands[seat], state.ruleset.mode)
        useless = [card for card in spare if not helps_dash(card)]
        yield from (deck.grips[way][card] for way in ways for card in useless[:1] or spare)
    can_offer = may_offer(state)
    for card in dict.fromkeys(state.hands[seat]):
        if can_offer and card is not UNKNOWN and not has_just_laid:
            yield Move("offer", card)
        if not state.may_play(card) or (has_just_laid and card.kind != "path" and role_of(card).worth != "dodge"):
            continue
        if card.kind == "path":
            yield from deck.plays[card][places(state, card) & covering(card, gaps)]
        elif card.kind == "hazard":
            corners = places(state, card)
            wanted = 0
            if state.ruleset.mode == "race" and cliff.marked_by(seat):  # A new hazard takes the old one off (D12).
                wanted = corners & -corners | 1 << corners.bit_length() >> 1
            if card.wrecks == "beside":
                ahead = cliff.grid.around(gaps) | gaps
                for piece in cliff.fixtures:
                    if piece.cells & ahead:
                        wanted |= covering(card, piece.cells << 1 | piece.cells >> 1)
            yield from deck.plays[card][corners & wanted]
        elif role_of(card).helps_climb:
            yield from TRICKS[card.effect].uses(state, card)
