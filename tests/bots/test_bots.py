import random
from typing import get_args

import pytest

from game import Game
from game.bots.chances import EFFORT
from game.bots.easy import FAR_BEHIND, THROWS_EVERY
from game.bots.evaluation.judge import Judge
from game.bots.hints import hint
from game.bots.imagining import fingerprint
from game.bots.levels import LEVELS, THINKERS, choose
from game.bots.redealing import redeal
from game.bots.search.blocking import _meddling_moves, about_to_win
from game.bots.search.finishing import way_home
from game.formats import link
from game.formats.position import write_position
from game.rules.cards import UNKNOWN
from game.rules.cliff import Cliff
from game.rules.deal import deal
from game.rules.deck import Deck
from game.rules.effects import EFFECTS, TRICKS
from game.rules.effects.kinds import Trick
from game.rules.legal import legal_moves
from game.rules.moves import NOBODY, Level, Move
from game.rules.play import after
from game.rules.state import Ruleset
from game.rules.view import view_of
from game.session.jobs.suggesting import suggest
from game.tools.cli import main
from game.tools.lab.players import player
from game.tools.lab.playing import Trial, play_games
from tests.bots.odd_decks import odd_deck
from tests.games import FROZEN, JUNGLE, TABLES, played, position, record_of, recorded, state_of
from tests.sweeps import sweep


def has_way_home(state):
    return bool(way_home(state, Judge(state.ruleset), EFFORT))


def after_turn(state, level):
    seat = state.turn
    while state.result is None and state.turn == seat:
        state = after(state, choose(view_of(state, state.to_act), level, 0))
    return state


def can_win(state, seen):
    """Whether some run of moves that needs no luck wins. Cards are laid only near the climber, to bound the search."""
    grid, seat = state.cliff.grid, state.turn
    for move in legal_moves(state):
        is_far = move.card.cells and abs(grid.column(move.cell) - grid.column(state.at[seat])) > 2
        if move.verb in ("end", "draw") or is_far or (move.card.cells and grid.row(move.cell) < grid.rows - 5):
            continue
        child = after(state, move)
        if child.result == seat:
            return True
        key = (fingerprint(child), child.question, child.offered)
        if key not in seen:
            seen.add(key)
            if can_win(child, seen):
                return True
    return False


def test_records_know_every_level():
    assert get_args(Level) == LEVELS


class Leap(Trick):
    """An effect that no bot has heard of: two more actions."""

    def uses(self, state, card):
        return [Move("play", card)]

    def play(self, state, move, events):
        state.actions += 2


def test_the_expert_wins_by_an_effect_that_it_was_not_fitted_to(monkeypatch):
    for effects in (EFFECTS, TRICKS):
        monkeypatch.setitem(effects, "leap", Leap(words="", refusal=""))
    leap = {"kind": "event", "effect": "leap", "count": 9, "cost": 0}
    deck = Deck({**FROZEN.data, "cards": {**FROZEN.data["cards"], "leap": leap}})
    state = deal(Ruleset(deck, "race", 2), 0)
    while state.result is None and state.round < 4:
        state = after(state, choose(view_of(state, state.to_act), "expert", 0))
    grid, cliff = state.cliff.grid, Cliff.untouched(state.cliff.grid)
    for row in (8, 10):
        cliff = cliff.adding(cliff.new_piece(deck.cards["ladder"], grid.cell(2, row)))
    state.cliff, state.at, state.hands = cliff, (grid.cell(2, 8), 0), ((deck.cards["leap"],), ())
    state.turn, state.to_act, state.question, state.actions, state.agenda = 0, 0, "action", 2, ()
    assert after_turn(state, "expert").result == 0


