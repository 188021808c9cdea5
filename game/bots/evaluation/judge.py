"""How good a position is for one seat, by rules of thumb that suit any deck.

Floats are only added, subtracted, multiplied and divided, so every Python gives the same verdict.
"""

from game.bots.evaluation.prizes import gem_detour
from game.bots.evaluation.standing import Standing, standings
from game.bots.evaluation.survey import Survey, surveyor_for
from game.bots.evaluation.worth import WEIGHTS, Weights, card_worths
from game.rules.cards import Pile
from game.rules.moves import Seat
from game.rules.state import ACTIONS_PER_TURN, HAND_LIMIT, Ruleset, State
from game.rules.turns import result_at_nightfall, turns_to_come

WON = 1_000_000.0
STAND_OFF_ROUND = 9  # From this round on, a bot cares more and more for its own climb.
ROWS_A_TURN = 1.3  # what a climber gains in a last turn
BARE_ROW = 2  # actions for a row with no path yet
STRAGGLER = 0.23  # how much more the lowest climber of a team counts
REBUILDING = 2.3  # actions that a team expects to spend on what traps destroy
STRANDED = 100.0  # the need of a team with a climber who has had their last turn
VARIETY = 0.03  # of two equal cards, keep the one that is not held twice: some gaps fit only one shape


