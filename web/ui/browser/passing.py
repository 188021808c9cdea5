"""Passing text to and from other apps. WebKit allows that only inside a tap, so each call starts at once."""

import asyncio
from collections.abc import Awaitable

from pyodide.ffi import JsException
from pyscript import document, window

from ui.browser import dom
from ui.browser.dom import JsObject
from ui.ports import Handed


def copy(text: str) -> Awaitable[Handed]:
    if _copy_from_field(text):
        return _at_once("copied")
    try:
        return _copied(window.navigator.clipboard.writeText(text))
    except (JsException, AttributeError):
        return _at_once("failed")


def share(text: str) -> Awaitable[Handed]:
    try:
        return _shared(window.navigator.share(dom.as_js({"text" if " " in text else "url": text})), text)
    except (JsException, AttributeError):
        return copy(text)


def paste() -> Awaitable[str]:
    try:
        return _pasted(window.navigator.clipboard.readText())
    except (JsException, AttributeError):
        return asyncio.sleep(0, "")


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


async def _at_once(how: Handed) -> Handed:
    return how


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
        # The second name means that the share sheet is open already.
        return "cancelled" if failure.name in ("AbortError", "InvalidStateError") else await copy(text)
    return "shared"


async def _pasted(promise: JsObject) -> str:
    try:
        return str(await asyncio.shield(promise))
    except JsException:
        return ""
