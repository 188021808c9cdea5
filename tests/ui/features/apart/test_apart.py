"""Playing apart, by links."""

import json
import random
import re

import pytest

from game.bots.levels import choose
from game.formats import link
from game.rules.view import view_of
from game.session.storage.results import outcomes
from game.session.storage.saves import saves
from tests.browser.scenes import ONE_STEP_LEFT, ambush
from tests.games import FIXTURES, position
from tests.sweeps import sweep
from tests.ui.stage import plain
from tests.ui.test_monkey import on_offer, with_quick_bots
from ui.core.common import AcceptOffer, CloseDialog, SaveFile, StoreChanged, Undo
from ui.core.routes import DownloadSave, OpenLink, ToStart
from ui.features.apart.commands import ClaimSeat, SendTurn
from ui.features.history.commands import DeleteSave, ShowSaves
from ui.features.start.commands import NewGame, Resume
from ui.table.commands import AskToGiveUp, GiveUp, HandOver, Rematch, Reveal, Share, ShowLog, ShowSeat, TypeMove
from ui.table.screen import TableScreen


def send(stage):
    address = stage.wait().do(SendTurn()).wait().device.sent[-1]
    stage.do(CloseDialog())
    return address


def follow(stage, address):
    return stage.do(OpenLink(address)).wait()


def join(stage, address):
    follow(stage, address)
    return stage.reveal().wait() if stage.scene.name == "curtain" else stage


def begin(stage, start):
    stage.open(start, id="ours")
    return stage.do(*(HandOver(seat, "away") for seat in range(1, len(start["players"]))))


def set_up(stage, *seats, **fields):
    stage.page.fields |= {"players": str(len(seats)), "cliff": "hill", **fields}
    stage.page.fields |= {f"bot-{seat}": player for seat, player in enumerate(seats, 1)}
    return stage.do(NewGame())


@pytest.fixture
def pair(device):
    """Parrot has sent a turn, and Frog has opened it."""
    parrot = begin(device(), ambush()).do(TypeMove("end"))
    address = send(parrot)
    return parrot, join(device(), address), address


@pytest.mark.parametrize(
    ("mode", "seats"),
    [("race", ["", "away"]), sweep("race", ["", "away", "robot", "away"]), sweep("coop", ["", "away"])],
)
def test_a_whole_game_has_one_save_on_each_device_and_one_message_a_turn(device, monkeypatch, mode, seats):
    monkeypatch.setattr("ui.features.start.screen.fresh_seed", lambda: 3)
    here = set_up(device(), *seats, mode=mode, cliff="bare")
    devices, turns_sent = {0: here}, []
    while (state := here.wait().session.record.last_state()).result is None:
        if devices.get(state.to_act) is here:
            here.make(choose(view_of(state, state.to_act), "normal", 0))
            continue
        if state.question != "start":
            assert state.to_act == state.turn
            turns_sent.append((state.round, state.turn))
        address = send(here)
        here = devices[state.to_act] = join(devices.get(state.to_act) or device(), address)
        assert here.page.dialog is None
    assert len(turns_sent) == len(set(turns_sent)) > 4
    result = send(here)
    for stage in devices.values():
        follow(stage, result)
        assert stage.scene.name == "over"
        assert len(saves(stage.store)) == 1
        assert len(outcomes(stage.store)) == 1


def test_a_link_says_whom_it_is_for_and_a_stranger_takes_no_seat(stage, device):
    stranger = follow(device(), send(begin(stage, ambush()).do(TypeMove("end"))))
    assert stranger.page.dialog is None
    assert stranger.hand == []
    assert stranger.words.startswith("This link is for Frog")
    assert stranger.tap("I am not Frog").sheet.startswith("Who are you?")
    assert stranger.do(ToStart()).store == {}


