"""The catalogues, and the sentences and pictures that are made from a game."""

import json
import re
from itertools import filterfalse
from xml.etree import ElementTree

import pytest

from game.bots.reasons import Reason
from game.decks import NAMED_DECKS, shipped_deck
from game.formats.problems import Problem
from game.formats.typos import Typo
from game.rules.cards import Card
from game.rules.deal import Misdeal
from game.rules.effects import EFFECTS, TRICKS
from game.rules.flaws import Flaw
from game.rules.legal import legal_moves
from game.rules.notation import Misreading
from game.rules.refusals import Refusal, Useless
from game.session.modes.daily_deals import TWISTS
from game.session.modes.expedition import climbs, regions
from game.session.modes.goals import FEATS
from game.session.modes.puzzles import sets
from game.session.table.characters import CHARACTERS
from game.session.table.draft import Cue, Draft
from game.session.table.seating import Misseating
from game.session.table.session import Session
from game.tools.site.archives import WEB
from tests.bots.odd_decks import odd_deck
from tests.games import FROZEN, JUNGLE, TABLES, position, record_of, recorded
from tests.sweeps import sweep
from tests.ui.stage import ART, PAGE
from ui.board.cards import card_picture
from ui.core.language import Language
from ui.table.log import lines_of, log_sheet
from ui.table.rules import rules_sheet
from ui.words import prompts
from ui.words.cards import card_line, card_name, card_text
from ui.words.wording import Wording

CATALOGUES = {path.stem: json.loads(path.read_bytes()) for path in (WEB / "texts").glob("*.json")}
CAUSES = (Refusal, Useless, Misreading, Misdeal, Problem, Typo, Flaw, Misseating)
ENGLISH = CATALOGUES["en"] | {kind.__name__: {cause.name: cause.value for cause in kind} for kind in CAUSES}
del ENGLISH["as_object"]  # Only some languages decline a noun.


def language(code):
    return Language(code, lambda _, count: "one" if count == 1 else "other")


def outline(entry):
    """What must be alike in every language: the keys, the lengths of lists, and the blanks."""
    if isinstance(entry, str):
        return set(re.findall(r"{(\w+)[:}]|^\+", entry))
    if isinstance(entry, list):
        return list(map(outline, entry))
    if "other" in entry:
        return set().union(*map(outline, entry.values()))
    return {key: outline(value) for key, value in entry.items()}


@pytest.mark.parametrize("code", CATALOGUES.keys() - {"en"})
@pytest.mark.parametrize("section", ENGLISH)
def test_no_entry_is_missing(code, section):
    assert outline(CATALOGUES[code][section]) == outline(ENGLISH[section])


def test_every_key_that_the_page_names_exists():
    code = "".join(path.read_text(encoding="utf-8") for path in (WEB / "ui").rglob("*.py"))
    keys = re.findall(rf'["\']({"|".join(CATALOGUES["en"])})\.([a-z_]+)["\']', code)
    keys += [("page", key) for key in re.findall(r'data-(?:text|label)="(\w+)"', PAGE)]
    assert len(keys) > 100
    assert [key for key in keys if key[1] not in ENGLISH[key[0]]] == []


@pytest.mark.parametrize("effect", EFFECTS)
def test_each_effect_has_words_and_a_picture(effect):
    sections = ["line", "text", "move"] if effect in TRICKS else ["line", "text"]
    assert [section for section in sections if effect not in ENGLISH[section]] == []
    assert f'id="{effect}"' in ART


@pytest.mark.parametrize("name", NAMED_DECKS)
def test_each_shipped_card_has_a_name(name):
    assert shipped_deck(name).cards.keys() <= ENGLISH["card"].keys()


