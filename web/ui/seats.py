"""The players, above the board."""

from game.formats.record import Level
from game.rules.cards import UNKNOWN
from game.rules.state import HAND_LIMIT
from game.rules.view import View
from game.table.sitting import Sitting
from ui.drawing.cards import card_picture
from ui.drawing.units import icon, picture
from ui.hand import gallery, in_order
from ui.markup import Node, button, head, tag
from ui.narrator import Narrator

PLAYED_BY: dict[str, Level | None] = {"person": None, "easy": "easy", "normal": "normal", "expert": "expert"}


def seat_nodes(sitting: Sitting, narrator: Narrator, view: View) -> list[Node]:
    say, chips = narrator.say, []
    for seat, player in enumerate(sitting.table.players):
        is_turn = view.result is None and seat == (view.to_act if view.question == "start" else view.turn)
        cards = len(view.hands[seat])
        facts = [say("table.cards", count=cards), say(f"page.{player.bot}") if player.bot else ""]
        facts += [say("table.troubled") * view.troubled[seat], say("table.their_turn") * is_turn]
        signs = (
            f"{picture('card-back')}{cards}{icon('bot') * bool(player.bot)}{picture('trouble') * view.troubled[seat]}"
        )
        open_hand = "" if sitting.hides_hands else "".join(map(card_picture, view.hands[seat][:HAND_LIMIT]))
        attributes = {
            "class": f"chip {player.climber}{' current' * is_turn}",
            "data-action": "seat",
            "data-value": str(seat),
        }
        html = (
            f'{head(player.climber)}<span class="words">{tag("b", narrator.names[seat])} '
            f'<span class="facts" aria-hidden="true">{signs}</span></span>'
            f'{tag("span", ", ".join(filter(None, facts)), "unseen")}<span class="open-hand">{open_hand}</span>'
        )
        chips.append(Node(seat, "button", attributes, html))
    return chips


def seat_sheet(sitting: Sitting, narrator: Narrator, seat: int, may_hand_over: bool) -> str:
    say, hand = narrator.say, sitting.view().hands[seat]
    html = tag("p", say("table.cards", count=len(hand))) if UNKNOWN in hand else gallery(say, in_order(hand))
    if not may_hand_over:
        return html
    playing = sitting.table.players[seat].bot or "person"
    choices = "".join(
        button("hand-over", say(f"page.{level}"), f"{seat} {level}", "main" * (level == playing)) for level in PLAYED_BY
    )
    return f'{html}{tag("h3", say("table.who_plays", now=say(f"page.{playing}")))}<div class="links">{choices}</div>'