def test_a_link_for_another_is_told_so_and_shows_only_the_devices_own_hand(device):
    parrot = begin(device(), position("c1 ladder", "e1 vine", "g1 lift")).do(TypeMove("end"))
    for_frog = send(parrot)
    for_jaguar = send(join(device(), for_frog).do(TypeMove("end")))
    for address, name in [(for_frog, "Frog"), (for_jaguar, "Jaguar")]:
        assert follow(parrot, address).sheet.startswith(f"This link is for {name} You play as Parrot")
        assert parrot.hand == ["ladder"]
        assert parrot.buttons[-1] == "Send again"
    parrot.do(ToStart(), DeleteSave(0, saves(parrot.store)[0].key))
    assert follow(parrot, for_frog).hand == []
    assert parrot.tap("I am not Frog").press("I am Parrot").wait().hand == ["ladder"]


@pytest.mark.parametrize("seed", [0, *map(sweep, range(1, 12))])
def test_no_taps_show_a_device_another_seats_hand(device, monkeypatch, seed):
    dice = random.Random(seed)
    monkeypatch.setattr("ui.features.start.screen.fresh_seed", lambda: seed)
    parrot = set_up(with_quick_bots(device()), "", "away").do(TypeMove("start a1"))
    frog = join(with_quick_bots(device()), send(parrot))
    game = parrot.session.record.id
    for _ in range(500):
        own, stage = dice.choice([(0, parrot), (1, frog)])
        links = [text for text in (*parrot.device.sent, *frog.device.sent) if "#game" in text]
        files = [text for text in stage.device.downloads if "backup" not in text[:40]]
        if dice.random() < 0.15 or stage.scene.name in ("start", "editor"):
            choices = [OpenLink(dice.choice(links + files)), OpenLink(links[-1]), ShowSaves()]
            stage.do(dice.choice(choices))
        command = dice.choice(dice.choice([group for group in on_offer(stage, dice) if group]))
        is_asked_who = getattr(stage.page.dialog, "title", "") == "Who are you?"
        is_slider = isinstance(command, ClaimSeat | Reveal) or (is_asked_who and isinstance(command, AcceptOffer))
        if is_slider and command.value != str(own):
            continue  # These are slid, not tapped.
        stage.do(command)
        for _ in range(12):
            stage.tick()
        if isinstance(stage.app.screen, TableScreen) and stage.session.record.id == game:
            if stage.session.result is not None:
                return
            assert stage.session.curtain.viewer in (own, -1)


def test_a_device_shows_nothing_of_another_seats_cards(device):
    def seen_by_frog(held, deck):
        parrot = begin(device(), position(f"c1 {held}", "e1 vine", deck=deck)).do(TypeMove("draw"), TypeMove("end"))
        frog = join(device(), send(parrot))
        frog.do(TypeMove("end"), Reveal(0), HandOver(0, "person"))
        shown = [(frog.do(command).scene, frog.page.dialog) for command in (Undo(), ShowLog(), ShowSeat(0))]
        return re.sub(r"0x\w+|key=\d+", "", repr(shown))

    assert seen_by_frog("golem", ["lift", "club", "vine"]) == seen_by_frog("charm", ["snake", "wheel", "ledge"])


def test_when_the_away_player_starts_the_link_counts_as_sent_and_their_hand_is_hidden(stage):
    set_up(stage, "", "away", first="2").do(HandOver(0, "person"))
    assert stage.session.seats.is_away(0)
    assert stage.words.startswith("Not sent yet")
    send(stage)
    assert stage.words.startswith("Sent. Waiting for Frog")


def test_an_old_link_asks_who_you_are_and_a_wrong_pick_is_put_right(stage, device):
    address = send(begin(stage, ambush()).do(TypeMove("end")))
    old = json.loads(link.unpack(address)) | {"format_version": 2}
    del old["to"]
    frog = follow(device(), "#" + link.pack(json.dumps(old)))
    assert frog.page.dialog.body.count('class="slider') == frog.page.dialog.body.count("<button") == 2
    frog.press("I am Parrot").wait().do(ShowSeat(0)).press("I am not Parrot").press("I am Frog").wait()
    assert frog.hand == ["charm"]
    assert len(saves(frog.store)) == 1


