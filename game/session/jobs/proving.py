"""A search for a whole game that reaches the goal. It sees the order of the cards, and knows what the bots will do."""

from collections.abc import Callable, Iterator
from itertools import chain
from typing import NamedTuple

from game.bots.evaluation.judge import Judge
from game.bots.evaluation.worth import is_way_up, spare_cards
from game.bots.hints import spelt_out
from game.bots.imagining import fingerprint
from game.bots.search.candidates import candidates
from game.bots.search.finishing import covering
from game.formats.record import Table
from game.rules.climbing import reachable
from game.rules.events import Event, Events
from game.rules.goal import cells_in_cards, may_reach_goal
from game.rules.laying import places
from game.rules.legal import legal_moves
from game.rules.moves import DRAW, END, Move, Seat
from game.rules.play import after
from game.rules.state import State
from game.rules.view import view_of
from game.session.table.characters import style_of
from game.session.table.history import turns_up_card

MOST_MOVES = 9  # in one turn
DISCARDS_TRIED = 2
THRIFT = 1.2  # actions that a cell of a card in hand is worth


class Line(NamedTuple):
    state: State
    moves: tuple[Move, ...] = ()
    events: tuple[Event, ...] = ()

    def then(self, move: Move) -> "Line":
        events: Events = []
        return Line(after(self.state, move, events), (*self.moves, move), (*self.events, *events))


class Prover:
    """A beam search, turn by turn, over the moves of the people at the table. The goal is that of `seat`."""

    def __init__(self, table: Table, seat: Seat, allows: Callable[[Line], bool] = lambda _: True) -> None:
        self._players = table.players
        self._seat = seat
        self._allows = allows

    def wins(self, start: State, width: int) -> Iterator[Line]:
        """Lines that reach the goal, those of the fewest turns first. `width` is how many are followed up at a time."""
        judge = Judge(start.ruleset)
        turns, seen = list(self._settled(Line(start))), set[object]()
        while turns:
            yield from (line for line in turns if line.state.result is not None)
            beam = _best([line for line in turns if line.state.result is None], judge, width, has_actions=True)
            tried = list(beam)
            for _ in range(MOST_MOVES):
                grown = _new([it for line in beam for it in self._children(line, judge, width)], seen)
                yield from (line for line in grown if line.state.result is not None)
                grown = [line for line in grown if line.state.result is None]
                tried += grown
                beam = _best(grown, judge, 2 * width, has_actions=True)
            ended = [line.then(END) for line in _best(tried, judge, width + 2, has_actions=False)]
            turns = _new([it for line in ended for it in self._settled(line)], seen)

    def _children(self, line: Line, judge: Judge, width: int) -> Iterator[Line]:
        for move in _actions(line.state, judge, is_thorough=width > 2):
            yield from self._settled(line.then(move))

    def _settled(self, line: Line) -> Iterator[Line]:
        """Each way in which the line comes to a person's next action, or to the goal."""
        state = line.state
        if not (self._allows(line) and may_reach_goal(state, self._seat)):
            return
        if state.result is not None:
            yield line
        elif self._players[state.to_act].bot:
            yield from self._settled(self.after_bot(line))
        elif state.question == "action":
            yield line
        else:
            for move in _answers(state):
                yield from self._settled(line.then(move))

    def after_bot(self, line: Line) -> Line:
        """As at the table, a bot keeps to its plan until a card turns up or somebody else is asked."""
        seat = line.state.to_act
        player, seen = self._players[seat], len(line.events)
        assert player.bot
        for move in spelt_out(view_of(line.state, seat), 0, player.bot, style_of(player)):
            line = line.then(move)
            if (
                line.state.result is not None
                or line.state.to_act != seat
                or line.state.question == "interrupt"
                or any(map(turns_up_card, line.events[seen:]))
            ):
                break
        return line


def _actions(state: State, judge: Judge, is_thorough: bool) -> list[Move]:
    """What a bot would think of. A thorough search also tries each path wherever the climber can walk to it."""
    moves = candidates(state, judge.survey(state).now)
    if is_thorough:
        cliff, legal = state.cliff, legal_moves(state)
        near = cliff.grid.around(reachable(cliff, 1 << state.at[state.turn], cliff.grid.above_foot))
        for card in dict.fromkeys(state.hands[state.turn]):
            if is_way_up(card) and state.may_play(card):
                moves += state.ruleset.deck.plays[card][places(state, card) & covering(card, near)]
        moves += [move for move in legal if move.verb == "grip" or move == DRAW]
    return list(dict.fromkeys(moves))


def _answers(state: State) -> list[Move]:
    if state.question != "discard":
        return legal_moves(state)
    spare = spare_cards(state.hands[state.to_act], state.ruleset.mode)
    return [Move("discard", card) for card in spare[:DISCARDS_TRIED]]


def _new(lines: list[Line], seen: set[object]) -> list[Line]:
    """The lines whose positions have not been met. On a cliff where nothing changes, a later round is nothing new."""
    found = []
    for line in lines:
        key = fingerprint(line.state), line.state.turn, len(line.state.deck), line.state.traps, line.state.result
        if key not in seen:
            seen.add(key)
            found.append(line)
    return found


def _best(lines: list[Line], judge: Judge, most: int, has_actions: bool) -> list[Line]:
    """The best lines for the player whose turn it is: if they go on, or if they end it here.

    A team may run out of cards, so there every other place goes to a line that has been thrifty with them.
    """
    values = [judge.values(line.state, line.state.turn)[has_actions] for line in lines]
    ranks = sorted(range(len(lines)), key=lambda at: -values[at])
    if lines and lines[0].state.ruleset.mode == "coop":
        thrifty = sorted(ranks, key=lambda at: -values[at] - THRIFT * cells_in_cards(lines[at].state))
        ranks = list(dict.fromkeys(chain(*zip(ranks, thrifty, strict=True))))
    return [lines[at] for at in ranks[:most]]
