"""The deck editor."""

import html
import json
import random
import re

import pytest

from game import Game, load_deck
from game.formats.deck_file import deck_toml
from game.formats.reading import checked_deck, read_deck
from game.rules.cards import ONLY_ANSWERS
from game.rules.effects import GUARDS
from game.rules.state import Ruleset
from game.session.storage.own_decks import own_decks
from tests.formats.test_typing import TYPED
from tests.games import JUNGLE, position, record_of
from tests.sweeps import sweep
from tests.ui.stage import plain
from ui.board.cards import picture_of
from ui.board.large_cards import PROPS, SUBJECT, large_card_html
from ui.core.commands import read_command
from ui.core.common import CloseDialog, Redo, Undo
from ui.core.effects import Download
from ui.core.routes import OpenLink, ShowDecks, ToStart
from ui.features.editor.commands import (
    AddCard,
    CopyCard,
    CopyCliff,
    DownloadDeck,
    EditDeck,
    LeavePage,
    NewDeck,
    Nudge,
    OpenCard,
    OpenCliff,
    OpenTryout,
    Paint,
    PlayWithDeck,
    RemoveCard,
    SetField,
    ShareDeck,
    StartTryout,
    StopTryout,
)
from ui.features.history.commands import BackUp
from ui.features.start.commands import NewGame
from ui.table.commands import HoldCard
from ui.words.cards import card_line, card_text

TYPINGS = ["", "0", "7", "99999", "Паук", "梯子 🪜", 'a "b" \\ <i>', "ladder", "\x7f\u2028", " - ", "\ud83d", "я" * 501]


def saved(stage):
    return read_deck(stage.downloaded(DownloadDeck()))


def test_a_card_is_painted_named_and_played(stage):
    stage.do(NewDeck("jungle"), AddCard(), SetField("name", "Паук <b>"), SetField("kind", "hazard"), Paint(1, 2))
    stage.do(SetField("moves", "down-right"), SetField("picture", "spider"), SetField("count", "900"))
    assert "Паук &lt;b&gt;" in stage.scene.parts.preview
    assert "2 squares down and right" in stage.scene.parts.preview
    deck = saved(stage.do(LeavePage()))
    assert deck.data["cards"]["паук-b"] == {
        **{"kind": "hazard", "count": 900, "shape": ["#"], "moves": "down-right", "steps": 2},
        **{"picture": "spider", "name": "Паук <b>"},
    }
    assert stage.do(PlayWithDeck(), NewGame()).wait().session.record.deck.data == deck.data


def test_a_diagonal_hazard_moves_diagonally():
    bat = {"kind": "hazard", "count": 1, "shape": ["#"], "moves": "down-right", "steps": 2}
    start = {"mode": "race", "players": [{"at": "a1"}, {"at": "b1"}], "board": ["bat c8 p2"]}
    game = Game.from_record({"position": start, "moves": ["end"], "deck": {**JUNGLE.data, "cards": {"bat": bat}}})
    assert game.view("p1")["board"] == ["bat e6 p2"]


@pytest.mark.parametrize("seed", [0, *map(sweep, range(1, 6))])
def test_whatever_is_tapped_and_typed_the_file_reads_back_the_same(stage, seed):
    dice = random.Random(seed)
    stage.do(NewDeck(["", "jungle", "starter"][seed % 3]), AddCard())
    workshop = stage.app.screen.workshop
    for _ in range(250):
        page = "".join(stage.scene.parts)
        if not (
            controls := re.findall(r"<(select|input|button) ([^>]*data-action[^>]*)>((?:<option.*?</option>)*)", page)
        ):
            break
        element, written, options = dice.choice(controls)
        given = {name: html.unescape(value) for name, value in re.findall(r'([\w-]+)="([^"]*)"', written)}
        held = dice.choice(re.findall('value="([^"]*)"', options) or [given.get("value", dice.choice(TYPINGS))])
        value = given.get("data-value", "")
        command = read_command(given["data-action"], value if element == "button" else f"{value} {held}")
        is_leaving = isinstance(command, LeavePage) and "add-card" in page
        if not (is_leaving or isinstance(command, PlayWithDeck | StartTryout)):
            stage.do(command, CloseDialog())
        if workshop.cards:
            assert read_deck(deck_toml(workshop.data)).data == workshop.data