def test_a_seat_that_was_picked_in_an_earlier_format_can_be_put_right(device):
    stage = device(stored=json.loads((FIXTURES / "backup-1.json").read_bytes())["stored"])
    stage.do(ShowSaves()).press("Waiting for Frog").wait()
    stage.do(ShowSeat(0)).press("I am not").press("I am Frog").wait()
    assert stage.session.seats.people == [1]


@pytest.mark.parametrize("mode", ["race", "coop"])
def test_to_open_a_link_and_tap_takes_no_seat(device, mode):
    address = send(set_up(device(), "", "away", "away", mode=mode).do(TypeMove("start a1")))
    stranger = follow(device(), address).tap("c1").do(TypeMove("start c1"), SendTurn(), SaveFile()).wait()
    assert stranger.moves == ("start a1",)
    assert stranger.store == {}


def test_whoever_has_played_the_wrong_seat_can_say_who_they_are(device):
    for_frog = send(begin(device(), position("c1", "e1 vine", "g1 lift")).do(TypeMove("end")))
    jaguar = join(device(), for_frog).do(TypeMove("step f1"))
    for_jaguar = send(join(device(), for_frog).do(TypeMove("end")))
    follow(jaguar, for_jaguar).press("I am not Frog").press("I am Jaguar").wait()
    assert jaguar.hand == ["lift"]
    assert jaguar.moves == ("end", "end")


def test_an_unsent_turn_that_is_carried_in_a_file_is_still_not_sent(stage, device):
    file = begin(stage, ambush()).do(TypeMove("end")).downloaded(SaveFile())
    assert device().bring(file).press("I am Parrot").wait().words.startswith("Not sent yet")


def test_a_second_link_takes_the_notice_of_the_first_away(pair):
    parrot, frog, address = pair
    assert follow(frog, address).page.notice
    reply = send(follow(parrot, send(frog.do(TypeMove("end")))).do(TypeMove("end")))
    assert follow(frog, reply).page.notice == ""


def test_a_link_plays_what_has_happened_and_then_asks(stage, moving):
    address = send(begin(stage, position("c1", "e1", board=["ladder c2"])).do(TypeMove("step c2"), TypeMove("end")))
    join(moving, address)
    assert moving.page.animated[0][1].board.at[0] == moving.cell("c1")
    assert moving.scene.board.at[0] == moving.cell("c2")
    assert moving.buttons[-1] == "End turn"


def test_a_move_can_be_undone_until_it_is_sent_and_can_be_sent_again(stage):
    begin(stage, ambush()).do(TypeMove("end"))
    assert stage.do(Undo()).moves == ()
    address = send(stage.do(TypeMove("end")))
    stage.do(ToStart(), Resume()).wait()
    assert stage.do(Undo()).moves == ("end",)
    assert "Send again" in stage.buttons
    assert send(stage) == address


@pytest.mark.parametrize("way_out", [SaveFile(), Share(), DownloadSave("game:ours")], ids=repr)
def test_what_has_left_the_device_stands(stage, way_out):
    begin(stage, ambush()).do(TypeMove("step c3"), way_out, ToStart(), Resume()).wait()
    assert stage.do(Undo()).moves == ("step c3",)


def test_a_cancelled_share_is_not_sent_and_comes_first_in_the_list(stage):
    stage.device.share_ends = "cancelled"
    send(begin(stage, ambush()).do(TypeMove("end")))
    assert stage.words.startswith("Not sent yet")
    assert stage.buttons[-1] == "Send the turn"
    assert "Not sent yet to Frog" in plain(stage.do(ToStart()).scene.resume)
    stage.open(ambush(), id="later", table={"players": [{"name": "Later"}, {}]}).do(ToStart(), ShowSaves())
    assert stage.sheet.index("Not sent yet") < stage.sheet.index("Later")
    stage.press("Not sent yet").wait().do(SendTurn()).wait().press("They have it now")
    assert stage.page.dialog is None
    assert stage.words.startswith("Sent.")