def test_each_climb_twist_and_set_has_words():
    wanted = [f"climb.{id}{end}" for id in climbs() for end in ("", "_goal")]
    wanted += [f"coach.{tip}" for climb in climbs().values() for tip in climb.teaches.split()]
    wanted += [f"region.{name}{end}" for name in regions() for end in ("", "_hat")]
    moments = ("hello", "gloats", "ouch", "finds", "near", "well_done", "bad_luck")
    wanted += [f"character.{name}_{moment}" for name in CHARACTERS for moment in moments]
    wanted += [f"page.{name}{end}" for name in CHARACTERS for end in ("", "_note")]
    wanted += [f"deed.{name}" for name in FEATS]
    wanted += [
        f"{section}.{name}{end}"
        for section, names in (("twist", TWISTS["canopy"] | TWISTS["monsoon"]), ("idea", sets()))
        for name in names
        for end in ("", "_note")
    ]
    assert list(filterfalse(language("en").has, wanted)) == []


def test_each_cue_and_each_gain_has_words():
    assert ENGLISH["gain"].keys() == {reason.name for reason in Reason}
    assert ENGLISH["cue"].keys() == {cue.name for cue in Cue}


@pytest.mark.parametrize("code", CATALOGUES)
@pytest.mark.parametrize(("mode", "players"), TABLES)
@pytest.mark.parametrize(("level", "deck"), [("normal", JUNGLE), sweep("random", FROZEN), sweep("normal", FROZEN)])
def test_whole_games_can_be_told(code, mode, players, level, deck):
    record, states = recorded(mode, players, level, deck, reshuffle=(mode, players) != ("race", 3))
    session = Session(record)
    wording = Wording(language(code), record.table.players, states[0])
    told = [line.text for line in lines_of(wording, session, range(session.moves_made), 0)]
    for state in states[:-1]:
        moves = legal_moves(state)
        told += [prompts.question(wording, Draft(state, moves)), *(wording.move(move, state) for move in moves[::5])]
        told += [prompts.about_card(wording, state, card, moves) for card in state.hands[state.to_act]]
    assert all(text and "{" not in text and "?»" not in text for text in told)


def test_the_log_tells_the_story_by_name():
    start = position("a1", "c4", board=["ladder c3", "boulder c7 p1"], turn="p2")
    session = Session(record_of(start, "end", table={"players": [{"name": "Red"}, {"name": "<b>Blue"}]}))
    wording = Wording(language("en"), session.table.players, session.view())
    told = lines_of(wording, session, range(session.moves_made), 0)
    assert [line.text for line in told][1:] == ["Red's Boulder moves down", "Red's Boulder knocks <b>Blue down to c3"]
    assert "<b>" not in log_sheet(wording, session, 0).body


@pytest.mark.parametrize("deck", [*map(shipped_deck, NAMED_DECKS), *map(odd_deck, range(8))])
def test_any_card_gets_a_picture_and_words(deck):
    for card in deck.cards.values():
        picture = ElementTree.fromstring(card_picture(card))
        assert len(picture) > 0
        assert all(f'id="{use.get("href")[1:]}"' in ART for use in picture.iter("use"))
        assert all(words(language(code), card) for words in (card_line, card_text) for code in CATALOGUES)


@pytest.mark.parametrize(
    ("code", "key", "card", "sentence"),
    [
        ("en", "event.left", "termites", "Termites leave the cliff"),
        ("en", "event.left", "boulder", "Boulder leaves the cliff"),
        ("ru", "event.left", "termites", "«Термиты» уходят со скалы"),
        ("ru", "move.discard", "ladder", "Сбросить «Лестницу»"),
        ("ru", "move.discard", "look-out", "Сбросить карту «Берегись!»"),
    ],
)
def test_a_sentence_agrees_with_its_card(code, key, card, sentence):
    say = language(code)
    assert say(key, card=card_name(say, JUNGLE.cards[card])) == sentence


def test_a_name_that_an_owner_has_typed_is_not_declined():
    ours = Card("ladder", 9, kind="path", count=1, shape=["#"], name="Стремянка {0}")
    assert language("ru")("move.discard", card=card_name(language("ru"), ours)) == "Сбросить карту «Стремянка {0}»"


@pytest.mark.parametrize("code", CATALOGUES)
def test_the_rules_have_diagrams_and_read_as_one(code):
    body = rules_sheet(language(code), JUNGLE, with_cards=False).body
    assert body.count('class="diagram"') == 6
    assert "+" not in body.replace("Ctrl+", "")
