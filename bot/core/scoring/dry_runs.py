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
from bot.core.scoring.rebuild import DryRun, RescoredAnswer
from bot.db import tables
from bot.db.database import Db
from bot.db.tables import accounts, answers, rounds, standings


async def of_correction(db: Db, correction: Correction, question_id: int) -> list[RescoredAnswer]:
    """Return the answers whose mark or award a correction would change."""
    in_group = rebuild.was_given_in(correction.group_id)
    # Other questions' answers matter only where they share a day's cap with this one's.
    shares_cap = answers.c.award.in_([Award.QUIZ, Award.DAILY_CAP])
    is_relevant = (answers.c.question_id == question_id) | shares_cap
    dry_run = DryRun([correction])
    changes = []
    for person_ids in await rebuild.batches(
        db, rebuild.who_answered(rebuild.is_affected_by(correction))
    ):
        scorer = await rebuild.fresh_scorer(db, person_ids)
        changes += await rebuild.replay(db, scorer, in_group, is_relevant, dry_run=dry_run)
    return changes


async def board(db: Db, group: Group) -> Counter[int]:
    """Return each person's points of all time."""
    query = select(standings.c.person_id, standings.c.points).filter_by(
        group_id=group.id, period=Period.ALL.key(date.min, group.term)
    )
    return Counter({row.person_id: row.points for row in await db.execute(query)})


async def of_link(db: Db, source: Group, target: Group) -> Counter[int]:
    """Return each person's points of all time, were `source` to join `target`."""
    group_ids = source.id, target.id
    corrections = await correction_store.of_groups(db, group_ids)
    moved_corrections = [
        replace(correction, group_id=target.id)
        for correction in corrections.values()
        if (target.id, correction.revision_id) not in corrections
    ]
    dry_run = DryRun(moved_corrections, source.id, target.id, target.term - source.term)

    # Points simply add up, except for members of both groups and answers to corrected questions.
    corrected = select(tables.corrections.c.revision_id).where(
        tables.corrections.c.group_id.in_(group_ids)
    )
    person = accounts.c.person_id
    is_in_both = person.in_(members_of(source.id)) & person.in_(members_of(target.id))
    in_either = rounds.c.group_id.in_(group_ids)
    affected = rebuild.who_answered(in_either, is_in_both | rounds.c.revision_id.in_(corrected))

    points = await board(db, source) + await board(db, target)
    period = Period.ALL.key(date.min, target.term)
    for person_ids in await rebuild.batches(db, affected):
        scorer = await rebuild.fresh_scorer(db, person_ids)
        await rebuild.replay(db, scorer, rebuild.was_given_in(*group_ids), dry_run=dry_run)
        for person_id in person_ids:
            points[person_id] = scorer.points[target.id, period, person_id]
    return Counter({person_id: total for person_id, total in points.items() if total > 0})
