"""The log of answers, and members' flags on questions."""

import json
from collections import Counter
from collections.abc import Collection, Sequence
from dataclasses import dataclass, field
from datetime import date, datetime

from sqlalchemy import Text, bindparam, cast, func, insert, select

from banks.question import Question
from bot.rules.points import Award
from bot.rules.responses import Response
from bot.store.banks import question_of
from bot.store.database import Db
from bot.store.dialect import upsert
from bot.store.rounds import Round
from bot.store.tables import answers, flags, revisions, rounds


@dataclass(frozen=True, slots=True)
class Answer:
    round_id: int
    account_id: int
    question_id: int
    response: Response
    is_right: bool
    award: Award
    answered_at: datetime
    study_day: date


@dataclass(slots=True)
class Tally:
    """How a round was answered while it was open."""

    answers: int = 0
    right: int = 0
    chosen: Counter[int] = field(default_factory=Counter)


_ANSWER = [answers.c[name] for name in Answer.__slots__]
_HISTORY = (
    select(rounds.c.group_id, *_ANSWER)
    .join_from(answers, rounds)
    .where(
        answers.c.account_id.in_(bindparam("accounts", expanding=True)),
        answers.c.question_id.in_(bindparam("questions", expanding=True)),
    )
)
_ADD = insert(answers)


class History:
    """What some accounts have answered to some questions, with the answers about to be stored."""

    def __init__(self) -> None:
        self._by_round: dict[tuple[int, int], Answer] = {}
        self._seen: set[tuple[int, int, int]] = set()

    def note(self, group_id: int, answer: Answer) -> None:
        self._by_round[answer.account_id, answer.round_id] = answer
        self._seen.add((answer.account_id, group_id, answer.question_id))

    def answer_to(self, round_: Round, account_id: int) -> Answer | None:
        return self._by_round.get((account_id, round_.id))

    def has_seen(self, round_: Round, account_id: int) -> bool:
        return (account_id, round_.group_id, round_.question_id) in self._seen


async def history(db: Db, account_ids: Collection[int], question_ids: Collection[int]) -> History:
    found = History()
    scope = {"accounts": list(account_ids), "questions": list(question_ids)}
    for row in await db.execute(_HISTORY, scope):
        group_id, round_id, account_id, question_id, response, is_right, award, at, day = row
        answer = Answer(
            round_id, account_id, question_id, response, is_right, Award(award), at, day
        )
        found.note(group_id, answer)
    return found


async def find(db: Db, round_: Round, account_id: int) -> Answer | None:
    return (await history(db, [account_id], [round_.question_id])).answer_to(round_, account_id)


async def add(db: Db, new: Sequence[Answer]) -> None:
    if new:
        await db.execute(_ADD, [{name: getattr(a, name) for name in Answer.__slots__} for a in new])


async def tally(db: Db, round_id: int) -> Tally:
    response = cast(answers.c.response, Text)
    query = (
        select(response, answers.c.is_right, func.count())
        .where(answers.c.round_id == round_id, answers.c.award != Award.CLOSED)
        .group_by(response, answers.c.is_right)
    )
    found = Tally()
    for stored, is_right, times in await db.execute(query):
        found.answers += times
        found.right += times * is_right
        if isinstance(chosen := json.loads(stored), list):
            found.chosen.update(dict.fromkeys(chosen, times))
    return found


async def flag(db: Db, round_: Round, person_id: int, now: datetime) -> None:
    row = upsert(flags).values(
        group_id=round_.group_id,
        revision_id=round_.revision_id,
        person_id=person_id,
        flagged_at=now,
    )
    await db.execute(row.on_conflict_do_nothing())


async def last_flagged(db: Db, group_id: int, limit: int) -> list[tuple[Question, int]]:
    query = (
        select(revisions.c.content, func.count())
        .join_from(flags, revisions)
        .where(flags.c.group_id == group_id)
        .group_by(revisions.c.id)
        .order_by(func.max(flags.c.flagged_at).desc())
        .limit(limit)
    )
    return [(question_of(content), times) for content, times in await db.execute(query)]
