"""What is said about a game that is played apart."""

from game.rules.events import HandedOver, Resigned
from game.rules.moves import NOBODY
from game.session.apart.post import Post
from game.session.table.session import Session
from ui.core.language import sentence
from ui.words.events import event_text
from ui.words.wording import Wording


def changes_of_players(wording: Wording, session: Session, moves_seen: int) -> str:
    """Who has given up or handed over after so many moves: the last such thing of each."""
    happened = [it for made in range(moves_seen, session.moves_made) for it in session.events(made, NOBODY)]
    latest = {it.seat: it for it in happened if isinstance(it, Resigned | HandedOver)}
    return " ".join([sentence(event_text(wording, event)) for event in latest.values()])


def link_standing(wording: Wording, session: Session, post: Post) -> str:
    """What to do about links while somebody who is away must move."""
    say, name = wording.say, wording.names[session.to_act]
    if post.has_sent(session):
        if not session.seats.people:
            return say("apart.watching" if session.seats.own else "apart.robot_has_seat", name=name)
        return say("apart.waiting_for" if post.came else "apart.waiting", name=name)
    if changes := changes_of_players(wording, session, max(session.moves_made - 1, 0)):
        return say("apart.to_tell", changes=changes, name=name)
    return say("apart.to_send" if session.moves_made else "apart.to_start", name=name)
