"""A player's chance of winning, seen past the end of their turn, in many deals of the unseen cards."""

from game.bots.finishing import way_home
from game.bots.imagining import imagine_all, next_turn_of, settled
from game.bots.judge import Judge
from game.bots.planner import plans
from game.bots.redealing import redeal
from game.rules.cards import UNKNOWN, Pile
from game.rules.moves import END, Seat
from game.rules.play import after
from game.rules.state import State, replaced
from game.rules.view import View, view_of

GLANCE = 250  # the positions spent on one imagined hand; with offerings and dodges, all would be thousands
SEQUELS = 2  # how many ways to go on are weighed, once the drawn cards are known
DOUBT = 0.3  # how far the judge's odds are moved towards even: near the end, one card turns a race
UNSTOPPED = 0.7  # how often a win that is ready for the next turn survives the rivals' turns


class Prospects:
    """Lives for one decision of the player whose turn it is."""

    def __init__(self, view: View, judge: Judge, deals: int, luck: int) -> None:
        self._seat = view.turn
        self._judge = judge
        self._worlds: list[State] = []
        for _ in range(deals):
            world, luck = redeal(view, luck)
            self._worlds.append(world)
        self._shares: dict[object, float] = {}
        self._wins: dict[object, bool] = {}

    def of_race(self, state: State, to_beat: float) -> float:
        """The judge's odds, corrected by how often each player could finish on their next turn.

        Once it is clear that the chance is no more than `to_beat`, no more rivals are weighed.
        """
        chance = self._judge.outlook(state, self._seat)
        if state.result is not None:
            return chance
        chance += (1 / len(state.at) - chance) * DOUBT
        chance += (1 - chance) * UNSTOPPED * self._finishes(state, self._seat)
        for rival in state.turn_order()[1:]:
            if chance > to_beat:
                chance *= 1 - self._finishes(state, rival)
        return chance

    def of_draw(self, state: State, limit: int) -> float:
        """The same, if the rest of the turn is planned anew around the cards drawn. Nought if it takes too long."""
        total = 0.0
        for world in self._worlds:
            if self._judge.positions >= limit:
                return 0.0
            known = self._with_cards_drawn(state, world)
            total += 1 if way_home(known, self._judge, GLANCE) else self._of_best_sequel(known)
        return total / len(self._worlds)

    def of_team(self, state: State) -> float:
        """The outlook after the traps have moved, a new one has come, and the next player has done their best."""
        total = 0.0
        for world in self._worlds:
            later = self._with_cards_drawn(state, world)
            later.traps, later.luck = world.traps, world.luck
            if later.result is None:
                later = view_of(settled(after(later, END)), self._seat)
            if later.result is None:
                later = imagine_all(later, plans(later, self._judge, 1)[0].moves)
            total += self._judge.outlook(later, self._seat)
        return (total / len(self._worlds) + self._judge.outlook(state, self._seat)) / 2

    def _of_best_sequel(self, state: State) -> float:
        best = 0.0
        for plan in plans(state, self._judge, 1)[:SEQUELS]:
            best = max(best, self.of_race(imagine_all(state, plan.moves), best))
        return best

    def _finishes(self, state: State, seat: Seat) -> float:
        """The share of the deals in which the seat could win on its next turn."""
        later = next_turn_of(state, seat)
        if later.result is not None:
            return float(later.result == seat)
        board = _climb_ahead(later)
        key = (board, state.hands[seat])
        if key not in self._shares:
            worlds = self._worlds if UNKNOWN in state.hands[seat] else self._worlds[:1]
            wins = [self._wins_with(self._hand(state, seat, world), later, board) for world in worlds]
            self._shares[key] = sum(wins) / len(wins)
        return self._shares[key]

    def _wins_with(self, hand: Pile, later: State, board: object) -> bool:
        helpful = sorted([card.id for card in hand if card.kind == "path" or card.effect in ("dodge", "machete")])
        key = (board, bool(hand), *helpful)
        if key not in self._wins:
            later.hands = replaced(later.hands, later.turn, hand)
            self._wins[key] = way_home(later, self._judge, GLANCE) is not None
        return self._wins[key]

    def _with_cards_drawn(self, state: State, world: State) -> State:
        known = state.copy()
        known.hands = replaced(state.hands, self._seat, self._hand(state, self._seat, world))
        return known

    def _hand(self, state: State, seat: Seat, world: State) -> Pile:
        """The seat's hand after the plan, with the unknown cards as this deal has them."""
        if seat != self._seat:
            return world.hands[seat][: len(state.hands[seat])]
        drawn = iter(world.deck)
        return tuple([next(drawn, card) if card is UNKNOWN else card for card in state.hands[seat]])


def _climb_ahead(state: State) -> object:
    """What a dash for the summit depends on. Plans that differ only further down the cliff share one answer."""
    grid, seat = state.cliff.grid, state.turn
    lowest = grid.cell(0, max(grid.row(state.at[seat]) - 1, 0))
    pieces = [(piece.card, piece.corner, piece.owner) for piece in state.cliff.pieces if piece.cells >> lowest]
    return seat, state.at[seat], state.actions, frozenset(pieces)
