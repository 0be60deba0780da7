"""What a correction or a link would do to people's points, worked out without writing."""

from collections import Counter
from dataclasses import replace
from datetime import date

from sqlalchemy import select

from bot.core.catalog import correction_store
from bot.core.catalog.correction_store import Correction
from bot.core.chats.merging import members_of
from bot.core.chats.model import Group
from bot.core.scoring import rebuild
from bot.core.scoring.points import Award, Period
from bot.core.scoring.rebuild import Change, Hypothesis
from bot.db import tables
from bot.db.database import Db
from bot.db.tables import accounts, answers, rounds, standings


async def of_correction(db: Db, correction: Correction, question_id: int) -> list[Change]:
    # Other questions' answers matter only where they share a day's cap with this one's.
    bearing = (answers.c.question_id == question_id) | answers.c.award.in_(
        [Award.QUIZ, Award.DAILY_CAP]
    )
    in_group, changes = rounds.c.group_id == correction.group_id, []
    for person_ids in await rebuild.batches(db, rebuild.who_answered(rebuild.is_of(correction))):
        book = await rebuild.blank_book(db, person_ids)
        changes += await rebuild.replay(db, book, in_group, bearing, if_=Hypothesis([correction]))
    return changes


async def board(db: Db, group: Group) -> Counter[int]:
    """Return each person's points of all time."""
    query = select(standings.c.person_id, standings.c.points).filter_by(
        group_id=group.id, period=Period.ALL.key(date.min, group.term)
    )
    return Counter({row.person_id: row.points for row in await db.execute(query)})


async def of_link(db: Db, source: Group, target: Group) -> Counter[int]:
    """Return the board of all time that the two groups would have as one."""
    both = source.id, target.id
    keys = await correction_store.of_groups(db, both)
    brought = [
        replace(each, group_id=target.id)
        for each in keys.values()
        if (target.id, each.revision_id) not in keys
    ]
    supposing = Hypothesis(brought, source.id, target.id, target.term - source.term)
    corrected = select(tables.corrections.c.revision_id).where(
        tables.corrections.c.group_id.in_(both)
    )
    person = accounts.c.person_id
    is_in_both = person.in_(members_of(source.id)) & person.in_(members_of(target.id))
    in_either = rounds.c.group_id.in_(both)
    touched = rebuild.who_answered(in_either, is_in_both | rounds.c.revision_id.in_(corrected))
    points = await board(db, source) + await board(db, target)
    period = Period.ALL.key(date.min, target.term)
    for person_ids in await rebuild.batches(db, touched):
        book = await rebuild.blank_book(db, person_ids)
        await rebuild.replay(db, book, in_either, if_=supposing)
        for person_id in person_ids:
            points[person_id] = book.points[target.id, period, person_id]
    return +points
