"""What an event holds up over the cliff, for everybody to see."""

from game.rules.events import Handled, Played, Spurred
from game.rules.moves import NOBODY
from game.session.table.feats import Feat, Shown
from ui.board.climbers import figure
from ui.board.faces import whole_card
from ui.core.buttons import group
from ui.core.html import NOTHING, Html, head, icon, joined, picture, tag
from ui.words.wording import Wording


def card_held_up(wording: Wording, event: Shown) -> Html:
    """A cheer, or a card, with who plays it on whom or with a trap's back. Most events hold up nothing."""
    say = wording.say
    match event:
        case Feat(kind, _, rows):
            return tag("b", say(f"feat.{kind}", count=rows), class_=f"feat {kind}")
        case Spurred(seat, "second_wind", actions):
            words = tag("p", tag("b", say("feat.second_wind")), tag("span", say("feat.actions", count=actions)))
            return group("spurred", head(wording.climbers[seat]), words, picture("second-wind"))
        case Played(seat, card, victim) if victim != NOBODY:
            striker = figure(wording.climbers[seat], "cheer" if wording.is_team else "gloat")
            struck = figure(wording.climbers[victim], "ride" if wording.is_team else "afraid")
            return joined(striker, whole_card(say, card), icon("right"), struck)
        case Played(seat, card) if card.kind == "interrupt":
            return group("sprung", figure(wording.climbers[seat], "gloat"), whole_card(say, card))
        case Handled(_, "drew_trap", card):
            return group("turned", whole_card(say, card, as_trap=True), picture("trap-back", "back"))
        case Played(_, card) | Handled(_, "offered" | "fetched", card):
            return whole_card(say, card)
    return NOTHING
