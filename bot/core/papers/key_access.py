"""Which admins may see the keys of a test that has not closed, and who has seen a test's keys.

`rounds/secrecy.py` keeps a test's questions from being asked or explained. This covers the admins'
own ways to a key: importing, exporting, searching, editing, correcting and reports.

An admin may open a question that is only kept for tests, and is then a reader of its bank. A list
shows such questions only to those who are readers already.
"""

from collections.abc import Collection, Iterable

from sqlalchemy import CompoundSelect, Select, bindparam, insert, literal, select, union

from banks.messages import _
from bot.api.commands import command_button
from bot.api.errors import Refusal
from bot.core.context import Context
from bot.core.papers.class_test_store import IS_ITS_ROUND
from bot.core.papers.model import State
from bot.core.people.model import AccountKey, account_digest
from bot.core.rounds.model import Mode
from bot.core.rounds.secrecy import awaits_test_in
from bot.db.columns import Id
from bot.db.database import Db
from bot.db.dialect import upsert
from bot.db.tables import (
    accounts,
    authors,
    bank_readers,
    class_tests,
    deleted_sitters,
    kept_for_tests,
    questions,
    rounds,
    sittings,
    test_readers,
)

# What a list shows in place of a question that is in a test, or kept for one.
HIDDEN_PROMPT = "🔒"

_IS_IN_UNCLOSED_TEST = (rounds.c.mode == Mode.TEST) & ~rounds.c.is_revealed


def _hidden_from(ctx: Context) -> Select[int]:
    """Select the questions of the unclosed tests that the sender could sit and has not read."""
    group_ids = {ctx.group.id, *(ctx.sender.memberships if ctx.sender else ())}
    person_id = ctx.sender.id if ctx.sender else None
    read = select(test_readers.c.test_id).where(test_readers.c.person_id == person_id)
    return select(rounds.c.question_id).where(
        rounds.c.group_id.in_(group_ids),
        rounds.c.closes_at > ctx.now,
        _IS_IN_UNCLOSED_TEST,
        rounds.c.series_id.not_in(read),
    )


def _banks_read_by(ctx: Context) -> Select[int]:
    person_id = ctx.sender.id if ctx.sender else None
    return select(bank_readers.c.bank_id).where(bank_readers.c.person_id == person_id)


def _kept_from(ctx: Context) -> Select[int]:
    """Select the questions that are kept for a later test, in banks the sender has not read."""
    group_ids = bindparam("keeping_groups", [ctx.group.id], type_=Id, expanding=True)
    in_tests = select(rounds.c.question_id).where(
        rounds.c.group_id == ctx.group.id, rounds.c.closes_at > ctx.now, _IS_IN_UNCLOSED_TEST
    )
    return select(questions.c.id).where(
        awaits_test_in(group_ids),
        questions.c.bank_id.not_in(_banks_read_by(ctx)),
        questions.c.id.not_in(in_tests),
    )


async def hidden_question_ids(ctx: Context) -> set[int]:
    """Return the questions whose text and key the sender must not be shown."""
    return set(await ctx.db.scalars(_hidden_from(ctx)))


async def hidden_revision_ids(ctx: Context) -> set[int]:
    """Return every revision that the group has been asked of what no list shows the sender."""
    asked = rounds.alias("asked_before")
    question_id = asked.c.question_id
    is_hidden = question_id.in_(_hidden_from(ctx)) | question_id.in_(_kept_from(ctx))
    query = select(asked.c.revision_id).where(is_hidden)
    return set(await ctx.db.scalars(query.where(asked.c.group_id == ctx.group.id)))


async def hidden_bank_ids(ctx: Context) -> set[int]:
    """Return the banks that `require_bank_visible` refuses."""
    of_banks = _hidden_from(ctx).join(questions).with_only_columns(questions.c.bank_id)
    return set(await ctx.db.scalars(of_banks.distinct()))


async def is_kept_from_sender(ctx: Context, bank_id: int) -> bool:
    """Return whether the group keeps a bank for tests, and the sender has not read it."""
    query = select(kept_for_tests.c.bank_id).filter_by(group_id=ctx.group.id, bank_id=bank_id)
    is_unread = kept_for_tests.c.bank_id.not_in(_banks_read_by(ctx))
    return await ctx.db.scalar(query.where(is_unread)) is not None


async def may_be_tested(db: Db, group_id: int, bank_id: int) -> bool:
    """Return whether a group keeps a bank for tests, or has an unclosed test that draws on it."""
    kept = select(kept_for_tests.c.bank_id).filter_by(group_id=group_id, bank_id=bank_id)
    in_tests = select(rounds.c.id).join(questions).where(questions.c.bank_id == bank_id)
    in_tests = in_tests.where(rounds.c.group_id == group_id, _IS_IN_UNCLOSED_TEST)
    return bool(await db.scalar(select(kept.exists() | in_tests.exists())))


async def require_question_visible(ctx: Context, question_id: int) -> None:
    """Refuse to show a question of a test that has not closed, except to its readers."""
    if await ctx.db.scalar(_hidden_from(ctx).where(rounds.c.question_id == question_id).limit(1)):
        raise _in_a_test(ctx, _("That question is in a test that has not closed."))