@pytest.mark.parametrize(("choices", "answer"), [(0, "play charm"), (1, "pass"), (2, "play charm")])
def test_a_standing_choice_answers_for_whoever_is_away(device, choices, answer):
    start = position("c2 slip", "e9 charm", board=["ladder c2", "ladder e9"], deck=["vine"] * 9, turn="p2")
    frog = device().open(start, id="ours").do(HandOver(0, "away"), TypeMove("end"))
    for _ in range(choices):
        frog.tap(frog.buttons[0])
    parrot = join(device(), send(frog)).do(TypeMove("play slip p2")).wait()
    assert parrot.do(Undo()).moves[-1] == answer
    assert parrot.buttons[-1] == "End turn"


def test_nothing_is_learnt_from_how_an_away_victim_takes_a_hit(device):
    def seen(held):
        stage = device().open(ambush(held), id="ours", table={"players": [{}, {"saves_cards": True}]})
        stage.do(HandOver(1, "away"), TypeMove("play slip p2"))
        scenes = [stage.scene, stage.wait().scene, stage.do(ShowLog()).page.dialog]
        return re.sub(r"0x\w+|key=\d+", "", repr(scenes))

    assert seen("charm") == seen("vine")


def test_the_ending_sends_the_result_and_both_play_one_rematch(device):
    parrot = device().open(ONE_STEP_LEFT | {"turn": "p2"}, id="ours").do(HandOver(1, "away"))
    frog = join(device(), send(parrot)).do(TypeMove("end"))
    follow(parrot, send(frog)).do(TypeMove("step c12"))
    assert parrot.buttons[-1] == "Send the result"
    assert "not sent yet" in parrot.scene.dock.result
    follow(frog, send(parrot))
    assert parrot.buttons[-1] == "Play again"
    assert frog.buttons[-1] == "Play again"
    for stage in (parrot, frog):
        stage.tap("Play again").wait()
    assert parrot.session.record.to_data() == frog.session.record.to_data()
    follow(parrot, send(frog.do(TypeMove("start a1"))))
    assert parrot.page.dialog is None
    assert parrot.moves == ("start a1",)
    assert len(saves(parrot.store)) == 2
    parrot.do(ToStart(), ShowSaves()).press("wins!").wait().do(Rematch()).wait()
    assert parrot.moves == ("start a1",)
    assert len(saves(parrot.store)) == 2


def test_a_link_that_comes_twice_says_so_but_a_reload_is_quiet(pair):
    _, frog, address = pair
    assert frog.page.link == link.fragment_of(address)
    assert "You have this already" in follow(frog, address).page.notices[-1]
    frog.do(TypeMove("draw"), OpenLink(address, is_reload=True)).wait()
    assert frog.page.dialog is None
    assert frog.moves[-1] == "draw"
    assert len(frog.page.notices) == 1
    assert frog.do(ToStart()).page.link == ""


@pytest.mark.parametrize("kept", ["#g", "#game", "#game=", "#game=2", "#game=2-eL"])
def test_a_link_that_is_cut_anywhere_says_so(stage, kept):
    assert link.is_link(kept) or link.is_stump(kept)
    assert "link is cut off" in follow(stage, kept).sheet


@pytest.mark.parametrize("command", [SendTurn(), StoreChanged()], ids=repr)
def test_a_reply_that_is_opened_in_a_second_window_moves_the_first_on(pair, device, command):
    parrot, frog, _ = pair
    second = device()
    second.device.store = parrot.store
    follow(second, send(frog.do(TypeMove("end"))))
    parrot.do(command).wait()
    assert parrot.moves == ("end", "end")
    assert len(parrot.device.sent) == 1
    assert len(saves(parrot.store)) == 1