def test_work_survives_a_reload_and_can_still_be_undone(stage, device):
    stage.do(NewDeck("jungle"), OpenCard(0), SetField("count", "3"), SetField("count", "30"))
    again = device()
    again.store |= stage.store
    again.do(EditDeck(*own_decks(again.store))).wait()
    steps = ([], [Undo(), LeavePage()], [Redo(), LeavePage()])
    counts = [saved(again.do(*commands)).cards["ladder"].count for commands in steps]
    assert counts == [30, JUNGLE.cards["ladder"].count, 30]


def test_a_flaw_is_told_at_once(stage):
    stage.do(NewDeck(), AddCard(), LeavePage())
    assert "too few cards to deal" in stage.scene.parts.flaws.lower()
    assert "no way to the summit" in stage.scene.parts.flaws
    assert "fits nowhere" in stage.do(SetField("rows", "2")).scene.parts.flaws
    assert "fits nowhere" in stage.do(ToStart()).bring((TYPED / "too-wide.toml").read_bytes()).sheet


def test_a_deck_travels_as_a_link_and_is_kept_once(stage, device):
    address = stage.do(NewDeck("jungle"), SetField("name", "Наша"), ShareDeck()).page.dialog.text
    other = device().do(OpenLink(address)).wait().do(OpenLink(address)).wait()
    assert list(own_decks(other.store).values()) == ["Наша"]
    assert saved(other.press("Edit it").wait()).data == saved(stage).data


def test_the_bots_try_a_deck_out_until_they_are_stopped(stage):
    stage.do(NewDeck("jungle"), OpenTryout(), StartTryout())
    while "Games: 3 of" not in stage.scene.parts.results:
        stage.tick()
    results = plain(stage.do(StopTryout()).wait().scene.parts.results)
    assert re.search(r"Games: 3 of 200 .* Player 1 wins \d+% \d+–\d+%", results)


def test_a_deck_that_cannot_be_dealt_is_not_tried(stage):
    stage.do(NewDeck(), AddCard(), LeavePage(), OpenTryout(), StartTryout()).wait()
    assert "deal" in stage.scene.parts.flaws


def test_a_text_made_from_a_cards_fields_is_true(stage):
    say, cards = stage.app.context.say, load_deck(TYPED / "false-texts.toml").cards
    said = {id: f"{card_line(say, card)} {card_text(say, card)}".lower() for id, card in cards.items()}
    assert [id for id, words in said.items() if re.search(r"\b(round|ring)\b", words)] == []
    assert "free" not in said["dodge"]
    assert picture_of(cards["spider"]) == "spider"
    assert card_line(say, JUNGLE.cards["wheel"]) == "Get off anywhere"


def place_of(id):
    return list(JUNGLE.cards).index(id)


def edits_and_reverses(scene):
    """For each control of the open form, each way to change it, with the commands that change it back."""
    form = scene.parts.form
    for id, held in scene.values.items():
        field = id.split("-")[1]
        control = re.search(rf'<(?:input|select)[^>]* id="{id}"[^>]*>(?:<option.*?</option>)*', form)[0]
        options = [html.unescape(option) for option in re.findall(' value="([^"]*)"', control)]
        if 'type="radio"' in control:
            for other, back in re.findall(rf'id="(edit-{field}-\d+)"[^>]* value="([^"]*)"', form):
                if scene.values[other]:
                    yield [SetField(field, options[0])], [SetField(field, html.unescape(back))]
        elif isinstance(held, bool):
            on, off = SetField(field, "on"), SetField(field)
            yield ([off], [on]) if held else ([on], [off])
        elif "inputmode" in control:
            yield [Nudge(field, 1)], [Nudge(field, -1)]
            yield [SetField(field, "2"), SetField(field, "25")], [SetField(field, held)]
        else:
            for typed in options or ["", "Паук", "rope"]:
                yield [SetField(field, typed)], [SetField(field, held)]
    if 'class="canvas"' in form:
        for brush in "#^" if "edit-brush" in form else "#":
            yield [SetField("brush", brush), Paint(0, 1)], [Paint(0, 1), SetField("brush", "#")]


