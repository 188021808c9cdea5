"""Positions and played games for the tests, on the frozen deck unless another is named."""

from functools import cache
from pathlib import Path

from game import load_deck
from game.bots.levels import choose
from game.decks import name_of
from game.formats.reading import read_record
from game.rules.notation import write_move
from game.rules.play import after
from game.rules.view import view_of
from game.session.table.session import Session

FIXTURES = Path(__file__).parent / "fixtures"
RECORDED_GAMES = FIXTURES / "recorded-games.txt"
FROZEN = load_deck(FIXTURES / "starter.toml")
JUNGLE = load_deck("jungle")
MONSOON = load_deck("monsoon")
TABLES = [("race", 2), ("race", 3), ("race", 4), ("coop", 1), ("coop", 2), ("coop", 3), ("coop", 4)]


def position(*players, mode="race", **fields):
    """The data of a position. Each player is given as a cell and then their cards: "c3 ladder charm"."""
    climbers = [{"at": at, "hand": hand} for at, *hand in map(str.split, players)]
    return {"mode": mode, "players": climbers, **fields}


def record_of(start, *moves, deck=FROZEN, **fields):
    key = "position" if isinstance(start["players"], list) else "setup"
    return read_record({key: start, "moves": list(moves), **fields}, deck)


def asking(players=2, **table):
    """The data of a table at which everybody has the standing choice "ask me"."""
    return {"players": [{"if_attacked": "asks"}] * players, **table}


def with_asking(record):
    """The record, with each answer to a blow left to its player, as it was to the bot who made it."""
    players = tuple(player._replace(if_attacked="asks") for player in record.table.players)
    return record._replace(table=record.table._replace(players=players))


def state_of(start, *moves, **fields):
    return record_of(start, *moves, **fields).last_state()


def played(mode, players, seed, level="normal", deck=FROZEN, cliff=None, **setup):
    """Have bots play a whole game, and return its record and its states. `recorded` is much quicker."""
    record = record_of({"mode": mode, "players": players, **setup}, seed=seed, deck=deck, cliff=cliff)
    states, moves = [record.first_state()], []
    while (state := states[-1]).result is None:
        move = choose(view_of(state, state.to_act), level, seed + len(moves))
        moves.append(write_move(move, state.cliff.grid))
        states.append(after(state, move))
    return record._replace(moves=tuple(moves)), states


@cache
def recorded(mode, players, level="normal", deck=FROZEN, number=0, reshuffle=True):
    """Replay a game that `played` once gave with `number` as its seed, and return its record and its states.

    `tests/record_games.py` lists the games. The result is shared between tests, so do not change it.
    """
    title = game_title(mode, players, level, deck, number, reshuffle)
    if title not in _recorded_moves():
        raise LookupError(f'"{title}" is not recorded: add it to tests/record_games.py, and run that')
    setup = {"mode": mode, "players": players}
    if not reshuffle:
        setup["reshuffle"] = False
    record = record_of(setup, seed=number, deck=deck, cliff=cliff_for(deck))._replace(moves=_recorded_moves()[title])
    first = record.first_state()
    return record, [first, *(state for _, _, state in record.replay(first))]


def cliff_for(deck):
    """The cliff of a recorded game."""
    return "temple" if deck is MONSOON else None


def game_title(mode, players, level, deck, number, reshuffle):
    """The words that begin a game's line in the file of recorded games."""
    deck_name = "frozen" if deck is FROZEN else name_of(deck)
    title = f"{mode} of {players}, {level}, {deck_name}, number {number}"
    return title if reshuffle else f"{title}, no reshuffle"


@cache
def _recorded_moves():
    lines = [line.split(": ") for line in RECORDED_GAMES.read_text(encoding="utf-8").splitlines()]
    return {title: tuple(moves.split(",")) for title, moves in lines}


def decisions(record):
    """The moves that somebody is asked for, each with the state before it: the page gives lone answers itself."""
    session = Session(record._replace(moves=()))
    while session.moves_made < len(record.moves):
        move = session.read(record.moves[session.moves_made])
        yield session._history.state, move
        session.play(move)
