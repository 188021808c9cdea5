"""A move's events, sounded and animated one after another."""

import asyncio
from collections.abc import Callable, Iterator

from game.rules.events import Event, Events
from ui import dom
from ui.animation import Animator
from ui.sounds import Sounds


class Playback:
    """The first animation starts at once, so that the very next frame answers the tap."""

    def __init__(self, events: Events, animator: Animator, sounds: Sounds) -> None:
        self._clock = asyncio.get_running_loop().time
        self._is_still = dom.prefers_stillness()
        self._starts = self._start_each(events, animator, sounds)
        self._running = next(self._starts, None)

    async def watch(self, after_first_frame: Callable[[], None], caption: Callable[[Event], None]) -> None:
        if not self._is_still:
            await dom.next_frame()
        if self._running:
            after_first_frame()
        while self._running:
            event, due = self._running
            caption(event)
            await asyncio.sleep(due - self._clock())
            self._running = next(self._starts, None)

    def _start_each(self, events: Events, animator: Animator, sounds: Sounds) -> Iterator[tuple[Event, float]]:
        """The events that take time, each with the moment at which it will be over."""
        for event in events:
            sounds.play(event)
            if not self._is_still and (ms := animator.start(event)):
                yield event, self._clock() + ms / 1000
