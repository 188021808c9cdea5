"""How good a position is for one seat. Only + - * / touch the floats, so every Python gives the same verdict."""

from game.bots.survey import Survey, after_fall
from game.bots.worth import Weights, card_worths
from game.rules.cards import Mode, Pile
from game.rules.cliff import Cliff
from game.rules.moves import Seat
from game.rules.state import ACTIONS_PER_TURN, HAND_LIMIT, Ruleset, State

WON = 1_000_000.0
GUARDS = ("charm", "look-out", "dodge")
STAND_OFF_ROUND = 9  # from here on, patience wears thin
STRAGGLER = 0.23  # how much more the lowest climber of a team counts
REBUILDING = 2.3  # actions that a team expects to spend on what traps destroy
VARIETY = 0.03  # of two equal cards, keep the one that is not held twice: some gaps fit only one shape
HOPELESS = 40.0  # actions still to go in co-op


class Judge:
    """Lives for one decision. It remembers what it has worked out, and counts the positions that it has seen."""

    def __init__(self, ruleset: Ruleset, taste: dict[Mode, Weights]) -> None:
        self.weights = taste[ruleset.mode]
        self.worths = card_worths(ruleset.deck, ruleset.mode, ruleset.players, self.weights)
        self.positions = 0
        self._surveys: dict[object, Survey] = {}
        self._hands: dict[Pile, tuple[float, float, bool]] = {}

    def survey(self, cliff: Cliff) -> Survey:
        survey = self._surveys.get(cliff)
        if survey is None:
            # The search builds the same cliff again in deal after deal.
            content = (frozenset(cliff.fixtures), cliff.hazards)
            survey = self._surveys[cliff] = self._surveys[content] = self._surveys.get(content) or Survey(cliff)
        return survey

    def values(self, state: State, seat: Seat) -> tuple[float, float]:
        """For the seat: if the turn ended now, and if the actions left were well used."""
        self.positions += 1
        if state.ruleset.mode == "coop":
            return self._team_values(state)
        if state.result is not None:
            return (WON, WON) if state.result == seat else (0.0, 0.0)
        need, rivals = self._standing(state, seat)
        lateness = max(state.round / STAND_OFF_ROUND, 1)
        patience = self.weights.patience / (lateness * lateness)
        value = _hasty_chance(need, rivals, patience)
        if not state.actions or state.turn != seat:
            return value, value
        return value, _hasty_chance(max(need - state.actions * self.weights.action, 0.5), rivals, patience)

    def outlook(self, state: State, seat: Seat) -> float:
        """From 0 to 1: how likely the seat is to win."""
        self.positions += 1
        if state.result is not None:
            return float(state.result in (seat, "won"))
        if state.ruleset.mode == "coop":
            return max(1 + self._team_values(state)[0] / HOPELESS, 0.0)
        need, rivals = self._standing(state, seat)
        return _pace(need) / (_pace(need) + rivals)

    def _standing(self, state: State, seat: Seat) -> tuple[float, float]:
        """The seat's need, and its rivals' pace."""
        survey = self.survey(state.cliff)
        players = len(state.at)
        own = rivals = 0.0
        moved = 0
        for wait in range(1, players + 1):
            other = (state.turn + wait) % players
            moved |= 1 << other
            need = self._need(state, survey, other, moved) + ACTIONS_PER_TURN * wait / players + self.weights.calm
            if other == seat:
                own = need
            else:
                rivals += _pace(need)
        return own, rivals

    def _team_values(self, state: State) -> tuple[float, float]:
        if state.result is not None:
            return (WON, WON) if state.result == "won" else (-WON, -WON)
        weights, grid = self.weights, state.cliff.grid
        survey = self.survey(state.cliff)
        players = len(state.at)
        total = worst = paths = tricks = unbuilt = 0.0
        moved = 1 << state.turn  # In co-op, traps move at the end of their owner's turn.
        for wait in range(1, players + 1):
            other = (state.turn + wait) % players
            as_paths, as_tricks, guarded = self._hand(state.hands[other])
            paths += as_paths
            tricks += as_tricks
            if not state.is_home(other):
                way = self._way(state, survey, other, moved, guarded) + state.troubled[other]
                total += way
                worst = max(worst, way)
                unbuilt = max(unbuilt, way - grid.rows_above(state.at[other]))
            moved |= 1 << other
        need = total / players + worst * STRAGGLER
        need -= self._useful(paths, unbuilt + REBUILDING) * weights.paths_needed / players
        need -= tricks * weights.tricks_needed / players
        return -need, state.actions * weights.action / players - need

    def _need(self, state: State, survey: Survey, seat: Seat, moved: int) -> float:
        """The actions that the seat still needs to win the race."""
        rows = state.cliff.grid.rows_above(state.at[seat])
        if state.last_turns is not None or state.round >= state.ruleset.deck.rounds:
            return 2.0 * rows - seat / 10  # Night is falling, and only height will count.
        paths, tricks, guarded = self._hand(state.hands[seat])
        way = self._way(state, survey, seat, moved, guarded)
        saved = self._useful(paths, max(way - rows, 0) * self.weights.paths_needed)
        saved += min(tricks, way * self.weights.tricks_needed)
        return max(way - saved, way / 4) + state.troubled[seat]

    def _way(self, state: State, survey: Survey, seat: Seat, moved: int, guarded: bool) -> float:
        """The seat's distance. The hazards of the owners in `moved` strike before it can act."""
        weights = self.weights
        cell = state.at[seat]
        way: float = survey.later.of(cell)
        if survey.danger >> cell & 1:
            sure = survey.later.of(survey.after_falls(cell, moved))
            loss = sure - way + (survey.later.of(survey.after_falls(cell)) - sure) * weights.foresight
            way += loss * weights.guarded if guarded else loss
        if survey.later is not survey.now and seat != state.turn:
            way += (survey.now.of(cell) - survey.later.of(cell)) * (1 - weights.foresight)
        if state.cliff.grid.exposed >> cell & 1:
            drop = survey.now.of(after_fall(state.cliff, cell)) - survey.now.of(cell) - 1
            way += drop * weights.exposure * (weights.guarded if guarded else 1)
        return max(way, 0.0)

    def _useful(self, paths: float, needed: float) -> float:
        return paths if paths <= needed else needed + (paths - needed) * self.weights.spare_paths

    def _hand(self, hand: Pile) -> tuple[float, float, bool]:
        """Its worth as paths and as tricks, and whether it can answer a hazard."""
        if hand not in self._hands:
            worths = [self.worths[card] for card in hand]
            if len(worths) > HAND_LIMIT:
                worths = sorted(worths, key=max)[-HAND_LIMIT:]
            paths = tricks = 0.0
            for as_path, as_trick in worths:
                paths += as_path
                tricks += as_trick
            paths += VARIETY * len(set(hand))
            self._hands[hand] = paths, tricks, any(card.effect in GUARDS for card in hand)
        return self._hands[hand]


def _hasty_chance(need: float, rivals: float, patience: float) -> float:
    """A win counts for less, the further off it is. Or nobody would lay a ladder that a rival can climb too."""
    pace = _pace(need)
    return pace / (pace + rivals) * _pace(1 + need / patience)


def _pace(need: float) -> float:
    """A climber's chance, before it is shared out. A lead counts for more, the nearer the summit is."""
    cubed = need * need * need
    return 1 / (cubed * cubed)
