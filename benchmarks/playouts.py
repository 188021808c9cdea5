"""The loops that are timed, in CPython and in Pyodide alike. Each returns the number of moves made per second."""

import random
import time

import chess

from game.bots.levels import choose
from game.decks import NEW_GAME_DECK, shipped_deck
from game.decks.cliffs import NEW_GAME_CLIFF, on_cliff
from game.rules.deal import deal
from game.rules.legal import legal_moves
from game.rules.play import after
from game.rules.state import Ruleset
from game.rules.view import view_of

DECK = on_cliff(shipped_deck(NEW_GAME_DECK), NEW_GAME_CLIFF)


def chess_playouts(games=40):
    chance, moves, start = random.Random(0), 0, time.perf_counter()
    for _ in range(games):
        board = chess.Board()
        # No test for a draw, which would slow the baseline: a game is only cut off.
        while (legal := list(board.legal_moves)) and board.ply() < 300:
            board.push(chance.choice(legal))
            moves += 1
    return moves / (time.perf_counter() - start)


def our_playouts(games=100):
    moves, start = 0, time.perf_counter()
    for seed in range(games):
        state = deal(Ruleset(DECK, "race", 2), seed)
        while state.result is None:
            state = after(state, choose(view_of(state, state.to_act), "random", moves))
            moves += 1
    return moves / (time.perf_counter() - start)


def chess_tries():
    chance, tries = random.Random(0), []
    for _ in range(20):
        board = chess.Board()
        while (legal := list(board.legal_moves)) and board.ply() < 40:
            board.push(chance.choice(legal))
        tries += [(board, move) for move in legal]
    start = time.perf_counter()
    for board, move in tries * 50:
        board.copy(stack=False).push(move)
    return 50 * len(tries) / (time.perf_counter() - start)


def our_tries():
    tries = []
    for seed in range(20):
        state = deal(Ruleset(DECK, "race", 2), seed)
        while state.round < 5 and state.result is None:
            state = after(state, choose(view_of(state, state.to_act), "normal", seed))
        tries += [(state, move) for move in legal_moves(state)]
    start = time.perf_counter()
    for state, move in tries * 20:
        after(state, move)
    return 20 * len(tries) / (time.perf_counter() - start)
