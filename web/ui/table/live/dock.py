"""Below or beside the cliff: the hand and its buttons, the curtain over them, or the end of the game."""

from math import ceil

from ui.browser import dom
from ui.core.html import NOTHING, tag
from ui.table.scene import Controls, Curtain, Dock, Ending, Verdict

FEW_BUTTONS = 3  # fit in one row
HAND_EDGE = 0.15  # of its width
_NO_ENDING = Ending(NOTHING, NOTHING, NOTHING, ())


def draw_dock(dock: Dock) -> None:
    """Draw the dock, and empty the parts that are not on show, so that no card stays on the page unseen."""
    dom.set_attribute("dock", "data-shows", type(dock).__name__.lower())
    if isinstance(dock, Verdict):
        dock = Controls(words=dock.words, buttons=dock.buttons)
    _draw_controls(dock if isinstance(dock, Controls) else Controls())
    _draw_curtain(dock if isinstance(dock, Curtain) else Curtain())
    _draw_ending(dock if isinstance(dock, Ending) else _NO_ENDING)


def clear_buttons() -> None:
    for id in ("options", "curtain-buttons"):
        dom.fill(id)


def scroll_hand_towards(x: float) -> None:
    """Answer a tap on one of the hand's arrows, which the browser reports as a tap on the hand itself."""
    hand = dom.by_id("hand")
    box = hand.getBoundingClientRect()
    share = (x - box.left) / box.width
    if share < HAND_EDGE:
        way, out_of_view = -1, hand.scrollLeft
    elif share > 1 - HAND_EDGE:
        way, out_of_view = 1, hand.scrollWidth - hand.clientWidth - hand.scrollLeft
    else:
        return
    if out_of_view < 1:
        return
    longest_step = box.width * (1 - 2 * HAND_EDGE)
    step = way * out_of_view / ceil(out_of_view / longest_step)  # Even steps, so that the last is worth a tap.
    hand.scrollBy(dom.as_js({"left": step, "behavior": "instant" if dom.prefers_stillness() else "smooth"}))


def _draw_controls(controls: Controls) -> None:
    dom.fill("holder", controls.holder)
    dom.fill("prompt", controls.words)
    dom.fill("news", controls.news)
    dom.set_attribute("status", "class", "warning" if controls.is_warning else None)
    dom.set_attribute("hand", "aria-label", controls.hand_label or None)
    dom.arrange("hand", controls.hand)
    note = tag("p", controls.note) if controls.note else ""
    dom.fill("options", note, *controls.buttons)
    dom.set_attribute("options", "class", "many" if len(controls.buttons) > FEW_BUTTONS else None)


def _draw_curtain(curtain: Curtain) -> None:
    dom.fill("curtain-words", curtain.heading)
    dom.fill("curtain-slider", curtain.slider._replace(id="reveal") if curtain.slider else "")
    dom.fill("curtain-buttons", *curtain.buttons)
    dom.fill("curtain-note", curtain.note)


def _draw_ending(ending: Ending) -> None:
    dom.fill("result", ending.result)
    dom.fill("chart", ending.chart)
    dom.fill("winding-note", ending.move)
    dom.fill("ending-buttons", *ending.buttons)
