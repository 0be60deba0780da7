"""Closing a test, and what follows in steps: recording its answers, and regrading it."""

from collections.abc import Sequence
from dataclasses import replace
from datetime import datetime, timedelta
from functools import cache

from sqlalchemy import delete, false, literal, select, true, update

from banks.messages import _
from bot.core.context import Transaction
from bot.core.messaging import outbox_store
from bot.core.papers import class_test_store, recording, scorecards, sitting_store
from bot.core.papers.deadlines import CLOSE_TEST, GRACE, Deadlines
from bot.core.papers.marking import graded
from bot.core.papers.model import ClassTest, Sitting, State
from bot.core.papers.regrading import REGRADE
from bot.core.rounds import round_store
from bot.core.rounds.model import Post
from bot.core.timers import Timer
from bot.db.database import Db
from bot.db.dialect import upsert
from bot.db.tables import asked, deleted_sitters, extra_time, rounds, sittings
from bot.features.class_tests import lifecycle, ranking, start_posts

# A step holds up everyone's taps, so it is kept to a few tens of milliseconds.
ANSWERS_RECORDED_A_STEP = 300
ANSWERS_REGRADED_A_STEP = 10_000
MOST_SCORECARDS_A_STEP = 10
# Scorecards go out slowly enough to leave most of a platform's rate limit to other chats.
TIME_PER_SCORECARD = timedelta(seconds=0.2)
# Several corrections in a row make one announcement.
ANNOUNCE_REGRADE_AFTER = timedelta(minutes=5)

# Records some more sittings of a closed test, and queues their scorecards.
RECORD = Timer("record_test")
ANNOUNCE_REGRADE = Timer("announce_regrade")


async def close_if_due(tx: Transaction, test_id: int) -> None:
    """Handle a test's closing time, unless an outage or someone's extra time has moved it."""
    test = await class_test_store.find(tx.db, test_id)
    if test is None or test.state is not State.OPEN:
        return
    due_at = await _last_deadline(tx, test) + GRACE
    if due_at > tx.now:
        await CLOSE_TEST.set(tx.db, test.id, due_at)
    else:
        await close(tx, test)


async def _last_deadline(tx: Transaction, test: ClassTest) -> datetime:
    deadlines = await Deadlines.load(tx.db, test, tx.now)
    started = await sitting_store.of_people(tx.db, test.id, deadlines.extra_by_person)
    ends = [deadlines.closes_at]
    for person_id in deadlines.extra_by_person:
        if person_id not in started:
            ends.append(deadlines.closing_for(person_id))
        elif not started[person_id].is_handed_in:
            ends.append(deadlines.of_sitting(started[person_id]))
    return max(ends)


async def close(tx: Transaction, test: ClassTest) -> ClassTest:
    """Rank a test's sitters, free its questions and post its results."""
    db = tx.db
    await _release_questions(db, test, tx.now)
    for table in (deleted_sitters, extra_time):
        await db.execute(delete(table).where(table.c.test_id == test.id))
    await ranking.unrank_readers(db, test)
    posts = await round_store.of_series(db, *test.paper_id)
    summary = await ranking.summarize(db, test, posts)
    test = replace(test, state=State.CLOSED, closes_at=tx.now, summary=summary)
    await class_test_store.save(db, test)
    await CLOSE_TEST.clear(db, test.id)

    await ranking.post_results(tx, test, posts, _("Results"))
    await start_posts.show_closed(tx, test)
    await RECORD.set(db, test.id, tx.now)
    if test.is_weekly:
        await lifecycle.set_next_week(tx, test)
    return test


