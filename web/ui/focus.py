"""Where the keyboard's focus goes when a new question is asked."""

from pyscript import document

from game.rules.view import View
from ui import dom
from ui.board import Board
from ui.dom import by_id


def place_focus(board: Board, view: View, is_new_screen: bool, prefers_typing: bool) -> None:
    """Never on a button, where a second press of the same key would answer the new question."""
    screen, active = dom.root.dataset.screen, document.activeElement
    cell = max(view.at[view.to_act], 0) if view.result is None else 0
    if screen == "table":
        board.bring_into_view(cell)
    is_lost = not active or active.tagName == "BODY" or (screen != "curtain" and active.closest("#curtain"))
    if document.querySelector("dialog[open]") or not (is_new_screen or is_lost):
        return
    if screen != "table":
        dom.focus(by_id("curtain-words" if screen == "curtain" else "result"))
    elif prefers_typing:
        dom.focus(by_id("move"))
    else:
        board.move_cursor(cell, take_focus=True)
