"""Converting between a state and the plain data of a position."""

from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from typing import Any

from game.errors import BadFile, GameError
from game.formats.problems import Problem
from game.rules.cards import Pile
from game.rules.cliff import Piece
from game.rules.deck import Deck
from game.rules.grid import NOWHERE, Grid
from game.rules.moves import NOBODY, Move
from game.rules.notation import read_card, read_cell, read_seat, seat_name, words_of
from game.rules.piles import discard, start_last_turns
from game.rules.play import after
from game.rules.refusals import checked
from game.rules.state import ACTIONS_PER_TURN, MARKERS, Ruleset, State, replaced
from game.rules.traps import drawn_trap


def write_position(state: State) -> dict[str, Any]:
    """The state as plain data, with every card accounted for.

    A trap that is waiting to be laid goes on top of the traps, and a hazard that has gone off the edge is discarded.
    """
    state = state.copy()
    grid = state.cliff.grid
    if trap := drawn_trap(state):
        state.traps = (trap, *state.traps)
    for hazard in state.cliff.hazards:
        if not state.cliff.holds(hazard):
            state.cliff = state.cliff.removing(hazard)
            discard(state, hazard.card)
    return {
        "mode": state.ruleset.mode,
        "round": state.round,
        "turn": seat_name(state.turn),
        "actions": state.actions,
        "offered": state.offered,
        "reshuffle": state.ruleset.reshuffle,
        "last_turns": state.last_turns,
        "players": [
            {"at": None if cell == NOWHERE else grid.name(cell), "hand": _ids(hand), "troubled": troubled}
            for cell, hand, troubled in zip(state.at, state.hands, state.troubled, strict=True)
        ],
        "board": [_write_piece(piece, grid) for piece in state.cliff.pieces],
        **({"leavers": list(map(seat_name, state.leavers))} if state.leavers and state.result is None else {}),
        "deck": _ids(state.deck),
        "discard": _ids(state.discard),
        "traps": _ids(state.traps),
        "trap_discard": _ids(state.trap_discard),
    }


def read_position(data: Mapping[str, Any], deck: Deck, seed: int) -> State:
    """The state that the data describes. A position that the rules could not reach is refused."""
    players = data["players"]
    state = State(Ruleset(deck, data["mode"], len(players), data.get("reshuffle", True)), seed)
    state.round = data.get("round", 1)
    state.actions = data.get("actions", ACTIONS_PER_TURN)
    state.offered = data.get("offered", False)
    state.last_turns = data.get("last_turns")
    with _within("turn"):
        state.turn = read_seat(data.get("turn", "p1"), len(players))
    for index, text in enumerate(data.get("board", ())):
        with _within(f"board[{index}]"):
            state.cliff = state.cliff.adding(_read_piece(text, state))
    for seat, player in enumerate(players):
        with _within(f"players[{seat}].at"):
            cell = read_cell(player["at"], state.cliff.grid)
            state.at = replaced(state.at, seat, cell)
            if state.is_exposed(seat) and not state.cliff.walkable >> cell & 1:
                raise BadFile(Problem.NOT_STANDING, cell=state.cliff.grid.name(cell))
        with _within(f"players[{seat}].hand"):
            state.hands = replaced(state.hands, seat, _read_pile(player.get("hand", ()), state, of_traps=False))
    state.troubled = tuple(player.get("troubled", False) for player in players)
    for pile in ("deck", "discard", "traps", "trap_discard"):
        with _within(pile):
            setattr(state, pile, _read_pile(data.get(pile, ()), state, of_traps=pile.startswith("trap")))
    home = list(map(state.is_home, range(len(players))))
    is_won = any(home) if state.ruleset.mode == "race" else all(home)
    if is_won:
        raise BadFile(Problem.ALREADY_WON).at("position")
    start_last_turns(state)
    state.ask(state.turn, "action")
    with _within("leavers"):
        for name in data.get("leavers", ()):
            state = after(state, checked(Move("leave", seat=read_seat(name, len(players))), state))
    return state


@contextmanager
def _within(place: str) -> Iterator[None]:
    try:
        yield
    except GameError as error:
        bad_file = BadFile(error.cause, **error.details).at(f"position.{place}")
        bad_file.suggestion = error.suggestion
        raise bad_file from None


def _ids(pile: Pile) -> list[str]:
    return [card.id for card in pile]


def _write_piece(piece: Piece, grid: Grid) -> str:
    marker = "" if piece.owner == NOBODY else f" {seat_name(piece.owner)}"
    return f"{piece.card.id} {grid.name(piece.corner)}{marker}"


def _read_piece(text: str, state: State) -> Piece:
    words = words_of(text)
    if len(words) not in (2, 3):
        raise BadFile(Problem.BAD_PIECE)
    cliff, ruleset = state.cliff, state.ruleset
    card = read_card(words[0], ruleset.deck)
    corner = read_cell(words[1], cliff.grid)
    owner = read_seat(words[2], ruleset.players) if len(words) == 3 else NOBODY
    piece = cliff.new_piece(card, corner, owner)
    problem = None
    if not card.cells:
        problem = Problem.NOT_LAID
    elif not cliff.holds(piece):
        problem = Problem.PIECE_OFF_BOARD
    elif card.kind == "hazard":
        if owner != NOBODY and len(cliff.marked_by(owner)) >= MARKERS[ruleset.mode]:
            raise BadFile(Problem.TOO_MANY_MARKERS, seat=seat_name(owner), limit=MARKERS[ruleset.mode])
    elif owner != NOBODY:
        problem = Problem.NOT_A_HAZARD
    elif piece.cells & cliff.grid.foot:
        problem = Problem.PIECE_ON_FOOT
    elif piece.cells & cliff.built:
        problem = Problem.PIECES_OVERLAP
    if problem:
        raise BadFile(problem, card=card, cell=words[1])
    return piece


def _read_pile(ids: list[str], state: State, of_traps: bool) -> Pile:
    pile = tuple(read_card(id, state.ruleset.deck) for id in ids)
    if state.ruleset.mode == "coop":
        for card in pile:
            if card.is_trap != of_traps:
                raise BadFile(Problem.NOT_A_TRAP if of_traps else Problem.TRAP_ASTRAY, card=card)
    return pile
