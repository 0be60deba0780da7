import re
from collections import Counter
from datetime import date
from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from bot.core.calendar.plans import Plan
from bot.core.calendar.terms import DAY, WEEK
from bot.features.course.plan_changes import apply_lines
from bot.features.course.plan_lines import BadLine, read_lines, split_lines
from bot.features.drills.topic_order import revision_order, topic_order

TODAY = date(2027, 3, 1)
APRIL_2, MAY_20 = date(2027, 4, 2), date(2027, 5, 20)
NAMES = ["svm", "pca", "k-means", "exam technique", "3d vision"]

topic_ids = st.sets(st.integers(0, len(NAMES) - 1), min_size=1).map(sorted)
days = st.integers(0, 120).map(lambda ahead: TODAY + ahead * DAY)
plans = st.builds(
    Plan,
    st.dictionaries(st.integers(1, 14), topic_ids, max_size=6),
    st.dictionaries(days, topic_ids, max_size=4),
    st.just(TODAY),
    days | st.none(),
    days | st.none(),
    st.sets(days, max_size=2).map(lambda midterms: tuple(sorted(midterms))),
)


def find_topics(typed):
    parts = re.split(r"[,;] ?", typed.lower())
    if not set(parts) <= set(NAMES):
        raise BadLine("No such topic.")
    return [NAMES.index(part) for part in parts]


def read(text):
    return read_lines([each for _, each in split_lines(text)], Plan(), TODAY, find_topics)


@given(
    plans,
    st.sampled_from(
        ["week {}: ", "Week {} - ", "W{} ", "{}. ", "{}\t", "- **WEEK {}**: ", "| {} | "]
    ),
    st.sampled_from(["%Y-%m-%d", "%-d %B", "%a %b %-d", "%d.%m.%Y"]),
    st.sampled_from([" ", ": ", "\t", " – "]),
    st.sampled_from(["\n", "\r\n", "\n\n", "; "]),
    st.randoms(),
)
def test_a_plan_reads_the_same_however_it_is_typed(plan, week, spelling, gap, ending, rng):
    def listed(ids):
        return ", ".join(NAMES[each] for each in ids)

    dates = {"Start": plan.start, "exam": plan.exam_day, "Last day": plan.last_day}
    lines = [week.format(n) + listed(ids) for n, ids in plan.weeks.items()]
    lines += [f"{day:{spelling}}{gap}{listed(ids)}" for day, ids in plan.dated.items()]
    lines += [f"{word}{gap}{day:{spelling}}" for word, day in dates.items() if day]
    lines += [f"Midterm{gap}{day:{spelling}}" for day in plan.midterms]
    rng.shuffle(lines)
    if ending == "; " and not (week.startswith("week") and spelling.startswith("%Y")):
        ending = "\n"
    reading = read("Machine Learning 101\n" + ending.join(lines))
    assert reading.problems == {} and apply_lines(Plan(), reading) == plan


