"""The expedition, played on the real table against its real rivals."""

import json

import pytest

from game.decks import shipped_deck
from game.formats.reading import read_record
from game.session.modes.coaching import MOMENTS
from game.session.modes.expedition import DECK, LEARNER, climbs, regions
from game.session.modes.goals import STARS, Ascent
from game.session.modes.journey import Journey
from game.session.storage.progress import tick
from game.session.storage.saves import saves
from game.tools.mining.expedition import stars_won_by
from tests.games import FIXTURES, MONSOON, decisions, position
from tests.session.test_daily import SOLO
from tests.ui.stage import plain
from ui.core.common import Back, SaveFile, ShowRules, Speak
from ui.core.routes import ToMap, ToStart
from ui.features.daily.commands import PlayDaily
from ui.features.expedition.commands import AskToRestart, EnterExpedition, PlayClimb, WearHat
from ui.features.history.commands import BackUp
from ui.features.start.commands import Resume
from ui.table.commands import GiveUp, TypeMove

FIRST = climbs()["up-we-go"]
SLOW_WIN = "end, " + FIRST.wins[0]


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
        sum(bool(getattr(climb, kind)) for climb in climbs().values())
        for kind in ("rival", "friend", "traps", "has_gems")
    ]
    assert min(kinds) >= 5


@pytest.mark.parametrize("climb", climbs().values(), ids=climbs())
def test_every_star_is_won_against_the_real_bots(stage, climb):
    for win in climb.wins:
        assert follow(stage, climb, win).moves == tuple(win.split(", "))
    assert stars(stage, climb) == list(STARS)
    assert read_record(stage.session.record.to_json()).climb == climb.id


def test_the_first_region_shows_the_learner_every_card():
    met = set()
    for climb in regions()["foothills"]:
        record = climb.record(SOLO)._replace(moves=tuple(climb.wins[0].split(", ")))
        for state, move in decisions(record):
            met |= {card.id for card in (*state.hands[LEARNER], *state.traps[:1], move.card)}
            met |= {piece.card.id for piece in state.cliff.pieces}
    assert shipped_deck(DECK).cards.keys() - met == set()


def test_all_that_a_climb_teaches_is_a_card_or_a_moment():
    taught = {name for climb in climbs().values() for name in climb.teaches.split()}
    assert taught - shipped_deck(DECK).cards.keys() == MOMENTS.keys()


def test_after_the_first_region_the_obvious_player_never_wins_all_three_stars():
    later = [climb for climb in climbs().values() if climb.region != "foothills"]
    assert [climb.id for climb in later if len(stars_won_by(climb, "obvious")) == len(STARS)] == []
    assert "top" in stars_won_by(FIRST, "obvious")


def test_a_newcomer_goes_straight_to_the_first_cliff_and_later_to_the_map(stage):
    assert stage.do(EnterExpedition()).session.record.climb == FIRST.id
    assert follow(stage, FIRST, FIRST.wins[0]).do(ToStart(), EnterExpedition()).scene.name == "map"
    assert stage.do(Back()).scene.name == "start"


def test_a_hand_points_the_whole_way_up_the_first_climb_until_the_learner_goes_their_own(stage):
    stage.do(EnterExpedition())
    assert "Tap your Ladder, and then the yellow button" in plain(stage.scene.goal)
    assert "main hinted" in stage.tap("ladder").scene.dock.buttons[0].css_class
    stage.tap("ladder")
    while not stage.wait().model.is_over:
        stage.make(stage.model.draft.hinted)
    assert stars(stage, FIRST) == list(STARS)
    assert stage.do(PlayClimb(FIRST.id, "alone"), TypeMove("step b1")).wait().model.draft.hinted is None


def test_any_line_that_works_is_accepted_and_stars_add_up_over_games(stage):
    assert stars(follow(stage, FIRST, SLOW_WIN), FIRST) == ["top", "feat"]
    assert stars(follow(stage, FIRST, FIRST.wins[0]), FIRST) == list(STARS)
    assert stars(follow(stage, FIRST, SLOW_WIN), FIRST) == list(STARS)


def test_the_last_climb_to_be_won_is_an_event_and_after_it_the_next_is_the_next_on_the_map(stage):
    for climb in list(climbs().values())[1:]:
        tick(stage.store, "stars", f"{climb.id}:top")
    assert "You have climbed them all!" in plain(follow(stage, FIRST, FIRST.wins[0]).scene.finale)
    assert "You have climbed them all!" not in plain(follow(stage, FIRST, FIRST.wins[0]).scene.finale)
    assert stage.tap("Next climb").session.record.climb == list(climbs())[1]


def test_a_try_that_is_given_up_does_not_show_the_stars_of_an_earlier_one(stage):
    dock = follow(stage, FIRST, FIRST.wins[0]).do(PlayClimb(FIRST.id, "alone"), GiveUp(0)).wait().scene.dock
    assert (dock.chart.count("★"), plain(dock.chart).count("(won before)")) == (0, 3)


def test_the_coach_speaks_of_a_card_only_while_it_is_of_use(stage):
    assert "Tap Draw cards" in plain(stage.do(PlayClimb("empty-hands")).scene.goal)
    assert "A Swing takes you" in plain(stage.do(TypeMove("draw")).wait().scene.goal)
    assert "A Swing takes you" not in plain(stage.do(TypeMove("step a1")).wait().scene.goal)


