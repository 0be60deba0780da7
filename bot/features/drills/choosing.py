"""Chooses a drill's next questions: first those in its queue, then as its group's plan says."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from datetime import date, datetime
from itertools import takewhile

from banks.messages import _
from bot.api.errors import Refusal
from bot.core.catalog.refusals import AllInDrills, NoQuestions
from bot.core.context import Transaction
from bot.core.drills import queue_store
from bot.core.drills.model import Drill
from bot.core.rounds import picking, secrecy
from bot.core.rounds.model import Mode
from bot.core.rounds.picking import Pick, PickRequest
from bot.features.drills.topic_order import revision_order, topic_order


class NotTaught(Refusal):
    default = _("The plan has not taught any of this drill's topics yet. See /plan.")


@dataclass(slots=True)
class _Selection:
    """The questions of one post, as they are gathered."""

    tx: Transaction
    drill: Drill
    at: datetime
    picks: list[Pick]
    queued_by_others: set[int]
    protected_group_ids: list[int]
    _candidates_by_topics: dict[tuple[int, ...], list[Pick]] = field(default_factory=dict)

    @property
    def is_full(self) -> bool:
        return len(self.picks) >= self.drill.size

    async def candidates(self, topic_ids: Sequence[int]) -> list[Pick]:
        """Return the questions on these topics that are not taken yet, the best first."""
        key = tuple(topic_ids)
        if key not in self._candidates_by_topics:
            count = self.drill.size + len(self.queued_by_others)
            request = PickRequest(
                key, count, mode=Mode.DRILL, protected_group_ids=self.protected_group_ids
            )
            self._candidates_by_topics[key] = await picking.pick(
                self.tx.db, self.drill.chat.group.id, request, self.at, self.tx.rng
            )
        taken = self.queued_by_others | {each.question_id for each in self.picks}
        return [each for each in self._candidates_by_topics[key] if each.question_id not in taken]

    async def first_from(self, topic_ids: Sequence[int], *, may_repeat: bool) -> Pick | None:
        """Return the best question of the first topic that has one to give."""
        for topic_id in topic_ids:
            candidates = await self.candidates([topic_id])
            if candidates and (may_repeat or not candidates[0].is_repeat):
                return candidates[0]
        return None

    async def fill_by_plan(self, taught: list[int], day: date) -> None:
        """Add questions as the plan says, until the post is full or nothing new is left."""
        db = self.tx.db
        group_id = self.drill.chat.group.id
        self.picks += await queue_store.awaiting_drill(db, group_id, await self.candidates(taught))
        if self.is_full:
            return
        weakness = await queue_store.weakness(db, group_id, taught)
        while not self.is_full:
            found = await self._next_by_plan(taught, day, weakness)
            if found is None:
                return
            self.picks.append(found)

    async def _next_by_plan(
        self, taught: list[int], day: date, weakness: dict[int, float]
    ) -> Pick | None:
        plan = self.drill.course.plan
        topics = topic_order(plan, day, taught, weakness, self.tx.rng)
        if plan.is_revising(day):
            # Revision takes the share of the earlier weeks, and leaves this week's alone.
            current = plan.current(day)
            leading = list(takewhile(current.__contains__, topics))
            if found := await self.first_from(leading, may_repeat=False):
                return found
            weakest = revision_order(taught, weakness, self.tx.rng)
            if found := await self.first_from(weakest, may_repeat=True):
                return found
        return await self.first_from(topics, may_repeat=False)


async def picks_for(tx: Transaction, drill: Drill, at: datetime) -> list[Pick]:
    """Return the questions for a drill's post at that time, or refuse if there is none."""
    group_id = drill.chat.group.id
    plan = drill.course.plan
    day = drill.course.term.day_of(at)
    topic_ids = (await tx.catalog_of(drill.chat)).scope(drill.topic_ids)
    if not topic_ids:
        raise NoQuestions
    taught = plan.taught(topic_ids, day)
    if not taught:
        raise NotTaught

    # A late post must not take what has opened in another drill since its slot.
    at = max(at, tx.now)
    protected = await secrecy.groups_to_protect(tx.db, group_id)
    queues = await queue_store.of_group(tx.db, group_id)
    queued = []
    if queues.pop(drill.id, None):
        request = PickRequest(taught, protected_group_ids=protected)
        queued = await queue_store.of_drill(tx.db, group_id, drill.id, request, at)
    queued_by_others = set().union(*queues.values())
    selection = _Selection(tx, drill, at, queued, queued_by_others, protected)

    follows_plan = bool(plan.lessons) or plan.is_revising(day)
    if follows_plan and not selection.is_full:
        await selection.fill_by_plan(taught, day)
    if not selection.is_full:
        selection.picks += await selection.candidates(taught)
    if not selection.picks:
        raise AllInDrills
    return selection.picks[: drill.size]
