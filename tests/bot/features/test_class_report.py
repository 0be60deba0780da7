from datetime import date, timedelta
from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st
from scipy.stats import binomtest, fisher_exact, norm

from bot.api.views import percent
from bot.core.scoring.question_stats import QuestionStats, StoredResponse
from bot.features.reports.class_report import LoggedAnswer, report_of
from bot.features.reports.wrong_keys import Attempt, Split, splits_of, suspects
from tests.harness.simulated_class import PLANTED, suspects_in_a_class

TODAY = date(2027, 3, 1)


def test_a_planted_wrong_key_is_usually_found_and_little_else():
    found = [suspects_in_a_class(seed, 60, 30) for seed in range(30)]
    assert sum(PLANTED in each for each in found) >= 20
    assert sum(len(each - {PLANTED}) for each in found) <= 2


def test_a_class_that_only_guesses_has_no_suspects():
    rng = Random(1)
    chosen = ((p, q, rng.randrange(4)) for p in range(60) for q in range(200))
    splits = splits_of(Attempt(p, q, option == 0, option) for p, q, option in chosen)
    assert len(splits) == 200 and suspects(splits) == []


@pytest.mark.parametrize(("people", "others", "found"), [(20, 5, 1), (15, 5, 0), (20, 4, 0)])
def test_a_key_is_judged_only_with_enough_people_and_other_answers(people, others, found):
    attempts = [Attempt(p, q, p % 2 == 0, "x") for p in range(people) for q in range(1, others + 1)]
    attempts += [Attempt(p, 0, p % 2 == 1, p) for p in range(people)]
    assert [split.revision_id for split in suspects(splits_of(attempts))] == [0] * found


def test_a_hard_question_that_the_strong_get_more_often_is_no_suspect():
    assert suspects([Split(1, half=30, strong_right=6, weak_right=1, strong_agreeing=24)]) == []


def test_the_statistics_are_close_to_the_exact_tests():
    split = Split(1, half=30, strong_right=8, weak_right=17, strong_agreeing=20)
    exact_gap = fisher_exact([[8, 22], [17, 13]], alternative="less").pvalue
    exact_agreement = binomtest(20, 28, alternative="greater").pvalue
    assert norm.sf(split.gap) == pytest.approx(exact_gap, rel=0.1)
    assert norm.sf(split.agreement) == pytest.approx(exact_agreement, rel=0.1)


def test_typed_answers_to_other_numbers_are_other_answers_but_options_are_not():
    typed, chosen = QuestionStats(), QuestionStats()
    for drawn in ('{"a": 1}', '{"a": 2}'):
        typed.add(False, StoredResponse('"4"', drawn))
        chosen.add(False, StoredResponse("[1]", drawn))
    assert (typed.most_tempting()[1], chosen.most_tempting()[1]) == (1, 2)


@given(st.lists(st.tuples(st.integers(0, 5), st.integers(-1, 400)), min_size=1))
def test_participation_counts_each_person_once_a_period(visits):
    days = [(person, TODAY - timedelta(ago)) for person, ago in visits]
    log = [LoggedAnswer(person, day, "t", 1, 1, False, True, "[0]", None) for person, day in days]
    found = report_of(log, TODAY).participation
    periods = {(person, (day - found.start).days // found.days_each) for person, day in days}
    assert sum(found.people) == len(periods)
    for index, people in enumerate(found.people):
        assert people == sum(period == index for _, period in periods)


def test_a_percentage_never_rounds_to_all_or_none():
    shown = [percent(part, 1000) for part in (0, 1, 500, 999, 1000)]
    assert shown == ["0%", "1%", "50%", "99%", "100%"]
