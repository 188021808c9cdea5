"""Setting up a new game (R2, R16 to R18)."""

from collections.abc import Sequence
from enum import Enum

from game.errors import BadFile
from game.rules.cards import Mode
from game.rules.deck import PLAYER_COUNTS, Difficulty
from game.rules.piles import start_last_turns
from game.rules.prizes import hang_prizes
from game.rules.shuffle import shuffled
from game.rules.state import CARDS_DEALT, Ruleset, State
from game.rules.traps import shuffle_traps


class Misdeal(Enum):
    RACE_PLAYERS = "the race takes 2 to 4 players, not {players}"
    COOP_PLAYERS = "co-op takes 1 to 4 players, not {players}"
    NARROW_BOARD = "the foot has room for {columns} of the {players} climbers"
    TOO_FEW_CARDS = "the deal needs {needed} cards, and the deck has {available} for this mode"


def check_player_count(mode: Mode, players: int) -> None:
    if players not in PLAYER_COUNTS[mode]:
        raise BadFile(Misdeal.RACE_PLAYERS if mode == "race" else Misdeal.COOP_PLAYERS, players=players)


def deal(ruleset: Ruleset, seed: int, difficulty: Difficulty = "rulebook", head_starts: Sequence[int] = ()) -> State:
    """Deal a new game. `head_starts` says, for each seat, how many of its first turns have one more action."""
    deck, mode, players = ruleset.deck, ruleset.mode, ruleset.players
    check_player_count(mode, players)
    if mode == "coop" and difficulty == "easier":  # D36
        ruleset = ruleset._replace(shows_next_trap=True)
    state = State(ruleset._replace(head_starts=_extra_actions(ruleset, head_starts)), seed)
    if state.cliff.grid.columns < players:
        raise BadFile(Misdeal.NARROW_BOARD, columns=state.cliff.grid.columns, players=players)

    cards = deck.copies(mode, players)
    if mode == "coop":
        shuffle_traps(state, [card for card in cards if card.is_trap])
        cards = [card for card in cards if not card.is_trap]
    dealt = CARDS_DEALT * players
    if len(cards) < dealt:
        raise BadFile(Misdeal.TOO_FEW_CARDS, needed=dealt, available=len(cards))
    pile, state.rng = shuffled(state.rng, cards)
    state.hands = tuple(pile[start : start + CARDS_DEALT] for start in range(0, dealt, CARDS_DEALT))
    state.deck = pile[dealt:]
    if mode == "coop":
        state.deck = state.deck[: deck.kept_cards(difficulty, players)]
    hang_prizes(state)
    start_last_turns(state)
    return state


def _extra_actions(ruleset: Ruleset, head_starts: Sequence[int]) -> tuple[tuple[int, ...], ...]:
    rounds = range(max(head_starts, default=0))
    by_round = [[1 if round < turns else 0 for turns in head_starts] for round in rounds]
    if for_last_seat := ruleset.deck.head_start(ruleset.mode, ruleset.players):
        by_round = by_round or [[0] * ruleset.players]
        by_round[0][-1] += for_last_seat
    return tuple(map(tuple, by_round))
