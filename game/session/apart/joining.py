"""Making one game of two versions. Every device does it alike, so all agree in whatever order their links arrive.

Versions part when somebody gives up or hands a seat over while another is moving, or when two people play one seat.
The version that has got further stands, and the other's moves of the table are made after it.
"""

from collections import Counter

from game.errors import IllegalMove
from game.formats.record import Record
from game.rules.moves import TABLE_VERBS
from game.rules.play import after
from game.rules.refusals import checked_move


def joined(ours: Record, theirs: Record) -> Record:
    """One record from two versions of a game. Both must be of one deal, and spelt as a session writes them."""
    best, other = sorted((ours, theirs), key=_progress, reverse=True)
    state, moves, unmatched = best.last_state(), list(best.moves), Counter(best.moves)
    for written in filter(_is_of_table, other.moves):
        if unmatched[written]:
            unmatched[written] -= 1
            continue
        try:
            state = after(state, checked_move(written, state))
        except IllegalMove:  # The game is over, or that player has given up already.
            continue
        moves.append(written)
    return best._replace(moves=tuple(moves))


def has_lost_turns(version: Record, standing: Record) -> bool:
    """Whether something that was played in this version is not part of the game as it now stands."""
    played = _played(version)
    return played != _played(standing)[: len(played)]


def _progress(record: Record) -> tuple[bool, int, int, tuple[str, ...]]:
    """A key that sorts versions by how far they have got.

    The moves themselves come last, only so that two versions are never level.
    """
    is_played_out = record.last_state().result is not None and not _is_of_table(record.moves[-1])
    return is_played_out, len(_played(record)), len(record.moves), record.moves


def _played(record: Record) -> list[str]:
    return [written for written in record.moves if not _is_of_table(written)]


def _is_of_table(written: str) -> bool:
    return written.partition(" ")[0] in TABLE_VERBS
