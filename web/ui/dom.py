"""The few ways in which the page's Python touches the DOM."""

import asyncio
from collections.abc import Callable, Coroutine
from functools import cache
from typing import Any

from pyodide.ffi import create_once_callable, jsnull
from pyscript import document, window
from pyscript.ffi import create_proxy

from ui.markup import Node

Element = Any
JsEvent = Any

root: Element = document.documentElement
_stillness = window.matchMedia("(prefers-reduced-motion: reduce)")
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
    return bool(_stillness.matches)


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


_arranged: dict[str, dict[object, tuple[Node, Element]]] = {}


def arrange(id: str, nodes: list[Node]) -> None:
    """Like `fill`, for children that are slow to build. Those that stay must keep their order."""
    old, new = _arranged.get(id, {}), {}
    wanted = {node.key for node in nodes}
    for key in old.keys() - wanted:
        old[key][1].remove()
    following = jsnull
    for node in reversed(nodes):
        was, element = old.get(node.key) or (Node(None, "", {}, ""), document.createElement(node.tag))
        if node != was:
            for name, value in node.attributes.items():
                if value != was.attributes.get(name):
                    element.setAttribute(name, value)
            if node.html != was.html:
                element.innerHTML = node.html
            if node.key not in old:
                by_id(id).insertBefore(element, following)
        new[node.key], following = (node, element), element
    _arranged[id] = new


async def next_frame() -> None:
    """Until the browser has had a chance to paint."""
    if not document.hidden:
        due = asyncio.Event()
        window.requestAnimationFrame(create_once_callable(lambda _: due.set()))
        await due.wait()
