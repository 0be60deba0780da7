"""Setting a test, opening it, cancelling it, and setting the next of a weekly one."""

import re
from collections.abc import Callable
from dataclasses import replace
from datetime import timedelta
from functools import partial

from sqlalchemy import ColumnElement, delete

from banks.messages import _, ngettext
from bot.api.views import View, name_span, view
from bot.core.calendar import course_store
from bot.core.calendar.terms import DAY, WEEK
from bot.core.chats.model import Chat
from bot.core.context import Transaction
from bot.core.messaging import outbox_store
from bot.core.papers import class_test_store, key_access
from bot.core.papers.deadlines import CLOSE_TEST, GRACE, Deadlines
from bot.core.papers.model import ClassTest, State
from bot.core.papers.wording import start_post, title_span
from bot.core.people import people_store
from bot.core.rounds import dealing, picking
from bot.core.rounds.model import UNTIL_TEST_CLOSES, Mode
from bot.core.timers import Timer
from bot.db.tables import rounds
from bot.features.class_tests import choosing, start_posts

OPEN_TEST = Timer("open_test")

# A longer number is a year or a course's code, and does not count the tests.
_LAST_NUMBER = re.compile(r"(.*?)((?<!\w)\d{1,3}|(?<!\d)\d{1,2})", re.ASCII)


def is_round_of(test: ClassTest) -> ColumnElement[bool]:
    return (rounds.c.series_id == test.id) & (rounds.c.mode == Mode.TEST)


async def next_number(tx: Transaction, chat: Chat) -> int:
    """Return the number of a group's next test this term."""
    earlier = await class_test_store.of_group(tx.db, chat.group.id, chat.group.term)
    return max((test.number for test in earlier), default=0) + 1


async def announce(tx: Transaction, test: ClassTest, draw: Callable[[Chat], View]) -> None:
    """Queue a message for a test's chat and those that are linked to it."""
    for chat in await start_posts.chats_of(tx.db, test):
        await outbox_store.add_message(tx.db, chat, draw(chat), tx.now)


async def schedule(tx: Transaction, test: ClassTest) -> ClassTest:
    """Deal a stored test's questions, which makes them secret, and have it open on time."""
    test = replace(test, state=State.SCHEDULED)
    assert test.opens_at
    await class_test_store.save(tx.db, test)
    await _deal(tx, test)
    if test.owner_account_id:
        owner = await people_store.get_account(tx.db, test.owner_account_id)
        await key_access.note_test_read(tx.db, test.id, owner.person_id)
    await OPEN_TEST.set(tx.db, test.id, test.opens_at)
    return test


async def _deal(tx: Transaction, test: ClassTest) -> None:
    if not test.question_ids:
        return
    picks = await picking.load(tx.db, test.chat.group.id, dict.fromkeys(test.question_ids, False))
    await dealing.deal_paper(
        tx,
        picks,
        test.chat,
        test.chat,
        Mode.TEST,
        opens_at=tx.now,
        closes_at=UNTIL_TEST_CLOSES,
        topic_ids=[],
        series_id=test.id,
    )


async def open_if_due(tx: Transaction, test_id: int) -> None:
    """Handle a test's opening time. A weekly one waits out a break, and ends with the term."""
    test = await class_test_store.find(tx.db, test_id)
    if test is None or test.state is not State.SCHEDULED:
        return
    assert test.opens_at
    if test.opens_at > tx.now:
        await OPEN_TEST.set(tx.db, test.id, test.opens_at)
        return
    if test.is_weekly:
        term = (await course_store.of_group(tx.db, test.chat.group)).term
        day = term.day_of(test.opens_at)
        if term.last_day and day > term.last_day:
            await cancel(tx, test)
            return
        if term.is_off(day):
            test = _next_week(tx, test)
            await class_test_store.save(tx.db, test)
            await OPEN_TEST.set(tx.db, test.id, test.opens_at or tx.now)
            return
    current = await _deal_again(tx, test)
    if not current.question_ids:
        await _end_for_lack_of_questions(tx, test)
        return
    await open_now(tx, current)
    if len(current.question_ids) < len(test.question_ids):
        notice = ngettext(
            "{test} in {group} has opened with {count} question. The rest were removed or voided.",
            "{test} in {group} has opened with {count} questions. The rest were removed or voided.",
            len(current.question_ids),
            test=title_span(current),
            group=name_span(test.chat.group.name),
        )
        await _tell_owner(tx, test, notice)


