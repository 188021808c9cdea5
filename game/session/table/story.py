"""Events as they are told. The rules move a hazard cell by cell, but to a player that is one move and one fall."""

from game.rules.agenda import MoveHazard
from game.rules.events import Events, Fell, HazardMoved, TurnBegan
from game.rules.moves import Seat
from game.session.table.session import Session


def told(happened: Events, already_moving: int | None = None) -> Events:
    """The events as a player is told them.

    Only a hazard's first step is kept, and the falls that it gives a climber are joined.
    """
    story: Events = []
    moving = already_moving
    falls: dict[Seat, int] = {}  # where in the story each climber's fall is
    for event in happened:
        match event:
            case HazardMoved(_, piece) if piece.serial == moving:
                continue
            case HazardMoved(_, piece):
                moving, falls = piece.serial, {}
            case TurnBegan():
                moving, falls = None, {}
            case Fell(seat, origin, landing, cause) if seat in falls:
                earlier = story[falls[seat]]
                if isinstance(earlier, Fell) and (earlier.landing, earlier.cause) == (origin, cause):
                    story[falls[seat]] = earlier._replace(landing=landing)
                    continue
        if isinstance(event, Fell):
            falls[event.seat] = len(story)
        story.append(event)
    return story


def story_of(session: Session, move_number: int, reader: Seat | None) -> Events:
    """One move's events. A hazard that a question had halted is not said to move again."""
    view = session.view(move_number)
    halted = next((task for task in view.agenda if isinstance(task, MoveHazard)), None)
    has_begun = halted is not None and halted.steps < view.cliff.hazard(halted.serial).card.steps
    return told(session.events(move_number, reader), halted.serial if halted and has_begun else None)
