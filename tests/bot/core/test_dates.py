from datetime import UTC, date, datetime, time, timedelta
from itertools import islice

import pytest
from hypothesis import given
from hypothesis import strategies as st

from bot.core.calendar.dates import LATELY, format_break, meanings_of_break, meanings_of_date
from bot.core.calendar.terms import DAY, EVERY_DAY, Break, Term, Timetable, merge_breaks

MONDAY = date(2027, 3, 1)
days = st.dates(date(2026, 1, 1), date(2032, 12, 31))
spellings = st.sampled_from(
    [
        *("%Y-%m-%d", "%Y/%m/%d", "%-d %B", "%b %-d", "%B %-d, %Y", "%-d.%-m.", "%d.%m.%Y"),
        *("%d.%m.%y", "%-d-%b-%Y", "%a %-d %b", "%A, %B %-d", "the %-dth of %B", "%-d. %B"),
    ]
)
cases = st.sampled_from([str, str.upper, str.lower])
breaks = st.lists(
    st.builds(
        lambda first, length: Break(
            MONDAY + first * DAY, length and MONDAY + (first + length) * DAY
        ),
        st.integers(0, 40),
        st.integers(1, 9) | st.none(),
    ),
    max_size=5,
)


@given(days, st.integers(0, 300), spellings, cases)
def test_a_date_reads_the_same_however_it_is_spelt(today, ahead, spelling, case):
    day = today + ahead * DAY
    assert meanings_of_date(case(day.strftime(spelling)), today, today - LATELY) == [day]


@given(days, st.sampled_from(["%d/%m/%Y", "%m/%d/%Y", "%m-%d-%y"]))
def test_slashes_have_two_meanings_exactly_when_both_are_dates(day, spelling):
    meanings = meanings_of_date(day.strftime(spelling), MONDAY, MONDAY)
    assert day in meanings and len(meanings) == 1 + (day.day <= 12 and day.day != day.month)


@given(
    days,
    st.integers(0, 200),
    st.integers(1, 90),
    spellings,
    st.sampled_from(" -–") | st.just(" to "),
)
def test_a_break_is_read_from_its_two_ends(today, ahead, length, spelling, between):
    meant = Break(today + ahead * DAY, today + (ahead + length) * DAY)
    typed = between.join(day.strftime(spelling) for day in (meant.first_day, meant.last_day))
    assert meanings_of_break(typed, today) == [meant]
    assert meanings_of_break(format_break(meant, today), today) == [meant]


@pytest.mark.parametrize(
    ("typed", "meant"),
    [
        ("tomorrow", ["Tue 2 Mar"]),
        ("now", ["from Mon 1 Mar on"]),
        ("from 4 March", ["from Thu 4 Mar on"]),
        ("1 week", ["Mon 1 Mar to Sun 7 Mar"]),
        ("for three days", ["Mon 1 Mar to Wed 3 Mar"]),
        ("until friday", ["Mon 1 Mar to Fri 5 Mar"]),
        ("next week", ["Mon 8 Mar to Sun 14 Mar"]),
        ("monday", ["Mon 1 Mar", "Mon 8 Mar"]),
        ("next monday for 2 weeks", ["Mon 8 Mar to Sun 21 Mar"]),
        ("fri - tue", ["Fri 5 Mar to Tue 9 Mar"]),
        ("March 4-8", ["Thu 4 Mar to Mon 8 Mar"]),
        ("4.-8.3.", ["Thu 4 Mar to Mon 8 Mar"]),
        ("03/04 03/25", ["Thu 4 Mar to Thu 25 Mar"]),
        ("20 Dec to 6 Jan", ["Mon 20 Dec to Thu 6 Jan 2028"]),
        ("friday 4 March", ["Fri 5 Mar to Thu 4 Mar"]),
        ("29 Feb 2027", []),
        ("soon", []),
    ],
)
def test_breaks_as_people_type_them(typed, meant):
    assert [format_break(each, MONDAY) for each in meanings_of_break(typed, MONDAY)] == meant


@given(st.text() | st.from_regex(r"((\d{1,4}|mar|mon|to|week|[-./]) ?){1,8}", fullmatch=True))
def test_any_text_has_few_meanings_and_raises_nothing(typed):
    assert len(meanings_of_break(typed, MONDAY)) <= 4


@given(breaks, st.integers(0, 20), st.integers(20, 60))
def test_drills_post_on_just_the_days_of_term_outside_breaks(pauses, first, last):
    term = Term(UTC, MONDAY + first * DAY, MONDAY + last * DAY, tuple(merge_breaks(pauses)))
    start = datetime.combine(MONDAY, time(), UTC) - timedelta(hours=1)
    posted = [s.day for s in islice(Timetable(time(9), EVERY_DAY, UTC, term).slots(start), 99)]
    within = (MONDAY + n * DAY for n in range(first, last + 1))
    assert posted == [
        day for day in within if not any(p.first_day <= day <= (p.last_day or day) for p in pauses)
    ]
