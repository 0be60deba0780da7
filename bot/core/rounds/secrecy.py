"""Which keys are secret, and from whom.

A question is secret in a group while it is open in a drill or match there, or kept for a drill.
Picking avoids such questions. What was dealt earlier is checked when its key would be shown.
"""

from collections.abc import Collection, Iterable
from dataclasses import dataclass, field
from datetime import datetime
from typing import Self

from sqlalchemy import BindParameter, ColumnElement, bindparam, exists, func, select

from bot.core.people.model import Person
from bot.core.rounds.model import Mode, Round
from bot.db.columns import Id
from bot.db.database import Db
from bot.db.tables import (
    accounts,
    answers,
    asked,
    chats,
    drills,
    drills_first,
    lineups,
    members,
    questions,
    rounds,
    spaces,
)

GroupIds = BindParameter[int]

_IS_OPEN_DRILL_OR_MATCH = (rounds.c.closes_at > bindparam("now")) & (
    (rounds.c.mode == Mode.DRILL) | (rounds.c.mode == Mode.MATCH)
)


def is_open_in(group_ids: GroupIds) -> ColumnElement[bool]:
    """Return the condition that a question is open in a drill or match of one of the groups."""
    open_ids = select(rounds.c.question_id).where(
        rounds.c.group_id.in_(group_ids), _IS_OPEN_DRILL_OR_MATCH
    )
    return questions.c.id.in_(open_ids.correlate(None))


def awaits_drill_in(group_ids: GroupIds) -> ColumnElement[bool]:
    """Return the condition that a question's bank is kept for drills, and none has asked it yet."""
    drilled = asked.alias("drilled")
    was_drilled = exists().where(
        drilled.c.group_id == drills_first.c.group_id,
        drilled.c.question_id == questions.c.id,
        drilled.c.was_drilled,
    )
    is_kept = exists().where(
        drills_first.c.group_id.in_(group_ids),
        drills_first.c.bank_id == questions.c.bank_id,
        ~was_drilled.correlate(drills_first, questions),
    )
    return is_kept.correlate(questions)


def is_secret_in(group_ids: GroupIds) -> ColumnElement[bool]:
    """Return the condition that a question is open in, kept for or queued for a group's drill."""
    queued = (
        select(lineups.c.question_id)
        .select_from(lineups.join(drills).join(chats).join(spaces))
        .where(spaces.c.group_id.in_(group_ids))
        .correlate(None)
    )
    return is_open_in(group_ids) | awaits_drill_in(group_ids) | questions.c.id.in_(queued)


_group_ids = bindparam("groups", type_=Id, expanding=True)
_person_ids = bindparam("people", type_=Id, expanding=True)
_ANSWERED_SECRETS = select(questions.c.id).where(
    questions.c.id.in_(
        select(answers.c.question_id)
        .join_from(accounts, answers)
        .where(accounts.c.person_id.in_(_person_ids))
    ),
    is_secret_in(_group_ids),
)


async def answered_secret_ids(db: Db, person: Person, now: datetime) -> set[int]:
    """Return the questions that the person has answered and that are secret in their groups."""
    parameters = {"people": [person.id], "groups": [*person.memberships], "now": now}
    return set(await db.scalars(_ANSWERED_SECRETS, parameters))


_group = bindparam("group", type_=Id)
# Memberships of the asking group, and of another group.
_here = members.alias("here")
_there = members.alias("there")
_sample = members.alias("sample")
_studies_there = exists().where(
    _there.c.person_id == _here.c.person_id,
    _there.c.group_id == members.c.group_id,
    ~_there.c.has_managed,
)
_has_outsider = exists().where(
    _here.c.group_id == _group, ~_studies_there.correlate(_here, members)
)
# A group that holds every member holds any one of them, so only that one's groups are tried.
_any_member = select(_sample.c.person_id).where(_sample.c.group_id == _group).limit(1)
_PROTECTED = (
    select(members.c.group_id)
    .where(
        members.c.person_id == _any_member.scalar_subquery(),
        members.c.group_id != _group,
        ~_has_outsider.correlate(members),
    )
    .union(
        select(members.c.group_id).where(
            members.c.person_id == bindparam("asker", type_=Id), members.c.group_id != _group
        )
    )
)


