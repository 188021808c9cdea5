"""Paths that trim and bend, prizes, second wind, hunters, reach, teamwork and rain, as a player meets them."""

from typing import get_args

import pytest

from game.decks.cliffs import on_cliff
from game.formats.reading import checked_deck
from game.rules import events
from game.rules.entrances import entrance
from game.rules.moves import NOBODY
from tests.games import FROZEN, JUNGLE, asking, position
from tests.ui.stage import plain
from tests.ui.words.test_words import language
from ui.board.cards import belts, card_picture
from ui.board.large_cards import large_card_html
from ui.core.common import Undo
from ui.table.commands import GiveUp, HandOver, LookBack, StepThrough
from ui.table.rules import rules_sheet
from ui.words.cards import card_line, card_text
from ui.words.events import event_text

CARDS = {
    "pole": {"kind": "path", "shape": ["#", "#", "#"], "leg_up": 3, "trims": True},
    "hoist": {"kind": "path", "shape": ["^.", "^<"], "cost": 0, "trims": True},
    "swing": {"kind": "path", "shape": ["^..", "^<<"], "leg_up": 1, "trims": True},
    "swing-right": {"kind": "path", "shape": ["..^", ">>^"], "leg_up": 1},
    "rope": {"kind": "path", "shape": ["#"], "pulled_up": True},
    "bees": {"kind": "hazard", "shape": ["#"], "moves": "hunts", "steps": 3},
    "far-machete": {"kind": "event", "effect": "machete", "reach": 3},
    "helping-hand": {"kind": "event", "effect": "helping-hand", "reach": 4},
    "high-five": {"kind": "event", "effect": "high-five", "cost": 0},
}
TRAITS = checked_deck(
    {
        "board": {"columns": 7, "rows": 12},
        "bananas": 1,
        "second_wind": 3,
        "rain": 1,
        "handholds": True,
        "cards": FROZEN.data["cards"] | {id: {"count": 2, **card} for id, card in CARDS.items()},
    }
)


def opened(stage, *players, moves=(), **fields):
    return stage.open(position(*players, **fields), *moves, deck=TRAITS)


def promising(stage):
    """The entrances of the places that are suggested."""
    draft = stage.model.draft
    return sorted(draft.view.cliff.grid.name(it.cell + entrance(draft.card)) for it in draft.good_places)


def test_the_ghost_of_a_path_is_cut_to_fit(stage):
    opened(stage, "c1 pole", "a1", board=["ledge c4"]).tap("pole")
    assert stage.scene.marks.ghost.cells == 1 << stage.cell("c2") | 1 << stage.cell("c3")


def test_a_piece_that_was_cut_is_read_as_the_whole_card(stage):
    opened(stage, "a1", "b1", board=["pole e5 1"]).tap("e5")
    assert "you go 3 squares up" in stage.words
    assert card_picture(TRAITS.cards["pole"]) in stage.scene.large_card.html


def test_a_piece_that_was_cut_is_cut_away_by_a_tap(stage):
    opened(stage, "c1 far-machete", "a1", board=["pole c3 1"]).tap("far-machete", "c3")
    assert stage.scene.board.cliff.pieces == ()


@pytest.mark.parametrize(("card", "corner"), [("hoist", "c2"), ("swing", "b2"), ("swing-right", "d2"), ("pole", "d2")])
def test_a_tap_above_the_climber_puts_the_entrance_there(stage, card, corner):
    opened(stage, f"d1 {card}", "a1").tap(card)
    assert promising(stage) == ["d2"]
    assert stage.tap("d2").moves == (f"play {card} {corner}",)


def test_a_conveyor_is_promising_where_another_ends_and_not_where_it_passes(stage):
    opened(stage, "d1 hoist", "a1", board=["hoist c2"]).tap("hoist")
    assert promising(stage) == ["c4"]


def test_a_hunter_is_promising_beside_a_rival(stage):
    opened(stage, "a1 bees", "d5", board=["ledge d5"]).tap("bees")
    assert promising(stage) == ["c5", "d4", "d6", "e5"]


@pytest.mark.parametrize(
    ("card", "line"),
    [
        ("lift", "Ride 2 up"),
        ("hoist", "Ride 2 up, 1 left"),
        ("swing", "2 up, 2 left at once"),
        ("swing-right", "2 up, 2 right at once"),
        ("wheel", "Get off anywhere"),
        ("bees", "Chases a climber"),
        ("far-machete", "Cut from 3 away"),
    ],
)
def test_a_cards_line_follows_its_data(card, line):
    assert plain(card_line(language("en"), TRAITS.cards[card])) == line


