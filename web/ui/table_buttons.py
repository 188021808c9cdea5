"""What the buttons at the table do, by their `data-action`."""

from game.rules.moves import PASS
from ui import app_buttons
from ui.announcer import announce
from ui.app import App
from ui.piles import pile_sheet
from ui.seats import PLAYED_BY, seat_sheet
from ui.story import whole_log
from ui.table import TableScreen

_REVIEW_MOVES = {"review-first": -1_000_000, "review-previous": -1, "review-next": 1, "review-last": 1_000_000}


def press(app: App, table: TableScreen, action: str, value: str) -> None:
    sitting, narrator, controls = table.sitting, table.narrator, table.controls
    match action:
        case "card":
            controls.tap_card(sitting.state.ruleset.deck.cards[value])
            announce([controls.words])
        case "put-back":
            controls.choose(None)
        case "move":
            controls.press(value)
            announce([controls.remark] if controls.remark else [])
        case "reveal" | "peek":
            if sitting.screen == "curtain":
                table.reveal(int(value) if value else sitting.state.to_act)
        case "take-blow":
            if sitting.may_take_blow:
                table.play(PASS)
        case "cover":
            table.cover()
        case "undo":
            table.undo()
        case "redo":
            table.redo()
        case "hint":
            table.hint()
        case "log":
            app.dialogs.sheet(app.say("page.log"), whole_log(sitting, narrator), at_end=True)
        case "pile":
            app.dialogs.sheet(app.say(f"pile.{value}"), pile_sheet(narrator, sitting.view(), value))
        case "seat":
            may_hand_over = sitting.screen != "over" and not sitting.is_lesson
            app.dialogs.sheet(narrator.names[int(value)], seat_sheet(sitting, narrator, int(value), may_hand_over))
        case "hand-over":
            seat, level = value.split()
            app.dialogs.close()
            sitting.hand_over(int(seat), PLAYED_BY[level])
            app.save()
            table.refresh()
        case _ if action in _REVIEW_MOVES:
            table.review(_REVIEW_MOVES[action])
        case _:
            app_buttons.press(app, action, value)
