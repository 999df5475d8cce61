from datetime import date, datetime

import pytest

from scorekeeper.game.refusals import Ambiguous, NotUnderstood
from scorekeeper.notation.dates import read_date, read_period

NOW = datetime(2026, 3, 1, 1, 30)


@pytest.mark.parametrize(
    "spelling",
    [
        *["2026-10-23", "2026/10/23", "23/10/2026", "10/23/2026", "23.10.26", "20261023"],
        *["23 Oct 2026", "October 23, 2026", "Friday the 23rd of October 2026"],
        *["2026-10-23T20:15:00Z", "23-Oct-26", "10/23/2026 8:15 PM"],
    ],
)
def test_a_date_is_read_in_any_usual_spelling(spelling):
    assert read_date(spelling) == date(2026, 10, 23)


def test_a_date_is_ambiguous_only_if_its_readings_differ():
    assert read_date("04/04/2026") == date(2026, 4, 4)
    with pytest.raises(Ambiguous):
        read_date("04/05/2026")


def test_a_dotted_date_is_day_first():
    assert read_date("04.05.2026") == date(2026, 5, 4)


@pytest.mark.parametrize(
    ("text", "first", "last"),
    [
        ("2025", "2025-01-01", "2025-12-31"),
        ("2024-02", "2024-02-01", "2024-02-29"),
        ("Nov 2026", "2026-11-01", "2026-11-30"),
        ("today", "2026-02-28", "2026-02-28"),
        ("last night", "2026-02-27", "2026-02-27"),
        ("tonight", "2026-02-28", "2026-02-28"),
        ("this month", "2026-02-01", "2026-02-28"),
        ("Last month", "2026-01-01", "2026-01-31"),
        ("this year", "2026-01-01", "2026-12-31"),
        ("February", "2026-02-01", "2026-02-28"),
        ("mar", "2025-03-01", "2025-03-31"),
        ("2025-09..2026-01", "2025-09-01", "2026-01-31"),
        ("..2025", "0001-01-01", "2025-12-31"),
        ("yesterday..", "2026-02-27", "9999-12-31"),
    ],
)
def test_a_period_has_the_right_first_and_last_days(text, first, last):
    period = read_period(text, NOW)
    assert [str(period.first), str(period.last)] == [first, last]


def test_last_night_ends_at_six():
    assert read_period("tonight", NOW.replace(hour=6)).first == NOW.date()


@pytest.mark.parametrize("text", ["2026..2025", "soon", "2026-13"])
def test_what_is_no_period(text):
    with pytest.raises(NotUnderstood):
        read_period(text, NOW)
