"""What bots, traps and rivals have done: in a line or two, and on the cliff."""

from html import escape
from typing import NamedTuple

from game.rules import events
from game.rules.cards import UNKNOWN
from game.rules.moves import Seat
from game.rules.view import View
from game.session.table.news import headlines
from game.session.table.story import told
from ui.drawing.cards import card_picture
from ui.drawing.markup import Html
from ui.drawing.traces import traces
from ui.drawing.units import picture
from ui.text.events import event_text
from ui.text.language import sentence
from ui.text.wording import Wording

HEADLINES = 2


class News(NamedTuple):
    words: Html = ""
    traces: Html = ""


def news_of(wording: Wording, view: View, happened: events.Events, reader: Seat) -> News:
    if not happened:
        return News()
    shown = headlines(told(happened), reader, HEADLINES)
    text = escape(" ".join([sentence(event_text(wording, event)) for event in shown]))
    sign = next(filter(None, map(_picture_of, shown)), "")
    return News(f"{sign}<span>{text}</span>", traces(view.cliff, wording.climbers, happened))


def _picture_of(event: events.Event) -> Html:
    match event:
        case events.Fell(cause=card) | events.Handled(card=card) | events.Stole(card=card) if card is not UNKNOWN:
            return card_picture(card)
        case events.PickedUp(prize=prize):
            return picture(prize)
        case events.Spurred(how="second_wind"):
            return picture("second-wind")
    return ""
