"""The expedition, played on the real table against its real rivals."""

import pytest

from game.decks import shipped_deck
from game.formats.reading import read_record
from game.session.modes.expedition import LEARNER, climbs, regions
from game.session.modes.goals import STARS
from game.session.modes.journey import Journey
from game.session.storage.progress import tick
from game.session.storage.saves import saves
from game.tools.mining.expedition import is_won
from tests.games import decisions
from tests.session.test_daily import SOLO
from tests.ui.stage import plain
from ui.core.common import Back, SaveFile
from ui.core.routes import ToMap, ToStart
from ui.features.daily.commands import PlayDaily
from ui.features.expedition.commands import EnterExpedition, PlayClimb, WearHat
from ui.features.history.commands import BackUp
from ui.features.start.commands import Resume
from ui.table.commands import AskHint, TypeMove

FIRST = climbs()["up-we-go"]
TEAM_CLIMBS = [id for id, climb in climbs().items() if climb.friend]


def follow(stage, climb, win, company="alone"):
    stage.page.fields.pop("auto-end", None)
    stage.do(PlayClimb(climb.id, company))
    moves = win.split(", ")
    while stage.wait().session.result is None:
        stage.make(stage.session.read(moves[stage.session.moves_made]))
    return stage


def stars(stage, climb):
    return Journey(stage.store).stars(climb)


def test_there_are_five_regions_with_every_kind_of_climb():
    assert len(regions()) == 5
    assert len(climbs()) >= 30
    kinds = [
        sum(bool(getattr(climb, kind)) for climb in climbs().values()) for kind in ("rival", "friend", "traps", "gems")
    ]
    assert min(kinds) >= 5


@pytest.mark.parametrize("climb", climbs().values(), ids=climbs())
def test_every_star_is_won_against_the_real_bots(stage, climb):
    for win in climb.wins:
        assert follow(stage, climb, win).moves == tuple(win.split(", "))
    assert stars(stage, climb) == list(STARS)
    assert read_record(stage.session.record.to_json()).climb == climb.id


@pytest.mark.parametrize("id", TEAM_CLIMBS)
def test_two_people_can_do_a_team_climb(stage, id):
    assert "We are two people" in stage.do(PlayClimb(id)).sheet
    follow(stage, climbs()[id], climbs()[id].wins[0], "together")
    assert stage.session.seats.people == [0, 1]
    assert "top" in stars(stage, climbs()[id])


def test_the_first_region_shows_the_learner_every_card():
    met = set()
    for climb in regions()["foothills"]:
        record = climb.record(SOLO)._replace(moves=tuple(climb.wins[0].split(", ")))
        for state, move in decisions(record):
            met |= {card.id for card in (*state.hands[LEARNER], *state.traps[:1], move.card)}
            met |= {piece.card.id for piece in state.cliff.pieces}
    assert shipped_deck("canopy").cards.keys() - met == set()


def test_a_newcomer_goes_straight_to_the_first_cliff_and_later_to_the_map(stage):
    assert stage.do(EnterExpedition()).session.record.climb == FIRST.id
    assert follow(stage, FIRST, FIRST.wins[0]).do(ToStart(), EnterExpedition()).scene.name == "map"
    assert stage.do(Back()).scene.name == "start"


def test_any_line_that_works_is_accepted_and_stars_add_up_over_games(stage):
    slow = "step b1, play ladder b2, end, step b3, play ladder b4, end, step b5, play ladder b6, end, step b7, "
    slow += "play lift b8, step b8"
    assert stars(follow(stage, FIRST, slow), FIRST) == ["top"]
    assert stars(follow(stage, FIRST, FIRST.wins[0]), FIRST) == list(STARS)
    assert stars(follow(stage, FIRST, slow), FIRST) == list(STARS)


def test_the_coach_speaks_of_what_is_new_or_wrong_and_otherwise_the_goal_is_shown(stage):
    assert "Reach the top row. Tap a Ladder" in plain(stage.do(PlayClimb(FIRST.id)).scene.goal)
    assert "To climb, tap" in plain(stage.do(TypeMove("play ladder c2")).scene.goal)
    assert "Reach the top row. ★" in plain(
        stage.do(TypeMove("play lift c8"), TypeMove("step c3"), TypeMove("end")).scene.goal
    )
    stage.do(PlayClimb("stepping-stones"))
    stage.do(
        *map(TypeMove, ("play rope a2", "play lift b2", "play ladder a4", "play ladder b4", "end", "play vine e7"))
    )
    assert "no way up" in plain(stage.scene.goal)


