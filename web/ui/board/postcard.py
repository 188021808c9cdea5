"""A finished game as a picture that stands alone. It can use the page's symbols and colours, but not its styles."""

import re

from ui.board.brush import fill
from ui.board.finale import Finale, finale_picture
from ui.board.units import use
from ui.core.html import Html, tag
from ui.core.letters import width_of

WIDTH, HEIGHT = 720, 1000
STAGE_TOP, PANEL_TOP = 60, 790
USUAL_LETTER, WIDEST_LETTER = 0.55, 1.25  # as shares of the font's size
# A name may hold any character, but one of these, even escaped, makes the whole SVG invalid.
_NOT_XML = re.compile(r"[\x00-\x08\x0b\x0c\x0e-\x1f\ud800-\udfff\ufffe\uffff]")


def postcard(finale: Finale, result: str, title: str, players: list[tuple[str, str]]) -> Html:
    """Each of the `players` is a name, and the words of an award."""
    drawn = finale_picture(finale, "postcard", x=0, y=STAGE_TOP, width=WIDTH, height=WIDTH)
    drawn += tag(
        "rect", x=30, y=36, width=WIDTH - 60, height=104, rx=28, fill="#ffc83d", stroke="#5a2c0c", stroke_width=6
    )
    drawn += _words(result, WIDTH / 2, 108, 58, WIDTH - 110, "#3a1c06", "middle")
    drawn += fill(f"M0 {PANEL_TOP}H{WIDTH}V{HEIGHT}H0z", "#4a2a14") + fill(f"M0 {PANEL_TOP}H{WIDTH}v8H0z", "#c9873f")
    for seat, (actor, (name, award)) in enumerate(zip(finale.cast, players, strict=True)):
        x, y = 16 + seat % 2 * WIDTH // 2, PANEL_TOP + (54 if len(players) < 3 else 20) + seat // 2 * 72
        drawn += use(f"climber-{actor.climber}", x, y, 60, 60)
        drawn += _words(name, x + 70, y + 26, 26, 264, "#fff") + _words(award, x + 70, y + 54, 21, 264, "#f5d9a8")
    drawn += _words(title, WIDTH / 2, HEIGHT - 16, 28, WIDTH, "#ffc83d", "middle")
    return tag("svg", drawn, xmlns="http://www.w3.org/2000/svg", width=WIDTH, height=HEIGHT)


def _words(text: str, x: float, y: float, size: float, room: int, colour: str, anchor: str = "start") -> Html:
    """Nobody knows which typeface will draw it. So a text that might not fit is told exactly how long to be."""
    text = _NOT_XML.sub("", text)
    letters, length = width_of(text), None
    if letters * size * WIDEST_LETTER > room:
        size = min(size, room / (letters * USUAL_LETTER))
        length = letters * size * USUAL_LETTER
    font = {"font-family": "sans-serif", "font-weight": "700", "font-size": f"{size:.1f}"}
    return tag(
        "text",
        text,
        x=x,
        y=y,
        fill=colour,
        text_anchor=anchor,
        textLength=length,
        lengthAdjust="spacingAndGlyphs",
        **font,
    )
