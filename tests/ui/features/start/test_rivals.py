"""The front door's rival, and the characters in ordinary games."""

import json

import pytest

from game.bots.hints import spelt_out
from game.rules.notation import write_move
from game.rules.view import view_of
from game.session.storage.migrations import is_outdated, migrate
from game.session.storage.store import MemoryStore
from game.session.table.characters import CHARACTERS, robot
from tests.games import MONSOON, position, state_of
from tests.ui.features.expedition.test_expedition import FIRST, follow
from tests.ui.stage import plain
from ui.core.routes import ToStart
from ui.features.start.commands import NewGame, PlayRobot
from ui.table.commands import TypeMove

ABOUT_TO_WIN = position("c11 slip", "e5", board=["ladder c11", "ladder e5"])


def against(stage, name, id):
    table = {"players": [{"climber": "parrot"}, robot(name)._asdict()]}
    return stage.open(ABOUT_TO_WIN, deck=MONSOON, table=table, id=id)


def test_one_tap_begins_a_race_against_the_weakest_who_has_yet_to_be_beaten(stage):
    assert plain(stage.scene.rival) == "Race Lulu"
    assert stage.do(PlayRobot()).model.wording.names == ["Parrot", "Lulu"]
    assert "Lulu: “No hurry." in plain(stage.do(TypeMove("start a1")).wait().scene.dock.news)
    against(stage, "zip", "one").do(TypeMove("step c12")).wait()
    assert plain(stage.do(ToStart()).scene.rival) == "Race Momo"


def test_only_a_first_win_against_a_stronger_rival_is_an_event(stage):
    assert "First win against Zip!" in against(stage, "zip", "one").do(TypeMove("step c12")).wait().scene.finale
    assert stage.tap("Race Momo").model.wording.names == ["Parrot", "Momo"]
    for name in ("zip", "lulu"):
        assert "Parrot wins!" in against(stage, name, name).do(TypeMove("step c12")).wait().scene.finale
    assert "What a lovely climb!" in stage.scene.dock.result


def test_a_robots_face_says_who_it_is(stage):
    stage.page.fields |= {"bot-2": "robot", "climber-2": "jaguar", "first": "1"}
    assert stage.do(NewGame()).session.table.players[1] == robot("rex")


@pytest.mark.parametrize(("name", "card"), [("gus", "wild-growth"), ("momo", "trouble"), ("rex", "boulder")])
def test_a_character_plays_what_it_likes_and_a_peaceful_one_never_does(name, card):
    view = view_of(
        state_of(position(f"a1 ladder {card}", "e3", board=["ladder e2"], deck=["vine"] * 4), deck=MONSOON), 0
    )

    def played(character):
        moves = spelt_out(view, 0, character.level, character.style)
        return " ".join(write_move(move, view.cliff.grid) for move in moves)

    assert f"play {card}" in played(CHARACTERS[name])
    assert f"play {card}" not in played(CHARACTERS["zip"])


def test_a_stored_level_of_robot_becomes_a_character_of_that_level():
    store = MemoryStore({"settings": json.dumps({"bot-2": "expert", "bot-3": "normal", "climber-1": "parrot"})})
    assert is_outdated(store)
    migrate(store)
    settings = json.loads(store["settings"])
    assert [settings[key] for key in ("bot-2", "climber-2", "bot-3", "climber-3")] == [
        "robot",
        "jaguar",
        "robot",
        "gecko",
    ]
    assert not is_outdated(store)


def test_the_door_shows_a_returning_player_their_journey_and_a_family_its_tally(stage):
    assert (stage.scene.journey, stage.scene.tally) == ("", "")
    follow(stage, FIRST, FIRST.wins[0]).do(ToStart())
    assert plain(stage.scene.journey) == "Next: Empty hands Expedition ★ 3 · Leaf hat in 6 climbs"
    stage.open(ABOUT_TO_WIN, deck=MONSOON, id="ours").do(TypeMove("step c12")).wait().do(ToStart())
    assert plain(stage.scene.tally) == "Parrot 1 Frog 0"
