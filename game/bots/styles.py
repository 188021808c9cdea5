"""A bot's style: what it does in a race whenever that costs it little, or never does at all."""

from collections.abc import Callable

from game.bots.evaluation.judge import Judge
from game.bots.imagining import imagine_all, steps_of
from game.bots.roles import role_of
from game.bots.search.blocking import threats
from game.bots.search.planner import plans
from game.rules.cards import UNKNOWN, Card
from game.rules.events import Event, Laid, PickedUp, Played
from game.rules.moves import DRAW, Move, Style
from game.rules.state import replaced
from game.rules.view import View

Thinker = Callable[[View], tuple[Move, ...]]

WIDTH = 3
AFFORDABLE = 0.95  # the share of its hope that a bot keeps, at the least, when it does what it likes
_LIKES: dict[Style, Callable[[Event], bool]] = {
    "walls": lambda event: isinstance(event, Laid) and event.piece.card.kind == "obstacle",
    "tricks": lambda event: isinstance(event, Played) and role_of(event.card).worth == "attack",
    "prizes": lambda event: isinstance(event, PickedUp),
    "hazards": lambda event: isinstance(event, Laid) and event.piece.card.kind == "hazard",
}
_SHUNS: dict[Style, Callable[[Card], bool]] = {
    "peaceful": lambda card: card.kind in ("hazard", "obstacle") or role_of(card).worth == "attack",
    "prizes": lambda card: card.kind == "hazard",
}


def in_style(think: Thinker, style: Style, view: View) -> tuple[Move, ...]:
    if view.question != "action" or view.ruleset.mode != "race":
        return think(view)
    if style in _SHUNS:
        view = _without(view, _SHUNS[style])
    moves = think(view)
    if style not in _LIKES:
        return moves
    is_crucial = bool(threats(view)) or imagine_all(view, moves).result is not None
    if is_crucial or _has_liked_deed(style, view, moves):
        return moves
    deed = _liked_deed(style, view)
    if not deed:
        return moves
    later = View(imagine_all(view, deed))
    return deed if later.result is not None else (*deed, *think(later))


def _without(view: View, is_shunned: Callable[[Card], bool]) -> View:
    kind = View(view.copy())
    hand = tuple([UNKNOWN if is_shunned(card) else card for card in view.hands[view.turn]])
    kind.hands = replaced(view.hands, view.turn, hand)
    return kind


def _has_liked_deed(style: Style, view: View, moves: tuple[Move, ...]) -> bool:
    return any(_LIKES[style](event) for step in steps_of(view, moves) for event in step.events)


def _liked_deed(style: Style, view: View) -> tuple[Move, ...]:
    """The best moves that end in what the bot likes to do, if it can afford any."""
    judge, seat = Judge(view.ruleset), view.turn
    hopes = {
        moves: judge.values(imagine_all(view, moves), seat)[1]
        for _, moves in plans(view, judge, WIDTH)
        if DRAW not in moves and _has_liked_deed(style, view, moves) and not _has_liked_deed(style, view, moves[:-1])
    }
    best = max(hopes, key=hopes.__getitem__, default=())
    return best if best and hopes[best] >= AFFORDABLE * judge.values(view, seat)[1] else ()
