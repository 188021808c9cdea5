"""A plan for the rest of a turn, and how much of it is still to do."""

from typing import NamedTuple

from game.bots.reasons import Gain, Reason
from game.rules.moves import PASS, Seat
from game.session.table.history import turns_up_card
from game.session.table.session import Session

Written = tuple[list[str], list[tuple[str, Seat, int, int]]]  # A suggestion as JSON carries it from the worker.


class Suggestion(NamedTuple):
    moves: tuple[str, ...]
    gains: tuple[Gain, ...] = ()  # of all the moves together
    done: int = 0  # how many of the moves have been made

    @classmethod
    def read(cls, answer: Written) -> "Suggestion":
        moves, gains = answer
        return cls(tuple(moves), tuple([Gain(Reason[name], *facts) for name, *facts in gains]))

    @property
    def rest(self) -> tuple[str, ...]:
        return self.moves[self.done :]

    def after(self, session: Session, moves_seen: int) -> "Suggestion | None":
        """The plan after the moves that were just made. It lapses once it is left, or something new has been learnt."""
        done = self.done
        for number, written in enumerate(session.record.moves[moves_seen:], moves_seen):
            if any(map(turns_up_card, session.events(number, session.curtain.viewer))):
                return None
            if self.moves[done : done + 1] == (written,):
                done += 1
            elif written != PASS.verb:
                return None
        return self._replace(done=done) if done < len(self.moves) else None
