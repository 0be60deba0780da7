"""Which question a group, or one person in it, gets next."""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import datetime
from functools import cache
from random import Random
from typing import Any, assert_never

from sqlalchemy import (
    ColumnElement,
    Select,
    Text,
    and_,
    bindparam,
    case,
    exists,
    false,
    func,
    or_,
    select,
)

from banks.model.keywords import search_terms
from banks.model.question import Kind, Question
from banks.model.serialization import question_of
from bot.core.chats.model import Chat
from bot.core.rounds import sampling
from bot.core.rounds.model import Mode
from bot.core.rounds.sampling import PRIME, SHUFFLED
from bot.core.rounds.secrecy import (
    awaits_drill_in,
    awaits_test_in,
    is_open_in,
    is_secret_from_group_of_one,
    is_secret_in,
    is_shared,
    is_taken_in,
)
from bot.db.columns import Id
from bot.db.database import Db
from bot.db.dialect import in_id_list
from bot.db.tables import (
    CURRENT,
    asked,
    authors,
    banks,
    corrections,
    members,
    memories,
    questions,
    revisions,
    rounds,
    shuffle_switches,
    topics,
)


@dataclass(frozen=True, slots=True)
class Pick:
    """A question that has been picked to be asked."""

    question_id: int
    revision_id: int
    question: Question
    topic_name: str
    # The group, or the learner, has met it before.
    is_repeat: bool
    # The group's switch for the question's bank, else the bank's own, or None for the default.
    shuffle: bool | None = None
    # The group whose own bank it is in, or None for one of the operator's.
    owner_group_id: int | None = None
    # In its file.
    number: int = 0
    # As in `Round`.
    author_id: int | None = None
    author_name: str | None = None


@dataclass(frozen=True, slots=True)
class Learner:
    """Someone who is asked alone. What they are asked uses up none of the group's questions."""

    person_id: int
    # Their groups, whose drills must not be given away.
    group_ids: Sequence[int]
    # Their personal group, which keeps track of what they were asked and did not answer.
    own_group_id: int | None = None
    # Their private chat, if they are asked there. Its own banks are asked too.
    private_chat: Chat | None = None


@dataclass(frozen=True, slots=True)
class PickRequest:
    """How many questions are wanted, on what, and for whom."""

    topic_ids: Sequence[int]
    count: int = 1
    difficulty: str | None = None
    mode: Mode = Mode.QUIZ
    learner: Learner | None = None
    # Other groups whose drills must not be given away, when a whole chat is asked.
    protected_group_ids: Sequence[int] = ()
    # Typed words that its prompt must have.
    keywords: str = ""
    # The first and last of the numbers that it may have in its file. They go in the file's order,
    # from a position on. With no position, what is unseen comes first.
    numbers: tuple[int, int] | None = None
    from_position: int | None = None
    # Only one that the learner has never answered will do.
    only_unanswered: bool = False
    # Only this question will do.
    question_id: int | None = None
    # Only one that is answered by tapping its options will do.
    needs_options: bool = False


def author_name(group_id: ColumnElement[int]) -> ColumnElement[str]:
    """Return the name in a group of the author that a query has joined, unless they hide it."""
    author = members.alias("author")
    name = select(author.c.name).where(
        author.c.person_id == authors.c.person_id,
        author.c.group_id == group_id,
        ~author.c.is_hidden,
    )
    return name.correlate_except(author).scalar_subquery()


