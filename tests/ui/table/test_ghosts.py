"""What is shown before a card is laid: its ghost at the obvious place, and what it would do there."""

import re

import pytest

from game.rules import previews
from game.rules.climbing import reachable
from game.rules.events import Fell
from game.rules.grid import NOWHERE
from game.rules.legal import legal_moves
from game.rules.play import after
from game.rules.view import view_of
from game.session.table.draft import Draft
from tests.games import JUNGLE, MONSOON, position, recorded
from ui.board.faces import card_face
from ui.table.commands import DragCard, DropCard, PointAt
from ui.words.places import place_text
from ui.words.prompts import prompt


def ghost_at(stage):
    return stage.scene.board.cliff.grid.name(stage.scene.marks.ghost.corner)


@pytest.mark.parametrize("cell", ["c2", "c3"])
def test_a_tap_on_any_part_of_the_ghost_lays_it(stage, cell):
    assert ghost_at(stage.open(position("c1 ladder", "a1")).tap("ladder")) == "c2"
    assert stage.tap(cell, by="finger").moves == ("play ladder c2",)


def test_a_tap_elsewhere_moves_the_ghost(stage):
    stage.open(position("c1 ladder", "a1")).tap("ladder", "f5", by="finger")
    assert (ghost_at(stage), stage.moves) == ("f5", ())
    assert stage.tap("f6", by="finger").moves == ("play ladder f5",)


def test_the_ghost_comes_back_when_the_mouse_leaves_or_a_drag_ends_nowhere(stage):
    stage.open(position("c1 ladder", "a1")).tap("ladder").do(PointAt(stage.cell("f5"), stage.cell("f5")))
    assert ghost_at(stage) == "f5"
    assert ghost_at(stage.do(PointAt(NOWHERE, NOWHERE))) == "c2"
    assert stage.do(DragCard("ladder")).scene.marks.ghost is None
    assert ghost_at(stage.do(DropCard(NOWHERE, NOWHERE))) == "c2"


@pytest.mark.parametrize("card", ["stairs-left", "stairs-right"])
def test_stairs_are_first_shown_where_they_give_all_that_they_say(stage, card):
    stage.open(position(f"c1 {card}", "a1"), deck=JUNGLE).tap(card, "c2", by="finger")
    assert stage.session.view().at[0] == stage.cell("c3")


@pytest.mark.parametrize(
    ("card", "face"), [("ladder", "parrot"), ("lift", "parrot"), ("boulder", "frog"), ("golem", "frog")]
)
def test_the_ghost_shows_where_the_climber_or_the_victim_ends_up(stage, card, face):
    stage.open(position(f"a1 {card}", "e3", board=["ladder e2"]), deck=MONSOON).tap(card)
    assert f"#climber-{face}" in stage.scene.marks.preview


def test_a_hazard_that_would_hit_nobody_has_no_ghost_and_says_so(stage):
    stage.open(position("a1 boulder", "e3", board=["lift e2"]), deck=MONSOON).tap("boulder")
    assert stage.scene.marks.ghost is None
    assert stage.scene.dock.note.startswith("No obvious place")


def test_a_trap_is_shown_at_one_of_its_places(stage):
    stage.open(position("c3", mode="coop", board=["ladder c2"], traps=["boulder"], deck=["vine"]), "end")
    assert "#climber-parrot" in stage.scene.marks.preview
    assert stage.tap("c4", by="finger").moves[-1].startswith("trap ")


@pytest.mark.parametrize("deck", [MONSOON, JUNGLE], ids=["monsoon", "jungle"])
def test_no_place_is_suggested_at_which_a_card_does_nothing(deck):
    checked = set()
    for state in recorded("race", 3, deck=deck)[1]:
        view, seat = view_of(state, state.to_act), state.to_act
        draft = Draft(view, legal_moves(state))
        for card in {move.card for move in draft.moves if move.verb == "play" and move.card.kind in ("path", "hazard")}:
            draft.choose(card)
            for move in draft.good_places:
                checked.add(card.kind)
                if card.kind == "hazard":
                    assert {it.seat for it in previews.preview(view, move) if isinstance(it, Fell)} - {seat}, move
                else:
                    here, later = 1 << state.at[seat], after(state, move)
                    no_lower = -1 << state.cliff.grid.cell(0, state.cliff.grid.row(state.at[seat]))
                    opened = reachable(later.cliff, here, no_lower) & ~reachable(state.cliff, here, no_lower)
                    assert later.at != state.at or opened, move
    assert checked == {"path", "hazard"}


def test_every_card_shows_its_shape_at_one_scale(stage):
    for card in MONSOON.cards.values():
        size = f'width="{card.width / 2:g}em" height="{card.height / 2:g}em"'
        assert (size in card_face(stage.app.context.say, card)) == bool(card.shape)