def test_giving_up_while_the_other_is_moving_ends_the_one_game(pair):
    parrot, frog, _ = pair
    turn = send(frog.do(TypeMove("end")))
    parrot.do(AskToGiveUp()).press("Give up").wait()
    assert "Frog wins! The result is not sent yet" in plain(parrot.scene.dock.result).replace("Parrot gives up. ", "")
    assert "The result is not sent yet" in plain(parrot.do(ToStart()).scene.resume)
    follow(frog, send(follow(parrot, turn)))
    assert parrot.do(ToStart()).scene.resume == ""
    for stage in (parrot, frog):
        assert [save.trusted_record().moves for save in saves(stage.store)] == [("end", "end", "resign p1")]
    assert [outcomes(stage.store)[0].has_won for stage in (parrot, frog)] == [False, True]


def test_two_who_give_up_at_once_come_to_one_result(pair):
    parrot, frog, _ = pair
    links = [send(stage.do(GiveUp(seat))) for seat, stage in enumerate((parrot, frog))]
    assert follow(parrot, links[1]).moves == follow(frog, links[0]).moves
    assert [len(saves(stage.store)) for stage in (parrot, frog)] == [1, 1]


def test_giving_up_travels_like_a_move_and_the_others_play_on(device):
    parrot = begin(device(), position("c1", "e1", "g1")).do(TypeMove("end"))
    frog = join(device(), send(parrot))
    assert parrot.do(AskToGiveUp()).press("Give up").wait().words.startswith("Not sent yet. Parrot gives up. Send this")
    assert [outcome.has_won for outcome in outcomes(parrot.store)] == [False]
    assert "Parrot gives up" in follow(frog, send(parrot)).scene.dock.news
    assert frog.buttons[-1] == "End turn"
    assert parrot.words.startswith("You have given up")


def test_whoever_only_opens_a_link_has_sent_nothing_and_is_told_if_a_robot_has_their_seat(device):
    parrot = begin(device(), position("c1", "e1", "g1")).do(TypeMove("end"))
    jaguar = follow(device(), send(parrot)).tap("I am not Frog").press("I am Jaguar").wait()
    assert jaguar.words.startswith("Waiting for Frog")
    assert "A robot now plays for Jaguar" in follow(jaguar, send(parrot.do(HandOver(2, "easy")))).sheet
    assert "Tap your name to take over" in jaguar.words


def test_a_seat_that_is_taken_back_from_a_robot_travels_like_a_move(device):
    parrot = begin(device(), position("c1", "e1", "g1")).do(TypeMove("end"), HandOver(0, "easy"))
    frog = join(device(), send(parrot))
    assert frog.session.table.players[0].bot == "easy"
    assert parrot.do(HandOver(0, "person")).words.startswith("Not sent yet")
    assert follow(frog, send(parrot)).session.table.players[0].bot is None


def test_a_robot_climbs_on_for_whoever_leaves_a_team_and_they_are_back_in_the_rematch(device):
    start = position("c11", "e11", mode="coop", board=["ladder c11", "ladder e11"], deck=["vine"] * 9)
    parrot = begin(device(), start).do(GiveUp(0))
    frog = join(device(), send(parrot)).do(TypeMove("step e12"))
    follow(parrot, send(frog))
    assert [outcomes(stage.store)[0].has_won for stage in (parrot, frog)] == [False, True]
    assert [player.bot for player in frog.tap("Play again").session.table.players] == [None, None]


def test_a_game_that_waits_here_is_listed_first(pair):
    _, frog, _ = pair
    frog.open(ambush(), id="later", table={"players": [{"name": "Later"}, {}]}).do(ToStart(), ShowSaves())
    assert frog.sheet.index("Your move") < frog.sheet.index("Later")


def test_a_link_from_a_newer_release_fetches_it_or_says_what_to_do(stage):
    address = "https://example.org/#" + link.pack('{"format_version": 99}')
    stage.page.link = "as it came"
    assert "newer release" in follow(stage, address).sheet
    assert stage.page.link == "as it came"
    stage.device.has_update = True
    assert follow(stage, address).device.reloads == [link.fragment_of(address)]


def test_somebody_must_be_here(stage):
    assert "somebody has to play on this device" in set_up(stage, "away", "away").sheet.lower()