async def open_now(tx: Transaction, test: ClassTest) -> None:
    """Open a test, and post its Start button."""
    test = replace(test, state=State.OPEN)
    await class_test_store.save(tx.db, test)
    closes_at = (await Deadlines.load(tx.db, test, tx.now)).closes_at
    await CLOSE_TEST.set(tx.db, test.id, closes_at + GRACE)
    await announce(tx, test, partial(start_post, replace(test, closes_at=closes_at)))


async def _deal_again(tx: Transaction, test: ClassTest) -> ClassTest:
    """Bring a paper up to date with its banks and the term, which may have changed meanwhile.

    A weekly one that is short of questions is chosen afresh.
    """
    group = test.chat.group
    of_term = await class_test_store.of_group(tx.db, group.id, group.term)
    if test.id not in {each.id for each in of_term}:
        test = replace(test, number=await next_number(tx, test.chat))
    await tx.db.execute(delete(rounds).where(is_round_of(test)))
    test = await choosing.without_withdrawn(tx, test)
    if test.is_weekly and len(test.question_ids) < test.size:
        test = await choosing.with_questions(tx, test, only_fresh=True)
    await _deal(tx, test)
    return test


async def _end_for_lack_of_questions(tx: Transaction, test: ClassTest) -> None:
    await cancel(tx, test)
    title, group = title_span(test), name_span(test.chat.group.name)
    if test.is_weekly:
        notice = _(
            "{test} in {group} had no fresh questions left, so the weekly test has stopped. "
            "Add some with /import, and set it again with /test.",
            test=title,
            group=group,
        )
    else:
        notice = _(
            "{test} in {group} is cancelled: its questions were removed or voided.",
            test=title,
            group=group,
        )
    await _tell_owner(tx, test, notice)


async def _tell_owner(tx: Transaction, test: ClassTest, notice: str) -> None:
    if test.owner_account_id:
        await outbox_store.add_notice(tx.db, test.owner_account_id, view(notice), tx.now)


async def cancel(tx: Transaction, test: ClassTest) -> None:
    """Delete a test that has not closed, which frees its questions."""
    await tx.db.execute(delete(rounds).where(is_round_of(test)))
    await class_test_store.remove(tx.db, test.id)
    await OPEN_TEST.clear(tx.db, test.id)
    await CLOSE_TEST.clear(tx.db, test.id)


async def set_next_week(tx: Transaction, closed: ClassTest) -> None:
    """Set the test that follows a weekly one, with fresh questions."""
    draft = replace(
        _next_week(tx, closed),
        code=tx.rng.choice(dealing.POST_IDS),
        name=next_name(closed.name),
        number=await next_number(tx, closed.chat),
        first_position=await choosing.position_after(tx.db, closed),
        last_position=None,
        summary=None,
        regraded_up_to=None,
    )
    draft = await choosing.with_questions(tx, draft, only_fresh=True)
    await schedule(tx, await class_test_store.add(tx.db, draft))


def _next_week(tx: Transaction, test: ClassTest) -> ClassTest:
    """Return a test moved on by whole weeks of the local clock, until it can still be sat."""
    assert test.opens_at
    window = timedelta(minutes=test.open_minutes)
    local = test.opens_at.astimezone(test.chat.group.clock) + WEEK
    while local + window <= tx.now:
        local += WEEK
    opens_at = local.astimezone(tx.now.tzinfo)
    return replace(test, opens_at=opens_at, closes_at=opens_at + window)


def next_name(name: str) -> str:
    """Return "Quiz 4" after "Quiz 3", and "Mock 2" after "Mock"."""
    if found := _LAST_NUMBER.fullmatch(name):
        return f"{found[1]}{int(found[2]) + 1}"
    return f"{name} 2" if name else ""


async def forget_drafts(tx: Transaction) -> None:
    """Drop the drafts that nobody has set within a day."""
    await class_test_store.remove_drafts(tx.db, before=tx.now - DAY)
