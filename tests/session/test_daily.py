import hashlib
from datetime import date, timedelta
from pathlib import Path

import pytest

from game.decks import DECK_NAMES, named_deck
from game.formats.record import Table
from game.session.modes import daily
from game.session.modes.daily import Attempt
from game.tools.mining.daily import winning_climb

WINS = [line.split(",") for line in Path(daily.__file__).with_name("daily-wins.txt").read_text().splitlines()]
SOLO = Table.from_data({}, 1)


def day(number):
    return daily.FIRST_DAY + timedelta(number)


def fingerprint(data):
    return hashlib.sha256(repr(data).encode()).hexdigest()[:12]


def test_every_climb_is_won_in_its_par():
    assert len(WINS) == len(daily.climbs())
    assert len(WINS) > 2 * 365
    for number, moves in enumerate(WINS):
        last = daily.daily_record(day(number), SOLO)._replace(moves=tuple(moves)).last_state()
        assert (last.result, last.round) == ("won", daily.par_of(day(number)))


def test_mining_keeps_a_win_and_its_length():
    number, (par, moves) = next((number, climb) for number in range(9) if (climb := winning_climb(number)))
    last = daily.daily_record(day(0), SOLO)._replace(seed=daily.FIRST_SEED + number, moves=tuple(moves)).last_state()
    assert (last.result, last.round) == ("won", par)


def test_the_climbs_and_the_decks_that_links_name_never_change():
    assert (daily.FIRST_DAY, fingerprint(daily.climbs())) == (date(2026, 12, 1), "26d7060e5820")
    assert (
        fingerprint([named_deck(name).data for name in DECK_NAMES if not name.startswith("canopy")]) == "8cf31aa136a4"
    )


@pytest.mark.parametrize("far", [date.min, date(1969, 12, 31), date.max])
def test_any_date_has_a_climb(far):
    assert (daily.daily_record(far, SOLO).seed, daily.par_of(far)) in daily.climbs()


def test_stars():
    assert [Attempt(rounds=rounds).stars(par=8) for rounds in (0, 7, 8, 9, 10, 11)] == [0, 3, 3, 2, 2, 1]
    assert Attempt(rounds=7, had_hint=True).stars(par=8) == 2


def test_a_streak_lasts_through_today_and_is_not_mended_later():
    made = {day(number): Attempt(is_on_the_day=number != 3, is_over=True) for number in range(6)}
    assert [daily.streaks(made, day(today)) for today in (5, 6, 7)] == [(2, 3), (2, 3), (0, 3)]
