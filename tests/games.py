"""Positions and played games for the tests, on the frozen deck unless another is named."""

from pathlib import Path

from game import load_deck
from game.bots.levels import choose
from game.formats.reading import read_record
from game.rules.notation import write_move
from game.rules.play import after
from game.rules.view import view_of
from game.session.table.session import Session

FIXTURES = Path(__file__).parent / "fixtures"
FROZEN = load_deck(FIXTURES / "starter.toml")
JUNGLE = load_deck("jungle")
TABLES = [("race", 2), ("race", 3), ("race", 4), ("coop", 1), ("coop", 2), ("coop", 3), ("coop", 4)]


def position(*players, mode="race", **fields):
    """Each player is a cell and then their cards: "c3 ladder charm"."""
    climbers = [{"at": at, "hand": hand} for at, *hand in map(str.split, players)]
    return {"mode": mode, "players": climbers, **fields}


def record_of(start, *moves, deck=FROZEN, **fields):
    key = "position" if isinstance(start["players"], list) else "setup"
    return read_record({key: start, "moves": list(moves), **fields}, deck)


def state_of(start, *moves, **fields):
    return record_of(start, *moves, **fields).last_state()


def played(mode, players, seed, level="normal", deck=FROZEN, **setup):
    """A whole game's record, and its states."""
    record = record_of({"mode": mode, "players": players, **setup}, seed=seed, deck=deck)
    states, moves = [record.first_state()], []
    while (state := states[-1]).result is None:
        move = choose(view_of(state, state.to_act), level, seed + len(moves))
        moves.append(write_move(move, state.cliff.grid))
        states.append(after(state, move))
    return record._replace(moves=tuple(moves)), states


def decisions(record):
    """The moves that somebody is asked for, each with the state before it: the page gives lone answers itself."""
    session = Session(record._replace(moves=()))
    while session.moves_made < len(record.moves):
        move = session.read(record.moves[session.moves_made])
        yield session._history.state, move
        session.play(move)