@pytest.mark.parametrize(
    ("card", "words"),
    [("far-machete", "up to 3 squares away"), ("machete", "next to you"), ("helping-hand", "up to 4 squares away")],
)
def test_a_cards_text_says_how_far_it_reaches(card, words):
    assert words in card_text(language("en"), TRAITS.cards[card])


def test_a_swing_is_one_liana_and_no_belt():
    assert card_picture(TRAITS.cards["swing"]).count("#swing-ring") == 1
    assert list(belts(TRAITS.cards["swing"])) == []


@pytest.mark.parametrize("card", CARDS)
def test_a_large_card_shows_it_at_work(stage, card):
    ruleset = opened(stage, "a1", "b1").session.ruleset
    assert 'class="diagram"' in large_card_html(language("en"), ruleset, TRAITS.cards[card])


def test_a_prize_says_what_it_does_to_a_tap_and_to_a_screen_reader(stage):
    opened(stage, "a1", "b1", prizes=["chest e5"])
    assert stage.tap("e5").words == "Chest: Climb or ride through it, and draw 2 cards."
    assert stage.scene.marks.labels[stage.cell("e5")] == "e5, Chest"


def test_a_tap_on_a_prize_that_is_a_step_away_takes_it_and_undo_hangs_it_again(stage):
    opened(stage, "c1", "a1", board=["ledge c2"], prizes=["banana c2"]).tap("c2", by="finger")
    assert stage.scene.board.prizes == {}
    assert stage.do(Undo()).scene.board.prizes == {stage.cell("c2"): "banana"}


def test_a_preview_rings_only_the_prizes_on_the_way(stage):
    opened(stage, "d1 swing", "a1", prizes=["banana c2", "banana d3"]).tap("swing")
    assert stage.scene.marks.preview.count("in-reach") == 1


def test_looking_back_shows_the_prizes_as_they_hung(stage):
    opened(stage, "c1", "a1", board=["ledge c2"], prizes=["banana c2"]).tap("c2")
    stage.do(GiveUp(0), LookBack(), StepThrough("first"))
    assert stage.scene.board.prizes == {stage.cell("c2"): "banana"}


def test_a_second_wind_is_on_the_chip_until_it_comes_and_is_then_told(stage):
    opened(stage, "a1 slip", "d8 vine", board=["ledge d8"], moves=["play slip p2", "pass"])
    assert "second wind: 2 more actions next turn" in stage.scene.seats[1].html
    stage.make(stage.session.read("end")).reveal()
    assert "second wind" not in stage.scene.seats[1].html
    assert "Frog gets a second wind: 2 more actions." in plain(stage.scene.dock.news)


def test_a_hunters_forecast_turns_the_corner(stage):
    opened(stage, "c3", "a1", board=["ledge c3", "bees d5 p2"]).tap("d5")
    d4, c4, c3 = (f'x="{x}" y="{y}"' for x, y in [(122, 322), (82, 322), (82, 362)])
    assert [cell for cell in (d4, c4, c3) if cell not in stage.scene.marks.forecast] == []


def team(*players, **fields):
    return position(*players, mode="coop", **({"deck": ["vine"] * 4} | fields))


# Between them they have every event in each of its forms.
TOURS = [
    ({"mode": "race", "players": 2}, "start a1, start d1, draw"),
    (position("d1 swing", "a1", prizes=["banana d2", "chest c2", "gem b3"], discard=["vine"] * 3), "play swing b2"),
    (position("c2 club vine", "c3 vine", board=["offering-place c2", "ledge c3"]),
     "offer vine, play club p2 left, pass"),
    (position("c1 machete petrify", "a1", board=["vine c2", "snake f5 p2"]),
     "play machete vine c2, play petrify snake f5"),
    (position("a1 thief trouble", "b1 vine vine"), "play thief p2, pass, play trouble p2, pass"),
    (position("a1 slip", "d8 charm", board=["ledge d8"]), "play slip p2, play charm"),
    (position("c3 dodge", "a1", board=["ladder c2", "boulder c4 p2"]), "end, play dodge c2"),
    (position("c7 vine", "a1", board=["ledge c7", "bees d8 p2"]), "end, pass, end"),
    (position("c2 bees", "a1", board=["rope c2", "boulder e2 p1"]), "step c1, play bees f6"),
    (position("c1 lift" + " vine" * 7, "a1", board=["boulder e2 p2"]), "end, discard vine"),
    (position("c1", "a1", board=["termites e6 p2", "ledge e5"]), "end"),
    (position("c11", "a1", board=["ladder c11"]), "step c12"),
    (team("c5 helping-hand high-five", "d3", board=["ledge c5", "ledge d3"]), "play helping-hand p2, play high-five"),
    (team("c3 look-out", board=["ledge c3", "boulder c4 p1"], trap_discard=["slip"]), "end, play look-out"),
    (team("c1", traps=["slip"], deck=["vine"]), "draw, end"),
    (team("c1", deck=["vine"]), "end"),
    (position("c1 thief", "a1"), "grip thief up"),
    (team("c1 backpack", discard=["lift"], traps=["boulder"], board=[f"snake {it}4 p1" for it in "aefg"]),
     "play backpack lift, end, retire snake e5, trap c2"),
]  # fmt: skip
# The field that tells apart an event's forms, each of which has its own words.
FORMS = {
    events.Went: "how",
    events.Removed: "why",
    events.Handled: "how",
    events.PickedUp: "prize",
    events.Spurred: "how",
}


