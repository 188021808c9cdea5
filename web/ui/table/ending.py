"""The dock when a game is over."""

from game.rules.events import Ended, Resigned
from game.rules.moves import NOBODY
from game.rules.view import View
from ui.core.buttons import Button, group
from ui.core.html import NOTHING, Html, head, icon, picture, tag
from ui.core.language import sentence
from ui.table.commands import LookBack
from ui.table.mode import Outcome
from ui.table.model import Model
from ui.table.payoff import award_list
from ui.table.scene import Ending, Verdict
from ui.words.events import event_text


def ending(model: Model, outcome: Outcome) -> Ending | Verdict:
    if model.mode.layout != "game":
        return Verdict(outcome.words, outcome.buttons)
    look_back = Button(LookBack(), model.context.say("ending.review"), "quiet", icon("chart"))
    details = (outcome.details or award_list(model.wording, model.session)) + group("row", look_back, *outcome.links)
    return Ending(_result(model, outcome), details, NOTHING, outcome.buttons)


def _result(model: Model, outcome: Outcome) -> Html:
    words = outcome.words
    session, wording, result = model.session, model.wording, model.session.result
    assert result is not None
    if isinstance(result, int):
        emblem = head(wording.climbers[result])
    else:
        emblem = picture("treasure" if result == "won" else "nightfall", "head")
    if _is_won_on_a_tie(session.view()):
        words = f"{wording.say('ending.tie')} {words}"
    match session.events(session.moves_made - 1, NOBODY):
        case [*_, Resigned(), Ended()]:
            gave_up = [sentence(event_text(wording, Resigned(seat))) for seat in session.view().leavers]
            words = " ".join([*gave_up, words])
        case [*_, Ended(_, "nightfall" | "no_cards" as cause)]:
            words = f"{wording.say(f'ending.{cause}')} {words}"
    title = tag("h2", outcome.title or wording.result(result))
    return emblem + tag("div", title, tag("p", outcome.badge, " ", tag("span", words)))


def _is_won_on_a_tie(view: View) -> bool:
    if not isinstance(view.result, int):
        return False
    rows = [view.cliff.grid.row(cell) for seat, cell in enumerate(view.at) if seat not in view.leavers]
    return rows.count(max(rows)) > 1
