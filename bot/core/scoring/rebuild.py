"""Works people's summaries out again from the log: awards, boards, streaks and memories."""

from collections import Counter
from collections.abc import Collection, Mapping, Sequence
from dataclasses import astuple, dataclass, replace
from datetime import UTC, datetime
from typing import Any, NamedTuple

from sqlalchemy import ColumnElement, Select, bindparam, func, select, true, update

from banks.model.question import Kind
from banks.model.serialization import question_of
from bot.core import timers
from bot.core.catalog import correction_store
from bot.core.catalog.bank_store import instance_of
from bot.core.catalog.correction_store import Correction
from bot.core.people.roster import Roster
from bot.core.rounds.model import Mode
from bot.core.rounds.responses import regraded
from bot.core.scoring import standing_store
from bot.core.scoring.answer_store import ANSWER_COLUMNS, Answer, History, answer_of
from bot.core.scoring.memory_store import Memories
from bot.core.scoring.scorer import Scorer
from bot.db.database import Db
from bot.db.tables import accounts, answers, groups, members, people, revisions, rounds

# A batch holds up taps while it is replayed, so it is kept to a few tens of milliseconds.
PEOPLE_A_BATCH = 50
ANSWERS_A_BATCH = 1000
TIMER = "rebuild"

_LOG = accounts.join(answers).join(rounds)
_ENTRIES = (
    select(
        answers.c.id,
        accounts.c.person_id,
        *(rounds.c[name] for name in ("group_id", "revision_id", "mode", "term", "drawn")),
        *ANSWER_COLUMNS,
    )
    .select_from(_LOG)
    .order_by(answers.c.id)
)
_REGRADE = update(answers).where(answers.c.id == bindparam("answer_id"))


class _Terms(NamedTuple):
    group_id: int
    mode: Mode
    term: int
    is_card: bool
    is_void: bool


@dataclass(frozen=True, slots=True)
class Change:
    answer_id: int
    person_id: int
    before: Answer
    after: Answer


@dataclass(frozen=True, slots=True)
class Hypothesis:
    """Corrections that are not yet made, and a group that has not yet joined another."""

    corrections: Sequence[Correction]
    source_id: int | None = None
    target_id: int = 0
    terms_apart: int = 0


async def replay(
    db: Db, book: Scorer, *only: ColumnElement[bool], if_: Hypothesis | None = None
) -> list[Change]:
    """Enter the roster's answers in the book in their order, and return those that score anew."""
    theirs = accounts.c.person_id.in_(book.roster.by_id), *only
    rows = (await db.execute(_ENTRIES.where(*theirs))).all()
    met = select(rounds.c.revision_id).select_from(_LOG).where(*theirs)
    contents = await db.execute(
        select(revisions.c.id, revisions.c.content).where(revisions.c.id.in_(met))
    )
    originals = {row.id: row.content for row in contents}
    cards = {id_ for id_, content in originals.items() if question_of(content).kind is Kind.CARD}
    group_ids = {row.group_id for row in rows} | ({if_.target_id} if if_ else set())
    corrected = await correction_store.of_groups(db, group_ids)
    if if_:
        corrected |= {(each.group_id, each.revision_id): each for each in if_.corrections}
    changes = []
    for answer_id, person_id, group_id, revision_id, mode, term, drawn, *columns in rows:
        if if_ and group_id == if_.source_id:
            group_id, term = if_.target_id, term + if_.terms_apart
        answer, correction = answer_of(columns), corrected.get((group_id, revision_id))
        was_right, award = answer.is_right, answer.award
        if correction:
            answer.is_right = regraded(
                instance_of(correction.content, drawn),
                instance_of(originals[revision_id], drawn),
                answer.response,
                was_right=was_right,
                is_void=correction.is_void,
            )
        terms = _Terms(
            group_id,
            Mode(mode),
            term,
            revision_id in cards,
            bool(correction and correction.is_void),
        )
        person = book.roster.by_id[person_id]
        book.roster.admit(person, group_id, "Someone", answer.study_day)
        book.enter(person, terms, answer, remember=if_ is None)
        if (was_right, award) != (answer.is_right, answer.award):
            before = replace(answer, is_right=was_right, award=award)
            changes.append(Change(answer_id, person_id, before, answer))
    return changes


