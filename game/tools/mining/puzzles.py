"""Puzzles, from the last turns of games between bots. One is kept if search solves it, and the obvious moves fail."""

import hashlib
import json
from collections.abc import Iterator
from contextlib import suppress
from copy import deepcopy
from itertools import pairwise
from typing import Any, NamedTuple

from game.bots.evaluation.judge import Judge
from game.bots.imagining import imagine
from game.bots.search.planner import plans
from game.decks import shipped_deck
from game.errors import GameError
from game.formats.position import write_position
from game.rules.cards import NO_CARD
from game.rules.legal import legal_moves
from game.rules.moves import END, Move
from game.rules.notation import seat_name, write_move
from game.rules.play import after
from game.rules.shuffle import shuffled
from game.rules.state import Ruleset, State
from game.session.jobs.solving import GaveUp, solution
from game.session.modes.puzzles import DECK, Puzzle, Theme, verdict
from game.tools.lab.playing import states_of

EFFORT = 5_000
LAST_TURNS = 4
LENGTHS: dict[Theme, range] = {"summit": range(2, 10), "stop": range(2, 7), "team": range(4, 16)}
OTHER_DEALS: dict[Theme, int] = {"summit": 3, "stop": 40, "team": 12}
HAND = {"race": 5, "coop": 3}
# A puzzle is in the first set of its theme whose word is in its solution.
IDEAS: dict[Theme, dict[str, tuple[str, ...]]] = {
    "summit": {"swaps": ("offer",), "rides": ("lift", "wheel", "belt-left", "belt-right"), "last-steps": ()},
    "stop": {"pushes": ("club",), "cuts": ("machete",), "trips": ()},
    "team": {"clearing": ("machete",), "free-steps": ("dodge",), "ropes": ("rope",), "lifts": ()},
}
NO_DUSK = 9  # the turns left in a race puzzle: enough that nightfall plays no part


class Find(NamedTuple):
    hardness: float
    puzzle: Puzzle


def finds(seed: int) -> list[Find]:
    """Play a race and a co-op game, and return the hardest puzzle of each theme that they give, if any."""
    deck, team = shipped_deck(DECK), 3 if seed % 4 == 3 else 2
    race = states_of(Ruleset(deck, "race", 2), ("normal", "normal"), seed)
    coop = states_of(Ruleset(deck, "coop", team), ("normal",) * team, seed)
    tried: dict[Theme, list[tuple[State, int]]] = {
        "summit": [(state, state.turn) for state in _turn_starts(race)],
        "stop": [(state, 1 - state.turn) for state in race[-4:-1] if state.question == "action"],
        "team": [(state, state.turn) for state in _turn_starts(coop) if not any(map(state.is_home, range(team)))],
    }
    found = [_finds_in(theme, moments) for theme, moments in tried.items()]
    return [max(each, key=lambda find: find.hardness) for each in found if each]


