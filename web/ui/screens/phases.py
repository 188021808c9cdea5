"""What a game's screen is doing. It is in exactly one of these at a time."""

from collections.abc import Iterator
from typing import NamedTuple

from game.rules.events import Event
from game.session.table.draft import Draft
from ui.scenes import TableScene
from ui.scenes.news import News


class Asking(NamedTuple):
    """A question stands: to the holder, to a bot, or to somebody who is yet to lift the curtain."""

    setting: TableScene
    draft: Draft
    news: News = News()

    @property
    def asking(self) -> "Asking":
        return self


class Lifting(NamedTuple):
    """The curtain has begun to lift. A hand is slow to lay out, and is put under it a frame later."""

    scene: TableScene
    asking: None = None


class Showing(NamedTuple):
    """A move has been made and saved, and its events are animated one after another."""

    scene: TableScene  # from before the move
    events: Iterator[Event]  # those that are still to come
    is_same_turn: bool  # Then the next tap need not wait for the animation.
    asking: Asking | None = None  # that next question, once the first frame has answered the tap


Phase = Asking | Lifting | Showing
