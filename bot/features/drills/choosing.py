"""Which questions a drill posts next: those shown to an admin, then as its group's plan says."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from datetime import date, datetime

from bot.api.errors import AllInDrills, NoQuestions, NotTaught
from bot.core.calendar.plans import revision_order, topic_order
from bot.core.context import Transaction
from bot.core.drills import queue_store
from bot.core.drills.model import Drill
from bot.core.rounds import picking, secrecy
from bot.core.rounds.model import Mode
from bot.core.rounds.picking import Pick, PickRequest


@dataclass(slots=True)
class _Hand:
    """The questions of one post, as they are gathered."""

    tx: Transaction
    drill: Drill
    at: datetime
    picks: list[Pick]
    # Lined up for the group's other drills.
    held: set[int]
    protected_group_ids: list[int]
    _offers: dict[tuple[int, ...], list[Pick]] = field(default_factory=dict)

    @property
    def is_full(self) -> bool:
        return len(self.picks) >= self.drill.size

    async def offered(self, topic_ids: Sequence[int]) -> list[Pick]:
        """Return what these topics can still give, the best first."""
        key, tx = tuple(topic_ids), self.tx
        if key not in self._offers:
            count = self.drill.size + len(self.held)
            wanted = PickRequest(
                key, count, mode=Mode.DRILL, protected_group_ids=self.protected_group_ids
            )
            group_id = self.drill.chat.group.id
            self._offers[key] = await picking.pick(tx.db, group_id, wanted, self.at, tx.rng)
        taken = self.held | {each.question_id for each in self.picks}
        return [each for each in self._offers[key] if each.question_id not in taken]

    async def first_from(self, topic_ids: Sequence[int], *, may_repeat: bool) -> Pick | None:
        for topic_id in topic_ids:
            if (offers := await self.offered([topic_id])) and (
                may_repeat or not offers[0].is_repeat
            ):
                return offers[0]
        return None

    async def fill_by_plan(self, taught: list[int], day: date) -> None:
        """Stop short once nothing new is left in the taught topics."""
        db, rng, plan = self.tx.db, self.tx.rng, self.drill.course.plan
        group_id = self.drill.chat.group.id
        self.picks += await queue_store.awaiting(db, group_id, await self.offered(taught))
        weakness = {} if self.is_full else await queue_store.weakness(db, group_id, taught)
        while not self.is_full:
            revised = revision_order(taught, weakness, rng) if plan.is_revising(day) else []
            found = await self.first_from(revised, may_repeat=True) or await self.first_from(
                topic_order(plan, day, taught, weakness, rng), may_repeat=False
            )
            if found is None:
                return
            self.picks.append(found)


async def picks_for(tx: Transaction, drill: Drill, at: datetime) -> list[Pick]:
    """Return the questions for its post at that time: at least one."""
    group_id, plan, day = drill.chat.group.id, drill.course.plan, drill.course.term.day_of(at)
    if not (scope := (await tx.catalog_of(drill.chat)).scope(drill.topic_ids)):
        raise NoQuestions
    if not (taught := plan.taught(scope, day)):
        raise NotTaught
    # A late post must not take what has opened in another drill since its slot.
    at = max(at, tx.now)
    protected = await secrecy.groups_to_protect(tx.db, group_id)
    wanted = PickRequest(taught, protected_group_ids=protected)
    shown = await queue_store.of_drill(tx.db, group_id, drill.id, wanted, at)
    held = await queue_store.held_by_others(tx.db, group_id, drill.id)
    hand = _Hand(tx, drill, at, shown, held, protected)
    if not hand.is_full and (plan.lessons or plan.is_revising(day)):
        await hand.fill_by_plan(taught, day)
    if not hand.is_full:
        hand.picks += await hand.offered(taught)
    if not hand.picks:
        raise AllInDrills
    return hand.picks[: drill.size]