def chosen(found: list[Find], theme: Theme, count: int) -> list[Puzzle]:
    """Pick puzzles of a theme, spread evenly from easy to hard. No two have the same cards in their solution."""
    unlike = {_cards_played(find.puzzle): find for find in found if find.puzzle.theme == theme}
    ranked = sorted(unlike.values(), key=lambda find: (find.hardness, find.puzzle.id))
    count = min(count, len(ranked))
    picked = [ranked[place * (len(ranked) - 1) // max(count - 1, 1)].puzzle for place in range(count)]
    return [trimmed(puzzle)._replace(idea=idea_of(puzzle)) for puzzle in picked]


def idea_of(puzzle: Puzzle) -> str:
    words = set(" ".join(puzzle.solution).split())
    return next(idea for idea, signs in IDEAS[puzzle.theme].items() if words & set(signs) or not signs)


def trimmed(puzzle: Puzzle) -> Puzzle:
    """Take away each card, on the cliff or in a hand, without which the solution works and the obvious moves fail."""
    while leaner := next(filter(_is_still_a_puzzle, _each_with_a_card_less(puzzle)), None):
        puzzle = leaner
    return puzzle


def _each_with_a_card_less(puzzle: Puzzle) -> Iterator[Puzzle]:
    position: dict[str, Any] = deepcopy(dict(puzzle.position))
    for cards in (position["board"], *(player["hand"] for player in position["players"])):
        for place in range(len(cards)):
            taken = cards.pop(place)
            yield puzzle._replace(position=deepcopy(position))
            cards.insert(place, taken)


def _is_still_a_puzzle(puzzle: Puzzle) -> bool:
    with suppress(GaveUp, GameError):
        first = puzzle.record.first_state()
        states = [state for *_, state in puzzle.record._replace(moves=tuple(puzzle.solution)).replay(first)]
        *earlier, last = [verdict(puzzle.theme, first, state) for state in states]
        if last == "solved" and not any(earlier) and not _is_obvious(puzzle.theme, first):
            return _is_at_risk(puzzle.theme, first) and len(solution(puzzle.theme, first, EFFORT) or ()) >= len(
                puzzle.solution
            )
    return False


def _is_at_risk(theme: Theme, first: State) -> bool:
    """Whether a rival who is to be stopped is really about to win. It is true of every other theme."""
    return theme != "stop" or verdict(theme, first, after(first, END)) != "solved"


def _is_obvious(theme: Theme, state: State) -> bool:
    for move in obvious_moves(theme, state):
        later = imagine(state, move)
        if move is END or later.result is not None or solution(theme, later, EFFORT):
            return True
    return False


def obvious_moves(theme: Theme, state: State) -> list[Move]:
    """The move that looks best one move ahead and, unless the theme is "stop", the step straight up."""
    judge, seat = Judge(state.ruleset), state.turn
    moves = [move for move in legal_moves(state) if move is not END]
    above = state.at[seat] + state.cliff.grid.stride
    step_up = [move for move in moves if move.verb == "step" and move.cell == above and theme != "stop"]
    return [max(moves, key=lambda move: judge.values(imagine(state, move), seat)[1], default=END), *step_up]


def _finds_in(theme: Theme, moments: list[tuple[State, int]]) -> list[Find]:
    positions = (_position(it, solver) for state, solver in moments for it in _deals(state, OTHER_DEALS[theme]))
    return [find for position in positions if (find := _proved(theme, position))]


def _turn_starts(states: list[State]) -> list[State]:
    asked = [state for state in states if state.question == "action"]
    return [now for was, now in pairwise(asked) if (was.round, was.turn) != (now.round, now.turn)][-LAST_TURNS:]


def _deals(state: State, others: int) -> Iterator[State]:
    """Yield the state, and then copies with other hands, since the bots' own are mostly spent by the last turns."""
    yield state
    mode, rng = state.ruleset.mode, state.rng
    cards = [card for card in state.ruleset.deck.copies(mode) if not card.is_trap_in(mode)]
    for _ in range(others):
        pile, rng = shuffled(rng, cards)
        other = state.copy()
        other.hands = tuple(pile[seat :: len(state.at)][: HAND[mode]] for seat in range(len(state.at)))
        yield other


def _position(state: State, solver: int) -> dict[str, Any]:
    """The state as a puzzle's position: the solver sits first and is about to act, and hidden cards play no part."""
    written, players, is_race = write_position(state), len(state.at), state.ruleset.mode == "race"
    order = [(solver + later) % players for later in range(players)]
    renamed = {seat_name(old): seat_name(new) for new, old in enumerate(order)}
    climbers = []
    for seat in order:
        hand = [card.id for card in state.hands[seat] if card.effect not in ("thief", "backpack", "charm")]
        climbers.append({"at": written["players"][seat]["at"], "hand": [] if is_race and seat != solver else hand})
    return {
        "mode": state.ruleset.mode,
        "reshuffle": False,
        "last_turns": NO_DUSK if is_race else players - 1,
        "players": climbers,
        "board": [" ".join(renamed.get(word, word) for word in piece.split()) for piece in written["board"]],
    }


def _proved(theme: Theme, position: dict[str, Any]) -> Find | None:
    id = hashlib.sha256(json.dumps(position).encode()).hexdigest()[:6]
    puzzle = Puzzle(id, theme, "", position, [])
    with suppress(GaveUp, GameError):
        state = puzzle.record.first_state()
        moves = solution(theme, state, EFFORT)
        if not moves or len(moves) not in LENGTHS[theme] or (theme == "stop" and moves[-1] is not END):
            return None
        if all(move.card is NO_CARD for move in moves):  # Anybody sees a walk along paths that are laid.
            return None
        if _is_obvious(theme, state):
            return None
        puzzle = puzzle._replace(solution=[write_move(move, state.cliff.grid) for move in moves])
        if verdict(theme, state, puzzle.record._replace(moves=tuple(puzzle.solution)).last_state()) == "solved":
            return Find(_hardness(theme, state, moves), puzzle)
    return None


def _hardness(theme: Theme, state: State, moves: tuple[Move, ...]) -> float:
    """Score a puzzle by its solution's length and kinds of card, the cards in hand, and whether the planner fails."""
    planned = imagine(state, plans(state, Judge(state.ruleset), 2)[0].first)
    is_missed = planned.result is None and planned.turn == state.turn and not solution(theme, planned, EFFORT)
    kinds = len({move.card for move in moves if move.verb == "play"})
    for_missing = 2 if is_missed else 0
    return len(moves) + kinds + for_missing + len(set(state.hands[state.turn])) / 4


def _cards_played(puzzle: Puzzle) -> tuple[object, ...]:
    verbs = [" ".join(move.split()[: 2 if move.startswith("play") else 1]) for move in puzzle.solution]
    return *verbs, puzzle.solution[-2] if puzzle.theme == "stop" else None
