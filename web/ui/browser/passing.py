"""Passing text to and from other apps. WebKit allows that only inside a tap, so each call starts at once."""

import asyncio
from collections.abc import Awaitable
from typing import TypeVar

from pyodide.ffi import JsException
from pyscript import document, window

from ui.browser import dom
from ui.browser.dom import JsObject
from ui.ports import Handed

T = TypeVar("T")

NOT_FAILURES = ("AbortError", "InvalidStateError")  # The second means that the share sheet is open already.


def copy(text: str) -> Awaitable[Handed]:
    if _copy_from_field(text):
        return settled("copied")
    try:
        return asyncio.ensure_future(_copied(window.navigator.clipboard.writeText(text)))
    except (JsException, AttributeError):
        return settled("failed")


def share(text: str) -> Awaitable[Handed]:
    try:
        return asyncio.ensure_future(
            _shared(window.navigator.share(dom.as_js({"text" if " " in text else "url": text})), text)
        )
    except (JsException, AttributeError):
        return copy(text)


def paste() -> Awaitable[str]:
    try:
        return asyncio.ensure_future(_pasted(window.navigator.clipboard.readText()))
    except (JsException, AttributeError):
        return settled("")


def _copy_from_field(text: str) -> bool:
    """This is the old way, but the only one that a chat app's own browser is sure to allow."""
    focused, field = document.activeElement, document.createElement("textarea")
    field.value, field.readOnly, field.className = text, True, "unseen"
    (document.querySelector("dialog[open]") or document.body).append(field)  # All outside an open dialog is inert.
    field.select()
    is_copied = bool(document.execCommand("copy"))
    field.remove()
    dom.focus(focused)
    return is_copied


def settled(result: T) -> Awaitable[T]:
    return asyncio.ensure_future(asyncio.sleep(0, result))


async def _copied(promise: JsObject) -> Handed:
    try:
        await asyncio.shield(promise)  # A promise cannot be cancelled.
    except JsException:
        return "failed"
    return "copied"


async def _shared(promise: JsObject, text: str) -> Handed:
    try:
        await asyncio.shield(promise)
    except JsException as failure:
        return "cancelled" if failure.name in NOT_FAILURES else await copy(text)
    return "shared"


async def _pasted(promise: JsObject) -> str:
    try:
        return str(await asyncio.shield(promise))
    except JsException:
        return ""