class Judge:
    """Values positions. One is made for each decision, and counts the positions seen, so that searches can stop."""

    def __init__(self, ruleset: Ruleset, weights: Weights | None = None) -> None:
        self.weights = weights or WEIGHTS[ruleset.mode]
        self.positions = 0
        self._worths = card_worths(ruleset, self.weights)
        self._surveyor = surveyor_for(ruleset)
        self._hands: dict[Pile, tuple[float, float, bool]] = {}

    def survey(self, state: State) -> Survey:
        return self._surveyor.survey(state.cliff)

    def values(self, state: State, seat: Seat, actions: int = 0) -> tuple[float, float]:
        """Two values for the seat: if the turn ends after `actions` more actions, and if all that remain are used."""
        self.positions += 1
        if state.result is not None:
            value = WON if state.has_won(seat) and not state.gems_for(seat) else -WON
            return value, value
        climbers = standings(state, self.survey(state), actions)
        spare = (state.actions - actions) * self.weights.action
        if state.ruleset.mode == "coop":
            return self.team_values(state, climbers, actions, spare)
        if turns_to_come(state) <= len(climbers):
            return self._values_at_dusk(state, climbers, seat, actions, spare)
        return self.race_values(state, climbers, seat, actions, spare)

    def race_values(
        self, state: State, climbers: list[Standing], seat: Seat, actions: int, spare: float
    ) -> tuple[float, float]:
        needs = self.needs(state, climbers, actions)
        need, rivals = needs[seat], _rivals_pace(needs, seat)
        patience = self.weights.patience / lateness(state)
        value = _chance(need, rivals) * haste(need, patience)
        if not spare:
            return value, value
        need = max(need - spare, 0.5)
        return value, _chance(need, rivals) * haste(need, patience)

    def team_values(self, state: State, climbers: list[Standing], actions: int, spare: float) -> tuple[float, float]:
        need = self.team_need(state, climbers, actions)
        if rain := state.ruleset.deck.rain:  # Each card that is drawn is then time lost.
            need += self.weights.hurry * need * need / (ACTIONS_PER_TURN * (len(state.deck) / rain + 1))
        if _is_stranded(state, climbers, actions):
            need += STRANDED
        return -need, spare / len(climbers) - need

    def needs(self, state: State, climbers: list[Standing], actions: int) -> list[float]:
        """For each seat, the actions that it still needs to win the race, counting the wait for its turn."""
        weights, needs = self.weights, []
        for climber in climbers:
            seat = climber.seat
            paths, tricks, guarded = self._hand(state.hands[seat])
            way = self._way(state, climber, guarded)
            unbuilt = max(way - state.cliff.grid.rows_above(state.at[seat]), 0.0)
            saved = self._useful(paths, unbuilt * weights.paths_needed) + min(tricks, way * weights.tricks_needed)
            need = max(way - saved, way / 4) + state.actions_lost(seat) + weights.calm
            need += ACTIONS_PER_TURN * climber.wait / len(climbers)
            needs.append(max(need - actions * weights.action, 0.5) if seat == state.turn else need)
        return needs

    def team_need(self, state: State, climbers: list[Standing], actions: int) -> float:
        """The actions that the team still needs, per climber."""
        weights, players = self.weights, len(climbers)
        total = worst = paths = tricks = unbuilt = 0.0
        for climber in climbers:
            seat = climber.seat
            as_paths, as_tricks, guarded = self._hand(state.hands[seat])
            paths += as_paths
            tricks += as_tricks
            if not state.is_home(seat):
                way = self._way(state, climber, guarded) + state.actions_lost(seat)
                total += way
                worst = max(worst, way)
                unbuilt = max(unbuilt, way - state.cliff.grid.rows_above(state.at[seat]))
        total -= self._useful(paths, unbuilt + REBUILDING) * weights.paths_needed
        total -= tricks * weights.tricks_needed + actions * weights.action
        return total / players + worst * STRAGGLER

    def _values_at_dusk(
        self, state: State, climbers: list[Standing], seat: Seat, actions: int, spare: float
    ) -> tuple[float, float]:
        """The values in a race's last round, when only height at nightfall will count."""
        to_come, grid = turns_to_come(state), state.cliff.grid
        if not to_come and not actions and result_at_nightfall(state) == seat:
            return WON / 2, WON / 2
        needs = []
        for climber in climbers:
            has_turn = climber.wait <= to_come
            rows = grid.rows_above(climber.cell if has_turn else state.at[climber.seat]) - climber.seat / 10
            if has_turn:  # The more of the way is built, the further one turn goes.
                usual_gain = ROWS_A_TURN - state.actions_lost(climber.seat) / 2
                rows -= usual_gain * (0.75 + rows / (climber.distance + 1) / 2)
            own_actions = actions if climber.seat == state.turn else 0
            needs.append(2 * (rows + ROWS_A_TURN) - own_actions + self.weights.calm)
        rivals = _rivals_pace(needs, seat)
        return _chance(needs[seat], rivals), _chance(max(needs[seat] - spare, 0.5), rivals)

    def _way(self, state: State, climber: Standing, guarded: bool) -> float:
        weights = self.weights
        loss = climber.escaping - climber.distance + (climber.staying - climber.escaping) * weights.flinch
        if climber.cell == state.at[climber.seat]:
            loss *= weights.foresight
        elif guarded and loss > 0:
            loss *= weights.guarded
        if climber.drop:
            loss += (climber.drop - 1) * weights.exposure * (weights.guarded if guarded else 1.0)
        if weights.decay:
            rows = state.cliff.grid.rows_above(state.at[climber.seat])
            if climber.distance > rows + 1:  # A finished way leaves a trap no room above it.
                loss += max(BARE_ROW * rows - climber.distance, 0) * weights.decay
        loss += gem_detour(state, climber.seat, climber.distance)
        return max(climber.distance + loss - climber.lure * weights.lure - climber.second_wind, 0.0)

    def _useful(self, paths: float, needed: float) -> float:
        return paths if paths <= needed else needed + (paths - needed) * self.weights.spare_paths

    def _hand(self, hand: Pile) -> tuple[float, float, bool]:
        """The hand's worth as paths, its worth as tricks, and whether it can answer a hazard."""
        if hand not in self._hands:
            worths = [self._worths[card] for card in hand]
            if len(worths) > HAND_LIMIT:
                worths = sorted(worths, key=max)[-HAND_LIMIT:]
            paths = tricks = 0.0
            for as_path, as_trick in worths:
                paths += as_path
                tricks += as_trick
            paths += VARIETY * len(set(hand))
            self._hands[hand] = paths, tricks, any(card.kind == "interrupt" for card in hand)
        return self._hands[hand]


def _is_stranded(state: State, climbers: list[Standing], actions: int) -> bool:
    """Whether a climber of the team is not home, and has nothing left to get there with."""
    to_come = turns_to_come(state)
    return any(
        climber.wait > to_come and not state.is_home(climber.seat) and not (actions and climber.seat == state.turn)
        for climber in climbers
    )


def lateness(state: State) -> float:
    late = max(state.round / STAND_OFF_ROUND, 1.0)
    return late * late


def haste(need: float, patience: float) -> float:
    """A factor that discounts a distant win. Without it nobody would lay a ladder that a rival can climb too."""
    return _pace(1 + need / patience)


def _rivals_pace(needs: list[float], seat: Seat) -> float:
    total = 0.0
    for other, need in enumerate(needs):
        if other != seat:
            total += _pace(need)
    return total


def _chance(need: float, rivals: float) -> float:
    pace = _pace(need)
    return pace / (pace + rivals)


def _pace(need: float) -> float:
    """A climber's chance, before all are scaled to add up to 1. A lead counts for more, the nearer the summit is."""
    cubed = need * need * need
    return 1 / (cubed * cubed)
