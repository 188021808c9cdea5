"""The sheets about a game in progress: a player, a pile, what a hint costs, and giving up."""

from typing import get_args

from game.rules.cards import UNKNOWN
from game.rules.moves import Seat, StandingChoice
from game.rules.view import View
from game.session.table.seating import giving_up
from game.session.table.seats import PlayedBy
from game.session.table.session import Session
from ui.board.faces import gallery, in_order
from ui.board.large_cards import large_card_html
from ui.core.buttons import Button, group
from ui.core.common import CloseDialog
from ui.core.html import NOTHING, Content, Html, classes, head, joined, tag
from ui.core.language import Language
from ui.core.sheets import Sheet
from ui.table.commands import ChooseDefence, GiveUp, HandOver, TakeHint
from ui.table.surroundings import hand_slider
from ui.words.wording import Wording


def seat_sheet(
    wording: Wording, session: Session, view: View, seat: Seat, offered: list[PlayedBy], more: Content = ""
) -> Sheet:
    """A player's hand, if it may be seen, and who may take their seat over. `more` goes between the two."""
    say, name, hand = wording.say, wording.names[seat], view.hands[seat]
    shows_hand = UNKNOWN not in hand
    if shows_hand:
        cards = [large_card_html(say, session.ruleset, card) for card, copies in in_order(hand) for _ in range(copies)]
        body = joined(*cards) or tag("p", say("play.empty_hand"))
    else:
        body = tag("p", say("play.cards", count=len(hand)))
    if session.curtain.can_be_lifted and seat in session.seats.people:
        body += hand_slider(wording, seat, "main")
    if session.seats.pass_device and seat == session.curtain.viewer:
        body = _standing_choices(say, seat, session.table.players[seat].if_attacked) + body
    body += more
    if offered:
        playing = session.seats.played_by(seat)
        choices = [Button(HandOver(seat, it), say(f"page.{it}"), classes(current=it == playing)) for it in offered]
        body += tag("h3", say("play.who_plays", now=say(f"page.{playing}"))) + group("links", *choices)
    return Sheet(name, body, is_secret=shows_hand and bool(hand))


def _standing_choices(say: Language, seat: Seat, now: StandingChoice) -> Html:
    buttons = [
        Button(ChooseDefence(seat, choice), say(f"page.{choice}"), classes(current=choice == now))
        for choice in get_args(StandingChoice)
    ]
    return tag("h3", say("page.if_attacked")) + group("row", *buttons) + tag("small", say(f"defence.{now}"))


def deck_sheet(say: Language, view: View) -> Sheet:
    """All the piles, and the round."""
    ruleset = view.ruleset
    note = say("pile.deck_ends" if ruleset.ends_with_deck else "pile.deck_reshuffles")
    body = NOTHING
    if view.traps and view.traps[0] is not UNKNOWN:
        body += tag("h3", say("pile.next_trap")) + large_card_html(say, ruleset, view.traps[0])
    if view.deck or view.last_turns is None:
        body += tag("p", f"{say('pile.left', count=len(view.deck))} {note}")
    body += tag("p", say("pile.round", round=view.round, rounds=ruleset.deck.rounds))
    body += tag("h3", say("pile.discard")) + gallery(say, in_order(view.discard), ruleset.mode)
    if ruleset.mode == "coop":
        body += tag("h3", say("pile.traps")) + tag("p", say("pile.traps_note", count=len(view.traps)))
        body += gallery(say, in_order(view.trap_discard), "coop")
    return Sheet(say("pile.deck"), body)


def give_up_sheet(wording: Wording, session: Session) -> Sheet:
    say, people = wording.say, session.seats.people
    if giving_up(session, people[0]).verb == "leave":
        words = say(f"play.leave_{session.ruleset.mode}")
    elif session.ruleset.mode == "race" and len(wording.names) - len(session.view().leavers) == 2:
        words = say("play.give_up_duel")
    else:
        words = say(f"play.give_up_{session.ruleset.mode}")
    if session.record.daily and not session.record.practice:
        words += f" {say('daily.uses_try')}"
    if len(people) == 1 or (session.ruleset.mode == "coop" and not session.is_apart):
        buttons = [Button(GiveUp(people[0]), say("page.give_up"), "danger")]
    else:
        buttons = [
            Button(GiveUp(seat), say("event.Resigned", name=wording.names[seat]), "", head(wording.climbers[seat]))
            for seat in people
        ]
    body = tag("p", words) + group("stack", Button(CloseDialog(), say("play.play_on"), "main"), *buttons)
    return Sheet(say("page.give_up"), body)


def hint_cost_sheet(say: Language, warning: str) -> Sheet:
    buttons = (Button(CloseDialog(), say("daily.no_hint"), "main"), Button(TakeHint(), say("daily.take_hint")))
    return Sheet(say("page.hint"), tag("p", warning) + group("row", *buttons))
