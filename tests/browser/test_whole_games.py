import json

import pytest
from playwright.sync_api import expect

from game.api import report
from game.bots.levels import choose
from game.formats.reading import read_record
from game.rules.play import after
from game.rules.view import view_of
from game.session.jobs.suggesting import suggest
from game.session.table.session import Session
from tests.browser.scenes import ambush, with_questions
from tests.games import FIXTURES, decisions, position, record_of, recorded, with_asking
from tests.ui.table.test_traits import TRAITS

FIXED_DEAL = ("ui.features.start.screen:fresh_seed", "lambda: 7")
QUESTIONS = [
    (position("c1", "a1", board=["wheel c2", "golem f5 p2"]), "step c2, stop d3, end, steer left"),
    (position("c2 club vine", "c3", board=["offering-place c2", "ledge c3"]), "offer vine, play club p2 left"),
    (position("c1 machete petrify", "a1", board=["vine c2", "snake f5 p2"]),
     "play machete vine c2, play petrify snake f5"),
    (position("c1" + " vine" * 7 + " lift", "a1"), "end, discard lift"),
    (position("c3 dodge", "a1", board=["ladder c2", "boulder c4 p2"]), "end, play dodge c2"),
    (position("c1 backpack", mode="coop", deck=["vine"], discard=["lift"], traps=["boulder"],
              board=[f"snake {column}4 p1" for column in "aefg"]),
     "play backpack lift, end, retire snake e5, trap c2"),
]  # fmt: skip


def play_to_the_end(player):
    """By tapping what a bot would play. The page's own save says what it has been asked."""
    while (state := player.record().last_state()).result is None:
        picks = Session(player.record()).standing_answers
        move = picks[0] if picks else choose(view_of(state, state.to_act), "normal", 0)
        player.make(move, state)
        record = player.record()
        assert report(after(state, move)) in [report(it) for *_, it in list(record.replay(record.first_state()))[-6:]]
    player.wait_for("over")
    return state


def test_a_race_on_a_phone_and_a_rematch(phone):
    phone.patch(*FIXED_DEAL)
    phone.set_up().page.fill("[name=name-1]", "Ann")
    phone.tap("#more summary")
    phone.page.select_option("[name=first]", "1")
    phone.tap("[name=auto-end]")
    phone.tap("[name=cliff][value=hill]")
    phone.tap("#new-game")
    phone.wait_for("curtain").sees("#reveal", "I am Ann")
    winner = ["Ann", "Frog"][play_to_the_end(phone).result]
    phone.sees("#result", f"{winner} wins!")
    phone.sees("#result", f"{winner} 1")
    phone.press("rematch")
    phone.wait_for("curtain").sees("#reveal", "I am Frog")


@pytest.mark.sweep
def test_a_co_op_game_with_a_mouse(desktop):
    desktop.patch(*FIXED_DEAL)
    desktop.set_up().tap("[value=coop]")
    desktop.tap("#more summary")
    desktop.tap("[name=auto-end]")
    desktop.tap("#new-game")
    desktop.wait_for("table")
    result = play_to_the_end(desktop).result
    desktop.sees("#result", {"won": "Everybody is at the top", "lost": "jungle wins"}[result])


def test_a_defence_springs_out_and_its_owner_can_choose_to_be_asked(phone):
    phone.open(ambush("charm")).press("tap-card", "slip")
    phone.press("press-move", "play slip p2")
    phone.sees("#news", "Frog blocks Slip")
    assert phone.hand() == ["ladder"]
    for choice in ("keeps-cards", "defends", "asks"):
        phone.press("show-seat", 0)
        phone.press("choose-defence", f"0 {choice}")
        assert phone.record().moves[-1] == f"seat p1 {choice}"


def test_an_interrupt_out_of_turn(phone):
    phone.open(with_questions(ambush("charm")))
    phone.press("tap-card", "slip")
    phone.press("press-move", "play slip p2")
    phone.wait_for("curtain").sees("#curtain", "Parrot's Slip is about to hit Frog")
    phone.reveal()
    phone.press("press-move", "play charm")
    phone.wait_for("curtain").sees("#reveal", "I am Parrot")
    phone.reveal()
    phone.sees("#news", "Frog blocks Slip")


