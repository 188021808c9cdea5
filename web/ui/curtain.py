"""The curtain, over the hand while the device is passed."""

from game.rules.moves import PASS
from game.table.sitting import Sitting
from ui import dom, prompts
from ui.markup import button, head, tag, tool
from ui.narrator import Narrator


def show_curtain(sitting: Sitting, narrator: Narrator) -> str:
    """Returns its words."""
    say, view = narrator.say, sitting.view()
    name = narrator.names[view.to_act]
    heading = say("curtain.pass_to", name=name)
    if view.question == "interrupt":
        reason = prompts.blow(narrator, view)
    else:
        reason = say(f"curtain.{view.question}" if view.question in ("start", "stop") else "curtain.turn")
    dom.fill(
        "curtain-words", f"{head(narrator.climbers[view.to_act])}<div>{tag('h2', heading)}{tag('p', reason)}</div>"
    )
    dom.fill("reveal", tag("span", say("curtain.look" if sitting.may_take_blow else "curtain.reveal", name=name)))
    dom.fill("take-blow", button("take-blow", narrator.move(PASS)) if sitting.may_take_blow else "")
    others = "".join(
        tool("peek", say("curtain.peek_as", name=narrator.names[seat]), head(narrator.climbers[seat]), seat)
        for seat in sitting.people
        if seat != view.to_act
    )
    dom.fill("peek", tag("small", say("curtain.peek")) + others if others else "")
    return f"{heading}. {reason}"