_group = bindparam("group", type_=Id)
_own = bindparam("own", type_=Id, expanding=True)
_others = bindparam("others", type_=Id, expanding=True)
_own_and_others = bindparam("own_and_others", type_=Id, expanding=True)
_correcting_groups = bindparam("correcting_groups", type_=Id, expanding=True)
_voided = questions.alias("voided")
_VOID_IDS = (
    select(_voided.c.id)
    .select_from(corrections.join(revisions))
    .join(
        _voided,
        (_voided.c.id == revisions.c.question_id) & (_voided.c.digest == revisions.c.digest),
    )
    .where(corrections.c.group_id.in_(_correcting_groups), corrections.c.is_void)
    .correlate(None)
)
_OPEN_IDS = select(rounds.c.question_id).where(
    rounds.c.group_id == _group, rounds.c.closes_at > bindparam("now")
)
ON_TOPIC = in_id_list(questions.c.topic_id, "topic_ids")
_USABLE = ON_TOPIC & questions.c.id.not_in(_VOID_IDS)
MARKABLE = _USABLE & (questions.c.kind != Kind.CARD)
_IS_ANOTHERS_SECRET = is_secret_from_group_of_one(_group)
# A new class has one member until its first drill is answered, so no stranger may stop that drill.
_IS_BARRED_FROM_DRILL = ~is_shared(_group) & _IS_ANOTHERS_SECRET
# What a drill may ask, what a test may, and what any other mode may. They take a request's query
# parameters.
_IS_FREE_ELSEWHERE = ~is_secret_in(_others) & ~_IS_BARRED_FROM_DRILL
FREE_TO_DRILL = _USABLE & ~is_open_in(_own) & ~awaits_test_in(_own) & _IS_FREE_ELSEWHERE
FREE_TO_TEST = MARKABLE & ~is_taken_in(_own) & _IS_FREE_ELSEWHERE
FREE_TO_ASK = _USABLE & ~is_secret_in(_own_and_others) & ~_IS_ANOTHERS_SECRET

_WITH_HISTORY = questions.outerjoin(
    asked,
    (asked.c.question_id == questions.c.id) & (asked.c.group_id == bindparam("asked_in", type_=Id)),
)
_IS_LEARNERS_MEMORY = (memories.c.question_id == questions.c.id) & (
    memories.c.person_id == bindparam("person")
)
_difficulty = bindparam("difficulty", type_=Text)
_HAS_DIFFICULTY = _difficulty.is_(None) | (questions.c.difficulty == _difficulty)
_IS_CARD = questions.c.kind == Kind.CARD
_IS_BY_MEMBER = exists().where(authors.c.question_id == questions.c.id)
_graded = questions.alias("graded")
_GRADED_TOPIC_IDS = select(topics.c.id).where(
    in_id_list(topics.c.id, "topic_ids"),
    exists().where(_graded.c.topic_id == topics.c.id, _graded.c.kind != Kind.CARD),
)
_IS_CARD_AMONG_OTHERS = case((_IS_CARD, questions.c.topic_id.in_(_GRADED_TOPIC_IDS)), else_=False)
# The questions of a file that numbers none count from 1.
NUMBER = func.coalesce(questions.c.number, questions.c.position + 1)
_COUNT_UNSEEN = (
    select(func.count())
    .select_from(_WITH_HISTORY)
    .where(ON_TOPIC, asked.c.question_id.is_(None), ~awaits_test_in(_own))
)
# A group's own bank follows that group's corrections and switches, wherever it is asked.
_asking_group = func.coalesce(banks.c.group_id, _group)
_LOAD = (
    select(
        questions.c.id,
        revisions.c.id,
        func.coalesce(corrections.c.content, revisions.c.content),
        topics.c.name,
        func.coalesce(shuffle_switches.c.shuffle, banks.c.shuffle),
        banks.c.group_id,
        NUMBER,
        authors.c.person_id,
        author_name(_asking_group),
    )
    .select_from(questions.join(topics).join(revisions, CURRENT))
    .join(banks, banks.c.id == questions.c.bank_id)
    .outerjoin(authors, authors.c.question_id == questions.c.id)
    .outerjoin(
        corrections,
        (corrections.c.revision_id == revisions.c.id) & (corrections.c.group_id == _asking_group),
    )
    .outerjoin(
        shuffle_switches,
        (shuffle_switches.c.bank_id == questions.c.bank_id)
        & (shuffle_switches.c.group_id == _asking_group),
    )
    .where(questions.c.id.in_(bindparam("ids", expanding=True)))
)


