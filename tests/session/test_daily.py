import hashlib
from datetime import date, timedelta
from statistics import mean

import pytest

from game.decks import DECK_NAMES, named_deck
from game.formats.reading import read_record
from game.formats.record import Table
from game.session.modes import daily
from game.session.modes.daily import Attempt
from game.session.modes.daily_deals import FIRST_DAY, FIRST_MONSOON_DAY, FIRST_TWIST_DAY, TWISTS, climb_of, plain_climbs
from game.tools.mining.daily import climb_for, is_obvious
from tests.sweeps import sweep

SOLO = Table.from_data({}, 1)
CANOPY_DAYS = [FIRST_TWIST_DAY + timedelta(number) for number in range(21)]
TWIST_DAYS = [FIRST_MONSOON_DAY + timedelta(number) for number in range(52 * 7)]


def day(number):
    return FIRST_DAY + timedelta(number)


def fingerprint(data):
    return hashlib.sha256(repr(data).encode()).hexdigest()[:12]


def won_in(climb):
    last = climb.record(SOLO)._replace(moves=tuple(climb.line.split(","))).last_state()
    return last.round if last.result == "won" else None


def test_every_climb_is_won_in_its_par():
    days = [day(-number) for number in range(len(plain_climbs()))] + CANOPY_DAYS + TWIST_DAYS
    assert [it for it in days if won_in(climb_of(it)) != climb_of(it).par] == []


def test_each_day_has_its_own_cliff_and_the_week_gets_longer_to_climb():
    climbs = list(map(climb_of, TWIST_DAYS))
    assert len({climb.cliff for climb in climbs}) == len(climbs)
    assert {climb.twist for climb in climbs} == TWISTS["monsoon"].keys()
    pars = [round(mean(climb.par for climb in climbs[weekday::7]), 1) for weekday in range(7)]
    assert FIRST_MONSOON_DAY.weekday() == 0
    assert pars == sorted(pars)


@pytest.mark.parametrize("when", TWIST_DAYS[::40])
def test_a_days_record_can_be_read_back(when):
    record = climb_of(when).record(SOLO)
    assert read_record(record.to_short_json()).deck.data == record.deck.data


@pytest.mark.parametrize("days", [TWIST_DAYS[:7], sweep(TWIST_DAYS[7:])], ids=["first week", "the rest"])
def test_the_obvious_player_wins_no_day_at_par(days):
    assert [day for day in days if is_obvious(climb_of(day))] == []


def test_mining_keeps_a_win_and_its_length():
    climb = climb_for(8)
    assert won_in(climb) == climb.par


def test_the_climbs_and_the_decks_that_links_name_never_change():
    assert date(2026, 12, 1) == FIRST_DAY
    assert fingerprint(plain_climbs()) == "26d7060e5820"
    assert climb_of(date(2027, 1, 3))[:2] == plain_climbs()[33]
    assert (
        fingerprint([(it.seed, it.par, it.record(SOLO).deck.data) for it in map(climb_of, CANOPY_DAYS)])
        == "24d12b412adb"
    )
    assert (
        fingerprint([(it.seed, it.par, it.record(SOLO).deck.data) for it in map(climb_of, TWIST_DAYS)])
        == "765bd5688e1f"
    )
    first_decks = [named_deck(name).data for name in DECK_NAMES if name.startswith(("jungle", "starter"))]
    assert fingerprint(first_decks) == "8cf31aa136a4"


@pytest.mark.parametrize("far", [date.min, date(1969, 12, 31), date.max])
def test_any_date_has_a_climb(far):
    assert won_in(climb_of(far)) == climb_of(far).par


def test_stars():
    assert [Attempt(par=8).ended(rounds).stars for rounds in (0, 7, 8, 9, 10, 11)] == [0, 3, 3, 2, 2, 1]
    assert Attempt(par=8, had_hint=True).ended(7).stars == 2


def test_a_streak_lasts_through_today_and_is_not_mended_later():
    made = {day(number): Attempt(is_on_the_day=number != 3, is_over=True) for number in range(6)}
    assert [daily.streaks(made, day(today)) for today in (5, 6, 7)] == [(2, 3), (2, 3), (0, 3)]