@pytest.mark.parametrize("code", ["en", "ru"])
def test_every_event_is_played_shown_and_told(device, code):
    stage, happened, told = device(is_still=False, language=code), [], []

    def note_events():
        wording = stage.model.wording
        seen = [event for made in range(stage.session.moves_made) for event in stage.session.events(made, NOBODY)]
        happened.extend(seen)
        told.extend(event_text(words, event) for event in seen for words in (wording, wording.exact))

    for start, moves in TOURS:
        stage.open(start, deck=TRAITS, table=asking() if start["mode"] == "race" else {})
        for move in moves.split(", "):
            stage.make(stage.session.read(move)).wait()
        note_events()
    opened(stage, "a1", "b1").do(HandOver(1, "easy"), GiveUp(0)).wait()
    note_events()

    assert set(get_args(events.Event)) - set(map(type, happened)) == set()
    for kind, field in FORMS.items():
        forms = {getattr(event, field) for event in happened if isinstance(event, kind)}
        assert set(get_args(kind.__annotations__[field])) - forms == set()
    assert [text for text in told if not text or "{" in text] == []


@pytest.mark.parametrize(
    ("words", "deck", "other"),
    [
        ("Banana:", TRAITS, FROZEN),
        ("for every 3 rows", TRAITS, on_cliff(TRAITS, "bare")),
        ("shrink to fit", TRAITS, FROZEN),
        ("chase the nearest", TRAITS, FROZEN),
        ("when a friend is near", TRAITS, FROZEN),
        ("red flag", JUNGLE, TRAITS),
    ],
)
def test_the_rules_tell_only_of_what_the_deck_has(words, deck, other):
    assert words in rules_sheet(language("en"), deck, with_cards=False).body
    assert words not in rules_sheet(language("en"), other, with_cards=False).body


def team_wins(stage, difficulty, **fields):
    lifts = {"lift": {"kind": "path", "count": 40, "shape": ["#"], "leg_up": 1}}
    deck = checked_deck({"board": {"columns": 2, "rows": 2}, "cards": lifts})
    setup = {"mode": "coop", "players": 1, "difficulty": difficulty}
    return stage.open(setup, "start a1", deck=deck, **fields).tap("lift", "a2")


@pytest.mark.parametrize(("won", "following"), [("easier", "rulebook"), ("rulebook", "harder")])
def test_a_team_that_wins_is_offered_the_next_level(stage, won, following):
    [main] = [button for button in team_wins(stage, won).scene.dock.buttons if button.css_class == "main"]
    assert stage.do(main.command).session.record.start["setup"].get("difficulty", "rulebook") == following


@pytest.mark.parametrize(("difficulty", "fields"), [("harder", {}), ("easier", {"practice": True})])
def test_there_is_no_next_level_after_the_hardest_or_after_practice(stage, difficulty, fields):
    assert team_wins(stage, difficulty, **fields).buttons == ["Start screen", "Play again"]


def test_a_team_that_loses_is_offered_the_same_level(stage):
    stage.open({"mode": "coop", "players": 1}).do(GiveUp(0))
    assert stage.buttons == ["Start screen", "Play again"]


def test_any_card_becomes_a_handhold_by_its_button_or_by_a_tap_above(stage):
    opened(stage, "c1 charm boulder pole", "a1").tap("c2")
    assert "Any card can be a handhold" in stage.words
    assert stage.tap("charm", "c2").moves == ("grip charm up",)
    assert [it.verb for it in stage.tap("pole").model.draft.buttons] == ["play", "grip"]
    assert stage.tap("boulder", "Use as a handhold").moves == ("grip charm up", "grip boulder up")
    assert stage.do(Undo()).moves == ("grip charm up",)


def test_a_handhold_on_the_cliff_can_be_read(stage):
    opened(stage, "a1", "e5", board=["handhold e5"]).tap("e5")
    assert "Handhold" in stage.scene.large_card.html
