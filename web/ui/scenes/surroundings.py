"""What stands round the cliff: the players, the round, the piles, and the buttons that go with them."""

from game.rules.cards import UNKNOWN, Pile
from game.rules.moves import Seat
from game.rules.turns import turns_to_come
from game.rules.view import View
from game.session.table.session import Session
from ui.commands import Command
from ui.commands.table import Reveal, SaveFile, ShowDeck, ShowSeat
from ui.drawing.cards import card_picture
from ui.drawing.faces import in_order
from ui.drawing.markup import Button, Html, Node, Slider, button_node, classes, head, sends, tag
from ui.drawing.units import icon, picture
from ui.text.language import Language
from ui.text.prompts import is_last_turn
from ui.text.wording import Wording

MOST_KINDS = 12
LOW_DECK = 4
DUSK_ROUNDS = 5


def seats(wording: Wording, view: View, session: Session, shows_hands: bool) -> tuple[Node, ...]:
    return tuple([_chip(wording, view, session, seat, shows_hands) for seat in range(len(view.hands))])


def _chip(wording: Wording, view: View, session: Session, seat: Seat, shows_hand: bool) -> Node:
    """Each fact about a player is there twice: as a sign, and in words for a screen reader."""
    say, player, hand = wording.say, session.table.players[seat], view.hands[seat]
    is_turn = view.result is None and seat == (view.to_act if view.question == "start" else view.turn)
    facts, signs = [say("play.cards", count=len(hand))], f"{picture('card-back')}{len(hand)}"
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
        signs += f"{picture('second-wind')}+{gained}"
    if view.result is None and view.question != "start" and is_last_turn(view) and not view.is_out(seat):
        has_turn = (seat - view.turn) % len(view.at) <= turns_to_come(view)
        facts.append(say("play.has_last_turn" if has_turn else "play.has_no_turn"))
        signs += picture("nightfall") if has_turn else icon("close")
    if is_turn:
        facts.append(say("play.their_turn"))
    open_hand = _open_hand(wording, hand) if shows_hand else ""
    html = (
        f'{head(player.climber)}<span class="words">{tag("b", wording.names[seat])} '
        f'<span class="facts" aria-hidden="true">{signs}</span></span>'
        f'{tag("span", ", ".join(facts), "unseen")}<span class="open-hand">{open_hand}</span>'
    )
    return button_node(
        seat, ShowSeat(seat), {"class": classes("chip", player.climber, current=is_turn, out=view.is_out(seat))}, html
    )


def _open_hand(wording: Wording, hand: Pile) -> Html:
    html = ""
    for card, copies in in_order(hand)[:MOST_KINDS]:
        name = tag("i", wording.card(card))
        if copies > 1:
            name += f" ×{copies}"
        html += f'<span class="{card.kind}">{card_picture(card)}{name}</span>'
    return html


def piles(wording: Wording, view: View) -> Html:
    """The deck, which is a team's clock, any trap that lies face up, and the rounds once night is near."""
    say, ruleset, is_on = wording.say, view.ruleset, view.result is None
    is_low = ruleset.ends_with_deck and len(view.deck) <= LOW_DECK
    words = say("pile.cards_left" if ruleset.ends_with_deck else "pile.deck")
    rounds_left = ruleset.deck.rounds - view.round + 1
    html = ""
    never_had_cards = not view.deck and (view.last_turns or 0) > len(view.at)
    if not never_had_cards:
        html += f'<button type="button" id="pile-deck" class="{classes("pile", low=is_low)}" {sends(ShowDeck())}>'
        html += f"{picture('card-back')}<b>{len(view.deck)}</b> {tag('span', words)}</button>"
    if is_on and view.traps and view.traps[0] is not UNKNOWN:
        html += f'<button type="button" class="pile trap" {sends(ShowDeck())}>{card_picture(view.traps[0])}'
        html += f"{tag('span', say('pile.next_trap'))} {tag('i', wording.card(view.traps[0]), 'unseen')}</button>"
    if is_on and rounds_left <= DUSK_ROUNDS:
        html += f'<div class="pile low">{picture("nightfall")}<b>{rounds_left}</b>{tag("span", say("pile.dusk"))}</div>'
    return html


def hand_slider(wording: Wording, seat: Seat, css_class: str) -> Slider:
    say = wording.say
    words = say("curtain.reveal", name=wording.names[seat])
    return Slider(Reveal(seat), words, say("curtain.how"), wording.climbers[seat], css_class)


def storage_warning(say: Language, trouble: str, has_game: bool) -> Html:
    if not trouble:
        return ""
    return tag("span", say(f"files.{trouble}")) + (Button(SaveFile(), say("page.save_file")).html if has_game else "")


def side_button(command: Command, symbol: str, words: str) -> Html:
    """A button that stands among the piles, and looks like one."""
    return f'<button type="button" class="pile" {sends(command)}>{icon(symbol)}{tag("span", words)}</button>'


def practice_label(say: Language, is_practice: bool) -> Html:
    return f'<div class="pile">{icon("again")}{tag("span", say("play.practice"))}</div>' if is_practice else ""