async def groups_to_protect(db: Db, group_id: int, asker_id: int | None = None) -> list[int]:
    """Return the other groups whose secrets a round that this whole group sees must keep.

    These are the asker's groups, and any in which all of this group's members are students. One
    shared member is not enough, or a student's own drills could use up her class's questions.
    """
    return list(await db.scalars(_PROTECTED, {"group": group_id, "asker": asker_id}))


_peoples_answers = answers.join(
    accounts, (accounts.c.id == answers.c.account_id) & accounts.c.person_id.in_(_person_ids)
)
_IS_OPEN_ON_QUESTIONS = (
    rounds.c.question_id.in_(bindparam("questions", expanding=True))
    & rounds.c.group_id.in_(_group_ids)
    & _IS_OPEN_DRILL_OR_MATCH
)
_OPEN_DRILLS = (
    select(rounds.c.question_id, rounds.c.id, rounds.c.group_id, accounts.c.person_id)
    .select_from(rounds.outerjoin(_peoples_answers, answers.c.round_id == rounds.c.id))
    .where(_IS_OPEN_ON_QUESTIONS)
)
_LAST_CLOSING = select(func.max(rounds.c.closes_at)).where(_IS_OPEN_ON_QUESTIONS)


async def reveal_waits_until(db: Db, closed: Round, now: datetime) -> datetime | None:
    """Return when the last drill closes that a round's public reveal would give away, if any."""
    others = await groups_to_protect(db, closed.group_id, closed.asker_id)
    parameters = {
        "questions": [closed.question_id],
        "groups": [closed.group_id, *others],
        "now": now,
    }
    until: datetime | None = await db.scalar(_LAST_CLOSING, parameters)
    return until


@dataclass(slots=True)
class _OpenDrill:
    group_id: int
    answered_by: set[int] = field(default_factory=set)


class OpenDrills:
    """The open drill and match rounds that ask the same questions as some other rounds."""

    def __init__(self) -> None:
        # By question, and then by round.
        self._drills: dict[int, dict[int, _OpenDrill]] = {}

    @classmethod
    async def load(
        cls, db: Db, asked_rounds: Collection[Round], people: Iterable[Person], now: datetime
    ) -> Self:
        """Load those of the rounds' and the people's groups, and who of the people answered."""
        found = cls()
        if not asked_rounds:
            return found
        people = list(people)
        group_ids = {round_.group_id for round_ in asked_rounds}
        for person in people:
            group_ids.update(person.memberships)
        parameters = {
            "questions": list({round_.question_id for round_ in asked_rounds}),
            "groups": list(group_ids),
            "people": [person.id for person in people],
            "now": now,
        }
        rows = await db.execute(_OPEN_DRILLS, parameters)
        for question_id, round_id, group_id, person_id in rows:
            by_round = found._drills.setdefault(question_id, {})
            drill = by_round.setdefault(round_id, _OpenDrill(group_id))
            if person_id is not None:
                drill.answered_by.add(person_id)
        return found

    def must_hide_key(self, round_: Round, person: Person | None) -> bool:
        """Return whether a round's key would give away a drill that the person has not answered."""
        drills_by_round = self._drills.get(round_.question_id)
        if not drills_by_round:
            return False
        group_ids = {round_.group_id}
        if person:
            group_ids.update(person.memberships)
        if round_.is_drill and round_.id in drills_by_round:
            # A group has two open drills on one question only after a link, and either will do.
            group_ids.remove(round_.group_id)
        for round_id, drill in drills_by_round.items():
            has_answered = person is not None and person.id in drill.answered_by
            if round_id != round_.id and drill.group_id in group_ids and not has_answered:
                return True
        return False
