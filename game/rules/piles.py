"""Cards going between hands, piles and the board."""

from game.rules.cards import HANDHOLD, Card, without
from game.rules.cliff import Piece
from game.rules.events import DeckRanOut, Drew, Events, Handled, Removal, Removed, Reshuffled
from game.rules.moves import Seat
from game.rules.shuffle import shuffled
from game.rules.state import CARDS_PER_DRAW, State, replaced


def give(state: State, seat: Seat, *cards: Card) -> None:
    state.hands = replaced(state.hands, seat, state.hands[seat] + cards)


def take(state: State, seat: Seat, card: Card) -> None:
    hands = list(state.hands)
    hands[seat] = without(hands[seat], card)
    state.hands = tuple(hands)


def discard(state: State, card: Card) -> None:
    if card.is_trap_in(state.ruleset.mode):  # D19
        state.trap_discard = (card, *state.trap_discard)
    else:
        state.discard = (card, *state.discard)


def throw_away(state: State, seat: Seat, card: Card) -> None:
    take(state, seat, card)
    discard(state, card)


def remove_piece(state: State, piece: Piece, why: Removal, events: Events) -> None:
    state.cliff = state.cliff.removing(piece)
    if piece.card is not HANDHOLD:
        discard(state, piece.card.whole)
    events.append(Removed(piece, why))


def can_draw(state: State) -> bool:
    return bool(state.deck or (state.discard and not state.ruleset.ends_with_deck))


def draw(state: State, events: Events) -> None:
    if len(state.deck) < CARDS_PER_DRAW and state.discard and not state.ruleset.ends_with_deck:  # D7
        new_deck, state.rng = shuffled(state.rng, state.discard)
        state.deck += new_deck
        state.discard = ()
        events.append(Reshuffled("deck"))
    cards = state.deck[:CARDS_PER_DRAW]
    state.deck = state.deck[CARDS_PER_DRAW:]
    give(state, state.turn, *cards)
    events.append(Drew(state.turn, cards))
    if not state.deck and start_last_turns(state):
        events.append(DeckRanOut())


def rain(state: State, events: Events) -> None:
    """Wash the top cards off a team's deck, so that waiting has a price (D45)."""
    count = state.ruleset.deck.rain
    washed, state.deck = state.deck[:count], state.deck[count:]
    for card in washed:
        discard(state, card)
        events.append(Handled(state.turn, "washed_away", card))
    if washed and start_last_turns(state):
        events.append(DeckRanOut())


def start_last_turns(state: State) -> bool:
    """Give everybody one more turn, if the deck has just run out and that ends this game (D25)."""
    if state.deck or state.last_turns is not None or not state.ruleset.ends_with_deck:
        return False
    state.last_turns = state.ruleset.players
    return True
