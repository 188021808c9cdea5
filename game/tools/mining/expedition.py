"""How hard the expedition is, as the bots find it, and the lines that win its stars."""

from game.formats.record import Table
from game.rules.notation import write_move
from game.session.jobs.proving import Line, Prover
from game.session.modes.expedition import LEARNER, Climb, climbs, regions
from game.session.modes.goals import Ascent, Star
from game.tools.cores import shared_out
from game.tools.lab.players import player

SOLO = Table.from_data({}, 1)
BOTS = ("obvious", "normal")
WIDTHS = (4, 16, 48)


def difficulty(jobs: int | None) -> str:
    """A table of the stars that each bot wins at its first try, and then the `wins` of each climb."""
    rows = ["| Region | Climbs | " + " | ".join(f"`{bot}`: top, all three" for bot in BOTS) + " |", "|---|---|---|---|"]
    for region, listed in regions().items():
        won = [[stars_won_by(climb, bot) for climb in listed] for bot in BOTS]
        counts = [f"{sum(map(bool, each))}, {sum(len(stars) == 3 for stars in each)}" for each in won]
        rows.append(f"| {region} | {len(listed)} | {' | '.join(counts)} |")
    found = shared_out(_wins_of_number, range(len(climbs())), jobs)
    return "\n".join([*rows, *[f"{id}: wins = {wins}" for id, wins in zip(climbs(), found, strict=True)]])


def stars_won_by(climb: Climb, bot: str) -> set[Star]:
    record = climb.record(SOLO)
    prover, line, learner = Prover(record.table, LEARNER), Line(record.first_state()), player(bot, 0)
    while line.state.result is None:
        line = line.then(learner(line.state)) if line.state.to_act == LEARNER else prover.after_bot(line)
    return _ascent(climb, line).stars


def quickest(climb: Climb, widths: tuple[int, ...] = WIDTHS) -> Line | None:
    record = climb.record(SOLO)
    found = [next(Prover(record.table, LEARNER).wins(record.first_state(), width), None) for width in widths]
    return min(filter(None, found), key=lambda line: (line.state.round, len(line.moves)), default=None)


def with_feat(climb: Climb, widths: tuple[int, ...] = WIDTHS) -> Line | None:
    name, _ = climb.feat_and_argument

    def keeps_hope(line: Line) -> bool:
        ascent = _ascent(climb, line)
        if line.state.result is not None:
            return "feat" in ascent.stars
        return not ascent.has_missed("feat")

    start = climb.record(SOLO).first_state()
    if name == "bananas" and start.prizes:  # The search goes out of its way only for gems.
        start.prizes = start.prizes._replace(gem=start.prizes.gem | start.prizes.banana)
    prover = Prover(climb.record(SOLO).table, LEARNER, keeps_hope)
    return next((line for width in widths for line in prover.wins(start, width)), None)


def wins_of(climb: Climb, *lines: Line | None) -> list[str]:
    """The lines as `climbs.toml` has them."""
    grid = climb.record(SOLO).first_state().cliff.grid
    return list(dict.fromkeys(", ".join(write_move(move, grid) for move in line.moves) for line in lines if line))


def _wins_of_number(number: int) -> list[str]:
    climb = list(climbs().values())[number]
    return wins_of(climb, quickest(climb), with_feat(climb))


def _ascent(climb: Climb, line: Line) -> Ascent:
    return Ascent(climb, line.events, line.state)
