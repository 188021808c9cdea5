"""Passing text and files to and from other apps. WebKit allows that only inside a tap, so each call starts at once."""

import asyncio
from collections.abc import Awaitable, Callable
from typing import TypeVar

from pyodide.ffi import JsException, to_js
from pyscript import document, window

from ui.browser import dom
from ui.browser.dom import REFUSALS, JsObject
from ui.core.ports import Handed

T = TypeVar("T")

NOT_FAILURES = ("AbortError", "InvalidStateError")  # The second means that the share sheet is open already.
DOWNLOAD_MS = 60_000  # for which a file is kept, while the browser asks where to put it


def is_apple_app() -> bool:
    """Whether the page was opened from an iPhone's or an iPad's Home Screen."""
    return bool(getattr(window.navigator, "standalone", False))


def copy(text: str) -> Awaitable[Handed]:
    if _copy_from_field(text):
        return _settled("copied")
    try:
        return asyncio.ensure_future(_copied(window.navigator.clipboard.writeText(text)))
    except REFUSALS:
        return _settled("failed")


def share(text: str) -> Awaitable[Handed]:
    is_address = text.startswith(("http:", "https:")) and len(text.split()) == 1
    return _share(dom.as_js({"url" if is_address else "text": text}), otherwise=lambda: copy(text))


def paste() -> Awaitable[str]:
    try:
        return asyncio.ensure_future(_pasted(window.navigator.clipboard.readText()))
    except REFUSALS:
        return _settled("")


def file_of(content: bytes, name: str, media_type: str) -> JsObject:
    return window.File.new(to_js([content]), name, dom.as_js({"type": media_type}))


def share_file(file: JsObject) -> Awaitable[Handed]:
    """Where the device cannot share the file, it is saved."""
    wanted = window.Object.new()
    wanted.files = to_js([file])
    try:
        if window.navigator.canShare(wanted):
            return _share(wanted, otherwise=lambda: _save(file))
    except REFUSALS:
        pass
    return _save(file)


def download(file: JsObject) -> None:
    """An app on Apple's Home Screen saves a file by the share sheet, which has "Save to Files"."""
    if is_apple_app():
        share_file(file)
    else:
        _save(file)


def _save(file: JsObject) -> Awaitable[Handed]:
    """No browser says whether the file came, so the player is always told what to do if it did not."""
    if not is_apple_app():  # There the file would take the game's place, with no way back.
        anchor = document.createElement("a")
        anchor.href, anchor.download = window.URL.createObjectURL(file), file.name
        anchor.click()
        window.setTimeout(window.URL.revokeObjectURL.bind(window.URL, anchor.href), DOWNLOAD_MS)
    return _settled("saved")


def _share(wanted: JsObject, otherwise: Callable[[], Awaitable[Handed]]) -> Awaitable[Handed]:
    try:
        return asyncio.ensure_future(_shared(window.navigator.share(wanted), otherwise))
    except REFUSALS:
        return otherwise()


def _copy_from_field(text: str) -> bool:
    """This is the old way, but the only one that a chat app's own browser is sure to allow."""
    focused, field = document.activeElement, document.createElement("textarea")
    field.value, field.readOnly, field.className = text, True, "unseen"
    (document.querySelector("dialog[open]") or document.body).append(field)  # All outside an open dialog is inert.
    field.select()
    try:
        return bool(document.execCommand("copy"))
    except REFUSALS:
        return False
    finally:
        field.remove()
        dom.focus(focused)


def _settled(result: T) -> Awaitable[T]:
    return asyncio.ensure_future(asyncio.sleep(0, result))


async def _copied(promise: JsObject) -> Handed:
    try:
        await asyncio.shield(promise)  # A promise cannot be cancelled.
    except JsException:
        return "failed"
    return "copied"


async def _shared(promise: JsObject, otherwise: Callable[[], Awaitable[Handed]]) -> Handed:
    try:
        await asyncio.shield(promise)
    except JsException as failure:
        return "cancelled" if failure.name in NOT_FAILURES else await otherwise()
    return "shared"


async def _pasted(promise: JsObject) -> str:
    try:
        return str(await asyncio.shield(promise))
    except JsException:
        return ""
