"""Making a PNG of one of our drawings, and passing it on."""

import asyncio
import base64
from collections.abc import Awaitable
from contextlib import suppress

from pyscript import document, window

from ui.browser import dom, passing
from ui.core.html import Html
from ui.core.ports import Handed

PNG, SVG = "data:image/png;base64,", "data:image/svg+xml;base64,"


async def photograph(drawing: Html) -> str:
    """Returns a `data:` address. An SVG that is an image sees nothing of the page, so the symbols go into it."""
    symbols = window.XMLSerializer.new().serializeToString(document.querySelector("body > svg > defs"))
    svg = f"{drawing.removesuffix('</svg>')}{symbols}</svg>"
    image = window.Image.new()
    image.src = as_svg = SVG + base64.b64encode(svg.encode()).decode()
    await asyncio.shield(image.decode())  # A promise cannot be cancelled.
    with suppress(*dom.REFUSALS):
        canvas = document.createElement("canvas")
        canvas.width, canvas.height = image.naturalWidth, image.naturalHeight
        canvas.getContext("2d").drawImage(image, 0, 0)
        if (as_png := str(canvas.toDataURL("image/png"))).startswith(PNG):
            return as_png
    return as_svg  # A browser that is short of memory, or guards against tracking, has no canvas to give.


def share_picture(address: str) -> Awaitable[Handed]:
    suffix, media_type = ("png", "image/png") if address.startswith(PNG) else ("svg", "image/svg+xml")
    content = base64.b64decode(address.partition(",")[2])
    return passing.share_file(passing.file_of(content, f"jungle-ascent.{suffix}", media_type))
