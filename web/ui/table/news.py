"""What bots, traps and rivals have done: in a line or two, and on the cliff."""

from typing import NamedTuple

from game.formats.record import Player
from game.rules import events
from game.rules.cards import UNKNOWN
from game.rules.moves import Seat
from game.rules.view import View
from game.session.table.news import Bounced, Climbed, Headline, headlines
from ui.board.cards import card_picture
from ui.board.traces import traces
from ui.core.html import NOTHING, Html, picture, tag
from ui.core.language import sentence
from ui.words.events import event_text
from ui.words.quips import moment_to_speak, quip
from ui.words.wording import Wording

HEADLINES = 2


class News(NamedTuple):
    words: Html = NOTHING
    traces: Html = NOTHING


def news_of(wording: Wording, view: View, happened: events.Events, reader: Seat, players: tuple[Player, ...]) -> News:
    if not happened:
        return News()
    speaker = moment_to_speak(players, view, happened)
    shown = headlines(happened, wording.grid, reader, HEADLINES - 1 if speaker else HEADLINES)
    told = [sentence(_text_of(wording, item)) for item in shown]
    sign = next(filter(None, map(_picture_of, shown)), NOTHING)
    if speaker:
        seat, moment = speaker
        told.append(quip(wording.say, players[seat], moment))
        sign = picture(f"climber-{players[seat].climber}")
    text = " ".join(told)
    return News(sign + tag("span", text) if text else NOTHING, traces(view.cliff, wording.climbers, happened))


def _text_of(wording: Wording, item: Headline) -> str:
    match item:
        case Climbed(seat, rows):
            return wording.say("news.climbed", name=wording.names[seat], count=rows)
        case Bounced(seat, cause):
            return wording.say("news.bounced", name=wording.names[seat], card=wording.card(cause))
    return event_text(wording, item)


def _picture_of(item: Headline) -> Html:
    match item:
        case events.Fell(cause=card) | events.Handled(card=card) | events.Stole(card=card) if card is not UNKNOWN:
            return card_picture(card)
        case events.PickedUp(prize=prize):
            return picture(prize)
        case events.Spurred(how="second_wind"):
            return picture("second-wind")
    return NOTHING
