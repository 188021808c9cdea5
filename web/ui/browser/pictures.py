"""Making a PNG of one of our drawings, and passing it on."""

import asyncio
import base64
import re
from collections.abc import Awaitable
from contextlib import suppress

from pyscript import document, window

from ui.browser import dom, passing
from ui.core.html import Html
from ui.core.ports import Handed

PNG, SVG = "data:image/png;base64,", "data:image/svg+xml;base64,"
_VARIABLE = re.compile(r'="var\((--[\w-]+)\)"')


async def photograph(drawing: Html) -> str:
    """Returns a `data:` address. An SVG image sees nothing of the page, so symbols and colours go into it."""
    symbols = window.XMLSerializer.new().serializeToString(document.querySelector("body > svg > defs"))
    svg = _with_colours(f"{drawing.removesuffix('</svg>')}{symbols}</svg>", drawing)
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


def _with_colours(svg: str, drawing: Html) -> str:
    """The text with each of the styles' variables put in, as it is for the place that the drawing shows."""
    holder = document.createElement("div")
    holder.hidden, holder.innerHTML = True, str(drawing)
    document.body.append(holder)
    style = window.getComputedStyle(holder.querySelector("[data-place]"))
    values = {name: " ".join(style.getPropertyValue(name).split()) for name in set(_VARIABLE.findall(svg))}
    holder.remove()
    return _VARIABLE.sub(lambda found: f'="{values[found[1]]}"', svg)


def share_picture(address: str) -> Awaitable[Handed]:
    suffix, media_type = ("png", "image/png") if address.startswith(PNG) else ("svg", "image/svg+xml")
    content = base64.b64decode(address.partition(",")[2])
    return passing.share_file(passing.file_of(content, f"jungle-ascent.{suffix}", media_type))
