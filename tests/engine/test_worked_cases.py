import json

import pytest

from game import IllegalMove
from game.api import report
from game.rules.refusals import Refusal
from tests.games import FIXTURES, state_of

CASES = [json.loads(line) for line in (FIXTURES / "cases.jsonl").read_text(encoding="utf-8").splitlines()]
UNORDERED = {"board", "legal", "discard", "trap_discard"}
REFUSALS = {
    "R4 there is no third action": Refusal.NO_ACTIONS,
    "R8 not on the foot": Refusal.ON_FOOT,
    "R8 not over a card": Refusal.COVERS_CARD,
    "D8 not past the summit": Refusal.OFF_BOARD,
    "D2 the summit needs a path": Refusal.NOT_WALKABLE,
    "R12 but not a card with a climber on it": Refusal.WRECKS_CLIMBER,
    "a position keeps a used offering": Refusal.ALREADY_OFFERED,
}


@pytest.mark.parametrize("case", CASES, ids=[case["name"] for case in CASES])
def test_worked_case(case):
    if case["expect"].get("illegal"):
        with pytest.raises(IllegalMove) as refused:
            state_of(case["position"], *case["moves"])
        assert refused.value.move_number == len(case["moves"])
        assert refused.value.cause == REFUSALS[case["name"]]
        return
    found = report(state_of(case["position"], *case["moves"]))
    found |= {key: [player[key] for player in found["players"]] for key in ("at", "troubled")}
    found["hands"] = [sorted(player["hand"]) for player in found["players"]]
    for key, expected in case["expect"].items():
        assert (sorted(found[key]) == sorted(expected)) if key in UNORDERED else (found[key] == expected), key
