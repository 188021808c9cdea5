"""The four levels of bot: random, easy, normal and expert."""

from collections.abc import Callable

from game.bots.evaluation.judge import WON, Judge
from game.bots.evaluation.survey import surveyor_for
from game.bots.evaluation.trained import TrainedJudge
from game.bots.evaluation.worth import is_way_up
from game.bots.search.certainties import options
from game.bots.search.finishing import way_home
from game.bots.search.lookahead import best_plan
from game.bots.search.planner import Plan, must_break_stand_off, plans
from game.rules.legal import legal_moves
from game.rules.moves import DRAW, END, NOBODY, PASS, Move
from game.rules.shuffle import roll
from game.rules.state import CARDS_PER_DRAW
from game.rules.view import View

NORMAL_WIDTH = 2
EXPERT_WIDTH = 5
EFFORT = 1_000  # the most positions for an exact search
EASY_EFFORT = 10
ELBOW_ROOM = 3  # columns between racers
DETOUR = 2  # how many cells from its usual start a bot goes to save one action
LAPSE = 4  # `easy` is careless on one move in this many

Thinker = Callable[[View, int], Move]


def choose(view: View, level: str, seed: int) -> Move:
    """The move that a bot of this level makes. `view` must be that of the seat to act."""
    moves = legal_moves(view)
    if level == "random":
        return moves[roll(_luck(view, seed), len(moves))[0]]
    return decide(view, moves, THINKERS[level], seed)


def decide(view: View, moves: list[Move], thinker: Thinker, seed: int) -> Move:
    """Ask the thinker for a move, except where every level does alike: a forced move, or the starting cell."""
    if len(moves) == 1:
        return moves[0]
    if view.question == "start":
        return _start(view, moves, _luck(view, seed))
    move = thinker(view, _luck(view, seed))
    # An action that would go unused may as well turn up a better card.
    return DRAW if move is END and DRAW in moves and not view.ruleset.ends_with_deck else move


def _luck(view: View, seed: int) -> int:
    """Mix the moment into the seed, so that one seed for a whole game does not make the same choice at every move."""
    return seed * 1_000_003 + view.round * 1_009 + view.to_act * 101 + view.actions * 11 + len(view.hands[view.to_act])


def _start(view: View, moves: list[Move], luck: int) -> Move:
    """Choose a starting cell with a short way up, near the middle.

    A team starts side by side, to share its paths. Racers keep apart, since a neighbour takes the paths that one lays.
    """
    columns, players = view.cliff.grid.columns, len(view.at)
    spacing = min(columns / players, ELBOW_ROOM) if view.ruleset.mode == "race" else 1
    whim = roll(luck, 10)[0] / 10 - 0.45
    if view.to_act:
        wanted = view.at[view.to_act - 1] + spacing + whim
    else:
        wanted = (columns - 1 - (players - 1) * spacing) / 2 + 2 * whim
    distances = surveyor_for(view.ruleset).survey(view.cliff).now
    return min(moves, key=lambda move: abs(move.cell - wanted) + distances.of(move.cell) * DETOUR)


def _easy(view: View, luck: int) -> Move:
    """Follow one line of play, overlook what hazards will do, and now and then take the second or third best move."""
    die, luck = roll(luck, LAPSE)
    has_lapse = die == 0
    if view.question == "interrupt" and has_lapse:
        return PASS
    if view.question == "action":
        view = _without_markers(view)
    judge = Judge(view.ruleset)
    is_alert = view.question == "action" and not has_lapse and not view.is_home(view.turn)
    if is_alert and (moves := way_home(view, judge, EASY_EFFORT)):
        return moves[0]
    found = plans(view, judge, 1)
    thoughts = list(dict.fromkeys(plan.first for plan in found if plan.value >= found[0].value or plan.moves))
    if not has_lapse or found[0].value >= WON / 4 or thoughts[0] is END:
        return thoughts[0]
    return thoughts[:3][roll(luck, len(thoughts[:3]))[0]]


def _without_markers(view: View) -> View:
    calm = view.copy()
    for hazard in view.cliff.hazards:
        calm.cliff = calm.cliff.updating(hazard._replace(owner=NOBODY))
    return View(calm)


def _normal(view: View, luck: int) -> Move:
    return options(view, Judge(view.ruleset), NORMAL_WIDTH, EFFORT)[0].first


def _expert(view: View, luck: int) -> Move:
    if must_break_stand_off(view):
        return _normal(view, luck)
    judge = TrainedJudge(view.ruleset)
    return best_plan(view, _in_no_hurry(view, options(view, judge, EXPERT_WIDTH, EFFORT)), judge, luck).first


def _in_no_hurry(view: View, found: list[Plan]) -> list[Plan]:
    """In co-op, drop the plans that empty the deck, and so start the last round, while the team holds paths."""
    paths = [card for hand in view.hands for card in hand if is_way_up(card) and card.height >= card.width]
    if view.ruleset.mode == "race" or not view.deck or len(paths) < 2 or view.round * 2 > view.ruleset.deck.rounds:
        return found
    return [plan for plan in found if CARDS_PER_DRAW * plan.moves.count(DRAW) < len(view.deck)] or found


THINKERS: dict[str, Thinker] = {"easy": _easy, "normal": _normal, "expert": _expert}
LEVELS = ("random", *THINKERS)
