"""The sheets about a game in progress: a player, a pile, and what a hint costs."""

from game.rules.cards import UNKNOWN
from game.rules.moves import Seat
from game.rules.view import View
from game.session.table.session import AWAY, PlayedBy, Session
from ui.commands.general import CloseDialog
from ui.commands.table import HandOver, TakeHint
from ui.drawing.faces import gallery, in_order
from ui.drawing.markup import Button, classes, group, tag
from ui.scenes import Sheet
from ui.scenes.surroundings import hand_slider
from ui.text.language import Language
from ui.text.wording import Wording


def seat_sheet(wording: Wording, session: Session, view: View, seat: Seat, offered: list[PlayedBy]) -> Sheet:
    """`offered` says who may take the seat over."""
    say, name, hand = wording.say, wording.names[seat], view.hands[seat]
    shows_hand = UNKNOWN not in hand
    if shows_hand:
        body = gallery(say, in_order(hand), session.ruleset.mode)
    else:
        body = tag("p", say("play.cards", count=len(hand)))
    if session.may_peek and seat in session.people:
        body += hand_slider(wording, seat, "main").html()
    if offered:
        playing = session.played_by(seat)
        choices = [Button(HandOver(seat, it), say(f"page.{it}"), classes(current=it == playing)) for it in offered]
        body += tag("h3", say("play.who_plays", now=say(f"page.{playing}"))) + group("links", *choices)
    if AWAY in offered:
        body += tag("small", say("apart.away_note"))
    return Sheet(name, body, is_secret=shows_hand and bool(hand))


def pile_sheet(say: Language, view: View, pile: str) -> Sheet:
    if pile == "discard":
        body = gallery(say, in_order(view.discard), view.ruleset.mode)
    elif pile == "traps":
        body = tag("p", say("pile.traps_note", count=len(view.traps)))
        body += gallery(say, in_order(view.trap_discard), "coop")
    else:
        note = say("pile.deck_ends" if view.ruleset.ends_with_deck else "pile.deck_reshuffles")
        body = tag("p", f"{say('play.cards', count=len(view.deck))}. {note}")
    return Sheet(say(f"pile.{pile}"), body)


def hint_cost_sheet(say: Language, warning: str) -> Sheet:
    buttons = (Button(CloseDialog(), say("daily.no_hint"), "main"), Button(TakeHint(), say("daily.take_hint")))
    return Sheet(say("page.hint"), tag("p", warning) + group("row", *buttons))
