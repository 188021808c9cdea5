"""Plans for a turn: from an exact search where a win can be taken or must be stopped, or else from the planner."""

from game.bots.evaluation.judge import WON, Judge
from game.bots.imagining import imagine_all
from game.bots.search.blocking import threats, way_to_stop
from game.bots.search.finishing import way_home, way_to_lead_at_nightfall
from game.bots.search.planner import Plan, plans
from game.bots.search.team import way_home_for_all
from game.rules.moves import Move
from game.rules.state import State
from game.rules.turns import turns_to_come

MOST_STOPS = 12  # the most ways to stop a win for which the rest of the turn is planned


def options(view: State, judge: Judge, width: int, effort: int) -> list[Plan]:
    """The plans for the seat to act, best first. `effort` is the most positions for each exact search."""
    moves = sure_win(view, judge, effort)
    if moves is not None:
        return [Plan(WON, moves)]
    if view.question == "action" and (rivals := threats(view)):
        stops = way_to_stop(view, rivals, judge, effort) or way_to_stop(view, rivals[:1], judge, effort)
        if stops:
            stops.sort(key=lambda moves: -judge.values(imagine_all(view, moves), view.turn)[1])
            return sorted([_continued(view, moves, judge) for moves in stops[:MOST_STOPS]], key=lambda it: -it.value)
    return plans(view, judge, width)


def sure_win(view: State, judge: Judge, effort: int) -> tuple[Move, ...] | None:
    """Moves that win with no luck; in co-op, failing those, moves that get a climber home on their last chance."""
    is_race = view.ruleset.mode == "race"
    if view.question not in ("action", "stop") or view.to_act != view.turn or (view.agenda and not is_race):
        return None  # In co-op, an agenda means that the traps are moving: the turn's actions are over.
    if not is_race and (moves := way_home_for_all(view, judge, effort)) is not None:
        return moves
    if view.is_home(view.turn):
        return None
    to_come = turns_to_come(view)
    if is_race and not to_come:
        return way_to_lead_at_nightfall(view, judge, effort)
    is_last_out = sum(map(view.is_home, view.turn_order())) == len(view.at) - 1
    return way_home(view, judge, effort) if is_race or is_last_out or to_come < len(view.at) else None


def _continued(view: State, moves: tuple[Move, ...], judge: Judge) -> Plan:
    rest = plans(imagine_all(view, moves), judge, 1)[0]
    return Plan(rest.value, moves + rest.moves)