@pytest.mark.parametrize("card", [card for card in MONSOON.cards.values() if card.kind == "path"], ids=lambda it: it.id)
def test_the_tick_is_on_a_square_where_a_tap_lays_the_card(stage, card):
    stage.open(position(f"d1 {card.id}", "a1", mode=card.only or "race"), deck=MONSOON).tap(card.id)
    grid = stage.scene.board.cliff.grid
    x, y = map(int, re.search(r'"tick" transform="translate\((\d+) (\d+)', stage.scene.marks.preview).groups())
    assert len(stage.tap(grid.name(grid.cell(x // 40, grid.rows - 1 - y // 40)), by="finger").moves) == 1


def test_a_ladder_that_will_not_lift_its_player_says_so(stage):
    stage.open(position("c1 ladder", "a1"), deck=MONSOON).tap("ladder", "d2", by="finger")
    assert "you will stay where you are" in stage.words
    assert stage.tap("b5", "c2", by="finger").words == "Tap it to lay it there, or tap another place."


def test_each_dot_moves_a_traps_ghost_and_is_spoken_of_only_if_it_is_there(stage):
    _, states = recorded("coop", 3, deck=MONSOON)
    drafts = [Draft(view_of(it, it.to_act), legal_moves(it)) for it in states if it.question == "trap"]
    assert any(draft.dots for draft in drafts)
    wording = stage.open(position("a1", "b1", "c1", mode="coop"), deck=MONSOON).model.wording
    for draft in drafts:
        assert ("tap a dot" in prompt(wording, draft)) == bool(draft.dots)
        for dot in draft.dots[:1]:
            before = draft.aimed
            assert draft.tap_cell(dot, was_previewed=False) is None
            assert draft.aimed not in (None, before)


def test_two_handholds_share_a_button_so_that_the_hand_stays_in_sight(stage):
    stage.open(position("d6 ladder", "a1", board=["ladder d5"]), deck=MONSOON, cliff="temple").tap("ladder")
    assert len(stage.buttons) <= 3
    assert stage.tap("Use as a handhold").buttons[:2] == ["Handhold left", "Handhold right"]
    assert stage.tap("Handhold right").moves == ("grip ladder right",)


def test_somebody_who_will_be_hit_is_told_so_and_again_before_they_stay(stage):
    stage.open(position("c3 ladder", "a1", board=["ladder c2", "boulder c5 p2"]), deck=MONSOON)
    assert stage.words == "You will be hit if you stay here!"
    assert stage.tap("End turn").words.startswith("A hazard will hit you")


def test_a_ride_is_first_shown_at_the_end_of_ones_own_though_a_rivals_ladder_leads_higher(stage):
    board = ["ladder c2", "lift c4", "ladder d3 1", "ladder e3", "ladder e5", "ladder e7", "ladder e9"]
    stage.open(position("c3 hoist-left", "e4", board=board), deck=MONSOON).tap("hoist-left")
    assert ghost_at(stage) == "b6"


def test_a_place_that_wins_comes_before_the_one_just_above(stage):
    start = position("c10 ladder", "a1", board=["ladder c9", "lift d10"])
    assert ghost_at(stage.open(start, deck=MONSOON).tap("ladder")) == "c11"
    start = position("c9 ladder", "a1", board=["ladder c8", "crane d9"])
    assert ghost_at(stage.open(start, deck=MONSOON).tap("ladder")) == "d12"


def test_a_card_on_ones_own_square_is_said_to_be_there(stage):
    view = stage.open(position("c1 ladder", "a5", board=["ladder a4"])).model.draft.view
    assert place_text(stage.app.context.say, ["Ann", "Bob"], view, 1 << view.at[0]) == "where you are"


def test_a_step_onto_a_conveyor_that_carries_you_straight_back_takes_a_second_tap(stage):
    stage.open(position("c3", "a1", board=["lift c2"]), deck=MONSOON).tap("c2", by="finger")
    assert (stage.moves, "straight back" in stage.words) == ((), True)
    assert stage.tap("c2", by="finger").moves == ("step c2",)


def test_once_a_handhold_is_asked_for_a_tap_on_its_square_takes_it(stage):
    stage.open(position("d6 ladder", "a1", board=["ladder d5"]), deck=MONSOON, cliff="temple").tap("ladder")
    assert stage.tap("Use as a handhold").scene.marks.ghost is None
    assert stage.tap("e6", by="finger").moves == ("grip ladder right",)


@pytest.mark.parametrize(("rival", "paws"), [("c3", 1), ("a1", 0)])
def test_a_square_to_step_to_shows_even_under_another_climber(stage, rival, paws):
    stage.open(position("c2", rival, board=["ladder c2"]))
    assert stage.scene.marks.preview.count('href="#paw"') == paws


@pytest.mark.parametrize(("path", "is_urged"), [("lift", False), ("ladder", True)])
def test_a_trip_that_would_do_no_harm_is_not_urged(stage, path, is_urged):
    stage.open(position("a1 slip", "e3", board=[f"{path} e2"])).tap("slip")
    assert ("main" in stage.scene.dock.buttons[0].css_class) == is_urged
    assert ("Frog would be carried straight back up" in stage.words) != is_urged


def test_a_card_that_serves_only_as_a_handhold_says_so(stage):
    stage.open(position("a1 charm", "e1"), deck=MONSOON).tap("charm")
    assert stage.words.endswith("Or use it as a handhold.")


def test_a_swing_with_no_room_from_its_ring_is_offered_by_its_upright_part(stage):
    stage.open(position("f4 swing-right", "a1", board=["ladder f3"]), deck=MONSOON, cliff="temple").tap("swing-right")
    assert stage.tap("Lay Right Swing above you").model.session.view().at[0] == stage.cell("f6")


@pytest.mark.parametrize(("beside", "is_urged"), [(["ledge d5"], False), (["ledge f5"], True)])
def test_taking_a_hit_is_urged_only_if_nothing_would_help(stage, beside, is_urged):
    start = position("e5 dodge", mode="coop", board=["ledge e5", "boulder e6 p1", *beside], deck=["vine"] * 4)
    [button] = stage.open(start, "end").scene.dock.buttons
    assert (button.text, "main" in button.css_class) == ("Take the hit", is_urged)


@pytest.mark.parametrize(("own", "has_ghost"), [("c3", False), ("g1", True)])
def test_no_barrier_is_suggested_across_ones_own_only_way(stage, own, has_ghost):
    stage.open(position(f"{own} wild-growth", "c2", board=["ladder c2"]), deck=MONSOON).tap("wild-growth")
    assert bool(stage.scene.marks.ghost) == has_ghost
