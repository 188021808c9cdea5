"""The few actions that are worth a thought, out of the hundreds that may be legal."""

from game.bots.evaluation.distances import Distances
from game.bots.evaluation.worth import is_way_up, spare_cards
from game.bots.search.finishing import covering, doorsteps, ride_gaps
from game.rules.cards import UNKNOWN, Card
from game.rules.climbing import steps_open_to
from game.rules.effects import TRICKS
from game.rules.effects.offering import may_offer
from game.rules.grid import Cells, shifted
from game.rules.handholds import ways_to_grip
from game.rules.laying import places
from game.rules.moves import DRAW, Move
from game.rules.piles import can_draw
from game.rules.state import CARDS_PER_DRAW, State

LAST_DASH = 4  # a distance that one more card and one last turn may cover
GRIPS_TRIED = 2  # cards that are tried as a handhold
LOOK_AHEAD = 6  # cells along a path, in search of its first gap


def candidates(state: State, distances: Distances) -> list[Move]:
    seat, deck, actions = state.turn, state.ruleset.deck, state.actions
    moves: list[Move] = []
    if actions:
        # First, so that among equal plans the one that sees its cards soonest is kept.
        if can_draw(state) and not _ends_too_soon(state, distances):
            moves.append(DRAW)
        moves += deck.steps[steps_open_to(state, seat)]
    cards = dict.fromkeys(state.hands[seat])
    own_gaps = rival_gaps = -1
    for card in cards:
        if card is UNKNOWN or not state.may_play(card) or (card.kind == "hazard" and state.has_laid_hazard):
            continue
        if not card.cells:
            moves += TRICKS[card.effect].uses(state, card)
            continue
        corners = places(state, card)
        if is_way_up(card):
            if own_gaps < 0:
                own_gaps = _gaps(state, distances, friends=True)
            # If it fits nowhere on the best way, it may open another.
            wanted = covering(card, own_gaps) & corners or covering(card, _detours(state))
            if state.gems_for(seat):  # A gem may lie in any direction.
                wanted |= covering(card, doorsteps(state, seat))
            corners &= wanted | _to_prizes(state, card, corners)
        else:
            if rival_gaps < 0:
                rival_gaps = _gaps(state, distances, friends=False)
            corners &= covering(card, rival_gaps) | _striking(state, card)
        moves += deck.plays[card][corners]
    for way in ways_to_grip(state):
        moves += [deck.grips[way][card] for card in spare_cards(state.hands[seat], state.ruleset.mode)[:GRIPS_TRIED]]
    if cards and may_offer(state):
        moves += [Move("offer", card) for card in cards if card is not UNKNOWN]
    return moves


def _ends_too_soon(state: State, distances: Distances) -> bool:
    """Whether a draw would start the last turns of a co-op game that the team can only win by taking its time."""
    if state.ruleset.mode == "race" or len(state.deck) > CARDS_PER_DRAW:
        return False
    if max(map(distances.of, state.at)) <= LAST_DASH or state.round * 2 > state.ruleset.deck.rounds:
        return False
    cliff = state.cliff
    has_paths = any(is_way_up(card) for hand in state.hands for card in hand)
    can_walk = any(cliff.grid.adjacent[cell] & cliff.paths & distances.nearer_than(cell) for cell in state.at)
    return has_paths or can_walk or bool(cliff.paths & cliff.grid.summit)


def _gaps(state: State, distances: Distances, friends: bool) -> Cells:
    """The empty cells that the player's side, or their rivals, must build on next."""
    cliff, grid = state.cliff, state.cliff.grid
    gaps = 0
    for seat, cell in enumerate(state.at):
        if (seat == state.turn or state.ruleset.mode == "coop") != friends or grid.summit >> cell & 1:
            continue
        forward = distances.nearer_than(cell)
        front = 1 << cell
        ahead = front << grid.stride | doorsteps(state, seat) & forward
        ahead |= ride_gaps(state, seat)
        for _ in range(LOOK_AHEAD):
            gaps |= ahead & cliff.free
            front = ahead & cliff.walkable
            if not front:
                break
            forward = distances.nearer_than(front.bit_length() - 1)
            ahead = front << grid.stride | grid.around(front) & forward
    return gaps


def _to_prizes(state: State, card: Card, corners: Cells) -> Cells:
    """The corners at which a path that begins at the climber's feet, or at a ride's end, would reach a prize."""
    if not (state.prizes and state.prizes.cells):
        return 0
    reaching = 0
    for offset in card.offsets:
        reaching |= state.prizes.cells >> offset
    return reaching & corners and reaching & covering(card, doorsteps(state, state.turn))


def _detours(state: State) -> Cells:
    """The free cells beside the climber, and beside the path cells that one step would take them to."""
    here = 1 << state.at[state.turn]
    near = here | state.cliff.grid.around(here) & state.cliff.paths
    return (near << 1 | near >> 1) & state.cliff.free


def _striking(state: State, card: Card) -> Cells:
    """The corners from which a hazard would reach a rival, or the path above one."""
    if card.kind != "hazard" or state.ruleset.mode == "coop":
        return 0
    grid = state.cliff.grid
    targets = 0
    for seat, cell in enumerate(state.at):
        if seat != state.turn:
            targets |= (1 << cell + grid.stride | 1 << cell + 2 * grid.stride) & state.cliff.paths | 1 << cell
    targets &= grid.above_foot
    if card.moves == "hunts":  # It comes by itself, so it is best where it also stands in the way.
        return covering(card, targets << grid.stride | targets << 2 * grid.stride)
    if card.wrecks == "beside" or card.moves == "steered":
        return covering(card, targets << 1 | targets >> 1)
    assert card.moves
    # A rival sees it coming, so what hurts is a hazard that stops on their way, or rolls down it.
    back = -grid.offsets[card.moves]
    return covering(card, shifted(targets, back * card.steps))
