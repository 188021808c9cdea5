"""The dock when a game is over."""

from game.rules.events import Ended, Resigned
from game.rules.moves import NOBODY
from ui.commands.review import ShowReview
from ui.commands.table import SendTurn, ShowPicture
from ui.drawing.markup import Button, Html, group, head, tag
from ui.drawing.units import icon, picture
from ui.scenes import Ending, Verdict
from ui.scenes.payoff import award_list
from ui.table.mode import Outcome
from ui.table.model import Model
from ui.text.events import event_text
from ui.text.language import sentence


def ending(model: Model) -> Ending | Verdict:
    say, outcome = model.context.say, model.outcome
    if model.mode.layout != "game":
        return Verdict(outcome.words, outcome.buttons)
    links = [Button(ShowReview(), say("ending.review"), "quiet", icon("chart")), *outcome.links]
    if not (outcome.shared or outcome.details):
        links.append(Button(ShowPicture(), say("ending.picture"), "quiet", icon("send")))
    words, buttons = outcome.words, outcome.buttons
    if model.post.has_sent(model.session):
        links.append(Button(SendTurn(), say("apart.send_result"), "quiet", icon("send")))
    elif model.session.is_apart:
        *others, main = buttons
        links.append(main._replace(css_class="quiet"))
        buttons = (*others, Button(SendTurn(), say("apart.send_result"), "main", icon("send")))
        words = f"{say('apart.result_to_send')} {words}"
    return Ending(
        _result(model, outcome._replace(words=words)),
        (outcome.details or award_list(model.wording, model.session)) + group("row", *links),
        "",
        buttons,
    )


def _result(model: Model, outcome: Outcome) -> Html:
    words = outcome.words
    session, wording, result = model.session, model.wording, model.session.result
    assert result is not None
    if isinstance(result, int):
        emblem = head(wording.climbers[result])
    else:
        emblem = picture("treasure" if result == "won" else "nightfall", "head")
    match session.events(session.moves_made - 1, NOBODY):
        case [*_, Resigned(), Ended()]:
            gave_up = [sentence(event_text(wording, Resigned(seat))) for seat in session.view().leavers]
            words = " ".join([*gave_up, words])
        case [*_, Ended(_, "nightfall" | "no_cards" as cause)]:
            words = f"{wording.say(f'ending.{cause}')} {words}"
    title = tag("h2", outcome.title or wording.result(result))
    return f"{emblem}<div>{title}<p>{outcome.badge} {tag('span', words)}</p></div>"
