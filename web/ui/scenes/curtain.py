"""The curtain, over the hand while the device is passed."""

from html import escape

from game.rules.moves import PASS
from game.session.table.draft import Draft
from ui.commands.table import TakeBlow
from ui.drawing.markup import Button, Html, head, tag
from ui.scenes import Curtain
from ui.text.prompts import blow, prompt
from ui.text.wording import Wording


def curtain_words(wording: Wording, draft: Draft) -> tuple[str, str]:
    """Whom it is for, and why."""
    view, name = draft.view, wording.names[draft.view.to_act]
    if draft.moves:
        return name, prompt(wording, draft) if draft.remark else wording.say(f"curtain.{view.question}")
    reason = blow(wording, view) if view.question == "interrupt" else wording.say("curtain.turn")
    return wording.say("curtain.pass_to", name=name), reason


def curtain(wording: Wording, draft: Draft, may_take_blow: bool, news: Html) -> Curtain:
    say, seat, (heading, reason) = wording.say, draft.view.to_act, curtain_words(wording, draft)
    reveal = "curtain.peek_as" if draft.moves else "curtain.look" if may_take_blow else "curtain.reveal"
    return Curtain(
        f"{head(wording.climbers[seat])}<div>{tag('h2', heading)}{tag('p', reason)}</div>",
        say(reveal, name=wording.names[seat]),
        (Button(TakeBlow(), wording.move(PASS), is_final=True),) * may_take_blow,
        news or escape(say("curtain.peek")),
        is_optional=bool(draft.moves),
    )
