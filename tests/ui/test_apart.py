"""Playing apart, by links."""

import re

import pytest

from game.bots.levels import choose
from game.formats import link
from game.rules.view import view_of
from game.session.storage.saves import saves
from tests.browser.scenes import ambush
from tests.games import position
from tests.sweeps import sweep
from ui.commands.general import Go, OpenLink, Show
from ui.commands.start import NewGame
from ui.commands.table import HandOver, Reveal, SendTurn, ShowLog, ShowSeat, TypeMove, Undo


def send(stage):
    return stage.do(SendTurn()).wait().device.sent[-1]


def begin(stage, start):
    return stage.open(start, id="ours").do(HandOver(1, "away"))


def join(stage, address):
    return stage.do(OpenLink(address)).wait().press("whose move it is").wait()


@pytest.mark.parametrize(
    ("mode", "seats"),
    [("race", ["", "away"]), sweep("race", ["", "away", "easy", "away"]), sweep("coop", ["", "away"])],
)
def test_a_whole_game_has_one_save_on_each_device_and_about_a_message_a_turn(device, monkeypatch, mode, seats):
    monkeypatch.setattr("ui.screens.start.fresh_seed", lambda: 3)
    here = device()
    here.page.fields |= {"mode": mode, "players": str(len(seats)), "short-cliff": "on"}
    here.page.fields |= {f"bot-{seat}": player for seat, player in enumerate(seats, 1)}
    devices, messages = {0: here.do(NewGame())}, 0
    while (state := here.wait().session.record.last_state()).result is None:
        if devices.get(state.to_act) is here:
            here.make(choose(view_of(state, state.to_act), "normal", 0))
        else:
            address, messages = send(here), messages + 1
            here = devices.get(state.to_act)
            devices[state.to_act] = here = here.do(OpenLink(address)) if here else join(device(), address)
    result = send(here)
    for stage in devices.values():
        stage.do(OpenLink(result)).wait()
        assert (stage.scene.name, len(saves(stage.store))) == ("over", 1)
    assert messages < 1.5 * state.round * len(devices)


def test_a_device_shows_nothing_of_another_seats_cards(device):
    def seen_by_frog(held, deck):
        parrot = begin(device(), position(f"c1 {held}", "e1 vine", deck=deck)).do(TypeMove("draw"), TypeMove("end"))
        frog = join(device(), send(parrot))
        frog.do(TypeMove("end"), Reveal(0), HandOver(0, "person"))
        shown = [(frog.do(command).scene, frog.page.dialog) for command in (Undo(), ShowLog(), ShowSeat(0))]
        return re.sub(r"0x\w+|key=\d+", "", repr(shown))

    assert seen_by_frog("golem", ["lift", "club", "vine"]) == seen_by_frog("charm", ["snake", "wheel", "ledge"])


def test_a_link_plays_what_has_happened_and_then_asks(stage, moving):
    address = send(begin(stage, position("c1", "e1", board=["ladder c2"])).do(TypeMove("step c2"), TypeMove("end")))
    moving.do(OpenLink(address)).wait().press("whose move it is")
    assert moving.scene.board.at[0] == moving.cell("c1")
    assert (moving.wait().scene.board.at[0], moving.buttons[-1]) == (moving.cell("c2"), "End turn")


def test_a_move_can_be_undone_until_it_is_sent_and_can_be_sent_again(stage):
    begin(stage, ambush()).do(TypeMove("end"))
    assert stage.do(Undo()).moves == ()
    address = send(stage.do(TypeMove("end")))
    stage.do(Go("start"), OpenLink(address)).wait()
    assert (stage.do(Undo()).moves, "Send again" in stage.buttons, send(stage)) == (("end",), True, address)


@pytest.mark.parametrize(("held", "is_asked"), [("charm", True), ("vine", False)])
def test_only_who_can_answer_a_blow_is_asked(stage, held, is_asked):
    begin(stage, ambush(held)).do(TypeMove("play slip p2")).wait()
    assert ("Send the turn" in stage.buttons) == is_asked


def test_a_game_that_waits_here_is_listed_first(stage, device):
    frog = join(device(), send(begin(stage, ambush()).do(TypeMove("end"))))
    frog.open(ambush(), id="later", table={"players": [{"name": "Later"}, {}]}).do(Go("start"), Show("saves"))
    assert frog.sheet.index("Your move") < frog.sheet.index("Later")


def test_a_link_from_a_newer_release_fetches_it_or_says_what_to_do(stage):
    address = "https://example.org/#" + link.pack('{"format_version": 99}')
    assert "newer release" in stage.do(OpenLink(address)).wait().sheet
    assert stage.device.has_link
    stage.device.has_update = True
    assert stage.do(OpenLink(address)).wait().device.reloads == [link.fragment_of(address)]


def test_somebody_must_be_here(stage):
    stage.page.fields |= {"bot-1": "away", "bot-2": "away"}
    assert "somebody has to play on this device" in stage.do(NewGame()).sheet.lower()
