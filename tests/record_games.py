"""Remake the games that `tests.games.recorded` replays: `python -m tests.record_games`.

Run it to add a game. A change to the bots does not call for it, since a record replays whoever made its moves.
"""

from itertools import product

from game.decks import named_deck
from tests.games import FROZEN, JUNGLE, MONSOON, RECORDED_GAMES, TABLES, cliff_for, game_title, played


def wanted_games():
    """Yield the arguments of `recorded` for each game."""
    for (mode, players), level, deck in product(TABLES, ("random", "normal"), (FROZEN, JUNGLE)):
        yield mode, players, level, deck, 0, True
        yield mode, players, level, deck, 1, True
        if mode == "race":  # Co-op never reshuffles.
            yield mode, players, level, deck, 0, False
    for number in range(2, 5):  # for the lengths of links
        yield "race", 2, "normal", JUNGLE, number, True
    for (mode, players), number in product([("race", 2), ("race", 4), ("coop", 4)], range(5)):
        yield mode, players, "normal", named_deck("starter"), number, True
    for players, number in product((1, 2), range(2, 10)):  # for traps that wreck
        yield "coop", players, "normal", JUNGLE, number, True
    for mode in ("race", "coop"):  # for copies made at many kinds of question
        yield mode, 3, "normal", FROZEN, 4, True
    yield "race", 2, "easy", JUNGLE, 0, True
    yield "race", 2, "easy", JUNGLE, 4, True
    yield "race", 2, "normal", named_deck("jungle short"), 0, True
    for mode, players in [("race", 3), ("race", 4), ("coop", 3)]:
        yield mode, players, "normal", MONSOON, 0, True


def line_for(mode, players, level, deck, number, reshuffle):
    record, _ = played(mode, players, number, level, deck, cliff_for(deck), reshuffle=reshuffle)
    return f"{game_title(mode, players, level, deck, number, reshuffle)}: {','.join(record.moves)}\n"


if __name__ == "__main__":
    RECORDED_GAMES.write_bytes("".join(line_for(*game) for game in wanted_games()).encode())
