"""A link as a QR code."""

from functools import partial
from itertools import groupby

from qrcodegen import QrCode, QrSegment

from ui.core.html import NOTHING, Html, tag

LONGEST = 1_700  # characters: a phone cannot read a denser code from a screen
MASK = 2  # Any will do, and trying all eight takes a second in the browser.
MARGIN = 4


def qr_code(text: str, label: str) -> Html:
    """The text as a QR code, or nothing if it is too long."""
    if len(text.encode()) > LONGEST:
        return NOTHING
    code = QrCode.encode_segments(QrSegment.make_segments(text), QrCode.Ecc.LOW, mask=MASK)
    size, lines = code.get_size(), ""
    for y in range(size):
        for is_dark, run in groupby(range(size), key=partial(code.get_module, y=y)):
            first, *rest = run
            if is_dark:
                lines += f"M{first} {y}.5h{len(rest) + 1}"
    box = f"{-MARGIN} {-MARGIN} {size + 2 * MARGIN} {size + 2 * MARGIN}"
    drawing = tag("svg", tag("path", d=lines), viewBox=box, aria_hidden=True)
    return tag("figure", drawing, tag("figcaption", label), class_="qr")
