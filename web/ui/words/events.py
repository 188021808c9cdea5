"""What has happened, in sentences."""

from typing import NamedTuple

from game.rules import events
from game.rules.cards import UNKNOWN
from game.rules.moves import NOBODY, Seat
from ui.words.wording import Wording


class Line(NamedTuple):
    seat: Seat  # who did it
    text: str
    is_heading: bool


def line_of(wording: Wording, event: events.Event) -> Line:
    return Line(_doer(event), event_text(wording, event), isinstance(event, events.TurnBegan))


def event_text(wording: Wording, event: events.Event) -> str:
    key, blanks = _entry(wording, event)
    if (seat := getattr(event, "seat", NOBODY)) != NOBODY:
        blanks["name"] = wording.names[seat]
    if piece := getattr(event, "piece", None):
        cell = wording.grid.name(piece.corner) if wording.grid.holds(piece.corner) else ""
        blanks |= {"card": wording.card(piece.card), "cell": cell}
    elif card := getattr(event, "card", None):
        blanks["card"] = wording.card(card)
    return wording.say(wording.key("event", key), **blanks)


def _doer(event: events.Event) -> Seat:
    if isinstance(event, events.HazardMoved):
        return event.after.owner
    seat: Seat = event.by if isinstance(event, events.Fell) and event.by != NOBODY else getattr(event, "seat", NOBODY)
    return seat


def _entry(wording: Wording, event: events.Event) -> tuple[str, dict[str, object]]:
    grid, name_of = wording.grid, wording.grid.name
    match event:
        case events.TurnBegan(_, round, _):
            return "turn", {"round": round}
        case events.Went(_, "pull", route):
            return "pull", {"cell": name_of(route[-1])}
        case events.Went(_, how, route):
            way = wording.say(f"way.{grid.heading(*route[:2])}") if len(route) > 1 else ""
            return how, {"cell": name_of(route[-1]), "way": way, "count": len(route) - 1}
        case events.Fell(_, origin, landing, cause, by):
            blanks: dict[str, object] = {"cell": name_of(landing), "card": wording.card(cause)}
            blanks["count"] = grid.row(origin) - grid.row(landing)
            is_trap = by == NOBODY or wording.is_team
            return ("fell", blanks) if is_trap else ("knocked", blanks | {"by": wording.names[by]})
        case events.HazardMoved(before, after):
            way = wording.say(f"way.{grid.heading(before.corner, after.corner)}")
            motion = "hunts" if after.card.moves == "hunts" else "moves"
            blanks = {"by": wording.names[after.owner], "card": wording.card(after.card), "way": way}
            return f"trap_{motion}" if wording.is_team else f"hazard_{motion}", blanks
        case events.Laid(_, piece) if wording.is_team and piece.card.kind == "hazard":
            return "trap_laid", {}
        case events.Removed(_, why) | events.Handled(_, why, _):
            return why, {}
        case events.Played(_, _, victim):
            return ("played", {}) if victim == NOBODY else ("aimed", {"victim": wording.names[victim]})
        case events.PickedUp(_, prize, cell):
            return prize, {"cell": name_of(cell)}
        case events.Spurred(_, how, actions):
            return how, {"count": actions}
        case events.Drew(_, cards):
            if UNKNOWN in cards:
                return "drew", {"count": len(cards)}
            return "drew_seen", {"cards": ", ".join(map(wording.card, cards))}
        case events.Stole(_, victim, card):
            return "stole" if card is UNKNOWN else "stole_seen", {"victim": wording.names[victim]}
        case events.Reshuffled(pile):
            return f"reshuffled_{pile}", {}
        case events.HandedOver(_, level):
            return "to_bot" if level else "to_person", {}
        case events.Ended(result, why):
            return f"ended_{why}", {"result": wording.result(result)}
    return type(event).__name__, {}
