"""A climb as a small picture in emoji, to be shared. It shows no card, no column and no move."""

from math import ceil

from game.session.table.session import Session

LINES = 4
MOST_COLUMNS = 10  # More would wrap in a chat on a phone.
ROCK, FALL, SKY, TOP = "🟩", "🟥", "⬜", "🟨"


def heights_picture(session: Session) -> str:
    """A column for each turn, as high as the climber was at its end. It is red after a fall, and gold at the top."""
    grid = session.view().cliff.grid
    views = [session.view(made) for made in range(1, session.moves_made + 1)]
    rows = list({view.round: max(grid.row(view.at[0]), 0) for view in views}.values())
    count = min(len(rows), MOST_COLUMNS)
    rows = [rows[ceil((place + 1) * len(rows) / count) - 1] for place in range(count)]
    columns = []
    for before, row in zip([0, *rows], rows, strict=False):
        colour = FALL if row < before else ROCK
        height = max(ceil(row * LINES / (grid.rows - 1)), 1)
        columns.append([SKY] * (LINES - height) + [TOP if row == grid.rows - 1 else colour] * height)
    return "\n".join(["".join(line) for line in zip(*columns, strict=True)])
