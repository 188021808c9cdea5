"""Making a PNG of one of our drawings, and passing it on."""

import asyncio
import base64
from collections.abc import Awaitable
from urllib.parse import quote

from pyodide.ffi import JsException
from pyscript import document, window

from ui.browser import dom, passing
from ui.drawing.postcard import HEIGHT, WIDTH
from ui.ports import Handed

FILE_NAME = "jungle-ascent.png"


async def photograph(drawing: str) -> str:
    """Returns a `data:` address. An SVG that is an image sees nothing of the page, so the symbols go into it."""
    symbols = window.XMLSerializer.new().serializeToString(document.querySelector("body > svg > defs"))
    svg = f'<svg xmlns="http://www.w3.org/2000/svg" width="{WIDTH}" height="{HEIGHT}">{symbols}{drawing}</svg>'
    image = window.Image.new()
    image.src = f"data:image/svg+xml,{quote(svg)}"
    await asyncio.shield(image.decode())  # A promise cannot be cancelled.
    canvas = document.createElement("canvas")
    canvas.width, canvas.height = WIDTH, HEIGHT
    canvas.getContext("2d").drawImage(image, 0, 0)
    return str(canvas.toDataURL("image/png"))


def share_picture(address: str) -> Awaitable[Handed]:
    """Where the device cannot share a file, it is saved as one."""
    content = dom.as_js([[memoryview(base64.b64decode(address.partition(",")[2]))], FILE_NAME, {"type": "image/png"}])
    wanted = dom.as_js({"files": [window.File.new(*content)]})
    try:
        if window.navigator.canShare(wanted):
            return asyncio.ensure_future(_shared(window.navigator.share(wanted), address))
    except (JsException, AttributeError):
        pass
    return passing.settled(_save(address))


async def _shared(promise: dom.JsObject, address: str) -> Handed:
    try:
        await asyncio.shield(promise)
    except JsException as failure:
        return "cancelled" if failure.name in passing.NOT_FAILURES else _save(address)
    return "shared"


def _save(address: str) -> Handed:
    anchor = document.createElement("a")
    anchor.href, anchor.download = address, FILE_NAME
    anchor.click()
    return "saved"
