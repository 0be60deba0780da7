"""Finding the bank that an import is a new version of, and what replacing it would change."""

from collections.abc import Sequence
from dataclasses import dataclass

from sqlalchemy import func, select

from banks.model.serialization import question_of
from bot.core.catalog import bank_access, correction_store, topic_changes
from bot.core.catalog.corrections import has_same_key
from bot.core.catalog.model import StoredBank
from bot.core.context import Context
from bot.core.papers import key_access
from bot.db.database import Db
from bot.db.tables import CURRENT, questions, revisions
from bot.features.imports.import_store import PASTED_NAME, StagedImport

EXAMPLES = 3


@dataclass(frozen=True, slots=True)
class Overlap:
    """How many of an import's questions a bank has already, and how many of those differ."""

    bank: StoredBank
    common: int
    changed: int


@dataclass(frozen=True, slots=True)
class Comparison:
    """What would change if an import replaced the bank that it overlaps."""

    overlap: Overlap
    # The stored content of a few questions that would change, and of a few that would go.
    changed_examples: Sequence[str]
    removed_examples: Sequence[str]
    # How many of the group's corrections would hold, and the content of each question whose
    # correction would give way to the import.
    corrections_kept: int
    overruled: Sequence[str]
    # The content of each corrected question that would go, and its correction with it.
    corrected_and_removed: Sequence[str]
    # The present names of the topics that would be renamed, and of those that would go though a
    # drill or the plan uses them.
    renamed_topics: Sequence[str]
    lost_by_drills: Sequence[str]
    lost_by_plan: Sequence[str]
    # The bank is kept for tests and the admin has not read it, so none of its prompts is shown.
    is_kept: bool


async def earlier_version(ctx: Context, staged: StagedImport) -> Overlap | None:
    """Find the bank that an import is a new version of: by its file's name, or by its questions."""
    if not staged.size:
        return None
    is_file = staged.name != PASTED_NAME
    candidates = []
    for bank in bank_access.own_banks(ctx):
        overlap = await _overlap(ctx.db, staged.id, bank)
        has_same_name = is_file and bank.name.casefold() == staged.name.casefold()
        shares_half = 2 * overlap.common >= min(bank.size, staged.size)
        if has_same_name or shares_half:
            candidates.append(overlap)
    return max(candidates, key=lambda overlap: overlap.common, default=None)


async def compare(ctx: Context, staged: StagedImport) -> Comparison | None:
    """Compare an import with its earlier version, if the group has one."""
    overlap = await earlier_version(ctx, staged)
    if overlap is None:
        return None
    bank = overlap.bank
    await key_access.require_bank_visible(ctx, bank.id)
    changed, removed = await _examples(ctx.db, staged.id, bank.id)
    kept, overruled, lost = await _fate_of_corrections(ctx.db, ctx.group.id, staged.id, bank.id)
    diff = await topic_changes.between(ctx.db, bank.id, staged.id)
    dropped = [each for each in bank.topics if each.topic.id in diff.dropped]
    in_drills = await topic_changes.in_drills(ctx.db, ctx.group.id)
    in_plan = await topic_changes.in_plan(ctx.db, ctx.group.id)
    return Comparison(
        overlap,
        changed_examples=changed,
        removed_examples=removed,
        corrections_kept=kept,
        overruled=overruled,
        corrected_and_removed=lost,
        renamed_topics=[each.topic.name for each in bank.topics if each.topic.id in diff.renamed],
        lost_by_drills=[each.topic.name for each in dropped if each.id in in_drills],
        lost_by_plan=[each.topic.name for each in dropped if each.id in in_plan],
        is_kept=await key_access.is_kept_from_sender(ctx, bank.id),
    )


async def banks_sharing_questions(ctx: Context, staged_id: int) -> list[StoredBank]:
    """Return the group's own banks that have any of an import's questions."""
    own_banks = bank_access.own_banks(ctx)
    return [bank for bank in own_banks if (await _overlap(ctx.db, staged_id, bank)).common]


async def _overlap(db: Db, staged_id: int, bank: StoredBank) -> Overlap:
    old = questions.alias("old")
    query = (
        select(func.count(), func.count().filter(old.c.digest != questions.c.digest))
        .join_from(questions, old, (old.c.bank_id == bank.id) & (old.c.key == questions.c.key))
        .where(questions.c.bank_id == staged_id, old.c.topic_id.is_not(None))
    )
    common, changed = (await db.execute(query)).one()
    return Overlap(bank, common, changed)


async def _examples(db: Db, staged_id: int, bank_id: int) -> tuple[list[str], list[str]]:
    """Return the first few of the bank's questions that would change, and that would go."""
    new = questions.alias("new")
    query = (
        select(revisions.c.content)
        .select_from(questions.join(revisions, CURRENT))
        .outerjoin(new, (new.c.bank_id == staged_id) & (new.c.key == questions.c.key))
        .where(questions.c.bank_id == bank_id, questions.c.topic_id.is_not(None))
        .order_by(questions.c.position)
        .limit(EXAMPLES)
    )
    changed = list(await db.scalars(query.where(new.c.digest != questions.c.digest)))
    removed = list(await db.scalars(query.where(new.c.id.is_(None))))
    return changed, removed


async def _fate_of_corrections(
    db: Db, group_id: int, staged_id: int, bank_id: int
) -> tuple[int, list[str], list[str]]:
    """Return how many of a group's corrections would hold, and the questions that would lose one.

    Those are the questions that overrule a correction, and the corrected ones that would go.
    """
    corrected = {
        each.key: each
        for each in await correction_store.in_bank(db, bank_id)
        if each.correction.group_id == group_id
    }
    query = (
        select(questions.c.key, revisions.c.id, revisions.c.content)
        .join_from(questions, revisions, CURRENT)
        .where(questions.c.bank_id == staged_id, questions.c.key.in_([*corrected]))
        .order_by(questions.c.position)
    )
    kept = 0
    overruled = []
    for key, revision_id, content in await db.execute(query):
        old = corrected.pop(key)
        correction = old.correction
        file_agrees = has_same_key(question_of(correction.content), question_of(content))
        if correction_store.applied_to(correction, old.original, revision_id, content):
            kept += 1
        elif correction.is_void or not file_agrees:
            overruled.append(content)
    # A question that an earlier import removed has no topic.
    still_there = select(questions.c.key).where(
        questions.c.bank_id == bank_id,
        questions.c.key.in_([*corrected]),
        questions.c.topic_id.is_not(None),
    )
    removed = await db.scalars(still_there.order_by(questions.c.position))
    return kept, overruled, [corrected[key].correction.content for key in removed]
