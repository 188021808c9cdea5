import json

import pytest

from game import GameError
from game.api import report
from tests.games import FIXTURES, state_of

CASES = [json.loads(line) for line in (FIXTURES / "cases.jsonl").read_text(encoding="utf-8").splitlines()]
UNORDERED = {"board", "legal", "discard", "trap_discard"}


@pytest.mark.parametrize("case", CASES, ids=[case["name"] for case in CASES])
def test_worked_case(case):
    if case["expect"].get("illegal"):
        with pytest.raises(GameError) as refused:
            state_of(case["position"], *case["moves"])
        assert refused.value.move_number == (len(case["moves"]) or None)
        return
    found = report(state_of(case["position"], *case["moves"]))
    found |= {key: [player[key] for player in found["players"]] for key in ("at", "troubled")}
    found["hands"] = [sorted(player["hand"]) for player in found["players"]]
    for key, expected in case["expect"].items():
        assert (sorted(found[key]) == sorted(expected)) if key in UNORDERED else (found[key] == expected), key
