"""The daily climbs: for each day a new cliff, a twist, and a deal that is as hard as its day of the week asks.

Every bot plays from its own view, so each climb has been won without seeing a hidden card.
"""

from collections.abc import Container
from random import Random

from game.decks.cliffs import OFFERED_CLIFFS, TERRAINS
from game.formats.record import Table
from game.rules.moves import Move
from game.rules.notation import write_move
from game.rules.play import after
from game.rules.terrain import EMPTY
from game.session.modes.daily_deals import TWISTS, DailyClimb
from game.tools.cores import shared_out
from game.tools.lab.playing import moves_of

DECK = "monsoon"
WEEK = 7
TRIES = [(level, column) for level in ("normal", "easy") for column in (1, 3, 4, 6)]
# From Monday to Sunday: how many of those tries may be won, and how many rows the cliff may have.
WINS = [(7, 8), (6, 7, 8), (5, 6, 7), (4, 5, 6), (3, 4, 5), (2, 3), (1, 2)]
ROWS = [(10, 11), (10, 11), (11,), (11, 12), (11, 12), (12,), (12,)]
PARS = range(4, 13)
FEATURES = (["##"], ["###"], ["XX"], ["X", "X"], ["^", "^"], ["v", "v", "v"], [">>"], ["<<"], ["#"])


def mined_weeks(weeks: int, jobs: int | None) -> list[DailyClimb]:
    return without_repeats(list(shared_out(climb_for, range(weeks * WEEK), jobs)))


def without_repeats(climbs: list[DailyClimb]) -> list[DailyClimb]:
    """The climbs, with each day mined again whose cliff an earlier day has."""
    by_cliff: dict[str, DailyClimb] = {}
    for number, climb in enumerate(climbs):
        own = climb_for(number, taken=by_cliff) if climb.cliff in by_cliff else climb
        by_cliff[own.cliff] = own
    return list(by_cliff.values())


def climb_for(number: int, taken: Container[str] = ()) -> DailyClimb:
    """The climb of the day that comes so many after a Monday. Twists and looks each take their turn."""
    chance, weekday = Random(number), number % WEEK
    looks = [name for name in OFFERED_CLIFFS if TERRAINS[name].lines]
    twist = _in_turn(list(TWISTS[DECK]), number)
    while True:
        look = _in_turn(looks, number) if chance.random() < 0.8 else chance.choice(looks)
        lines = _varied(TERRAINS[look].solo_lines, chance.choice(ROWS[weekday]), chance)
        climb = DailyClimb(chance.getrandbits(24), 0, "", twist, look, "/".join(lines), DECK)
        if climb.cliff not in taken and (wins := _wins(climb, WINS[weekday])):
            par, moves = min(wins, key=lambda win: (win[0], len(win[1])))
            if par in PARS and not is_obvious(climb._replace(par=par)):
                return climb._replace(par=par, line=",".join(moves))


def is_obvious(climb: DailyClimb) -> bool:
    """Whether the obvious player wins at par from any start."""
    return any(
        _rounds_and_moves(climb, "obvious", column, climb.par)[0] for column in range(len(climb.cliff.split("/")[0]))
    )


def row_of(climb: DailyClimb) -> str:
    return ";".join(map(str, (climb.seed, climb.par, climb.twist, climb.look, climb.cliff, climb.line)))


def _in_turn(names: list[str], number: int) -> str:
    turn, place = divmod(number, len(names))
    return Random(turn).sample(names, len(names))[place]


def _varied(lines: tuple[str, ...], rows: int, chance: Random) -> list[str]:
    """A shipped cliff at another height, perhaps mirrored, and with a few more features."""
    summit, *middle, foot = [list(line) for line in lines]
    while len(middle) + 2 > rows:
        bare = [index for index, line in enumerate(middle) if set(line) == {EMPTY}]
        del middle[chance.choice(bare or range(len(middle)))]
    while len(middle) + 2 < rows:
        middle.insert(chance.randrange(len(middle) + 1), [EMPTY] * len(foot))
    if chance.random() < 0.5:
        middle = [line[::-1] for line in middle]
    for feature in chance.sample(FEATURES, chance.choice((2, 3))):
        top, left = chance.randrange(len(middle) - len(feature)), chance.randrange(len(foot) - len(feature[0]) + 1)
        for line, marks in zip(middle[top:], feature, strict=False):
            if set(line[left : left + len(marks)]) == {EMPTY}:
                line[left : left + len(marks)] = marks
    return ["".join(line) for line in (summit, *middle, foot)]


def _wins(climb: DailyClimb, wanted: tuple[int, ...]) -> list[tuple[int, list[str]]]:
    """The rounds and moves of each try that is won. It stops once their number cannot be one that is wanted."""
    wins = []
    for tried, (level, column) in enumerate(TRIES, 1):
        rounds, moves = _rounds_and_moves(climb, level, column, PARS.stop)
        if rounds:
            wins.append((rounds, moves))
        if len(wins) > max(wanted) or len(wins) + len(TRIES) - tried < min(wanted):
            return []
    return wins


def _rounds_and_moves(climb: DailyClimb, bot: str, column: int, most_rounds: int) -> tuple[int, list[str]]:
    """One try. Its rounds are 0 unless it is won in time."""
    first = climb.record(Table.from_data({}, 1))._replace(daily="any").first_state()
    moves = [Move("start", cell=column)]
    for move, state in moves_of(after(first, moves[0]), (bot,), climb.seed):
        moves.append(move)
        if state.round > most_rounds:
            break
        if state.result == "won":
            return state.round, [write_move(it, first.cliff.grid) for it in moves]
    return 0, []
