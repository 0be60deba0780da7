"""Posts drills, and tells their owners when that goes wrong."""

from dataclasses import replace
from datetime import time

from banks.messages import _
from bot.api.errors import AllInDrills, NoQuestions, NotTaught, Refusal
from bot.api.ports import ChatUnavailable, DeliveryError
from bot.api.views import counted, name_span
from bot.core import hooks
from bot.core.calendar.terms import LATEST_CATCH_UP, Slot
from bot.core.chats.views import title_of
from bot.core.context import Transaction
from bot.core.drills import drill_store, queue_store
from bot.core.drills.lifecycle import pause, reachable_links, report_failure, tell_owner
from bot.core.drills.model import Drill, coming_slots, rescheduled
from bot.core.messaging import outbox_store
from bot.core.rounds import dealing, picking
from bot.core.rounds.model import Mode, Post
from bot.features.drills.choosing import picks_for

WARN_POSTINGS_AHEAD = 3


async def post_if_due(tx: Transaction, drill_id: int) -> None:
    drill = await drill_store.find(tx.db, drill_id)
    if drill is None or drill.next_at is None or drill.next_at > tx.now:
        return
    slot = drill.timetable.slot_to_post(drill.next_at, tx.now, drill.last_slot)
    term = drill.timetable.term
    was_planned = not term.is_off(term.day_of(drill.next_at))
    if term.break_on(term.day_of(tx.now)):
        slot = None
    drill = rescheduled(replace(drill, last_slot=slot.day if slot else drill.last_slot), tx.now)
    await drill_store.save(tx.db, drill)
    if slot is None:
        if was_planned:
            reason = "the bot was offline until it was too late to post"
            await report_failure(tx.db, drill, reason, tx.now)
        return
    try:
        await _post(tx, drill, slot, drill.at, is_extra=False)
    except NoQuestions:
        await report_failure(
            tx.db, drill, "the chat's banks have no questions on its topics", tx.now
        )
    except NotTaught:
        await report_failure(tx.db, drill, "the /plan has not taught any of its topics", tx.now)
    except AllInDrills:
        await report_failure(tx.db, drill, "all of its questions are still open in drills", tx.now)


async def post_extra(tx: Transaction, drill: Drill) -> None:
    """Post now, leaving the timetable as it is."""
    if drill.course.term.is_off(drill.course.term.day_of(tx.now)):
        raise Refusal(_("There are no drills today: see /pause and /plan."))
    local = tx.now.astimezone(drill.timetable.zone)
    at = time(local.hour, local.minute)
    await _post(tx, drill, Slot(local.date(), tx.now), at, is_extra=True)


async def _post(tx: Transaction, drill: Drill, slot: Slot, at: time, *, is_extra: bool) -> None:
    chat, group = drill.chat, drill.chat.group
    picks, drill_day = await picks_for(tx, drill, slot.at), drill.course.term.day_of(slot.at)
    await queue_store.save(tx.db, drill.id, [])
    await hooks.DRILL_POSTED.call(tx, group, drill_day)
    linked = await reachable_links(tx.db, chat)
    for position, picked in enumerate(picks):
        post = await dealing.deal(
            tx,
            picked,
            chat,
            chat,
            Mode.DRILL,
            opens_at=slot.at,
            closes_at=drill.timetable.closing(slot.day, at),
            reveals_at_once=group.drill_reveals_at_once,
            topic_ids=drill.topic_ids,
            drill_id=drill.id,
            drill_day=drill_day,
            slot=None if is_extra else slot.day,
            position=position,
            out_of=len(picks),
        )
        for each in [post, *[await dealing.also_post(tx, post, other) for other in linked]]:
            # Due since its slot, it goes ahead of the reveals when many groups post at once.
            await outbox_store.add_post(tx.db, each, slot.at, tx.now + LATEST_CATCH_UP)
    unseen = await count_unseen(tx, drill)
    is_low = unseen < len(coming_slots(drill, tx.now, WARN_POSTINGS_AHEAD)) * drill.size
    await drill_store.change(tx.db, drill.id, postings=drill.postings + 1, warned_low=is_low)
    if is_low and not drill.warned_low:
        news = f"has {counted(unseen, 'new question')} left, and then repeats the oldest."
        command = "/plan" if drill.course.plan.lessons else "/schedule"
        await tell_owner(tx.db, drill, f"{news} You can add topics in {command}.", tx.now)


async def count_unseen(tx: Transaction, drill: Drill) -> int:
    """Count in the topics that will have been taught by its next few posts."""
    scope = (await tx.catalog_of(drill.chat)).scope(drill.topic_ids)
    until = max([tx.now, *(s.at for s in coming_slots(drill, tx.now, WARN_POSTINGS_AHEAD))])
    taught = drill.course.plan.taught(scope, drill.course.term.day_of(until))
    return await picking.count_unseen(tx.db, drill.chat.group.id, taught)


async def undelivered(tx: Transaction, post: Post, error: DeliveryError) -> None:
    db, now = tx.db, tx.now
    if not (drill := await drill_store.find(db, post.round.drill_id or 0)):
        return
    # One chat's trouble must not stop the drill for those linked to it.
    if post.chat.id != drill.chat.id or await reachable_links(db, drill.chat):
        await report_failure(db, drill, f"in {name_span(title_of(post.chat)).text}, {error}", now)
    else:
        await (pause if isinstance(error, ChatUnavailable) else report_failure)(
            db, drill, str(error), now
        )