async def require_bank_visible(ctx: Context, bank_id: int) -> None:
    """Refuse to show all of a bank. Leaving a test's questions out would tell which they are."""
    if bank_id in await hidden_bank_ids(ctx):
        raise _in_a_test(ctx, _("That bank has questions in a test that has not closed."))


async def is_in_open_test(ctx: Context, question_id: int) -> bool:
    query = select(rounds.c.id).join(class_tests, IS_ITS_ROUND)
    query = query.where(rounds.c.group_id == ctx.group.id, rounds.c.question_id == question_id)
    return bool(await ctx.db.scalar(query.where(class_tests.c.state == State.OPEN).limit(1)))


def _in_a_test(ctx: Context, cause: str) -> Refusal:
    message = _(
        "{cause} Wait for the close. An admin can look through the test first, and is then "
        "unranked in it.",
        cause=cause,
    )
    return Refusal(message, offer=[command_button(_("Tests"), "test", chat=ctx.chat)])


async def note_bank_read(ctx: Context, bank_id: int) -> None:
    """Record that the sender knows the keys of an import, or of one of the group's own banks."""
    if ctx.sender:
        row = upsert(bank_readers).values(bank_id=bank_id, person_id=ctx.sender.id)
        await ctx.db.execute(row.on_conflict_do_nothing())


def readers_of(bank_id: int) -> Select[int]:
    """Select the people who know the keys of a bank or an import."""
    return select(bank_readers.c.person_id).where(bank_readers.c.bank_id == bank_id)


async def add_readers(db: Db, bank_id: int, readers: Select[int]) -> None:
    """Record that the selected people know the keys of a bank or an import."""
    rows = readers.add_columns(literal(bank_id, Id))
    adding = upsert(bank_readers).from_select(["person_id", "bank_id"], rows)
    await db.execute(adding.on_conflict_do_nothing())


async def note_question_read(ctx: Context, question_id: int) -> None:
    """Make the sender a reader of a question's bank, if that is an own bank kept for tests."""
    kept = _kept_from(ctx).where(questions.c.id == question_id)
    bank_id = await ctx.db.scalar(kept.with_only_columns(questions.c.bank_id))
    if any(bank.id == bank_id and not bank.is_shared for bank in ctx.group_banks.banks):
        await note_bank_read(ctx, bank_id)


async def note_test_read(db: Db, test_id: int, person_id: int) -> None:
    row = upsert(test_readers).values(test_id=test_id, person_id=person_id)
    await db.execute(row.on_conflict_do_nothing())


async def has_read_test(db: Db, test_id: int, person_id: int) -> bool:
    query = select(test_readers.c.test_id).filter_by(test_id=test_id, person_id=person_id)
    return await db.scalar(query) is not None


def who_saw_keys(test_id: int) -> CompoundSelect[int]:
    """Select the people who have read a test or a bank that it draws on, or written part of it."""
    is_its_round = (rounds.c.series_id == test_id) & (rounds.c.mode == Mode.TEST)
    bank_ids = select(questions.c.bank_id).join_from(rounds, questions).where(is_its_round)
    question_ids = select(rounds.c.question_id).where(is_its_round)
    return union(
        select(test_readers.c.person_id).filter_by(test_id=test_id),
        select(bank_readers.c.person_id).where(bank_readers.c.bank_id.in_(bank_ids)),
        select(authors.c.person_id).where(authors.c.question_id.in_(question_ids)),
    )


async def bar_before_deleting(db: Db, person_id: int) -> None:
    """Keep a hash of each of their accounts, for each unclosed test whose questions they know."""
    started = select(sittings.c.test_id).join(accounts).where(accounts.c.person_id == person_id)
    read = select(test_readers.c.test_id).filter_by(person_id=person_id)
    read_banks = select(bank_readers.c.bank_id).filter_by(person_id=person_id)
    is_known = (
        rounds.c.series_id.in_(started)
        | rounds.c.series_id.in_(read)
        | questions.c.bank_id.in_(read_banks)
        | questions.c.id.in_(select(authors.c.question_id).filter_by(person_id=person_id))
    )
    known = select(rounds.c.series_id).join(questions).where(_IS_IN_UNCLOSED_TEST, is_known)
    own = select(accounts.c.platform, accounts.c.key).where(accounts.c.person_id == person_id)
    keys = [(row.platform, row.key) for row in await db.execute(own)]
    for test_id in list(await db.scalars(known.distinct())):
        new = set(keys) - await barred(db, test_id, keys)
        rows = [{"test_id": test_id, "digest": account_digest(test_id, *key)} for key in new]
        if rows:
            await db.execute(insert(deleted_sitters), rows)


async def barred(db: Db, test_id: int, keys: Iterable[AccountKey]) -> set[AccountKey]:
    """Return those of the accounts that knew a test's questions, and then deleted their data."""
    query = select(deleted_sitters.c.digest).where(deleted_sitters.c.test_id == test_id)
    digests: Collection[str] = set(await db.scalars(query))
    return {key for key in keys if digests and account_digest(test_id, *key) in digests}
