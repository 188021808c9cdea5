"""Planning a whole turn: a beam search over the candidate actions."""

from operator import itemgetter
from typing import NamedTuple

from game.bots.evaluation.judge import WON, Judge
from game.bots.evaluation.worth import is_way_up
from game.bots.imagining import fingerprint, imagine, imagine_all
from game.bots.search.blocking import threats
from game.bots.search.candidates import candidates
from game.bots.search.finishing import way_home
from game.rules.cards import Card
from game.rules.legal import legal_moves
from game.rules.moves import DRAW, END, Move, Seat
from game.rules.piles import can_draw
from game.rules.state import CARDS_PER_DRAW, HAND_LIMIT, State
from game.rules.turns import result_at_nightfall

MOST_MOVES = 7  # in one plan; a longer turn is planned again as it goes
NARROW = 2  # the widest search that cuts corners
DOOMED = 0.02  # the share of a chance that is left when a rival can simply walk to the summit
LONGEST_STAND_OFF = 24  # A race that lasts past this round is taken for a stand-off.
GLANCE = 150  # the most positions to search for a win after an answer
WASTE = 1e-6  # a tiny cost for each move, so that the shortest of equal plans is chosen


class Plan(NamedTuple):
    value: float
    moves: tuple[Move, ...]  # in an action phase, `end` comes after them

    @property
    def first(self) -> Move:
        return self.moves[0] if self.moves else END


class _Node(NamedTuple):
    hope: float
    state: State
    moves: tuple[Move, ...]


def plans(state: State, judge: Judge, width: int) -> list[Plan]:
    """The ways to answer the question, best first. `width` is how many are followed up after each move."""
    found = _turns(state, judge, width) if state.question == "action" else _answers(state, judge)
    found.sort(key=itemgetter(0), reverse=True)
    return found


def with_spare_draws(state: State, plan: Plan) -> Plan:
    """The plan with a draw added, if an action would go unused and may as well turn up a better card.

    The draw comes first, to be of use in this turn. If the plan makes an offering, it comes last.
    """
    if state.question != "action" or state.ruleset.ends_with_deck or not can_draw(state):
        return plan
    end = imagine_all(state, plan.moves)
    if end.result is not None or not end.actions or len(end.hands[state.turn]) >= HAND_LIMIT or not can_draw(end):
        return plan
    has_own_action = all(move.verb != "offer" for move in plan.moves)
    return plan._replace(moves=(DRAW, *plan.moves) if has_own_action else (*plan.moves, DRAW))


def in_no_hurry(state: State, found: list[Plan]) -> list[Plan]:
    """In co-op, drop the plans that empty the deck, and so start the last round, while the team holds paths."""
    paths = [card for hand in state.hands for card in hand if is_way_up(card) and card.height >= card.width]
    if state.ruleset.mode == "race" or not state.deck or len(paths) < 2 or state.round * 2 > state.ruleset.deck.rounds:
        return found
    return [plan for plan in found if CARDS_PER_DRAW * plan.moves.count(DRAW) < len(state.deck)] or found


def must_break_stand_off(state: State) -> bool:
    """Whether the player should build in a stalled race, though a rival may use the path to overtake.

    Where whoever builds is overtaken, nobody would build. But a player who stands to lose at nightfall risks nothing.
    """
    is_late = state.ruleset.mode == "race" and state.round > LONGEST_STAND_OFF
    return is_late and result_at_nightfall(state) != state.turn


def _answers(state: State, judge: Judge) -> list[Plan]:
    found = []
    for move in legal_moves(state):
        child = imagine(state, move)
        is_racing_on = child.ruleset.mode == "race" and child.result is None and child.turn == state.to_act
        if is_racing_on and way_home(child, judge, GLANCE):  # A hazard is steered or dodged before the actions.
            found.append(Plan(WON / 2, (move,)))
        else:
            found.append(Plan(_verdict(child, state.to_act, judge, DOOMED, child.actions)[0], (move,)))
    return found


def _verdict(state: State, seat: Seat, judge: Judge, doomed: float, actions: int = 0) -> tuple[float, float]:
    """The judge's values, corrected where the race is as good as lost."""
    value, hope = judge.values(state, seat, actions)
    if seat == state.turn and threats(state):
        return value * doomed, hope * doomed
    return value, hope


def _turns(state: State, judge: Judge, width: int) -> list[Plan]:
    seat, doomed = state.turn, 1.0 if must_break_stand_off(state) else DOOMED
    best = _verdict(state, seat, judge, doomed)[0]
    found = [Plan(best, ())]
    beam = [_Node(0.0, state, ())]
    seen: set[object] = set()
    rejected: set[Move] = set()
    for length in range(1, MOST_MOVES + 1):
        grown: list[_Node] = []
        for _, state, moves in beam:
            children = []
            for move in candidates(state, judge.survey(state).now):
                if move in rejected:
                    continue
                child = imagine(state, move)
                key = fingerprint(child)
                if key in seen:
                    continue
                seen.add(key)
                value, hope = _verdict(child, seat, judge, doomed)
                value -= abs(value) * length * WASTE
                best = max(best, value)
                found.append(Plan(value, (*moves, move)))
                if child.result is None:
                    children.append(_Node(hope, child, (*moves, move)))
            grown += _best_of_each_hindrance(children, rejected)
        grown.sort(key=itemgetter(0), reverse=True)
        # With no action left, only free cards remain: they are followed up only while they bring a gain.
        beam = [node for node in grown[:width] if node.state.actions or node.hope >= best or width > NARROW]
        if not beam:
            break
    return found


def _best_of_each_hindrance(children: list[_Node], rejected: set[Move]) -> list[_Node]:
    """The nodes, with only the best place kept for each card that is laid to hinder a rival.

    That place hardly depends on the rest of the turn, so the moves for the others are added to `rejected`.
    """
    kept = []
    laid: set[Card] = set()
    for node in sorted(children, key=itemgetter(0), reverse=True):
        move = node.moves[-1]
        if move.verb == "play" and move.card.cells and not is_way_up(move.card):
            if move.card in laid:
                rejected.add(move)
                continue
            laid.add(move.card)
        kept.append(node)
    return kept