@cache
def _picking_query(mode: Mode, has_learner: bool) -> Select[*tuple[Any, ...]]:
    """Build the query for the ids of the best questions to ask, and whether each has been seen."""
    source = _WITH_HISTORY
    longest_unasked = asked.c.last_round_id.nulls_first()
    order: list[Any]
    if has_learner:
        source = source.outerjoin(memories, _IS_LEARNERS_MEMORY)
        is_seen = memories.c.attempts.is_not(None)
        order = [is_seen, longest_unasked, memories.c.answered_at, _IS_CARD_AMONG_OTHERS, SHUFFLED]
    else:
        is_seen = asked.c.last_round_id.is_not(None)
        order = [_IS_CARD_AMONG_OTHERS, longest_unasked, SHUFFLED]
    query = select(questions.c.id, is_seen).select_from(source)
    is_free = {Mode.DRILL: FREE_TO_DRILL, Mode.TEST: FREE_TO_TEST}.get(mode, FREE_TO_ASK)
    query = query.where(is_free, _HAS_DIFFICULTY)

    match mode:
        case Mode.QUIZ:
            pass
        case Mode.DRILL:
            # A bank that is kept for drills is asked first, in the order of its file.
            file_position = questions.c.bank_id * PRIME + questions.c.position
            kept_first = case((awaits_drill_in(_own), file_position)).nulls_last()
            is_open = questions.c.id.in_(_OPEN_IDS)
            order = [kept_first, is_seen, is_open, longest_unasked, _IS_CARD, SHUFFLED]
        case Mode.MATCH:
            query = query.where(~_IS_CARD)
        case Mode.EXAM:
            query = query.where(~_IS_CARD)
            turn = func.row_number().over(partition_by=questions.c.topic_id, order_by=order)
            order = [turn, SHUFFLED]
        case Mode.TEST:
            turn = func.row_number().over(partition_by=questions.c.topic_id, order_by=order)
            # Whoever wrote a question would be sure of its mark.
            order = [
                _IS_BY_MEMBER,
                func.coalesce(asked.c.was_tested, False),
                is_seen,
                turn,
                SHUFFLED,
            ]
        case Mode.REVIEW:
            query = query.where(~is_seen)
        case _:
            assert_never(mode)
    return query.order_by(*order).limit(bindparam("count"))


@cache
def _sample_query(mode: Mode, has_learner: bool) -> Select[*tuple[Any, ...]]:
    """Build `_picking_query` for those questions of a sample that no other could come before."""
    query = _picking_query(mode, has_learner).where(
        in_id_list(questions.c.id, "sample"), asked.c.question_id.is_(None)
    )
    if has_learner:
        query = query.where(memories.c.attempts.is_(None))
    if mode is Mode.TEST:
        query = query.where(~_IS_BY_MEMBER)
    return query


def narrowing(request: PickRequest) -> list[ColumnElement[bool]]:
    """Return the conditions that a request sets on a question, besides topic and difficulty."""
    conditions = []
    if request.keywords:
        conditions.append(_mentions(request.keywords))
    if request.numbers:
        conditions.append(NUMBER.between(*request.numbers))
    if request.from_position is not None:
        conditions.append(questions.c.position >= request.from_position)
    if request.only_unanswered:
        conditions.append(~exists().where(_IS_LEARNERS_MEMORY).correlate(questions))
    if request.question_id is not None:
        conditions.append(questions.c.id == request.question_id)
    if request.needs_options:
        conditions.append(questions.c.kind.in_([Kind.CHOICE, Kind.MULTI]))
    return conditions


def _mentions(keywords: str) -> ColumnElement[bool]:
    alternatives = (
        and_(*(revisions.c.words.contains(term, autoescape=True) for term in terms))
        for terms in search_terms(keywords)
    )
    return exists().where(CURRENT, or_(false(), *alternatives)).correlate(questions)


