"""Where something is, as a child would say it: "above Frog"."""

from game.rules.grid import Cells, each_cell
from game.rules.view import View
from ui.core.language import Language


def place_text(say: Language, names: list[str], view: View, cells: Cells) -> str:
    """Where the cells are, by the nearest climber straight below, above or beside them, or else by their height."""
    grid = view.cliff.grid
    found: list[tuple[float, bool, str, int]] = []  # how far, whether it is another's climber, the side, and the seat
    for seat, there in enumerate(view.at):
        for cell in each_cell(cells & grid.board):
            right, up = grid.column(cell) - grid.column(there), grid.row(cell) - grid.row(there)
            if right == 0 and up != 0:
                side = "above" if up == 1 else "high"
                found.append((abs(up), seat != view.to_act, side if up > 0 else "below", seat))
            elif up == 0 and right != 0:
                found.append((2 * abs(right) - 0.5, seat != view.to_act, "right" if right > 0 else "left", seat))
    if not found:
        up = grid.row(next(each_cell(cells))) - grid.row(view.at[view.to_act])
        if up == 0:
            return say("place.here")
        return say("place.rows_up" if up > 0 else "place.rows_down", count=abs(up))
    _, is_other, side, seat = min(found)
    return say(f"place.{side}" if is_other else f"place.{side}_you", name=names[seat])