def test_a_star_that_can_no_longer_be_won_is_struck_out(stage):
    assert "<s>" not in stage.do(PlayClimb("old-gus", "alone")).scene.goal
    assert "<s>Do not play Rope</s>" in stage.do(TypeMove("play rope b2")).scene.goal
    assert "<s>" not in stage.do(PlayClimb(FIRST.id), TypeMove("end")).wait().scene.goal
    goal = stage.do(TypeMove("end")).wait().scene.goal
    assert goal.count("<s>") == 1
    assert "<s>In 2 turns</s>" in goal


def test_the_top_without_a_gem_is_no_win_and_is_tried_again_in_one_tap(stage):
    climb = climbs()["first-gem"]
    assert list(stage.do(PlayClimb(climb.id)).scene.board.prizes.values()) == ["gem", "gem"]
    follow(
        stage,
        climb,
        "step b1, step a1, end, play vine a2, step a4, end, play ladder a5, step a6, end, play ladder a7, step a8",
    )
    assert "A gem is left behind" in stage.scene.dock.result
    assert stars(stage, climb) == []
    assert stage.tap("Try again").moves == ()


def test_two_climbs_can_be_left_for_later(stage):
    listed = list(climbs().values())
    for climb in listed[2:5]:
        tick(stage.store, "stars", f"{climb.id}:top")
    assert Journey(stage.store).open_climbs() == listed[:6]
    assert stage.do(ToMap()).scene.regions.count("disabled") == len(listed) - 6


def test_a_region_gives_a_hat_which_is_worn_until_it_is_taken_off(stage):
    for climb in regions()["foothills"][2:]:
        tick(stage.store, "stars", f"{climb.id}:top")
    assert "Leaf hat" in follow(stage, FIRST, FIRST.wins[0]).scene.dock.result
    last = regions()["foothills"][1]
    assert "Leaf hat" not in follow(stage, last, last.wins[0]).scene.dock.result
    assert stage.do(PlayDaily()).scene.hats == ("foothills",)
    assert stage.do(ToMap(), WearHat("none"), PlayDaily()).scene.hats == ("",)


def test_a_climb_is_carried_on_and_starting_again_leaves_no_save_behind(stage):
    stage.do(PlayClimb(FIRST.id), TypeMove("play ladder c2"), ToStart())
    assert "Expedition: Up we go!" in stage.scene.resume
    assert "Turn 1" in stage.do(Resume()).wait().scene.goal
    assert stage.do(ToMap(), PlayClimb(FIRST.id)).moves == ("play ladder c2",)
    assert (stage.do(PlayClimb(FIRST.id, "alone")).moves) == (())
    assert saves(stage.store) == []


def test_stars_are_in_the_backup(stage, device):
    backup = follow(stage, FIRST, FIRST.wins[0]).downloaded(BackUp())
    assert stars(device().bring(backup), FIRST) == list(STARS)


def test_a_file_that_only_names_a_climb_is_an_ordinary_game(stage, device):
    text = stage.do(PlayClimb(FIRST.id)).downloaded(SaveFile())
    assert device().bring(text).scene.goal
    assert not device().bring(text.replace('"c1"', '"c7"')).scene.goal


@pytest.mark.parametrize(
    "climb", [it for it in climbs().values() if not it.deck or it.region == "foothills"], ids=lambda climb: climb.id
)
def test_hints_win_the_first_region_and_any_climb_that_has_no_deck(stage, climb):
    stage.page.fields.pop("auto-end", None)
    stage.do(PlayClimb(climb.id, "alone"))
    while not stage.wait().model.is_over:
        stage.make(stage.do(AskHint()).wait().model.draft.hinted)
    assert "quick" in stars(stage, climb)


def test_the_easy_bot_wins_the_first_climb_and_no_bot_the_one_with_one_vine():
    assert is_won(FIRST, "easy", 0)
    assert not is_won(climbs()["one-vine"], "normal", 0)
