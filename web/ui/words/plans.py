"""A plan in words."""

from game.rules.notation import read_move
from game.rules.view import View
from game.session.table.suggestion import Suggestion
from ui.words.wording import Wording


def gains_text(wording: Wording, plan: Suggestion, key: str = "plan.gains") -> str:
    """One sentence on what the whole plan gains."""
    say = wording.say
    clauses = [say(f"gain.{it.reason.name}", name=wording.names[it.seat], count=it.rows) for it in plan.gains]
    return say(key, gains=say("plan.and", first=clauses[0], second=clauses[1]) if len(clauses) > 1 else clauses[0])


def plan_text(wording: Wording, view: View, plan: Suggestion) -> str:
    """The next step, and what the plan gains."""
    next_move = read_move(plan.rest[0], view)
    move = wording.move(next_move, view)
    if next_move.verb == "grip":
        move = wording.say("plan.grip", move=move, card=wording.card(next_move.card))
    step = wording.say("plan.step" if len(plan.moves) > 1 else "plan.only_step", number=plan.done + 1, move=move)
    return f"{step} {gains_text(wording, plan)}"
