"""A position as the judge's network sees it: small whole numbers that mean the same with any deck and any cliff."""

from functools import lru_cache
from typing import get_args

from game.bots.evaluation.standing import Standing
from game.bots.evaluation.survey import Survey
from game.bots.evaluation.worth import is_way_up
from game.bots.roles import Worth, role_of
from game.rules.cards import TEAMWORK, UNKNOWN, Card, Mode, Pile
from game.rules.climbing import landing
from game.rules.state import ACTIONS_PER_TURN, HAND_LIMIT, Ruleset, State
from game.rules.turns import turns_to_come

MOST = 40  # No feature is larger, so that an odd deck cannot take the network far from what it has seen.

HAND = (
    "unknown", "too_many", "paths", "paid_rows", "free_rows", "lifts", "leg_ups", "ropes", "flat", "wide", "free_paths",
    "blocks", "paid_hazards", "free_hazards", "wreckers", "steered", "sweep", "from_behind", "stoppers", "near_tricks",
    "climbing_tricks", "hunters", "teamwork", *get_args(Worth),
)  # fmt: skip
CLIMBER = (
    "rows", "rows_under_5", "rows_under_3", "distance", "unbuilt", "escaping", "staying", "is_struck", "drop", "wait",
    "actions", "troubled", "one_step", "two_steps", "four_steps", "walks_home", "bare_after_walk", "room", "on_foot",
    "on_rope", "near_offering", "hazards", "sides", "last_turns", "dashes", "dashes_first", "is_behind", "fall",
    "on_shelf", "lure", "second_wind",
)  # fmt: skip
TABLE = ("players", "round", "columns_apart", "is_near", "hazards", "lead", "deck_rows", "deck_attacks", "handholds")
TEAM = (
    "need",
    "mean_rows",
    "still_out",
    "unbuilt",
    "supply",
    "shortfall",
    "deck",
    "is_last",
    "turns_left",
    "danger",
    "rain",
)
# In a race, the names that begin with "other" describe the leading rival. In co-op the first hand and climber are those
# of the player whose turn it is; the other hand is all the rest of the team's cards, and the other climber the slowest.
_SHARED = (
    *(f"hand.{name}" for name in HAND), *(f"other_hand.{name}" for name in HAND),
    *(f"climber.{name}" for name in CLIMBER), *(f"other_climber.{name}" for name in CLIMBER),
    *(f"table.{name}" for name in TABLE),
)  # fmt: skip
NAMES: dict[Mode, tuple[str, ...]] = {"race": _SHARED, "coop": (*_SHARED, *(f"team.{name}" for name in TEAM))}


def of_hand(hand: Pile) -> list[int]:
    counts = dict.fromkeys(HAND, 0)
    counts["too_many"] = max(len(hand) - HAND_LIMIT, 0)
    for card in hand:
        for name, count in _of_card(card).items():
            counts[name] += count
    return [count if count < MOST else MOST for count in counts.values()]


def of_climber(state: State, survey: Survey, climber: Standing, actions: int, dashes: int) -> list[int]:
    cliff, seat, cell = state.cliff, climber.seat, climber.cell
    grid, now = cliff.grid, survey.now
    rows, here = grid.rows_above(state.at[seat]), 1 << cell
    actions = actions if seat == state.turn else 0
    one = here | now.step_from(here)
    two = one | now.step_from(one)
    three = two | now.step_from(two)
    four = three | now.step_from(three) if three != two else two
    row = grid.row(cell)
    steps = actions or ACTIONS_PER_TURN - state.actions_lost(seat)
    walk = one if steps == 1 else two
    offerings = 0
    for piece in cliff.fixtures:
        if piece.card.effect:
            offerings |= piece.cells
    above = (cliff.free >> cell) >> grid.stride
    room = 0  # free cells straight above the climber, up to two
    if above & 1:
        room = 2 if above >> grid.stride & 1 else 1
    to_come = turns_to_come(state)
    last_turns = 0  # In the game's last round it is 1 for a climber who has a turn to come, and 2 for one who has not.
    if to_come <= len(state.at):
        last_turns = 1 if climber.wait <= to_come else 2
    return [
        min(rows, MOST),
        max(5 - rows, 0),
        max(3 - rows, 0),
        min(climber.distance, MOST),
        _within(climber.distance - rows),
        _within(climber.escaping - climber.distance),
        _within(climber.staying - climber.escaping),
        int(cell != state.at[seat]),
        _within(climber.drop),
        ACTIONS_PER_TURN * 2 * climber.wait // len(state.at),
        min(actions, 3),
        int(state.troubled[seat]),
        grid.row(one.bit_length() - 1) - row,
        grid.row(two.bit_length() - 1) - row,
        grid.row(four.bit_length() - 1) - row,
        int(walk & grid.summit != 0),
        max(3 - grid.rows_above(walk.bit_length() - 1), 0),
        room,
        int(row == 0),
        int(now.ropes & here != 0),
        int(offerings & one != 0),
        len(cliff.marked_by(seat)),
        (cliff.walkable >> cell + 1 & 1) + ((cliff.walkable << 1) >> cell & 1),
        last_turns,
        dashes,
        dashes if actions or climber.wait == 1 else 0,
        int(state.is_behind(seat)),
        min(row - grid.row(landing(cliff, cell)), 6) if grid.exposed & here else 0,
        int(grid.footing & here != 0),
        round(4 * climber.lure),
        min(climber.second_wind, 3),
    ]