def test_a_star_that_can_no_longer_be_won_is_struck_out(stage):
    assert "<s>" not in stage.do(PlayClimb("one-vine")).scene.goal
    assert "<s>Do not play Lift</s>" in stage.do(TypeMove("play lift b2")).scene.goal
    assert "<s>" not in stage.do(PlayClimb(FIRST.id), TypeMove("end"), TypeMove("end")).wait().scene.goal
    assert "<s>In 3 turns</s>" in stage.do(TypeMove("end")).wait().scene.goal


def test_cards_to_keep_are_struck_out_once_too_few_are_left_to_hold_or_draw(stage):
    def has_missed(hand, deck):
        stage.open(position(f"a1 {hand}", mode="coop") | {"deck": deck}, deck=MONSOON)
        return Ascent.of(climbs()["gus-and-the-gem"], stage.session).has_missed("feat")

    assert climbs()["gus-and-the-gem"].feat == "spare 3"
    assert not has_missed("vine vine", ["vine"])
    assert has_missed("vine", ["vine"])


def test_a_star_is_filled_in_only_once_its_deed_is_done(stage):
    stage.page.fields.pop("auto-end", None)
    *way, _ = FIRST.wins[0].split(", ")
    assert "★" not in stage.do(PlayClimb(FIRST.id)).scene.goal
    assert "★\N{NO-BREAK SPACE}Pick 1 banana" in stage.do(*map(TypeMove, way)).wait().scene.goal
    assert "☆\N{NO-BREAK SPACE}In 3 turns" in stage.scene.goal


def test_a_fall_from_which_a_ride_carries_you_straight_back_costs_no_star(stage):
    def has_missed(board):
        stage.open(position("c4", "a1 slip", board=board, turn="p2"), "play slip p1", deck=MONSOON)
        return Ascent.of(climbs()["sticky-fingers"], stage.session).has_missed("feat")

    assert (has_missed(["ladder c4", "lift c2"]), has_missed(["ladder c4"])) == (False, True)


def old_climb(id, moves):
    """A climb as format 3 saved it, after so many moves of its win, and the rest of those."""
    record = json.loads((FIXTURES / "half-way-climbs.json").read_bytes())[id]
    return json.dumps(record | {"moves": record["moves"][:moves]}), record["moves"][moves:]


@pytest.mark.parametrize("id", ["first-gem", "old-gus"])
def test_a_climb_that_was_saved_before_it_was_remade_opens_and_wins_its_stars(stage, id):
    text, _ = old_climb(id, 2)
    assert stage.bring(text).scene.goal
    stage.bring(old_climb(id, -1)[0]).do(*map(TypeMove, old_climb(id, -1)[1])).wait()
    assert {"top", "quick"} <= set(stars(stage, climbs()[id]))


def test_the_top_without_a_gem_is_no_win_and_is_tried_again_in_one_tap(stage):
    stage.bring(old_climb("first-gem", 0)[0])
    moves = "step b1, step a1, end, play vine a2, step a4, end, play ladder a5, step a6, end, play ladder a7, step a8"
    stage.do(*map(TypeMove, moves.split(", "))).wait()
    assert "A gem is left behind" in stage.scene.dock.result
    assert "#campfire" in stage.scene.finale
    assert stars(stage, climbs()["first-gem"]) == []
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


def test_a_climb_is_carried_on_and_starting_again_asks_first_and_leaves_no_save_behind(stage):
    stage.do(PlayClimb(FIRST.id), TypeMove("play ladder c2"), ToStart())
    assert "Expedition: Up we go!" in stage.scene.resume
    assert "ask-to-restart" in stage.do(Resume()).wait().scene.piles
    assert stage.do(AskToRestart(FIRST.id, "alone")).press("Map").do(PlayClimb(FIRST.id)).moves == ("play ladder c2",)
    assert stage.do(AskToRestart(FIRST.id, "alone")).press("Start again").moves == ()
    assert saves(stage.store) == []


def test_a_rival_has_their_name_in_any_language_and_never_the_learners_face(stage):
    stage.page.fields |= {"climber-1": "frog", "climber-2": "parrot"}
    stage.do(PlayClimb("look-out-below"))
    assert stage.model.wording.climbers[1] != "frog"
    assert stage.do(Speak("ru")).model.wording.names[1] == "Лулу"


def test_stars_are_in_the_backup(stage, device):
    backup = follow(stage, FIRST, FIRST.wins[0]).downloaded(BackUp())
    assert stars(device().bring(backup), FIRST) == list(STARS)


def test_a_file_that_only_names_a_climb_is_an_ordinary_game(stage, device):
    text = stage.do(PlayClimb(FIRST.id)).downloaded(SaveFile())
    assert device().bring(text).scene.goal
    assert not device().bring(text.replace('"c1"', '"b1"')).scene.goal


def test_the_rules_that_are_read_in_the_first_lesson_are_all_there(stage):
    stage.do(PlayClimb("up-we-go", "alone"), ShowRules())
    assert all(words in stage.sheet for words in ("A climb of the expedition has no rain", "rain washes", "Banana"))
