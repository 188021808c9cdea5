"""Who sits where in a new game, and in a rematch."""

from game.formats.record import Record, Table
from game.rules.cards import Mode
from game.rules.deck import Deck, Difficulty
from game.rules.moves import Seat
from game.rules.state import Result


def new_record(
    deck: Deck, mode: Mode, table: Table, first: Seat, seed: int, reshuffle: bool, difficulty: Difficulty
) -> Record:
    """`p1` always starts, so the players are turned round until the first is there."""
    setup: dict[str, object] = {"mode": mode, "players": len(table.players)}
    if mode == "race" and not reshuffle:
        setup["reshuffle"] = False
    if mode == "coop" and difficulty != "rulebook":
        setup["difficulty"] = difficulty
    return Record(deck, {"setup": setup}, seed, _starting_with(table, first))


def tallied(table: Table, result: Result | None) -> Table:
    """The table with this game counted."""
    players = tuple(
        player._replace(wins=player.wins + (result in (seat, "won"))) for seat, player in enumerate(table.players)
    )
    return table._replace(players=players, games_played=table.games_played + 1)


def rematch(record: Record, result: Result | None, seed: int) -> Record:
    start = record.start.get("setup") or record.start["position"]
    table = tallied(record.table, result)
    reshuffle, difficulty = start.get("reshuffle", True), start.get("difficulty", "rulebook")
    return new_record(record.deck, start["mode"], table, 1, seed, reshuffle, difficulty)


def _starting_with(table: Table, first: Seat) -> Table:
    return table._replace(players=table.players[first:] + table.players[:first])
