"""How many taps of a three-player race are not moves. Run as a module, it prints the figures of docs/balance.md."""

from collections import Counter

from game.formats.record import Table
from game.rules.moves import END, PASS
from game.session.table.seating import STYLES
from game.session.table.session import Session
from tests.games import JUNGLE, played


def ceremony(style, seeds):
    """Lifting the curtain is not a move; nor is taking a blow, or ending a turn, when there is no choice."""
    counts = Counter()
    for seed in seeds:
        record = played("race", 3, seed, deck=JUNGLE)[0]
        session = Session(
            record._replace(moves=(), table=Table(record.table.players, **dict.fromkeys(STYLES[style], True)))
        )
        while session.result is None:
            if session.is_curtained and not session.legal_moves():
                session.reveal(session.to_act)
                counts.update({"hand-overs": 1, "taps that are not moves": 1})
                counts["empty hand-overs"] += session.legal_moves() == [PASS]
            if session.turn_is_spent:
                session.end_spent_turn()
            else:
                counts["taps that are not moves"] += session.legal_moves() in ([PASS], [END])
                session.play(session.read(record.moves[session.moves_made]))
            session.move_on()
    return counts


if __name__ == "__main__":
    for style in ("strict", "family"):
        print(style, {what: count / 40 for what, count in ceremony(style, range(100, 140)).items()})