def test_a_swing_is_ridden_and_its_banana_leaves_the_cliff(phone):
    start = position("e1 swing", "a1", prizes=["banana c3", "chest f7"])
    phone.open({"deck": TRAITS.data, "position": start}).with_motion()
    record = record_of(start, "play swing c2", deck=TRAITS)
    assert phone.page.locator('#prizes [href="#banana"]').count() == 1
    for state, move in decisions(record):
        phone.make(move, state)
    expect(phone.page.locator('#prizes [href="#banana"]')).to_have_count(0)
    assert phone.page.locator('#prizes [href="#chest"]').count() == 1
    assert phone.record().moves == record.moves


def test_every_question_is_answered_by_tapping(phone):
    for start, moves in QUESTIONS:
        phone.open(with_questions(start))
        record = with_asking(record_of(start, *moves.split(", ")))
        for state, move in decisions(record):
            phone.make(move, state)
        assert phone.record().moves == record.moves


def test_recorded_games_and_bots_come_out_as_under_cpython(desktop):
    desktop.open(ambush())  # which loads pydantic
    for path in sorted(FIXTURES.glob("format-*/*.record.json")):
        text = path.read_text(encoding="utf-8")
        code = f"json.dumps(game.api.report(game.formats.reading.read_record({text!r}).last_state()))"
        desktop.python("import game, json")
        assert json.loads(desktop.python(code)) == report(read_record(text).last_state())
    record = recorded("race", 2)[0]
    for moves in (20, len(record.moves) - 12):
        so_far = record._replace(moves=record.moves[:moves]).to_json()
        expected = json.loads(json.dumps(suggest(so_far, "expert")))
        assert desktop.start_worker().ask_worker("suggest", so_far, "expert") == expected


def test_a_newcomer_wins_the_first_climb_and_finds_the_next_on_the_map(phone):
    phone.tap("#expedition")
    phone.sees("#goal", "Tap your Ladder")
    while phone.wait_until_asked().screen != "over":
        phone.tap("#options .hinted, #hand .hinted, .target.hinted")
        phone.page.wait_for_selector("#dock:not([aria-busy]) .hinted, .target.hinted, html[data-screen=over]")
    assert phone.page.locator(".deeds .won").count() == 3
    phone.press("to-map")
    expect(phone.wait_for("map").page.locator("#map .main")).to_be_in_viewport(ratio=1)
    phone.tap("#map .main")
    phone.tap("#sheet .main")
    phone.sees("#goal", "2. Empty hands")


def test_a_second_climber_is_added_on_the_map_and_races_a_robot_in_one_tap(phone):
    phone.tap("#expedition")
    phone.press("to-map")
    phone.tap("#add-person")
    phone.press("ask-for-name", "frog")
    phone.page.fill("#sheet label input", "Little <Ben>")
    phone.tap("#sheet .main")
    phone.sees(".faces [aria-pressed=true]", "Little <Ben>")
    phone.press("back")
    phone.sees("#expedition", "Little <Ben>")
    assert phone.page.locator("#start :is(button, select)").filter(visible=True).count() <= 7  # and two for an offer
    phone.tap("#play-robot")
    phone.sees("#seats", "Gus")


def test_a_robot_is_chosen_by_its_face(desktop):
    desktop.set_up().page.select_option("[name=bot-2]", "robot")
    desktop.tap("[name=climber-2][value=jaguar]")
    desktop.sees("#start-seats", "★★★ The strongest")
    desktop.tap("#new-game")
    desktop.sees("#seats", "Rex")


def test_a_bot_plays_from_a_worker_and_a_seat_changes_hands(desktop):
    desktop.open({"position": ambush(), "table": {"players": [{}, {"bot": "expert"}]}}).start_worker()
    desktop.type("end")
    desktop.sees("#log", "Round 2: Parrot")
    assert desktop.screen == "table"
    assert len(desktop.bots_workers) == 1
    desktop.press("show-seat", 1)
    desktop.press("hand-over", "1 person")
    desktop.type("end")
    desktop.wait_for("curtain").sees("#reveal", "I am Frog")


def test_a_hint_marks_the_move(phone):
    phone.start_worker().open(position("c10 lift", "a1", board=["ledge c10"]))
    phone.press("ask-hint")
    phone.sees("#prompt", "Step 1: Lay Lift above you. This plan takes you to the top.")
    phone.tap("#options .hinted")
    assert phone.record().moves == ("play lift c11",)