def _query_for(request: PickRequest) -> Select[*tuple[Any, ...]]:
    query = _picking_query(request.mode, request.learner is not None)
    if conditions := narrowing(request):
        query = query.where(*conditions)
    if request.numbers:
        _question_id, is_seen = query.selected_columns
        unseen_first = [is_seen] if request.from_position is None else []
        query = query.order_by(None).order_by(*unseen_first, questions.c.position)
    return query


def query_parameters(group_id: int, request: PickRequest, now: datetime) -> dict[str, object]:
    """Return the parameters that this module's queries and conditions take for a request."""
    learner = request.learner
    other_group_ids = list(request.protected_group_ids)
    correcting_group_ids = [group_id]
    if learner:
        other_group_ids += learner.group_ids
        if learner.private_chat:
            correcting_group_ids.append(learner.private_chat.group.id)
    return {
        "group": group_id,
        "correcting_groups": correcting_group_ids,
        "own": [group_id],
        "others": other_group_ids,
        "own_and_others": [group_id, *other_group_ids],
        "asked_in": learner.own_group_id if learner else group_id,
        "person": learner.person_id if learner else None,
        "now": now,
        "topic_ids": request.topic_ids,
        "difficulty": request.difficulty,
        "count": request.count,
    }


async def pick(
    db: Db, group_id: int, request: PickRequest, now: datetime, rng: Random
) -> list[Pick]:
    """Pick unseen questions first, then the longest unseen, and never one that is open in a drill.

    A group gets a flashcard only of a topic that has nothing else.
    A drill prefers what nobody in the group is being asked. An exam takes from each topic in turn.
    So does a test, from what is new to the group. Review takes only what is new to the learner.
    A paper from a large catalog is picked from a sample, unless too little of that is new.
    """
    parameters = query_parameters(group_id, request, now) | sampling.shuffling(rng)
    is_paper = request.mode in (Mode.EXAM, Mode.TEST)
    if is_paper and not narrowing(request):
        sample = await sampling.draw(db, request.topic_ids, request.count, rng)
        if sample:
            query = _sample_query(request.mode, request.learner is not None)
            within = {"sample": sample.question_ids, "topic_ids": sample.topic_ids}
            question_ids = list(await db.scalars(query, parameters | within))
            if sample.gave_whole_paper(question_ids):
                return await load(db, group_id, dict.fromkeys(question_ids, False))
    rows = await db.execute(_query_for(request), parameters)
    return await load(db, group_id, {question_id: bool(is_seen) for question_id, is_seen in rows})


async def load(db: Db, group_id: int, is_repeat: dict[int, bool]) -> list[Pick]:
    """Load the questions whose ids key `is_repeat`, in that order, as the group has them now."""
    if not is_repeat:
        return []
    rows = await db.execute(_LOAD, {"group": group_id, "ids": [*is_repeat]})
    picks = {}
    for row in rows:
        question_id, revision_id, content, topic_name, shuffle, owner_group_id = row[:6]
        number, author_id, name = row[6:]
        picks[question_id] = Pick(
            question_id=question_id,
            revision_id=revision_id,
            question=question_of(content),
            topic_name=topic_name,
            is_repeat=is_repeat[question_id],
            shuffle=shuffle,
            owner_group_id=owner_group_id,
            number=number,
            author_id=author_id,
            author_name=name,
        )
    return [picks[question_id] for question_id in is_repeat]


async def matching(db: Db, group_id: int, request: PickRequest, now: datetime) -> list[int]:
    """Return up to `request.count` ids of what fits a request and may be asked, in file order."""
    query = select(questions.c.id).where(FREE_TO_ASK, *narrowing(request))
    query = query.order_by(questions.c.bank_id, questions.c.position).limit(request.count)
    return list(await db.scalars(query, query_parameters(group_id, request, now)))


async def count_unseen(db: Db, group_id: int, topic_ids: Sequence[int]) -> int:
    """Count the questions on these topics that the group has never been asked."""
    parameters = {"asked_in": group_id, "own": [group_id], "topic_ids": topic_ids}
    return await db.scalar(_COUNT_UNSEEN, parameters) or 0
