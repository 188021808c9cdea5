"""Work on the store that may take many seconds. It is done a slice at a time, behind a sheet with its progress."""

from collections.abc import Callable, Iterator
from functools import partial

from ui.core.effects import Effects, OpenSheet, WaitFor
from ui.core.ports import Device
from ui.core.sheets import progress_sheet

SLICE_MS = 150
PAUSE_SECONDS = 0.01  # between two slices, for the page to be drawn


def with_progress(title: str, steps: Iterator[float], finish: Callable[[], Effects]) -> Effects:
    """`steps` does the work, and yields the share of it that is done. Work that takes one slice shows no sheet."""
    return [WaitFor(partial(_do_a_slice, title, steps, finish))]


async def _do_a_slice(title: str, steps: Iterator[float], finish: Callable[[], Effects], device: Device) -> Effects:
    await device.sleep(PAUSE_SECONDS)
    began = device.now()
    for share in steps:
        if abs(device.now() - began) > SLICE_MS:
            return [OpenSheet(progress_sheet(title, share)), *with_progress(title, steps, finish)]
    return finish()
