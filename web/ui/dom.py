"""The few ways in which the page's Python touches the DOM."""

import asyncio
from collections.abc import Callable, Coroutine
from functools import cache
from typing import Any

from pyscript import document, window
from pyscript.ffi import create_proxy

Element = Any
JsEvent = Any

root: Element = document.documentElement
on_error: Callable[[Exception], None] = print
_tasks: set[asyncio.Task[None]] = set()  # The loop holds only weak references.


@cache
def by_id(id: str) -> Element:
    return document.getElementById(id)


def listen(target: Element, event: str, handler: Callable[[JsEvent], object], capture: bool = False) -> None:
    """For the life of the page: a listener's proxy is never freed, so listen on parents that stay."""

    def guarded(js_event: JsEvent) -> None:
        try:
            handler(js_event)
        except Exception as error:
            on_error(error)

    target.addEventListener(event, create_proxy(guarded), capture)


def spawn(work: Coroutine[Any, Any, None]) -> asyncio.Task[None]:
    task = asyncio.ensure_future(work)
    _tasks.add(task)
    task.add_done_callback(_finished)
    return task


def _finished(task: asyncio.Task[None]) -> None:
    _tasks.discard(task)
    if not task.cancelled() and isinstance(error := task.exception(), Exception):
        on_error(error)


def prefers_stillness() -> bool:
    return bool(window.matchMedia("(prefers-reduced-motion: reduce)").matches)


def focus(element: Element) -> None:
    element.focus(window.JSON.parse('{"preventScroll": true}'))


_filled: dict[str, str] = {}


def fill(id: str, html: str) -> None:
    """Redraw an element only if it has changed, and keep the focus on the button that had it."""
    if _filled.get(id, "") == html:
        return
    _filled[id] = html
    element, active = by_id(id), document.activeElement
    had_focus = active and element.contains(active)
    element.innerHTML = html
    if had_focus:
        for twin in element.querySelectorAll("[data-action]"):
            if all(twin.getAttribute(name) == active.getAttribute(name) for name in ("data-action", "data-value")):
                focus(twin)