def of_table(state: State, climber: Standing, other: Standing) -> list[int]:
    grid = state.cliff.grid
    here, there = state.at[climber.seat], state.at[other.seat]
    return [
        len(state.at),
        min(state.round, 15),
        min(abs(grid.column(here) - grid.column(there)), 4),
        max(2 - grid.steps_between(here, there), 0),
        min(len(state.cliff.hazards), MOST),
        max(min(grid.row(here) - grid.row(there), 4), -4),
        *_of_deck(state.ruleset),
        int(state.ruleset.deck.has_handholds),
    ]


def of_team(state: State, climbers: list[Standing], need: float) -> list[int]:
    """The values of the `TEAM` features.

    Most of these measure paths and turns, since a team loses by running out of one of them.
    """
    grid, players = state.cliff.grid, len(climbers)
    rows = [grid.rows_above(cell) for cell in state.at]
    unbuilt = max([climber.distance - rows[climber.seat] for climber in climbers])
    cards = [card for hand in state.hands for card in hand]
    unseen = len(state.deck) + cards.count(UNKNOWN)
    supply = sum(map(_rows, cards)) + unseen * _of_deck(state.ruleset)[0] // 10
    to_come = turns_to_come(state)
    counts = [
        round(need),
        sum(rows) // players,
        players - rows.count(0),
        unbuilt,
        supply,
        unbuilt - supply,
        len(state.deck),
        int(to_come <= players),
        min(to_come // players, 3),
        max([climber.escaping - climber.distance for climber in climbers]),
        state.ruleset.deck.rain,
    ]
    return [max(min(count, MOST), 0) for count in counts]


@lru_cache(maxsize=4)
def _of_deck(ruleset: Ruleset) -> tuple[int, int]:
    """What ten cards from the deck hold: rows of path, and attacks."""
    cards = [card for card in ruleset.deck.copies(ruleset.mode, ruleset.players) if not card.is_trap_in(ruleset.mode)]
    attacks = [card for card in cards if card.kind == "hazard" or role_of(card).worth == "attack"]
    size = max(len(cards), 1)
    return min(10 * sum(map(_rows, cards)) // size, MOST), 10 * len(attacks) // size


def _rows(card: Card) -> int:
    return card.height if is_way_up(card) else 0


def _within(difference: int) -> int:
    return max(min(difference, 20), -20)


@lru_cache(maxsize=256)
def _of_card(card: Card) -> dict[str, int]:
    if card is UNKNOWN:
        return {"unknown": 1}
    counts = {"from_behind": int(card.from_behind), "teamwork": int(card.effect in TEAMWORK)}
    if card.effect:
        role = role_of(card)
        counts |= {role.worth: 1, "climbing_tricks": int(role.helps_climb)}
        counts |= {"stoppers": int(role.hinders == "from_anywhere"), "near_tricks": int(role.hinders == "from_near")}
    if is_way_up(card):
        counts |= {"paths": 1, "paid_rows" if card.cost else "free_rows": card.height, "lifts": card.lifts}
        counts |= {"leg_ups": card.leg_up, "ropes": int(card.pulled_up), "flat": int(card.height == 1)}
        counts |= {"wide": int(card.width > 1), "free_paths": int(not card.cost)}
    elif card.kind == "hazard":
        front = card.height if card.moves in ("left", "right") else card.width
        counts |= {"paid_hazards" if card.cost else "free_hazards": 1, "wreckers": int(bool(card.wrecks))}
        counts |= {"steered": int(card.moves == "steered"), "sweep": front * card.steps // 3}
        counts["hunters"] = int(card.moves == "hunts")
    elif card.cells:
        counts["blocks"] = 1
    return counts
