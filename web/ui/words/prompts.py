"""What the page says to the person who must decide."""

from game.errors import GameError
from game.rules.agenda import Aim
from game.rules.blows import pending_blow, victims
from game.rules.cards import NO_CARD, Card
from game.rules.cliff import Piece
from game.rules.moves import NOBODY, PASS, Move
from game.rules.refusals import why_unplayable
from game.rules.state import HAND_LIMIT
from game.rules.traps import drawn_trap
from game.rules.turns import is_last_turn, turns_to_come
from game.rules.view import View
from game.session.table.defence import does_harm, is_bounce
from game.session.table.draft import Cue, Draft, Held, PrizeMark, TerrainMark
from game.session.table.suggestion import Suggestion
from ui.core.language import sentence
from ui.words.cards import card_line, card_text
from ui.words.cliffs import about_prize, about_terrain
from ui.words.errors import error_text
from ui.words.plans import plan_text
from ui.words.wording import Wording


def prompt(wording: Wording, draft: Draft) -> str:
    """The answer to the last tap, or what the chosen card does, or else the question. Empty if there is none."""
    say = wording.say
    match draft.remark:
        case Cue() as cue:
            return _cue(wording, draft, cue)
        case GameError() as error:
            return error_text(say, error)
        case TerrainMark(mark):
            return about_terrain(say, mark)
        case PrizeMark(prize):
            return about_prize(say, prize)
        case Piece(card) | Held(card):
            return f"{wording.card(card)}: {card_text(say, card.whole, says_when=isinstance(draft.remark, Held))}"
        case Suggestion() as plan:
            return plan_text(wording, draft.view, plan)
    if draft.card:
        return about_card(wording, draft.view, draft.card, draft.moves)
    return question(wording, draft) if draft.moves else ""


def question(wording: Wording, draft: Draft) -> str:
    say, view, name = wording.say, draft.view, wording.names[draft.view.to_act]
    match view.question:
        case "action":
            return _actions(wording, draft)
        case "interrupt" if not does_harm(view):
            return say("ask.harmless", card=wording.card(_striker(view)))
        case "interrupt":
            return f"{blow(wording, view)} {say(_advice(draft), name=name)}"
        case "steer":
            return say("ask.steer", name=name, card=wording.card(_striker(view)))
        case "retire" | "trap":
            trap = drawn_trap(view)
            assert trap
            words = say(f"ask.{view.question}", name=name, card=wording.card(trap))
            return f"{words} {say('ask.trap_elsewhere')}" if draft.dots else words
        case "start" if len(view.at) == 1:
            return say("ask.start_alone")
        case "discard":
            return say("ask.discard", count=len(view.hands[view.to_act]) - HAND_LIMIT)
    return say(f"ask.{view.question}", name=name)


def _advice(draft: Draft) -> str:
    useful = [move for move in draft.moves if move != PASS and move not in draft.wasted]
    if any(move.card.effect == "dodge" for move in useful):
        return "ask.dodge"
    if useful:
        return "ask.interrupt"
    return "ask.dodge_is_wasted" if draft.wasted else "ask.no_answer"


def about_card(wording: Wording, view: View, card: Card, moves: list[Move]) -> str:
    """What the card does, and then why it cannot be played now, or what playing it would cost."""
    warning = warning_about(wording, view, card, moves)
    if warning and not wording.names_cells:  # The screen has room for only the card's short line.
        return f"{sentence(card_line(wording.say, card))} {warning}"
    return f"{wording.card(card)}: {card_text(wording.say, card, says_when=not warning)} {warning}".strip()


def warning_about(wording: Wording, view: View, card: Card, moves: list[Move]) -> str:
    if moves and not any(move.card is card and move.verb not in ("grip", "offer") for move in moves):
        is_handhold = any(move.card is card and move.verb == "grip" for move in moves)
        why = error_text(wording.say, why_unplayable(view, card))
        return wording.say("ask.only_handhold" if is_handhold else "ask.not_now", why=why)
    if bounced := [move.seat for move in moves if move.card is card and is_bounce(view, move)]:
        return wording.say("ask.would_bounce", name=", ".join([wording.names[seat] for seat in dict.fromkeys(bounced)]))
    old = view.cliff.marked_by(view.to_act) if view.ruleset.mode == "race" else []
    if moves and old and card.kind == "hazard" and view.question == "action":
        return wording.say("ask.replaces", card=wording.card(old[0].card))
    return ""


def blow(wording: Wording, view: View) -> str:
    """What an interrupt question is about. Everybody may know it. A hazard's harm is shown on the cliff."""
    say, pending, card = wording.say, pending_blow(view), _striker(view)
    by = pending.by if isinstance(pending, Aim) else view.cliff.hazard(pending.serial).owner
    is_trap = by == NOBODY or wording.is_team
    names = ", ".join(wording.names[seat] for seat in victims(view, pending))
    key = "ask.blow_by_trap" if is_trap else "ask.blow"
    text = say(key, by=wording.names[by], card=wording.card(card), victims=names)
    return f"{text} {say(f'harm.{card.effect}')}" if say.has(f"harm.{card.effect}") else text


def _actions(wording: Wording, draft: Draft) -> str:
    """The question in a player's own turn. It names only what can be done."""
    say, view = wording.say, draft.view
    verbs = {"play" if move.verb == "grip" else move.verb for move in draft.moves}
    *some, last = [say(f"can.{verb}") for verb in ("play", "step", "draw", "offer") if verb in verbs] or [""]
    if not last:
        return say("ask.only_end")
    text = say("ask.action", choices=say("can.or", some=", ".join(some), last=last) if some else last)
    if view.is_home(view.turn) and turns_to_come(view):
        return f"{say('ask.at_home')} {text}"
    if not view.actions:
        text = say("ask.only_offer" if "offer" in verbs else "ask.only_free")
        return f"{say('ask.in_danger')} {text}" if draft.is_in_danger else text
    if not turns_to_come(view):
        return f"{say('ask.very_last_turn')} {text}"
    if is_last_turn(view):
        return f"{say('ask.last_turn')} {text}"
    return say("ask.in_danger") if draft.is_in_danger else text


def _cue(wording: Wording, draft: Draft, cue: Cue) -> str:
    card = wording.card(draft.card or NO_CARD)
    return wording.say(f"cue.{cue.name}", count=draft.view.actions, card=card)


def _striker(view: View) -> Card:
    pending = pending_blow(view)
    return pending.card if isinstance(pending, Aim) else view.cliff.hazard(pending.serial).card
