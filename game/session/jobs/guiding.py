"""The hint in a daily climb or the expedition: the next moves of a whole game that is known to reach its goal."""

from typing import Literal

from game.rules.goal import may_reach_goal
from game.rules.notation import write_move
from game.session.jobs.proving import Prover
from game.session.jobs.replaying import replayed
from game.session.jobs.suggesting import explain, suggest
from game.session.modes.expedition import LEARNER
from game.session.table.suggestion import Written

WIDTHS = (2, 8, 24)  # of the searches that are tried in turn
RACE_WIDTHS = (2, 6, 16)  # There each turn that is tried costs one of the rival's too.
DAILY_WIDTHS = (2, 6)  # Its games are longer.
_last_proof: dict[str, tuple[str, ...]] = {}  # by the game's id, so that one hint never undoes another


def guide(record_json: str, known: list[str]) -> Written | Literal["no_way", "not_found"]:
    """`known` is the rest of a winning line, if the game has kept to one.

    Where no win is found, a bot advises in a race, and in a daily climb, which cannot be begun again for its stars.
    """
    record, states = replayed(record_json)
    state, proof, made = states[-1], _last_proof.get(record.id, ()), len(record.moves)
    if line := known or (list(proof[made:]) if proof[:made] == record.moves else []):
        return explain(record_json, line)
    if not may_reach_goal(state, LEARNER):
        return "no_way"
    is_race = state.ruleset.mode == "race"
    widths: tuple[int, ...] = RACE_WIDTHS if is_race else WIDTHS
    if not record.climb:
        widths = DAILY_WIDTHS
    for width in widths:
        if found := next(Prover(record.table, LEARNER).wins(state, width), None):
            line = [write_move(move, state.cliff.grid) for move in found.moves]
            _last_proof.clear()
            _last_proof[record.id] = (*record.moves, *line)
            return explain(record_json, line)
    return suggest(record_json, "expert") if is_race or not record.climb else "not_found"