@pytest.mark.parametrize("earlier", [[], [SetField("name", "Ours"), SetField("kind", "hazard")]], ids=["new", "edited"])
@pytest.mark.parametrize(
    "id", [id if id in ("vine", "wheel", "termites", "slip", "charm") else sweep(id) for id in JUNGLE.cards]
)
def test_an_edit_of_a_card_and_its_reverse_change_nothing(stage, id, earlier):
    workshop = stage.do(NewDeck("jungle"), OpenCard(place_of(id)), *earlier).app.screen.workshop
    before, changed = workshop.text, 0
    for edit, reverse in list(edits_and_reverses(stage.scene)):
        changed += stage.do(*edit).app.screen.workshop.text != before
        assert stage.do(*reverse).app.screen.workshop.text == before, edit
    assert changed > 10


@pytest.mark.parametrize("shipped", ["", "jungle", "starter"])
def test_an_edit_of_the_deck_and_its_reverse_change_nothing(stage, shipped):
    workshop = stage.do(NewDeck(shipped), AddCard(), LeavePage()).app.screen.workshop
    before = workshop.text
    cards = [([AddCard()], [RemoveCard()]), ([OpenCard(0), CopyCard()], [RemoveCard()])]
    for edit, reverse in [*edits_and_reverses(stage.scene), *cards]:
        assert stage.do(*edit, *reverse).app.screen.workshop.text == before, edit


def test_what_an_edit_ruled_out_comes_back_after_other_edits_too(stage):
    stage.do(NewDeck("jungle"), Nudge("rows", 1))
    assert "race_rows" not in saved(stage).data["board"]
    stage.do(OpenCard(place_of("vine")), SetField("brush", "^"), Paint(1, 0), SetField("count", "5"), LeavePage())
    stage.do(OpenCard(place_of("vine")), SetField("kind", "event"), SetField("cost", "2"), LeavePage())
    assert saved(stage).cards["vine"].leg_up == 0
    stage.do(OpenCard(place_of("vine")), SetField("kind", "path"))
    deck = saved(stage.do(SetField("brush", "^"), Paint(1, 1), LeavePage(), Nudge("rows", -1)))
    assert deck.data["board"] == JUNGLE.data["board"]
    assert deck.data["cards"]["vine"] == JUNGLE.data["cards"]["vine"] | {"count": 5, "cost": 2}


@pytest.mark.parametrize(("side", "whole"), [("rows", "12"), ("columns", "8")])
def test_what_a_smaller_cliff_cut_off_comes_back_after_painting_too(stage, side, whole):
    stage.do(NewDeck("jungle"), OpenCliff(), CopyCliff("bare"), Paint(7, 0), SetField(side, "4"))
    stage.do(Paint(0, stage.app.screen.workshop.number("rows") - 2), SetField(side, whole), LeavePage())
    assert saved(stage).data["cliff"] == [".......#", *["........"] * 9, "#.......", "________"]


def test_a_copied_cliff_keeps_nothing_of_what_was_cut_off(stage):
    stage.do(NewDeck("canopy"), OpenCliff(), Paint(0, 0), CopyCliff("knoll"), SetField("rows", "12"), LeavePage())
    assert saved(stage).data["cliff"][0] == "........"


def test_a_copied_cliff_is_brought_into_sight(stage):
    assert stage.do(NewDeck("canopy"), OpenCliff(), CopyCliff("knoll")).scene.in_view == "edit-cliff"


@pytest.mark.parametrize(
    ("typed", "kept"), [("Ours \ud83d", "Ours \ufffd"), ("я" * 501, "я" * 500)], ids=["half an emoji", "too long"]
)
def test_a_name_that_no_file_could_hold_is_mended(stage, typed, kept):
    address = stage.do(NewDeck("jungle"), SetField("name", typed), ShareDeck()).page.dialog.text
    assert read_deck(address).name == kept


def test_a_deck_that_is_too_large_for_toml_is_saved_as_a_file_that_opens(stage):
    card = {"kind": "path", "count": 0, "shape": ["#" + "." * 25] * 60, "text": "a" * 500}
    data = {**JUNGLE.data, "cards": {f"c{number}": card for number in range(200)}}
    assert saved(stage.bring(json.dumps(data)).press("Edit it").wait()).data == data


def test_an_owners_card_that_is_called_like_one_of_ours_opens_large(stage):
    stage.open_fault("capital-ladder").reveal().do(HoldCard("Ladder"))
    assert 'class="diagram"' in stage.scene.large_card.html