@pytest.mark.parametrize(
    ("text", "plan"),
    [
        ("weeks 4-6: svm\nweek 5: pca", Plan({4: [0], 5: [0, 1], 6: [0]})),
        ("Weeks 4 & 6: svm\nweek 5: break", Plan({4: [0], 6: [0]})),
        ("week 1: svm; pca week 2: pca", Plan({1: [0, 1], 2: [1]})),
        ("week 1: svm; exam technique", Plan({1: [0, 3]})),
        ("week 1: svm exam 20 May", Plan({1: [0]}, exam_day=date(2027, 5, 20))),
        ("Week\tTopics\n1\tsvm\nfinal exam 20 May", Plan({1: [0]}, exam_day=date(2027, 5, 20))),
        ("20 May: final exam", Plan(exam_day=date(2027, 5, 20))),
        ("midterm 2 April\nFinal: 20 May, 9:00", Plan(exam_day=MAY_20, midterms=(APRIL_2,))),
        ("Mid-term exam: Fri 2 April (room 4)", Plan(midterms=(APRIL_2,))),
        ("2 April: Midterm 1\nmidterm 2 - 20 May", Plan(midterms=(APRIL_2, MAY_20))),
        ("Exam 1: April 2\nExam 2: May 20", Plan(midterms=(APRIL_2, MAY_20))),
        ("week 1: svm; midterm 2 April", Plan({1: [0]}, midterms=(APRIL_2,))),
        ("week 5: svm, midterm (2 April)", Plan({5: [0]}, midterms=(APRIL_2,))),
        ("week 5: midterm 2 April", Plan(midterms=(APRIL_2,))),
        ("start 1 March\nweek 5: Midterm", Plan(start=TODAY, midterms=(APRIL_2,))),
        ("week 5: midterm review\nweek 6: Easter break (no class)", Plan()),
        (
            "start 1 March\nweek 12: pca and final exam on Thursday",
            Plan({12: [1]}, start=TODAY, exam_day=MAY_20),
        ),
        (
            "start 1 March\nweek 4: midterm\nmidterm 2 April",
            Plan(start=TODAY, midterms=(APRIL_2,)),
        ),
        ("Week\tDate\tTopic\n1\tMar 1\tsvm\n2\t8 March\tpca", Plan({1: [0], 2: [1]})),
        ("start 25/03\nexam 04/05", Plan(start=date(2027, 3, 25), exam_day=date(2027, 5, 4))),
        (
            "exam 10 Feb\nstart 1 Oct 2027",
            Plan(start=date(2027, 10, 1), exam_day=date(2028, 2, 10)),
        ),
    ],
)
def test_lines_as_people_write_them(text, plan):
    reading = read(text)
    assert reading.problems == {} and apply_lines(Plan(), reading) == plan


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("exam 04/05", "could be Mon 5 Apr or Tue 4 May"),
        ("04/05 svm", "could be"),
        ("start 25/03\nexam 05/20", "same order"),
        ("exam 1 May\nexam 2 May", "another date"),
        ("exam 31 April", "can't read its date"),
        ("midterm Friday 31 April", "can't read its date"),
        ("week 5: midterm", "Give the exam's date"),
        ("week 5: midterm (04/05)", "could be"),
        ("week 3", "no topics"),
        ("weeks 5-4: svm", "run upwards"),
        ("wek 1: svm\nweek 2: pca", "Begin it with"),
        ("wek 1 svm\nweek 2: pca", "Begin it with"),
    ],
)
def test_a_bad_line_says_why(text, cause):
    [problem] = read(text).problems.values()
    assert cause in problem


def test_a_numbered_midterm_leaves_the_others_and_an_unnumbered_one_replaces_them():
    plan = Plan(midterms=(TODAY, APRIL_2))
    assert apply_lines(plan, read("midterm 2: 20 May")).midterms == (TODAY, MAY_20)
    assert apply_lines(plan, read("midterm 20 May")).midterms == (MAY_20,)
    assert apply_lines(plan, read("midterm none")).midterms == ()
    assert apply_lines(plan, read("week 1: svm")).midterms == plan.midterms


@given(st.text())
def test_every_line_is_taken_refused_or_the_title(text):
    reading = read(text)
    assert len({*reading.entries, *reading.problems}) + bool(reading.title) == len(
        split_lines(text)
    )


@given(plans, days, st.dictionaries(st.integers(0, 4), st.floats(0.01, 0.99)), st.integers())
def test_only_what_was_taught_is_offered_and_a_new_term_teaches_alike(plan, day, weakness, seed):
    taught = plan.taught(range(len(NAMES)), day)
    so_far = [ids for n, ids in plan.weeks.items() if (day - TODAY).days // 7 + 1 >= n]
    so_far += [ids for since, ids in plan.dated.items() if since <= day]
    assert set(taught) == (set().union(*so_far) if plan.lessons else set(range(len(NAMES))))
    assert sorted(topic_order(plan, day, taught, weakness, Random(seed))) == taught
    revised = revision_order(taught, weakness, Random(seed))
    worst = sorted((weakness[topic] for topic in taught if topic in weakness), reverse=True)[:3]
    assert sorted(map(weakness.get, revised), reverse=True) == worst
    later = plan.moved_to(TODAY + 30 * WEEK)
    assert later.taught(range(len(NAMES)), day + 30 * WEEK) == taught
    assert later.is_revising(day + 30 * WEEK) == plan.is_revising(day)


def test_seven_in_ten_are_this_weeks_and_the_rest_lean_to_what_was_missed():
    plan, rng = Plan({1: [0, 1], 2: [2]}, start=TODAY), Random(1)
    orders = (
        topic_order(plan, TODAY + WEEK, [0, 1, 2], {0: 0.6, 1: 0.3}, rng) for _ in range(4000)
    )
    firsts = Counter(order[0] for order in orders)
    assert [firsts[topic] / 4000 for topic in range(3)] == pytest.approx(
        [0.24, 0.06, 0.7], abs=0.02
    )
