"""What stands round the cliff: the players, the round, the piles, and the buttons that go with them."""

from game.rules.cards import UNKNOWN, Pile
from game.rules.moves import Seat
from game.rules.turns import is_last_turn, turns_to_come
from game.rules.view import View
from game.session.table.session import Session
from ui.board.cards import card_picture
from ui.board.faces import in_order
from ui.core.buttons import Node, Slider, button, button_node, group
from ui.core.commands import Command
from ui.core.html import NOTHING, Html, classes, head, icon, joined, picture, tag
from ui.core.language import Language
from ui.table.commands import Reveal, ShowDeck, ShowSeat
from ui.words.wording import Wording

MOST_KINDS = 12
LOW_DECK = 4
DUSK_ROUNDS = 5


def seats(wording: Wording, view: View, session: Session, shows_hands: bool) -> tuple[Node, ...]:
    return tuple([_chip(wording, view, session, seat, shows_hands) for seat in range(len(view.hands))])


def _chip(wording: Wording, view: View, session: Session, seat: Seat, shows_hand: bool) -> Node:
    """A player's button. Each fact is on it twice: as a sign, and in words for a screen reader."""
    say, player, hand = wording.say, session.table.players[seat], view.hands[seat]
    is_turn = view.result is None and seat == (view.to_act if view.question == "start" else view.turn)
    facts, signs = [say("play.cards", count=len(hand))], picture("card-back") + str(len(hand))
    if seat in view.leavers:
        facts.append(say("play.has_given_up"))
        signs = icon("flag") if view.is_out(seat) else signs
    if session.seats.played_by(seat) != "person" and not view.is_out(seat):
        facts.append(say(f"page.{session.seats.played_by(seat)}"))
        signs += icon("bot" if player.bot else "send")
    if view.troubled[seat]:
        facts.append(say("play.troubled"))
        signs += picture("trouble")
    if view.result is None and seat != view.turn and (gained := view.second_wind(seat)):  # In their turn it has come.
        facts.append(say("play.second_wind", count=gained))
        signs += picture("second-wind") + f"+{gained}"
    if view.result is None and view.question != "start" and is_last_turn(view) and not view.is_out(seat):
        has_turn = (seat - view.turn) % len(view.at) <= turns_to_come(view)
        facts.append(say("play.has_last_turn" if has_turn else "play.has_no_turn"))
        signs += picture("nightfall") if has_turn else icon("close")
    if is_turn:
        facts.append(say("play.their_turn"))
    open_hand = _open_hand(wording, hand) if shows_hand else ""
    words = tag(
        "span", tag("b", wording.names[seat]), " ", tag("span", signs, class_="facts", aria_hidden=True), class_="words"
    )
    html = head(player.climber) + words + tag("span", ", ".join(facts), class_="unseen")
    html += tag("span", open_hand, class_=classes("open-hand", shown=shows_hand))
    return button_node(
        seat, ShowSeat(seat), {"class": classes("chip", player.climber, current=is_turn, out=view.is_out(seat))}, html
    )


def _open_hand(wording: Wording, hand: Pile) -> Html:
    kinds = []
    for card, copies in in_order(hand)[:MOST_KINDS]:
        count = f" ×{copies}" if copies > 1 else ""
        kinds.append(tag("span", card_picture(card), tag("i", wording.card(card)), count, class_=card.kind))
    return joined(*kinds)


def piles(wording: Wording, view: View) -> Html:
    """The deck, which is a team's clock, any trap that lies face up, and the rounds once night is near."""
    say, ruleset, is_on = wording.say, view.ruleset, view.result is None
    is_low = ruleset.ends_with_deck and len(view.deck) <= LOW_DECK
    words = say("pile.cards_left", count=len(view.deck)) if ruleset.ends_with_deck else say("pile.deck")
    rounds_left = ruleset.deck.rounds - view.round + 1
    html = NOTHING
    never_had_cards = not view.deck and (view.last_turns or 0) > len(view.at)
    if not never_had_cards:
        count = joined(picture("card-back"), tag("b", str(len(view.deck))), " ", tag("span", words))
        html += button(ShowDeck(), count, id="pile-deck", class_=classes("pile", low=is_low))
    if is_on and view.traps and view.traps[0] is not UNKNOWN:
        trap, label = view.traps[0], tag("span", say("pile.next_trap"))
        name = tag("i", wording.card(trap), class_="unseen")
        html += button(ShowDeck(), card_picture(trap), label, " ", name, class_="pile trap")
    if is_on and rounds_left <= DUSK_ROUNDS:
        html += group("pile low", picture("nightfall"), tag("b", str(rounds_left)), tag("span", say("pile.dusk")))
    return html


def hand_slider(wording: Wording, seat: Seat, css_class: str) -> Slider:
    say = wording.say
    words = say("curtain.reveal", name=wording.names[seat])
    return Slider(Reveal(seat), words, say("curtain.how"), wording.climbers[seat], css_class)


def side_button(command: Command, symbol: str, words: str) -> Html:
    """A button that stands among the piles, and looks like one."""
    return button(command, icon(symbol), tag("span", words), class_="pile")


def practice_label(say: Language, is_practice: bool) -> Html:
    return group("pile", icon("again"), tag("span", say("play.practice"))) if is_practice else NOTHING
