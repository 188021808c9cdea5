"""The hand, the words and the buttons, for the move in the making."""

from game.rules.cards import HANDHOLD, NO_CARD
from game.rules.moves import END, NOBODY, PASS, Move, Seat
from game.rules.notation import write_move
from game.rules.state import ACTIONS_PER_TURN
from game.rules.view import View
from game.session.table.defence import is_bounce
from game.session.table.draft import Draft
from ui.board.cards import card_picture
from ui.board.faces import card_face, in_order
from ui.core.buttons import Button, Node, button_node
from ui.core.html import NOTHING, Html, classes, head, icon, joined, tag
from ui.table.commands import PressMove, PutBack, TapCard
from ui.table.scene import Controls
from ui.words.cards import card_text
from ui.words.prompts import prompt
from ui.words.wording import Wording

MOST_PIPS = 4


def controls(wording: Wording, draft: Draft, viewer: Seat) -> Controls:
    say, cells, laying = wording.say, draft.choices.cells, draft.choices.laying
    buttons = list(move_buttons(wording, draft))
    note = ""
    if laying and all(move.verb == "grip" for move in draft.buttons):
        note = say("ask.place" if draft.good_places or draft.misfit else "ask.no_good_place")
    elif not buttons and draft.card and cells:
        note = say("ask.cell")
    if draft.card:
        buttons.append(Button(PutBack(), say("play.put_back"), "tool", icon("close")))
    return Controls(
        holder=_holder(wording, draft.view, viewer),
        words=prompt(wording, draft),
        is_warning=bool(draft.doubted),
        hand_label=say("play.hand_of", name=wording.names[viewer]),
        hand=_hand(wording, draft, viewer),
        buttons=tuple(buttons),
        note=note,
    )


def move_buttons(wording: Wording, draft: Draft) -> tuple[Button, ...]:
    return tuple([_move_button(wording, draft, move) for move in draft.buttons])


def idle_controls(wording: Wording, view: View, seat: Seat, words: str) -> Controls:
    """A hand with nothing to do, while a move is being shown."""
    return controls(wording, Draft(view, []), seat)._replace(words=words)


def _hand(wording: Wording, draft: Draft, viewer: Seat) -> tuple[Node, ...]:
    say, hand = wording.say, draft.view.hands[viewer]
    dims_unplayable = draft.moves and draft.view.question in ("action", "interrupt")
    playable = {move.card for move in draft.moves if move not in draft.wasted} if dims_unplayable else set(hand)
    hinted = draft.hinted and draft.hinted.card
    cards = []
    for card, copies in in_order(hand):
        attributes = {
            "class": classes(
                "card",
                card.kind,
                idle=card not in playable,
                hinted=card is hinted and (card is not draft.card or bool(draft.plan)),
            ),
            "aria-pressed": str(card is draft.card).lower(),
            "title": card_text(say, card),
        }
        cards.append(button_node(card, TapCard(card.id), attributes, card_face(say, card, copies)))
    return tuple(cards) or (Node("empty", "p", {}, joined(say("play.empty_hand"))),)


def _move_button(wording: Wording, draft: Draft, move: Move) -> Button:
    if move in draft.handholds_as_one:
        return Button(
            PressMove(write_move(move, wording.grid)), wording.say("move.grip"), "grip", card_picture(HANDHOLD)
        )
    text = wording.say(f"move.{move.verb}_anyway") if move == draft.doubted else wording.move(move, draft.view)
    css_class = classes(move.verb, main=_is_expected(draft, move) or move == draft.doubted, hinted=move == draft.hinted)
    return Button(PressMove(write_move(move, wording.grid)), text, css_class, _move_picture(wording, draft, move))


def _is_expected(draft: Draft, move: Move) -> bool:
    if move == END:
        return not draft.view.actions
    if move == PASS:
        return all(answer == PASS or answer in draft.wasted for answer in draft.moves)
    uses = [it for it in draft.buttons if it.verb != "grip"]  # A handhold is the last resort, and is never urged.
    return uses == [move] and not is_bounce(draft.view, move)


def _move_picture(wording: Wording, draft: Draft, move: Move) -> Html:
    if move.seat != NOBODY:
        return head(wording.climbers[move.seat])
    if move.target is not NO_CARD:
        return card_picture(move.target)
    if move.verb == "grip" and move.direction == "up":
        return card_picture(HANDHOLD)
    if move.direction:
        return icon(move.direction)
    return icon("check") if move == draft.aimed else NOTHING


def _holder(wording: Wording, view: View, seat: Seat) -> Html:
    """Whose cards are on show, and how many actions they have left."""
    html = head(wording.climbers[seat]) + tag("b", wording.names[seat])
    if not (view.question == "action" and seat == view.turn):
        return html
    pips = tag("i") * view.actions + tag("i", class_="spent") * (ACTIONS_PER_TURN - view.actions)
    label = wording.say("play.actions", count=view.actions)
    shown = pips if view.actions <= MOST_PIPS else str(view.actions)
    return html + tag("span", shown, class_="pips", role="img", aria_label=label, title=label)
