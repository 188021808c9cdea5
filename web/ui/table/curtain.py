"""The curtain, which covers the hand while everybody may look at the screen."""

from html import escape

from game.rules.moves import NOBODY, PASS, Seat
from game.rules.notation import write_move
from ui.commands.table import AskWhoIsHere, PressMove, Reveal
from ui.drawing.markup import Button, Html, Slider, head, tag
from ui.scenes import Curtain
from ui.scenes.surroundings import hand_slider
from ui.table.model import Model
from ui.text.prompts import blow, prompt
from ui.text.wording import Wording


def curtain_words(model: Model) -> tuple[str, str]:
    """Whom the curtain waits for, and why."""
    wording, session, draft = model.wording, model.session, model.draft
    say, view, name = wording.say, draft.view, wording.names[session.to_act]
    if view.question == "interrupt":
        return say("curtain.hit_or_defend", name=name), blow(wording, view)
    if draft.moves:
        return name, prompt(wording, draft) if draft.remark else say(f"curtain.{view.question}")
    has_kept_device = session.curtain.last_holder == session.to_act
    return say("curtain.go_on" if has_kept_device else "curtain.pass_to", name=name), say("curtain.turn")


def question_curtain(model: Model, news: Html) -> Curtain:
    """A victim is asked in the same way whatever they hold, so being asked tells the others nothing."""
    wording, draft, seat = model.wording, model.draft, model.session.to_act
    say, heading = wording.say, _heading(wording, seat, *curtain_words(model))
    if draft.view.question == "interrupt":
        how = say("curtain.how_to_defend", name=wording.names[seat])
        defend = Slider(Reveal(seat), say("curtain.defend"), how, wording.climbers[seat])
        return Curtain(
            heading, defend, (Button(PressMove(write_move(PASS, wording.grid)), wording.move(PASS, draft.view)),)
        )
    # A cell can be chosen with the hand covered, so the slider is then only on offer.
    slider = hand_slider(wording, seat, "quiet" if draft.moves else "main")
    return Curtain(heading, slider, note=news or escape(say("curtain.peek")))


def sending_curtain(model: Model, words: str, buttons: tuple[Button, ...]) -> Curtain:
    """The next move is that of somebody who is away. Of several people here, each taps their name to see their hand."""
    wording, session = model.wording, model.session
    slider = hand_slider(wording, session.seats.people[0], "quiet") if len(session.seats.people) == 1 else None
    return Curtain(_heading(wording, session.to_act, "", words), slider, buttons)


def strangers_curtain(model: Model) -> Curtain:
    """A link has been opened on a device that has no seat in its game yet."""
    wording, seat = model.wording, (model.session.seats.here or (0,))[0]
    say, name = wording.say, wording.names[seat]
    heading = _heading(wording, seat, say("apart.link_for", name=name), say("apart.only_for", name=name))
    slider = hand_slider(wording, seat, "main")
    return Curtain(heading, slider, (Button(AskWhoIsHere(), say("apart.not_me", name=name)),))


def closed_curtain(wording: Wording, seat: Seat, words: str, news: Html = "") -> Curtain:
    """There is only something to watch."""
    return Curtain(_heading(wording, seat, "", words) if words else "", note=news)


def _heading(wording: Wording, seat: Seat, title: str, words: str) -> Html:
    emblem = head(wording.climbers[seat]) if seat != NOBODY else ""
    return f"{emblem}<div>{tag('h2', title) if title else ''}{tag('p', words)}</div>"