async def _release_questions(db: Db, test: ClassTest, now: datetime) -> None:
    """End the secrecy of a test's questions, and note that the group has been asked them."""
    is_its_round = lifecycle.is_round_of(test)
    await db.execute(update(rounds).where(is_its_round).values(closes_at=now, is_revealed=True))
    columns = ["group_id", "question_id", "last_round_id", "was_tested"]
    rows = select(rounds.c.group_id, rounds.c.question_id, rounds.c.id, literal(True))
    noting = upsert(asked).from_select(columns, rows.where(is_its_round))
    changes = {"last_round_id": noting.excluded.last_round_id, "was_tested": true()}
    await db.execute(noting.on_conflict_do_update(["group_id", "question_id"], set_=changes))


async def record_some(tx: Transaction, test_id: int) -> None:
    """Copy a few sittings of a closed test to the log, and send their scorecards."""
    test = await class_test_store.find(tx.db, test_id)
    if test is None:
        return
    count = min(ANSWERS_RECORDED_A_STEP // len(test.question_ids), MOST_SCORECARDS_A_STEP)
    is_waiting = sittings.c.test_id == test_id, sittings.c.is_recorded == false()
    waiting = await sitting_store.first(tx.db, count, *is_waiting)
    if not waiting:
        return
    posts = await round_store.of_series(tx.db, *test.paper_id)
    await recording.record_all(tx, waiting, posts)
    await sitting_store.save(tx.db, *(replace(each, is_recorded=True) for each in waiting))
    results = await scorecards.load(tx.db, test, posts)
    for sitting in waiting:
        scorecard = scorecards.scorecard(results, sitting)
        await outbox_store.add_notice(tx.db, sitting.account_id, scorecard, tx.now)
    if len(waiting) == count:
        await RECORD.set(tx.db, test_id, tx.now + count * TIME_PER_SCORECARD)


async def regrade_some(tx: Transaction, test_id: int) -> None:
    """Grade some more sittings by the keys as they are now. After the last, rank them again."""
    test = await class_test_store.find(tx.db, test_id)
    if test is None or test.regraded_up_to is None:
        return
    posts = await round_store.of_series(tx.db, *test.paper_id)
    count = ANSWERS_REGRADED_A_STEP // max(len(posts), 1)
    is_waiting = sittings.c.test_id == test_id, sittings.c.id > test.regraded_up_to
    before = await sitting_store.first(tx.db, count, *is_waiting)
    changed = _regraded(test, posts, before)
    await sitting_store.save(tx.db, *changed)

    summary = test.summary
    reached = before[-1].id if len(before) == count else None
    if reached:
        await REGRADE.set(tx.db, test_id, tx.now)
    elif test.state is State.CLOSED:
        summary = await ranking.summarize(tx.db, test, posts)
    await class_test_store.save(tx.db, replace(test, regraded_up_to=reached, summary=summary))
    if test.state is State.CLOSED and (changed or summary != test.summary):
        await ANNOUNCE_REGRADE.set(tx.db, test_id, tx.now + ANNOUNCE_REGRADE_AFTER)


def _regraded(test: ClassTest, posts: Sequence[Post], before: Sequence[Sitting]) -> list[Sitting]:
    """Return those of the sittings whose outcomes change, with the new ones."""

    @cache
    def outcome_at(place: int, response: str | tuple[int, ...]) -> str:
        round_ = posts[place].round
        given = response if isinstance(response, str) else list(response)
        return graded(round_.question, given, is_void=round_.is_void)

    changed = []
    for sitting in before:
        outcomes = "".join(
            outcome_at(place, response if isinstance(response, str) else tuple(response))
            for place, response in enumerate(sitting.responses)
        )
        if outcomes != sitting.outcomes:
            marks = float(test.marking.marks_of(outcomes))
            changed.append(replace(sitting, outcomes=outcomes, marks=marks))
    return changed


async def announce_regrade(tx: Transaction, test_id: int) -> None:
    """Post a test's results again, after a regrade has changed them."""
    if test := await class_test_store.find(tx.db, test_id):
        posts = await round_store.of_series(tx.db, *test.paper_id)
        await ranking.post_results(tx, test, posts, _("Results after regrading"))
