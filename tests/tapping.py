"""What a finger taps next, to make a move."""

from game.rules.grid import each_cell


def next_cell(draft, move):
    """For a card that is laid: its ghost if that is in place, and otherwise a cell that moves the ghost there."""
    ghost = draft.ghost.cells if draft.ghost else 0
    if ghost and draft.aimed == move:
        return next(each_cell(ghost))
    own = [cell for cell, moves in draft.choices.cells.items() if moves == [move]]
    ground = 0  # A tap there takes the ghost out of the way.
    return next((cell for cell in own if not ghost >> cell & 1), ground)


def next_button(draft, move):
    """The move whose button is pressed next. Several handholds share one button, which then asks which way."""
    return draft.handholds_as_one[0] if move in draft.handholds_as_one else move
