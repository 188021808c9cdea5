"""The end of a game: the result, the chart of heights, and stepping back through the moves."""

from html import escape

from game.rules.events import Ended
from game.rules.moves import NOBODY
from game.table.review import heights
from game.table.seating import tallied
from game.table.sitting import Sitting
from ui import dom
from ui.drawing.chart import height_chart
from ui.drawing.units import picture
from ui.markup import button, head, tag
from ui.narrator import Narrator
from ui.story import lines


def show_ending(sitting: Sitting, narrator: Narrator) -> None:
    say, state = narrator.say, sitting.state
    assert state.result is not None
    table = tallied(sitting.table, state.result)
    if isinstance(state.result, int):
        emblem = head(narrator.climbers[state.result])
        tally = " · ".join(f"{name} {player.wins}" for name, player in zip(narrator.names, table.players, strict=True))
        tally = say("ending.tally", tally=tally)
    else:
        emblem = picture("treasure" if state.result == "won" else "nightfall", "head")
        tally = say("ending.team_tally", won=table.players[0].wins, played=table.games_played)
    if any(isinstance(event, Ended) and event.by_nightfall for event in sitting.steps[-1].events):
        tally = f"{say('ending.nightfall')} {tally}"
    dom.fill("result", f"{emblem}<div>{tag('h2', narrator.result(state.result))}{tag('p', tally)}</div>")

    by_round = heights(sitting)
    label = "; ".join(
        f"{name}: {', '.join(str(rows[seat]) for rows in by_round.values())}"
        for seat, name in enumerate(narrator.names)
    )
    chart = height_chart(by_round, state.cliff.grid.rows, narrator.climbers, f"{say('ending.chart')}. {label}")
    dom.fill("chart", tag("small", say("ending.chart")) + chart)
    dom.fill(
        "ending-buttons", button("leave", say("ending.leave")) + button("rematch", say("ending.again"), "", "main")
    )


def show_review(sitting: Sitting, narrator: Narrator, moves_made: int) -> None:
    told = lines(sitting, narrator, sitting.steps[max(moves_made - 1, 0) : moves_made], NOBODY)
    count = tag("b", f"{moves_made}/{len(sitting.steps)}")
    dom.fill("review-note", f"{count} {escape(told[0].text) if told else ''}")