@pytest.mark.parametrize("id", [spelt(id) for id in (*PROPS, SUBJECT) for spelt in (str.lower, str.title)])
def test_a_cards_id_does_not_change_its_large_picture(stage, id):
    def large(id, card):
        fields = JUNGLE.data["cards"][card.id] | {"name": "Ours", "picture": picture_of(card) if card.shape else None}
        deck = checked_deck({**JUNGLE.data, "cards": {id: fields}})
        return large_card_html(stage.app.context.say, Ruleset(deck, "race", 2, True), deck.cards[id])

    pictured = [card for card in JUNGLE.cards.values() if card.effect != "offering"]  # No `picture` names its altar.
    assert [card.id for card in pictured if large(id, card) != large("ours", card)] == []


def test_a_step_up_and_down_leaves_nothing_to_undo(stage):
    assert not stage.do(NewDeck("jungle"), Nudge("rows", 1), Nudge("rows", -1)).app.screen.workshop.can_undo


@pytest.mark.parametrize("elsewhere", [[], [OpenCard(0)], [OpenCard(2)], [OpenTryout()]], ids=str)
@pytest.mark.parametrize(
    ("edit", "undone", "redone"),
    [
        ([Nudge("rounds", 1)], (None, "edit-rounds"), (None, "edit-rounds")),
        ([OpenCard(2), SetField("only", "race"), LeavePage()], (2, "edit-only"), (2, "edit-only")),
        ([OpenCard(2), SetField("kind", "event"), LeavePage()], (2, "edit-kind"), (2, "edit-kind")),
        ([OpenCard(2), Paint(0, 1), LeavePage()], (2, "edit-shape"), (2, "edit-shape")),
        ([OpenCard(2), RemoveCard()], (2, ""), (None, "")),
        ([AddCard(), LeavePage()], (None, ""), (len(JUNGLE.cards), "")),
    ],
)
def test_undo_and_redo_show_what_they_change(stage, edit, elsewhere, undone, redone):
    stage.do(NewDeck("jungle"), *edit, *elsewhere)
    for command, shown in ((Undo(), undone), (Redo(), redone)):
        assert (stage.do(command).app.screen.place, stage.scene.in_view) == shown
        assert not stage.scene.in_view or f'id="{stage.scene.in_view}"' in stage.scene.parts.form
    assert stage.do(SetField("name", "x")).scene.in_view == ""


def listed(stage):
    """The own decks' keys by the names in the list, which the start screen's choice must have too."""
    body = stage.do(ToStart(), ShowDecks()).page.dialog.body
    rows = {plain(row): key for key, row in re.findall('"edit-deck" data-value="([^"]*)"[^>]*>(.*?)</button>', body)}
    options = re.findall('<option value="(deck:[^"]*)"[^>]*>([^<]*)', stage.scene.own_deck)
    assert [(html.unescape(name), key) for key, name in options] == list(rows.items())
    return rows


def stored(stage, field):
    return {name: json.loads(stage.store[key])[field] for name, key in listed(stage).items()}


def test_a_deck_that_is_edited_in_two_tabs_is_kept_twice(stage, device):
    other = device()
    other.store = other.device.store = stage.do(NewDeck("jungle"), SetField("name", "Ours")).store
    other.do(EditDeck(*own_decks(stage.store))).wait()
    stage.do(SetField("rounds", "50"))
    assert "This one is “Ours (2)”" in other.do(SetField("rounds", "60")).scene.parts.flaws
    assert "another tab" not in stage.do(Nudge("rounds", 1)).scene.parts.flaws
    assert other.do(Nudge("rounds", 1), PlayWithDeck(), NewGame()).wait().session.record.deck.rounds == 61
    assert stored(stage, "rounds") == {"Ours": 51, "Ours (2)": 61}


def test_a_tab_that_is_behind_plays_the_deck_that_it_shows(stage, device):
    other = device()
    other.store = other.device.store = stage.do(NewDeck("jungle"), SetField("name", "Ours")).store
    other.do(EditDeck(*own_decks(stage.store))).wait()
    stage.do(SetField("rounds", "50"))
    assert other.do(PlayWithDeck(), NewGame()).wait().session.record.deck.rounds == 40
    assert stored(stage, "rounds") == {"Ours": 50, "Ours (2)": 40}


