"""Below or beside the cliff: the hand and its buttons, the curtain over them, or the end of the game."""

from html import escape
from math import ceil

from ui.browser import dom
from ui.drawing.markup import buttons_html, tag
from ui.scenes import Controls, Curtain, Ending
from ui.widgets.finger import Finger

FEW_BUTTONS = 3  # fit in one row
HAND_EDGE = 0.15  # of its width
_NO_ENDING = Ending("", "", "", ())


class Dock:
    """The two that are not on show are emptied. Buttons are placed when they come, and then stay where they are."""

    def __init__(self, finger: Finger) -> None:
        self._finger = finger
        self._placed_for: object = None

    def draw(self, dock: Controls | Curtain | Ending, moves_made: int) -> None:
        _draw_controls(dock if isinstance(dock, Controls) else Controls())
        _draw_curtain(dock if isinstance(dock, Curtain) else Curtain())
        _draw_ending(dock if isinstance(dock, Ending) else _NO_ENDING)
        occasion = (type(dock), dock.buttons, bool(dock.move) if isinstance(dock, Ending) else moves_made)
        if occasion != self._placed_for:
            self._placed_for = occasion
            has_final = isinstance(dock, Controls) and any(button.is_final for button in dock.buttons)
            self._finger.keep_clear("controls", ("lower", "upper", "beside"), has_final)
            self._finger.keep_clear("curtain", ("middle", "lower", "upper"), isinstance(dock, Curtain))
            self._finger.keep_clear("ending", ("lower", "upper"), isinstance(dock, Ending))


def scroll_hand_towards(x: float, is_smooth: bool) -> bool:
    """For a tap on an arrow, which the browser reports as one on the hand. False if no cards are out of view there."""
    hand = dom.by_id("hand")
    box = hand.getBoundingClientRect()
    share = (x - box.left) / box.width
    way = (share > 1 - HAND_EDGE) - (share < HAND_EDGE)
    out_of_view = hand.scrollLeft if way < 0 else hand.scrollWidth - hand.clientWidth - hand.scrollLeft
    if is_scrolled := bool(way and out_of_view >= 1):
        longest_step = box.width * (1 - 2 * HAND_EDGE)
        step = way * out_of_view / ceil(out_of_view / longest_step)  # Even steps, so that the last is worth a tap.
        hand.scrollBy(dom.as_js({"left": step, "behavior": "smooth" if is_smooth else "instant"}))
    return is_scrolled


def _draw_controls(controls: Controls) -> None:
    dom.fill("holder", controls.holder)
    dom.fill("prompt", escape(controls.words))
    dom.fill("news", controls.news)
    dom.set_attribute("status", "class", "warning" if controls.is_warning else None)
    dom.set_attribute("hand", "aria-label", controls.hand_label or None)
    dom.arrange("hand", controls.hand)
    dom.fill("options", buttons_html(*controls.buttons) + (controls.note and tag("p", controls.note)))
    dom.set_attribute("options", "class", "many" if len(controls.buttons) > FEW_BUTTONS else None)


def _draw_curtain(curtain: Curtain) -> None:
    dom.fill("curtain-words", curtain.heading)
    dom.fill("reveal", tag("span", curtain.reveal))
    dom.fill("curtain-buttons", buttons_html(*curtain.buttons))
    dom.fill("curtain-note", curtain.note)
    dom.set_attribute("reveal", "class", "quiet" if curtain.is_optional else "main")


def _draw_ending(ending: Ending) -> None:
    dom.fill("result", ending.result)
    dom.fill("chart", ending.chart)
    dom.fill("winding-note", ending.move)
    dom.fill("ending-buttons", buttons_html(*ending.buttons))
