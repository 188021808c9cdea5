"""The expert's search: it looks past its own turn, in many deals of the cards that it cannot see."""

from game.bots.finishing import way_home
from game.bots.imagining import imagine_all, next_turn_of, settled
from game.bots.judge import Judge
from game.bots.planner import Plan, plans
from game.bots.redealing import redeal
from game.rules.cards import UNKNOWN, Pile
from game.rules.moves import END, Seat
from game.rules.play import after
from game.rules.state import State, replaced
from game.rules.view import View, view_of

POSITIONS = 16_000  # the most effort that one move is given
RACE_PLANS, RACE_DEALS = 60, 20
TEAM_PLANS, TEAM_DEALS = 5, 8
DASH_ROWS = 6  # from further below the summit, hardly any hand wins in one turn
DOUBT = 0.3  # how far the judge's odds are moved towards even: near the end, one card turns a race
UNSTOPPED = 0.7  # how often a win that is ready for the next turn survives the rivals' turns
HASTE = 0.001  # each plan's head start over the next; it grows in a stand-off, so that one ends
STAND_OFF_ROUND = 11


def best_plan(view: View, options: list[Plan], judge: Judge, luck: int) -> Plan:
    """`options` are the planner's, best first. Each meets the same deals."""
    grid = view.cliff.grid
    is_race = view.ruleset.mode == "race"
    options = options[: RACE_PLANS if is_race else TEAM_PLANS]
    is_early = is_race and min(map(grid.rows_above, view.at)) > DASH_ROWS
    if view.question != "action" or is_early or len({plan.first for plan in options}) == 1:
        return options[0]
    worlds = []
    for _ in range(RACE_DEALS if is_race else TEAM_DEALS):
        world, luck = redeal(view, luck)
        worlds.append(world)
    search = _Search(view.turn, worlds, judge)
    lateness = max(view.round - STAND_OFF_ROUND, 1) if is_race else 1
    limit = judge.positions + POSITIONS
    scores: list[float] = []
    for rank, plan in enumerate(options):
        if judge.positions < limit:
            state = imagine_all(view, plan.moves)
            score = search.race(state) if is_race else search.team(state)
            scores.append(score - rank * HASTE * lateness * lateness)
    return options[scores.index(max(scores))]


class _Search:
    def __init__(self, seat: Seat, worlds: list[State], judge: Judge) -> None:
        self._seat = seat
        self._worlds = worlds
        self._judge = judge
        self._known: dict[object, bool] = {}

    def race(self, state: State) -> float:
        """The chance of winning, once it is known how often each player could finish on their next turn."""
        chance = self._judge.outlook(state, self._seat)
        if state.result is not None:
            return chance
        chance += (1 / len(state.at) - chance) * DOUBT
        chance += (1 - chance) * UNSTOPPED * self._finishes(state, self._seat)
        for rival in state.turn_order()[1:]:
            chance *= 1 - self._finishes(state, rival)
        return chance

    def team(self, state: State) -> float:
        """The outlook after the traps have moved, a new one has come, and the next player has done their best."""
        total = 0.0
        for world in self._worlds:
            later: State = state.copy()
            later.traps, later.luck = world.traps, world.luck
            later.hands = replaced(state.hands, self._seat, self._hand(state, self._seat, world))
            if later.result is None:
                later = view_of(settled(after(later, END)), self._seat)
            if later.result is None:
                later = imagine_all(later, plans(later, self._judge, 1)[0].moves)
            total += self._judge.outlook(later, self._seat)
        return (total / len(self._worlds) + self._judge.outlook(state, self._seat)) / 2

    def _finishes(self, state: State, seat: Seat) -> float:
        later = next_turn_of(state, seat)
        if later.result is not None:
            return float(later.result == seat)
        cliff = later.cliff
        board = (later.at, seat, later.actions, frozenset(cliff.fixtures), cliff.hazards)
        wins = 0
        for world in self._worlds:
            hand = self._hand(state, seat, world)
            helpful = sorted([card.id for card in hand if card.kind == "path" or card.effect in ("dodge", "machete")])
            key = (board, bool(hand), *helpful)
            if key not in self._known:
                later.hands = replaced(later.hands, seat, hand)
                self._known[key] = way_home(later, self._judge) is not None
            wins += self._known[key]
        return wins / len(self._worlds)

    def _hand(self, state: State, seat: Seat, world: State) -> Pile:
        """The seat's hand after the plan, with the unknown cards as this deal has them."""
        if seat != self._seat:
            return world.hands[seat][: len(state.hands[seat])]
        drawn = iter(world.deck)
        return tuple([next(drawn, card) if card is UNKNOWN else card for card in state.hands[seat]])