def test_a_renamed_deck_is_played_and_judged_as_the_original_is():
    record, states = recorded("race", 2, deck=JUNGLE)
    copy = Deck({**JUNGLE.data, "name": "Ours"})
    for made in range(10, len(states) - 1, 25):
        games = [Game(record._replace(deck=deck, moves=record.moves[:made])) for deck in (JUNGLE, copy)]
        assert games[0].suggest() == games[1].suggest()
        assert games[0].chances("p1") == games[1].chances("p1")


@pytest.mark.parametrize("seed", range(3))
def test_the_easy_bot_throws_a_hazard_now_and_then_and_never_an_aimed_card(seed):
    record, states = played("race", 2, seed, "easy", JUNGLE)
    thrown = 0
    for state, (move, _, _) in zip(states, record.replay(states[0]), strict=False):
        rows = [state.cliff.grid.row(cell) for cell in state.at]
        assert move.seat == NOBODY
        if move.verb == "play" and move.card.kind == "hazard":
            thrown += 1
            assert max(rows) - rows[state.turn] >= FAR_BEHIND or state.round % THROWS_EVERY == 0
    assert thrown > 0


@pytest.mark.parametrize("seed", range(14))
@pytest.mark.parametrize("level", ["easy", "normal"])
def test_bots_finish_games_on_any_deck(seed, level):
    record, states = played(*TABLES[seed % len(TABLES)], seed, level, odd_deck(seed))
    assert states[-1].result is not None
    assert record.last_state().result == states[-1].result


@pytest.mark.parametrize("seed", [0, 2, 3, 4])
def test_the_expert_answers_every_kind_of_question(seed):
    states = played(*TABLES[seed], seed, "random", odd_deck(seed))[1][:-1]
    for state in {state.question: state for state in states}.values():
        assert hint(view_of(state, state.to_act), seed).moves[0] in legal_moves(state)


@pytest.mark.parametrize(
    "ask",
    [
        lambda record: Game(record).suggest("normal"),
        lambda record: suggest(record.to_json(), "normal"),
        lambda record: player("normal", 0)(record.last_state()),
        lambda record: main(["hint", "--level=normal", f"#{link.pack(record.to_json())}"]),
    ],
    ids=["suggest", "the page", "simulate", "hint"],
)
def test_no_door_shows_a_bot_what_its_seat_cannot_see(ask, monkeypatch):
    shown = []

    def note_view(view):
        shown.append(view)
        return ()

    monkeypatch.setitem(THINKERS, "normal", note_view)
    ask(record_of(position("a1 slip", "b1 charm vine", deck=["club"]), seed=3))
    (view,) = shown
    assert view.hands[0][0].id == "slip"
    assert view.hands[1] == (UNKNOWN,) * 2
    assert view.deck == (UNKNOWN,)
    assert view.rng == 0


def test_a_redeal_fits_the_view_and_the_deck():
    state = recorded("race", 3)[1][60]
    world, _ = redeal(view_of(state, 1), 7)
    assert write_position(view_of(world, 1)) == write_position(view_of(state, 1))
    hidden = [sorted(card.id for pile in (it.deck, *it.hands) for card in pile) for it in (world, state)]
    assert hidden[0] == hidden[1]
    assert UNKNOWN.id not in hidden[0]


@pytest.mark.parametrize("level", ["normal", "expert"])
@pytest.mark.parametrize(
    ("climber", "board"),
    [
        ("c10 lift", ["ledge c10"]),
        ("c9 ledge ledge dodge ledge", ["ledge c9"]),
        ("c11 machete ledge", ["ledge c11", "wild-growth b12"]),
        ("c10", ["vine c10"]),
        ("c11 eagle-left", ["ladder c11", "termites c12 p1"]),
        ("c9 club", ["offering-place c9", "vine c10"]),
        ("c8 ledge", ["ledge c8", "lift c9", "ledge c12"]),
        ("c10 wheel", ["ledge c10"]),
        ("c11 fireball ledge", ["ledge c11", "wild-growth a12"]),
    ],
)
def test_a_win_is_taken(level, climber, board):
    assert after_turn(state_of(position(climber, "g1", board=board)), level).result == 0