def test_decks_of_one_name_are_numbered_as_they_come(stage, device):
    address = device().do(NewDeck("jungle"), SetField("name", "Ours"), ShareDeck()).page.dialog.text
    for rounds, name in enumerate(["Ours", "Ours (2)", "Ours (3)"], start=41):
        assert stage.do(OpenLink(address)).wait().page.dialog.title == name
        stage.press("Edit it").wait().do(SetField("rounds", str(rounds)))
    backup = stage.downloaded(BackUp())
    stage.do(SetField("rounds", "44"), ToStart()).bring(backup)
    assert list(stored(stage, "rounds").items()) == [("Ours", 41), ("Ours (2)", 42), ("Ours (3)", 44), ("Ours (4)", 43)]


def test_no_two_decks_are_listed_alike(stage):
    for number, name in enumerate(["", " ", "The usual deck", "A", "A ", "A (2)"]):
        stage.store[f"deck:{number}"] = json.dumps({**JUNGLE.data, "name": name})
    assert list(listed(stage)) == [
        "A deck with no name",
        "A deck with no name (2)",
        "A",
        "A (3)",
        "A (2)",
        "The usual deck (2)",
    ]


@pytest.mark.parametrize(("name", "word"), [("सीढ़ी", "सीढ़ी"), ("บันได น้ำ", "บันได-น้ำ"), ("../a: b ❤️", "a-b")])
def test_a_name_keeps_its_vowels_in_a_files_name_and_in_an_id(stage, name, word):
    stage.do(NewDeck(), AddCard(), SetField("name", name), LeavePage(), SetField("name", name))
    [download] = stage.app.screen.update(DownloadDeck())
    assert download == Download(download.text, word, "toml")
    assert list(read_deck(download.text).cards) == [word]


def test_a_card_that_is_never_paid_for_has_no_cost(stage):
    stage.do(NewDeck(), AddCard(), SetField("cost", "2"), SetField("kind", "interrupt"))
    assert "edit-cost" not in stage.scene.values
    assert "cost-0" in stage.scene.parts.preview
    assert stage.do(SetField("effect", "dodge")).scene.values["edit-cost"] == "2"
    assert "edit-cost" not in stage.do(SetField("kind", "hazard"), SetField("only", "coop")).scene.values


def test_the_cards_with_no_cost_are_those_that_cannot_be_played_as_an_action():
    state = record_of(position("a1", "c1")).last_state()
    cards = state.ruleset.deck.cards
    assert {name for name, guard in GUARDS.items() if not guard.uses(state, cards[name])} == set(ONLY_ANSWERS)


def test_the_editor_sets_a_paths_traits(stage):
    stage.do(NewDeck(), AddCard(), SetField("brush", "^"), Paint(1, 0), SetField("leg_up", "1"))
    [card] = saved(stage.do(SetField("trims", "on"), SetField("pulled_up", "on"), LeavePage())).cards.values()
    assert bool(card.arrows)
    assert card.leg_up == 1
    assert card.trims is True
    assert card.pulled_up is True


def test_the_editor_makes_a_hunter(stage):
    assert 'value="hunts"' in stage.do(NewDeck(), AddCard(), SetField("kind", "hazard")).scene.parts.form
    [card] = saved(stage.do(SetField("moves", "hunts"), LeavePage())).cards.values()
    assert card.moves == "hunts"


@pytest.mark.parametrize(("effect", "reach"), [("helping-hand", 3), ("high-five", 3), ("club", 3), ("thief", 1)])
def test_the_editor_keeps_a_reach_only_with_an_effect_that_has_one(stage, effect, reach):
    stage.do(NewDeck(), AddCard(), SetField("kind", "event"), SetField("reach", "3"), SetField("effect", effect))
    assert ("edit-reach" in stage.scene.values) == (reach > 1)
    [card] = saved(stage.do(LeavePage())).cards.values()
    assert card.effect == effect
    assert card.reach == reach


@pytest.mark.parametrize("field", ["bananas", "chests", "second_wind"])
def test_the_editor_sets_a_decks_traits_and_undo_shows_them(stage, field):
    assert getattr(saved(stage.do(NewDeck("jungle"), SetField(field, "5"))), field) == 5
    assert stage.do(Undo()).scene.in_view == f"edit-{field}"


def test_the_editor_turns_handholds_on_and_keeps_their_name_from_a_card(stage):
    stage.do(NewDeck("jungle"), SetField("handholds", "on"), SetField("rain", "2"), AddCard())
    deck = saved(stage.do(SetField("name", "Handhold"), LeavePage()))
    assert deck.has_handholds
    assert deck.rain == 2
    assert "handhold" not in deck.cards
