"""Around the cliff: the players, the round and the piles."""

from game.rules.cards import Pile
from game.rules.view import View
from game.session.table.session import Session
from ui.commands import Command
from ui.commands.table import SaveFile, ShowPile, TapSeat
from ui.drawing.cards import card_picture
from ui.drawing.faces import in_order
from ui.drawing.markup import Button, Html, Node, button_node, head, sends, tag
from ui.drawing.units import icon, picture
from ui.text.language import Language
from ui.text.wording import Wording

MOST_KINDS = 12
LOW_DECK = 4
DUSK_ROUNDS = 3


def seats(wording: Wording, view: View, session: Session, hides_hands: bool) -> tuple[Node, ...]:
    say, chips = wording.say, []
    for seat, (player, hand) in enumerate(zip(session.table.players, view.hands, strict=True)):
        is_turn = view.result is None and seat == (view.to_act if view.question == "start" else view.turn)
        facts = [say("play.cards", count=len(hand)), say(f"page.{player.bot}") if player.bot else ""]
        facts += [say("play.troubled") * view.troubled[seat], say("play.their_turn") * is_turn]
        signs = f"{picture('card-back')}{len(hand)}{icon('bot') * bool(player.bot)}"
        facts += [say("page.away") * session.is_away(seat)]
        signs += icon("send") * session.is_away(seat) + picture("trouble") * view.troubled[seat]
        open_hand = "" if hides_hands else _open_hand(wording, hand)
        html = (
            f'{head(player.climber)}<span class="words">{tag("b", wording.names[seat])} '
            f'<span class="facts" aria-hidden="true">{signs}</span></span>'
            f'{tag("span", ", ".join(filter(None, facts)), "unseen")}<span class="open-hand">{open_hand}</span>'
        )
        chips.append(button_node(seat, TapSeat(seat), {"class": f"chip {player.climber}{' current' * is_turn}"}, html))
    return tuple(chips)


def _open_hand(wording: Wording, hand: Pile) -> Html:
    html = ""
    for card, copies in in_order(hand)[:MOST_KINDS]:
        name = tag("i", wording.card(card)) + f" ×{copies}" * (copies > 1)
        html += f'<span class="{card.kind}">{card_picture(card)}{name}</span>'
    return html


def piles(wording: Wording, view: View) -> Html:
    say, ruleset = wording.say, view.ruleset
    is_low = ruleset.ends_with_deck and len(view.deck) <= LOW_DECK
    shown = [("deck", "card-back", len(view.deck)), ("discard", "discards", len(view.discard))]
    shown += [("traps", "trap-back", len(view.traps))] * (ruleset.mode == "coop")
    if view.last_turns is None or view.result is not None:
        label, figure = say("play.round"), f"{view.round}<small>/{ruleset.deck.rounds}</small>"
    else:
        label, figure = say("play.turns_left"), str(view.last_turns + 1)
    is_dusk = view.result is None and (view.last_turns is not None or ruleset.deck.rounds - view.round < DUSK_ROUNDS)
    moon = picture("nightfall") * (is_dusk and view.last_turns is None)
    html = f'<div class="pile{" low" * is_dusk}">{moon}<b>{figure}</b>{tag("span", label)}</div>'
    for pile, symbol, count in shown:
        html += (
            f'<button type="button" id="pile-{pile}" class="pile{" low" * (is_low and pile == "deck")}" '
            f"{sends(ShowPile(pile))}>{picture(symbol)}<b>{count}</b> {tag('span', say(f'pile.{pile}'))}</button>"
        )
    return html


def unsaved_warning(say: Language) -> Html:
    return tag("span", say("files.not_saved")) + Button(SaveFile(), say("page.save_file")).html


def side_button(command: Command, symbol: str, words: str) -> Html:
    """In the place of a pile."""
    return f'<button type="button" class="pile" {sends(command)}>{icon(symbol)}{tag("span", words)}</button>'
