"""Converting between a state and the plain data of a position."""

from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from typing import Any

from game.errors import BadFile, GameError
from game.formats.problems import Problem
from game.rules.cards import Pile
from game.rules.cliff import Piece
from game.rules.deck import Deck
from game.rules.grid import NOWHERE, Grid, each_cell
from game.rules.moves import NOBODY, Move, Seat
from game.rules.notation import read_card, read_cell, read_seat, seat_name, words_of
from game.rules.piles import discard, start_last_turns
from game.rules.play import after
from game.rules.refusals import checked
from game.rules.state import ACTIONS_PER_TURN, MARKERS, Prizes, Ruleset, State, replaced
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
        "players": [_write_player(state, seat) for seat in range(len(state.at))],
        "board": [_write_piece(piece, grid) for piece in state.cliff.pieces],
        **({"prizes": _write_prizes(state.prizes, grid)} if state.prizes else {}),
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
    state.rested = tuple(
        state.cliff.grid.row(cell) + it.get("fallen", 0) for cell, it in zip(state.at, players, strict=True)
    )
    with _within("prizes"):
        state.prizes = _read_prizes(data["prizes"], state.cliff.grid) if "prizes" in data else None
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


def _write_player(state: State, seat: Seat) -> dict[str, Any]:
    cell, grid = state.at[seat], state.cliff.grid
    data = {"at": None if cell == NOWHERE else grid.name(cell), "hand": _ids(state.hands[seat])}
    fallen = state.rested[seat] - grid.row(cell) if state.second_wind(seat) else 0
    return {**data, "troubled": state.troubled[seat], **({"fallen": fallen} if fallen else {})}


def _write_prizes(prizes: Prizes, grid: Grid) -> list[str]:
    return [f"{prize} {grid.name(cell)}" for prize, cells in prizes._asdict().items() for cell in each_cell(cells)]


def _read_prizes(texts: list[str], grid: Grid) -> Prizes:
    cells = dict.fromkeys(Prizes._fields, 0)
    for words in map(words_of, texts):
        if len(words) != 2 or words[0] not in cells:
            raise BadFile(Problem.BAD_PRIZE)
        cells[words[0]] |= 1 << read_cell(words[1], grid)
    return Prizes(**cells)


def _write_piece(piece: Piece, grid: Grid) -> str:
    """A piece as text: its card's id and its place.

    After the place comes the seat of a hazard's marker, or how many rows are left of a path that was cut.
    """
    marker = "" if piece.owner == NOBODY else f" {seat_name(piece.owner)}"
    if piece.card is not piece.card.whole:
        marker = f" {piece.card.height}"
    return f"{piece.card.id} {grid.name(piece.corner)}{marker}"


def _read_piece(text: str, state: State) -> Piece:
    words = words_of(text)
    if len(words) not in (2, 3):
        raise BadFile(Problem.BAD_PIECE)
    cliff, ruleset = state.cliff, state.ruleset
    card = read_card(words[0], ruleset.deck)
    corner = read_cell(words[1], cliff.grid)
    if cut := next((part for part, _ in card.cuts if card.trims and words[2:] == [str(part.height)]), None):
        card, words = cut, words[:2]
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
