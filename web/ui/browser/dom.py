"""The few ways in which the page's Python touches the DOM."""

import asyncio
import json
import traceback
from collections.abc import Callable, Coroutine, Sequence
from functools import cache, partial
from typing import Any

from pyodide.ffi import JsException, jsnull
from pyscript import document, window
from pyscript.ffi import create_proxy

from ui.core.buttons import Node
from ui.core.commands import Command, read_command
from ui.core.html import NOTHING, Content, joined

JsObject = Any  # type: ignore[explicit-any]
Element = JsObject
JsEvent = JsObject

# What comes of using a part of the browser that says no, or is not there.
REFUSALS = (JsException, AttributeError)

root: Element = document.documentElement
_stillness = window.matchMedia("(prefers-reduced-motion: reduce)")
_tasks: set[asyncio.Task[object]] = set()  # The loop holds only weak references.


def report(error: Exception) -> None:
    window.console.error("".join(traceback.format_exception(error)))


on_error: Callable[[Exception], None] = report


@cache
def by_id(id: str) -> Element:
    return document.getElementById(id)


def as_js(data: object) -> JsObject:
    """The data as a JavaScript value. Going through JSON is several times quicker than Pyodide's `to_js`."""
    return window.JSON.parse(json.dumps(data))


def listen(target: Element, event: str, handler: Callable[[JsEvent], object], capture: bool = False) -> None:
    """Add a listener. Its proxy is never freed, so listen only on nodes that stay for the life of the page."""
    target.addEventListener(event, _callback(handler), capture)


class OccasionalListener:
    """A listener that is on only while it is needed, since each call into Python delays a tap's answer."""

    def __init__(
        self, target: Element, event: str, handler: Callable[[JsEvent], object], capture: bool = False
    ) -> None:
        self._target = target
        self._listening = event, _callback(handler), capture
        self._is_on = False

    def switch(self, on: bool) -> None:
        if on != self._is_on:
            self._is_on = on
            if on:
                self._target.addEventListener(*self._listening)
            else:
                self._target.removeEventListener(*self._listening)


def _callback(handler: Callable[[JsObject], object]) -> JsObject:
    return create_proxy(lambda argument: _guarded(partial(handler, argument)))


def _guarded(job: Callable[[], object]) -> None:
    try:
        job()
    except Exception as error:
        on_error(error)


def spawn(work: Coroutine[object, None, object]) -> asyncio.Task[object]:
    task = asyncio.ensure_future(work)
    _tasks.add(task)
    task.add_done_callback(_finished)
    return task


def ignore_refusal(promise: JsObject) -> None:
    """Let a promise fail in silence, if nobody waits for it and the game can do without."""
    promise.add_done_callback(lambda settled: settled.exception())


def _finished(task: asyncio.Task[object]) -> None:
    _tasks.discard(task)
    if not task.cancelled() and isinstance(error := task.exception(), Exception):
        on_error(error)


def command_of(button: Element) -> Command:
    return read_command(button.getAttribute("data-action"), button.getAttribute("data-value") or "")


def prefers_stillness() -> bool:
    return bool(_stillness.matches)


def pace() -> float:
    return float(by_id("pace").value)


def prevent_default(event: JsEvent) -> None:
    if event.cancelable:
        event.preventDefault()


def focus(element: Element) -> None:
    element.focus(as_js({"preventScroll": True}))


_attributes: dict[tuple[str, str], str | None] = {}


def set_attribute(id: str, name: str, value: str | None) -> bool:
    """Set the attribute only if it has changed, and say whether it had. None removes it."""
    if _attributes.get((id, name)) == value:
        return False
    _attributes[id, name] = value
    if value is None:
        by_id(id).removeAttribute(name)
    else:
        by_id(id).setAttribute(name, value)
    return True


_filled: dict[str, str] = {}


def fill(id: str, *content: Content) -> bool:
    """Redraw an element only if it has changed, and say if it had. The focus stays on the button that had it."""
    html = str(joined(*content))
    if _filled.get(id, "") == html:
        return False
    _filled[id] = html
    element, active = by_id(id), document.activeElement
    had_focus = active and element.contains(active)
    element.innerHTML = html
    if had_focus:
        for twin in element.querySelectorAll("[data-action]"):
            if all(
                twin.getAttribute(name) == active.getAttribute(name) for name in ("data-action", "data-value", "id")
            ):
                focus(twin)
    return True


_arranged: dict[str, tuple[Sequence[Node], dict[object, tuple[Node, Element]]]] = {}


def arrange(id: str, nodes: Sequence[Node]) -> None:
    """Like `fill`, for children that are slow to build."""
    (old_nodes, old), new = _arranged.get(id, ((), {})), {}
    if nodes == old_nodes:
        return
    wanted = {node.key for node in nodes}
    for key in old.keys() - wanted:
        old[key][1].remove()
    is_reordered = [node.key for node in nodes if node.key in old] != [it.key for it in old_nodes if it.key in wanted]
    following = jsnull
    for node in reversed(nodes):
        was, element = old.get(node.key) or (Node(None, "", {}, NOTHING), document.createElement(node.tag))
        for name, value in node.attributes.items():
            if value != was.attributes.get(name):
                element.setAttribute(name, value)
        if node.html != was.html:
            element.innerHTML = str(node.html)
        if is_reordered or node.key not in old:
            by_id(id).insertBefore(element, following)
        new[node.key], following = (node, element), element
    _arranged[id] = nodes, new


_put_off: list[Callable[[], object]] = []


def after_paint(job: Callable[[], object]) -> None:
    """Do the job once the next frame has been painted. A hidden page has no frames, so there it is done at once."""
    if document.hidden:
        job()
        return
    if not _put_off:
        window.requestAnimationFrame(_set_timer)
    _put_off.append(job)


def _catch_up(_: float) -> None:
    jobs = _put_off.copy()
    _put_off.clear()
    for job in jobs:
        _guarded(job)


# A frame's callback runs before its paint. A timer that is set there runs after it, and after what was already waiting.
_set_timer = window.setTimeout.bind(window, _callback(_catch_up), 1)


async def next_frame() -> None:
    due = asyncio.Event()
    after_paint(due.set)
    await due.wait()
