"""What the dock says and offers in a game that is played apart."""

from game.session.table.sources import Link
from ui.core.buttons import Button
from ui.core.html import NOTHING, icon
from ui.core.routes import ShowLinkForm
from ui.features.apart.commands import AskWhoIsHere, SendTurn, SwitchDefence
from ui.features.apart.words import link_standing
from ui.table.commands import NextCliff
from ui.table.curtain import curtain_heading
from ui.table.ending import ending
from ui.table.mode import Outcome
from ui.table.model import Model
from ui.table.scene import Controls, Curtain, Dock, Ending
from ui.table.surroundings import hand_slider
from ui.words.prompts import prompt


def apart_dock(model: Model, usual: Dock) -> Dock:
    session, draft = model.session, model.draft
    if isinstance(usual, Ending):
        return ending(model, _with_result_to_send(model, model.outcome))
    if model.is_watching:
        return usual
    if session.curtain.meets_stranger:
        return _strangers_curtain(model)
    if not isinstance(model.source, Link):
        return usual
    standing = link_standing(model.wording, session, model.post)
    if not isinstance(usual, Controls):
        return _sending_curtain(model, standing, _sending_buttons(model))
    if draft.card:
        return usual
    buttons = usual.buttons or _sending_buttons(model)
    return usual._replace(words=prompt(model.wording, draft) or standing, news=NOTHING, buttons=buttons)


def _with_result_to_send(model: Model, outcome: Outcome) -> Outcome:
    say = model.context.say
    links = [it for it in outcome.links if it.command != NextCliff()]  # Everybody must make the same rematch.
    send = Button(SendTurn(), say("apart.send_result"), "quiet", icon("send"))
    if model.post.has_sent(model.session):
        return outcome._replace(links=(*links, send))
    *others, main = outcome.buttons
    return outcome._replace(
        words=f"{say('apart.result_to_send')} {outcome.words}",
        links=(*links, main._replace(css_class="quiet")),
        buttons=(*others, send._replace(css_class="main")),
    )


def _sending_buttons(model: Model) -> tuple[Button, ...]:
    say, session = model.context.say, model.session
    if model.post.has_sent(session):
        return Button(ShowLinkForm(), say("apart.open_reply"), "half"), Button(
            SendTurn(), say("apart.send_again"), "half"
        )
    send = Button(SendTurn(), say("apart.send"), "main half", icon("send"))
    if not session.seats.people:
        return (send,)
    keeps_cards = session.table.players[session.seats.people[0]].if_attacked == "keeps-cards"
    choice = say("apart.keeps_cards" if keeps_cards else "apart.defends")
    return Button(SwitchDefence(), choice, "half choice", icon("again")), send


def _sending_curtain(model: Model, words: str, buttons: tuple[Button, ...]) -> Curtain:
    """The curtain while somebody who is away must move. Of several here, each taps their name to see their hand."""
    wording, session = model.wording, model.session
    slider = hand_slider(wording, session.seats.people[0], "quiet") if len(session.seats.people) == 1 else None
    return Curtain(curtain_heading(wording, session.to_act, "", words), slider, buttons)


def _strangers_curtain(model: Model) -> Curtain:
    """The curtain when a link has been opened on a device that has no seat in its game yet."""
    wording, seat = model.wording, (model.session.seats.here or (0,))[0]
    say, name = wording.say, wording.names[seat]
    heading = curtain_heading(wording, seat, say("apart.link_for", name=name), say("apart.only_for", name=name))
    slider = hand_slider(wording, seat, "main")
    return Curtain(heading, slider, (Button(AskWhoIsHere(), say("apart.not_me", name=name)),))
