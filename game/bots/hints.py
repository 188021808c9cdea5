"""A bot's plan, and what it gains. A gain is found by comparing the plan's end with its start, so it is true."""

from collections.abc import Iterator
from itertools import chain, islice
from typing import NamedTuple

from game.bots.evaluation.judge import Judge
from game.bots.evaluation.prizes import gem_detour
from game.bots.evaluation.standing import standings
from game.bots.imagining import steps_of
from game.bots.levels import plan
from game.bots.reasons import Gain, Reason
from game.bots.search.blocking import threats
from game.rules import previews
from game.rules.cards import NO_CARD
from game.rules.events import Drew, Fell, Handled, Laid, Removed, Stole, Troubled
from game.rules.legal import legal_moves
from game.rules.moves import END, NOBODY, Move, Style
from game.rules.state import State
from game.rules.turns import is_last_turn
from game.rules.view import View

MOST_GAINS = 2


class Hint(NamedTuple):
    moves: tuple[Move, ...]  # each that the player will be asked for, up to the end of their actions
    gains: tuple[Gain, ...]  # the greatest first


def hint(view: View, seed: int, level: str = "expert", style: Style | None = None) -> Hint:
    return explained(view, spelt_out(view, seed, level, style))


def spelt_out(view: View, seed: int, level: str, style: Style | None) -> tuple[Move, ...]:
    """A bot's plan, as each move that it will be asked for."""
    moves = plan(view, level, seed, style)
    if moves and (view.question != "action" or level == "random"):
        return moves[:1]
    steps = steps_of(view, moves)
    is_over = bool(steps) and steps[-1].after.result is not None
    return (*[step.move for step in steps], *([] if is_over else [END]))


def explained(view: View, moves: tuple[Move, ...]) -> Hint:
    first = moves[0]
    if first.verb in ("pass", "end", "discard"):
        return Hint(moves, (Gain(_reason_to_do_nothing(view, first)),))
    gains = [] if first.verb == "start" else _Change(view, tuple([it for it in moves if it != END])).gains()
    return Hint(moves, tuple(gains) or (Gain(Reason.NO_BETTER if is_last_turn(view) else Reason.LOOKS_BEST),))


def _reason_to_do_nothing(view: View, move: Move) -> Reason:
    if move.verb == "discard":
        return Reason.NEEDED_LEAST
    if move.verb == "pass":
        return Reason.TAKES_HIT
    if any(threat.is_sure and threat.seat == view.to_act for threat in previews.threats(view)):
        return Reason.STAYS_IN_DANGER
    if is_last_turn(view):
        return Reason.NO_BETTER
    could_play = any(it.card is not NO_CARD for it in legal_moves(view))
    return Reason.KEEPS_CARDS if could_play else Reason.WAITS


class _Change:
    """What some moves bring about, if nobody interrupts them."""

    def __init__(self, view: State, moves: tuple[Move, ...]) -> None:
        steps = steps_of(view, moves)
        self._before, self._after, self._seat = view, steps[-1].after, view.to_act
        self._events = [event for step in steps for event in step.events]
        self._judge = Judge(view.ruleset)
        self._others = [other for other in view.turn_order() if other != view.to_act]
        self._rivals = self._others if view.ruleset.mode == "race" else []

    def gains(self) -> list[Gain]:
        before, after, seat = self._before, self._after, self._seat
        gem = [Gain(Reason.TAKES_GEM)] if after.gems_for(seat) != before.gems_for(seat) else []
        if after.result is not None and after.gems_for(seat):
            return [Gain(Reason.LEAVES_GEM)]
        if after.is_home(seat) and not before.is_home(seat):
            return [*gem, Gain(Reason.TO_SUMMIT)]
        found = self._of_actions() if self._before.question == "action" else self._of_answer()
        return list(islice(chain(gem, found), MOST_GAINS))

    def _of_answer(self) -> Iterator[Gain]:
        question = self._before.question
        if question == "interrupt":
            for event in self._events:
                match event:
                    case Handled(_, "cancelled") | Removed(_, "warded"):
                        yield Gain(Reason.WARDS_OFF)
                        return
            if not any(isinstance(event, Fell) and event.seat == self._seat for event in self._events):
                yield Gain(Reason.TO_SAFETY)
        yield from self._climb()
        if question == "steer":
            yield from self._knocks()

    def _of_actions(self) -> Iterator[Gain]:
        before, after = self._before, self._after
        if after.result is not None:
            return
        yield from (Gain(Reason.STOPS_WIN, rival) for rival in threats(before) if rival not in threats(after))
        yield from self._climb()
        yield from self._knocks()
        if self._is_in_danger(before) and not self._is_in_danger(after):
            yield Gain(Reason.TO_SAFETY)
        yield from self._attacks()
        yield from self._ways()
        if any(isinstance(it, Drew) or (isinstance(it, Handled) and it.how == "fetched") for it in self._events):
            yield Gain(Reason.MORE_CARDS)

    def _climb(self) -> Iterator[Gain]:
        if (rows := self._rows_gained(self._seat)) > 0:
            yield Gain(Reason.CLIMBS, row=self._after.cliff.grid.row(self._after.at[self._seat]) + 1, rows=rows)

    def _knocks(self) -> Iterator[Gain]:
        return (Gain(Reason.KNOCKS_DOWN, rival) for rival in self._rivals if self._rows_gained(rival) < 0)

    def _attacks(self) -> Iterator[Gain]:
        after = self._after
        for event in self._events:
            match event:
                case Stole(_, victim):
                    yield Gain(Reason.STEALS, victim)
                case Troubled(victim):
                    yield Gain(Reason.TROUBLES, victim)
                case Laid(_, piece) if piece.owner != NOBODY and piece in after.cliff.marked:
                    struck = self._judge.survey(after).sweeps[after.cliff.marked.index(piece)].struck
                    yield from (Gain(Reason.THREATENS, it) for it in self._rivals if struck >> after.at[it] & 1)

    def _ways(self) -> Iterator[Gain]:
        was, will = (standings(state, self._judge.survey(state), 0) for state in (self._before, self._after))
        seat, is_same_cliff = self._seat, self._after.cliff is self._before.cliff
        if is_same_cliff and self._after.at[seat] == self._before.at[seat]:
            return
        ways = [
            it[seat].distance + gem_detour(state, seat, it[seat].distance)
            for it, state in ((was, self._before), (will, self._after))
        ]
        if self._rows_gained(seat) <= 0 and ways[1] < ways[0]:
            yield Gain(Reason.SHORTENS)
        if is_same_cliff:
            return
        for other in self._others:
            if other in self._rivals and self._rows_gained(other) == 0 and will[other].distance > was[other].distance:
                yield Gain(Reason.HINDERS, other)
            if other not in self._rivals and will[other].distance < was[other].distance:
                yield Gain(Reason.HELPS, other)

    def _rows_gained(self, seat: int) -> int:
        row = self._before.cliff.grid.row
        return row(self._after.at[seat]) - row(self._before.at[seat])

    def _is_in_danger(self, state: State) -> bool:
        cell = state.at[self._seat]
        return self._judge.survey(state).after_falls(cell, self._seat, -1) != cell
