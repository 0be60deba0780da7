"""Which keys are secret, and from whom.

A question is secret in a group while it is open in a drill or match there, or kept for a drill.
Picking avoids such questions. What was dealt earlier is checked when its key would be shown.
"""

from collections.abc import Collection, Iterable
from dataclasses import dataclass, field
from datetime import datetime
from typing import Protocol, Self

from sqlalchemy import BindParameter, ColumnElement, bindparam, exists, func, select

from bot.core.people.model import Person
from bot.core.rounds.model import Mode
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

_IS_OPEN_DRILL = (rounds.c.closes_at > bindparam("now")) & (
    (rounds.c.mode == Mode.DRILL) | (rounds.c.mode == Mode.MATCH)
)


def is_open_in(group_ids: GroupIds) -> ColumnElement[bool]:
    """The condition that a question is open in a drill or match of one of the groups."""
    open_ones = select(rounds.c.question_id).where(rounds.c.group_id.in_(group_ids), _IS_OPEN_DRILL)
    return questions.c.id.in_(open_ones.correlate(None))


def awaits_drill_in(group_ids: GroupIds) -> ColumnElement[bool]:
    """The condition that one of the groups keeps a question's bank for drills, and it had none."""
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
    """The condition that a question is open in, kept for or lined up for the groups' drills."""
    lined_up = (
        select(lineups.c.question_id)
        .select_from(lineups.join(drills).join(chats).join(spaces))
        .where(spaces.c.group_id.in_(group_ids))
        .correlate(None)
    )
    return is_open_in(group_ids) | awaits_drill_in(group_ids) | questions.c.id.in_(lined_up)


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


async def among_answered(db: Db, person: Person, now: datetime) -> set[int]:
    """Return the questions that the person has answered and that are secret in their groups."""
    scope = {"people": [person.id], "groups": [*person.memberships], "now": now}
    return set(await db.scalars(_ANSWERED_SECRETS, scope))


_group = bindparam("group", type_=Id)
_here, _there, _sample = (members.alias(name) for name in ("here", "there", "sample"))
_studies_there = exists().where(
    _there.c.person_id == _here.c.person_id,
    _there.c.group_id == members.c.group_id,
    ~_there.c.has_managed,
)
_has_outsider = exists().where(
    _here.c.group_id == _group, ~_studies_there.correlate(_here, members)
)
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


class Dealt(Protocol):
    """As much of a round as these checks need."""

    @property
    def id(self) -> int: ...
    @property
    def group_id(self) -> int: ...
    @property
    def question_id(self) -> int: ...
    @property
    def asker_id(self) -> int | None: ...
    @property
    def is_drill(self) -> bool: ...


_theirs = answers.join(
    accounts, (accounts.c.id == answers.c.account_id) & accounts.c.person_id.in_(_person_ids)
)
_IS_WANTED = (
    rounds.c.question_id.in_(bindparam("questions", expanding=True))
    & rounds.c.group_id.in_(_group_ids)
    & _IS_OPEN_DRILL
)
_OPEN_DRILLS = (
    select(rounds.c.question_id, rounds.c.id, rounds.c.group_id, accounts.c.person_id)
    .select_from(rounds.outerjoin(_theirs, answers.c.round_id == rounds.c.id))
    .where(_IS_WANTED)
)
_LAST_CLOSING = select(func.max(rounds.c.closes_at)).where(_IS_WANTED)


async def reveal_waits_until(db: Db, closed: Dealt, now: datetime) -> datetime | None:
    """Return when the drills close that this round's public reveal would give away, if any."""
    others = await groups_to_protect(db, closed.group_id, closed.asker_id)
    scope = {"questions": [closed.question_id], "groups": [closed.group_id, *others], "now": now}
    until: datetime | None = await db.scalar(_LAST_CLOSING, scope)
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
        cls, db: Db, dealt: Collection[Dealt], people: Iterable[Person], now: datetime
    ) -> Self:
        found, people = cls(), list(people)
        if not dealt:
            return found
        group_ids = {each.group_id for each in dealt}
        group_ids.update(*(person.memberships for person in people))
        scope = {
            "questions": list({each.question_id for each in dealt}),
            "groups": list(group_ids),
            "people": [person.id for person in people],
            "now": now,
        }
        for question_id, round_id, group_id, person_id in await db.execute(_OPEN_DRILLS, scope):
            of_question = found._drills.setdefault(question_id, {})
            drill = of_question.setdefault(round_id, _OpenDrill(group_id))
            if person_id is not None:
                drill.answered_by.add(person_id)
        return found

    def hide_key(self, dealt: Dealt, person: Person | None) -> bool:
        """Say whether this round's key would give away a drill that they have yet to answer."""
        group_ids = {dealt.group_id, *(person.memberships if person else ())}
        drills_on_it = self._drills.get(dealt.question_id, {})
        if dealt.is_drill and dealt.id in drills_on_it:
            # Only a link gives a group two open drills on one question, and either is the group's.
            group_ids.remove(dealt.group_id)
        return any(
            round_id != dealt.id
            and drill.group_id in group_ids
            and not (person and person.id in drill.answered_by)
            for round_id, drill in drills_on_it.items()
        )
