"""The expert's search: deal the unseen cards at random, play each plan on for some turns, and keep the best."""

from collections import Counter

from game.bots.finishing import way_home
from game.bots.imagining import imagine, plain_answer
from game.bots.judge import WON, Judge
from game.bots.planner import Plan, plans
from game.rules.cards import UNKNOWN, Card, Pile
from game.rules.legal import legal_moves
from game.rules.moves import DRAW, END, Move, Seat
from game.rules.play import after
from game.rules.shuffle import roll, shuffled
from game.rules.state import State
from game.rules.traps import drawn_trap
from game.rules.view import View, view_of

POSITIONS = 2_500  # the effort spent on one move
PLANS = 8
DEALS_PER_CUT = 3
TURNS_AHEAD = 3
PRIOR = 0.004  # the head start of each plan over the next, against the noise of a few deals


def best_plan(view: View, options: list[Plan], judge: Judge, luck: int) -> Plan:
    """Every plan meets the same deals, and the worst is dropped every few deals."""
    options = options[:PLANS]
    totals = dict.fromkeys(options, 0.0)
    priors = {plan: -rank * PRIOR for rank, plan in enumerate(options)}
    limit = judge.positions + POSITIONS
    deals = 0
    while judge.positions < limit and len({plan.first for plan in options}) > 1:
        world, luck = redeal(view, luck)
        for plan in options:
            totals[plan] += _play_out(world, plan, judge) + priors[plan]
        deals += 1
        options.sort(key=totals.__getitem__, reverse=True)
        if deals % DEALS_PER_CUT == 0 and len(options) > 2:
            del options[max(2, len(options) * 2 // 3) :]
    return options[0]


def redeal(view: View, luck: int) -> tuple[State, int]:
    """One of the states that the view could be of."""
    ruleset = view.ruleset
    copies = ruleset.deck.copies(ruleset.mode)
    unseen = Counter(copies)
    unseen.subtract([piece.card for piece in view.cliff.pieces])
    for pile in (*view.hands, view.discard, view.trap_discard, filter(None, [drawn_trap(view)])):
        unseen.subtract(pile)

    def stock(traps: bool, needed: int) -> list[Card]:
        nonlocal luck
        cards = [card for card in unseen.elements() if (ruleset.mode == "coop" and card.is_trap) == traps]
        # A made-up position may hold more cards than its deck has.
        spare = [card for card in copies if (ruleset.mode == "coop" and card.is_trap) == traps] or [UNKNOWN]
        while len(cards) < needed:
            cards += spare
        pile, luck = shuffled(luck, cards)
        return list(pile)

    def filled(pile: Pile, cards: list[Card]) -> Pile:
        return tuple([cards.pop() if card is UNKNOWN else card for card in pile])

    world = view.copy()
    cards = stock(False, sum(pile.count(UNKNOWN) for pile in (view.deck, *view.hands)))
    world.hands = tuple([filled(hand, cards) for hand in view.hands])
    world.deck = filled(view.deck, cards)
    world.traps = filled(view.traps, stock(True, len(view.traps)))
    world.luck, luck = roll(luck, 1 << 62)
    return world, luck


def _play_out(world: State, plan: Plan, judge: Judge) -> float:
    seat = world.to_act
    before, state = world, _follow(world, plan)
    turns_left = max(TURNS_AHEAD, len(world.at))
    while state.result is None:
        if (state.turn, state.round) != (before.turn, before.round):
            turns_left -= 1
            if seat in (before.turn, state.turn):
                # The seat draws from one end and the others from the other, so that all plans meet the same cards.
                state.deck = state.deck[::-1]
        plan = _quick_plan(state, judge)
        if turns_left <= 0 and state.question == "action":
            for move in plan.moves:
                state = imagine(state, move)
            break
        before, state = state, _follow(state, plan)
    return judge.outlook(state, seat)


def _quick_plan(state: State, judge: Judge) -> Plan:
    """What the seat to act would do, knowing only what it may."""
    if state.question != "action" and len(legal_moves(state)) == 1:
        return Plan(0, (plain_answer(state),))
    view = view_of(state, state.to_act)
    if state.question == "action" and state.ruleset.mode == "race" and (moves := way_home(view)):
        return Plan(WON, moves)
    return plans(view, judge, 1)[0]


def _follow(state: State, plan: Plan) -> State:
    """Play the plan up to its first surprise."""
    in_turn = state.question == "action"
    for move in plan.moves:
        state = after(state, move)
        if state.question != "action" or move is DRAW or move.card.effect == "thief":
            return state
    return after(state, END) if in_turn else state
