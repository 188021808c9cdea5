"""The sheets that tell of a game in progress: a player, and a pile."""

from game.formats.record import Level
from game.rules.cards import UNKNOWN
from game.rules.moves import Seat
from game.rules.view import View
from game.session.table.seating import AWAY
from game.session.table.session import Session
from ui.commands.table import HandOver, Peek
from ui.drawing.faces import gallery, in_order
from ui.drawing.markup import Button, group, head, tag
from ui.scenes import Sheet
from ui.text.language import Language
from ui.text.wording import Wording

PLAYED_BY: dict[str, Level | None] = {
    "person": None,
    AWAY: None,
    "easy": "easy",
    "normal": "normal",
    "expert": "expert",
}


def seat_sheet(wording: Wording, session: Session, view: View, seat: Seat, offered: list[str]) -> Sheet:
    say, name, hand = wording.say, wording.names[seat], view.hands[seat]
    body = (
        tag("p", say("play.cards", count=len(hand)))
        if UNKNOWN in hand
        else gallery(say, in_order(hand), session.ruleset.mode)
    )
    if session.may_peek and seat in session.people:
        text = say("curtain.peek_as", name=name)
        body += Button(Peek(seat), text, "main", head(wording.climbers[seat]), is_final=True).html
    if offered:
        playing = session.table.players[seat].bot or (AWAY if session.is_away(seat) else "person")
        choices = [
            Button(HandOver(seat, it), say(f"page.{it}"), "current" * (it == playing), is_final=True) for it in offered
        ]
        body += tag("h3", say("play.who_plays", now=say(f"page.{playing}"))) + group("links", *choices)
        body += tag("small", say("apart.away_note")) * (AWAY in offered)
    return Sheet(name, body)


def pile_sheet(say: Language, view: View, pile: str) -> Sheet:
    if pile == "discard":
        body = gallery(say, in_order(view.discard), view.ruleset.mode)
    elif pile == "traps":
        body = tag("p", say("pile.traps_note", count=len(view.traps))) + gallery(
            say, in_order(view.trap_discard), "coop"
        )
    else:
        note = say("pile.deck_ends" if view.ruleset.ends_with_deck else "pile.deck_reshuffles")
        body = tag("p", f"{say('play.cards', count=len(view.deck))}. {note}")
    return Sheet(say(f"pile.{pile}"), body)