async def blank_book(db: Db, person_ids: Collection[int]) -> Scorer:
    roster = await Roster.load_people(db, person_ids)
    roster.start_over()
    return Scorer(roster, History(), Memories())


async def rebuild(db: Db, person_ids: Collection[int]) -> None:
    book = await blank_book(db, person_ids)
    if changes := await replay(db, book):
        rows = [
            {"answer_id": c.answer_id, "is_right": c.after.is_right, "award": c.after.award}
            for c in changes
        ]
        await db.execute(_REGRADE, rows)
    await book.roster.save(db)
    await book.memories.save_in_place_of(db, await Memories.load(db, person_ids, None))
    await standing_store.clear(db, person_ids)
    await standing_store.add(db, book.points)
    await db.execute(update(people).where(people.c.id.in_(person_ids)).values(is_stale=False))


async def batches(db: Db, person_ids: Select[int]) -> list[list[int]]:
    """Share the people out by how much they have answered."""
    query = (
        select(accounts.c.person_id, func.count(answers.c.id))
        .outerjoin_from(accounts, answers)
        .where(accounts.c.person_id.in_(person_ids.correlate(None)))
        .group_by(accounts.c.person_id)
    )
    found: list[list[int]] = []
    room = 0
    for person_id, count in await db.execute(query):
        if not found or count > room or len(found[-1]) == PEOPLE_A_BATCH:
            found.append([])
            room = ANSWERS_A_BATCH
        found[-1].append(person_id)
        room -= count
    return found


def who_answered(*conditions: ColumnElement[bool]) -> Select[int]:
    return select(accounts.c.person_id).select_from(_LOG).where(*conditions).distinct()


def is_of(correction: Correction) -> ColumnElement[bool]:
    return (rounds.c.group_id == correction.group_id) & (
        rounds.c.revision_id == correction.revision_id
    )


async def mark_stale(db: Db, person_ids: Select[int]) -> None:
    """Have them rebuilt in the background, starting at once."""
    await db.execute(update(people).where(people.c.id.in_(person_ids)).values(is_stale=True))
    await timers.set_timer(db, TIMER, 0, datetime.fromtimestamp(0, UTC))


async def next_stale(db: Db) -> list[int]:
    waiting = select(people.c.id).where(people.c.is_stale == true()).limit(PEOPLE_A_BATCH)
    return next(iter(await batches(db, waiting)), [])


def _facts(roster: Roster) -> dict[int, object]:
    return {
        n: (person.study_days, {g: astuple(member) for g, member in person.memberships.items()})
        for n, person in roster.by_id.items()
    }


async def differences(db: Db) -> list[str]:
    """Say where the summaries differ from what the log gives. Nothing is written."""
    found: Counter[str] = Counter()
    refolding = select(members.c.person_id).join(groups).where(groups.c.refolded_up_to.is_not(None))
    settled = select(people.c.id).where(~people.c.is_stale, people.c.id.not_in(refolding))
    for person_ids in await batches(db, settled):
        book = await blank_book(db, person_ids)
        found["answers' awards"] += len(await replay(db, book))
        await book.roster.fold_streaks(db)
        pairs: dict[str, tuple[Mapping[Any, object], Mapping[Any, object]]] = {
            "scores": (book.points, await standing_store.of_people(db, person_ids)),
            "memories": (book.memories.known, (await Memories.load(db, person_ids, None)).known),
            "streaks or day's tallies": (
                _facts(book.roster),
                _facts(await Roster.load_people(db, person_ids)),
            ),
        }
        for name, (right, stored) in pairs.items():
            found[name] += sum(right.get(key) != stored.get(key) for key in {*right, *stored})
    return [f"{count:,} {name} differ from the log" for name, count in found.items() if count]
