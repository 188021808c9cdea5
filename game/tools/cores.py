"""Sharing games among the machine's cores."""

import signal
from collections.abc import Callable, Iterator
from concurrent.futures.process import BrokenProcessPool, ProcessPoolExecutor
from typing import TypeVar

from game.tools.errors import ToolError

Played = TypeVar("Played")


def shared_out(
    play: Callable[[int], Played],
    numbers: range,
    jobs: int | None,
    batch_size: int = 1,
    prepare: Callable[[], None] | None = None,
) -> Iterator[Played]:
    """Call `play` on each number in a pool of processes, and yield the results in order.

    `multiprocessing.Pool` is not used: it hangs if a process dies, and now and then when it is left after an error.
    """
    pool = ProcessPoolExecutor(jobs, initializer=_begin, initargs=(prepare,))
    try:
        # Not `pool.map`, whose cancelling trips Python 3.11 up as it clears away a dead process.
        starts = range(0, len(numbers), batch_size)
        for batch in [pool.submit(_play_each, play, numbers[start : start + batch_size]) for start in starts]:
            yield from batch.result()
    except BrokenProcessPool:
        raise ToolError("a process died in mid-game: it ran out of memory, or a bot ended it") from None
    finally:
        pool.shutdown(cancel_futures=True)


def _begin(prepare: Callable[[], None] | None) -> None:
    signal.signal(signal.SIGINT, signal.SIG_DFL)  # Ctrl-C ends the worker at once, and with no traceback.
    if prepare:
        prepare()


def _play_each(play: Callable[[int], Played], numbers: range) -> list[Played]:
    return [play(number) for number in numbers]