@pytest.mark.parametrize(
    ("deck", "paths"),
    [(FROZEN, "ladder vine ledge lift wheel bridge"), (JUNGLE, "ladder vine ledge lift wheel rope stairs-left")],
    ids=["frozen", "jungle"],
)
def test_no_win_is_missed_that_brute_force_finds(deck, paths):
    chance, wins = random.Random(1), 0
    cards = [*paths.split(), "dodge", "belt-left", "machete", "offering-place"]
    for _ in range(80):
        row = chance.randint(8, 11)
        start = position(f"d{row} {' '.join(chance.choices(cards, k=2))}", "a1", board=[f"ledge d{row}"])
        state = state_of(start, deck=deck)
        for card in map(deck.cards.get, chance.choices([*paths.split(), "wild-growth"], k=3)):
            corners = [move.cell for move in deck.plays[card][state.cliff.fits(card)] if move.cell > 8 * 9]
            if corners:
                state.cliff = state.cliff.adding(state.cliff.new_piece(card, chance.choice(corners)))
        if can_win(state, set()):
            wins += 1
            assert has_way_home(state), write_position(state)
    assert wins > 15


@pytest.mark.parametrize("level", ["normal", "expert"])
@pytest.mark.parametrize(
    ("climber", "board"),
    [
        ("a1 slip ladder", []),
        ("a1 trouble ladder", []),
        ("c10 club", ["bridge b10"]),
        ("c11 machete", ["ladder c10", "ledge d11"]),
        ("a1 fireball ladder", []),
        ("a1 petrify", ["eagle-left e11 p2"]),
    ],
)
def test_a_rival_about_to_win_is_stopped(level, climber, board):
    state = state_of(position(climber, "e10", board=["ledge e10", "ladder e11", *board]))
    assert about_to_win(state, 1)
    state = after_turn(state, level)
    assert state.result == 0 or (state.result is None and not has_way_home(state))


@pytest.mark.parametrize("climber", ["a2", "a2 ladder", "a2 lift ladder"])
def test_an_expert_who_cannot_stop_a_win_draws_for_a_card_that_can(climber):
    deck = ["ladder", "ladder", "slip", "ladder", *["ladder"] * 10]
    state = state_of(position(climber, "e10", board=["vine a2", "ledge e10", "ladder e11"], deck=deck))
    assert about_to_win(state, 1)
    assert not has_way_home(after_turn(state, "expert"))


@pytest.mark.parametrize(
    ("stronger", "weaker", "games", "least"),
    [
        ("easy", "random", 10, 9),
        ("normal", "easy", 10, 6),
        sweep("easy", "random", 40, 37),
        sweep("normal", "easy", 40, 26),
    ],
)
def test_levels_rise(stronger, weaker, games, least):
    outcomes = play_games(Trial(Ruleset(FROZEN, "race", 2), (stronger, weaker), swap_seats=True), games, jobs=1)
    assert sum(outcome.bots[outcome.result] == stronger for outcome in outcomes) >= least


@pytest.mark.parametrize("level", ["easy", "normal", "expert"])
def test_a_bot_does_not_replace_the_hazard_that_it_has_just_laid(level):
    start = position("a1 boulder termites fireball golem", "e6", board=["vine e2", "ladder e5"], deck=["vine"] * 9)
    game = Game.from_record({"position": start, "moves": ["play boulder a12"], "deck": "jungle"})
    while game.to_act == "p1":
        game.play(game.suggest(level))
    assert "boulder a12 p1" in game.view("p1")["board"]


def test_a_plan_to_stop_a_rival_never_offers_a_card_that_is_not_known():
    start = position("a2 ladder", "e11", board=["offering-place a2", "ladder e11"], actions=0)
    view = view_of(state_of(start), 0)
    view.hands = ((UNKNOWN,), ())
    assert list(_meddling_moves(view, [1])) == []
