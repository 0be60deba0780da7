"""What follows an answer: its explanation again, and the reveal to the chat."""

from dataclasses import replace
from datetime import datetime

from bot.context import Context, Work
from bot.features.playing.post_views import post_view
from bot.features.playing.round_actions import IN_PRIVATE, MATCH_STEP, REVEAL
from bot.features.playing.taps import VerdictWaits, is_within_reach
from bot.features.playing.verdict_views import verdict_reply
from bot.refusals import NotAnswered, NotTheAsker, StaleButton
from bot.rules.rounds import Mode
from bot.store import answers, first_tries, outbox, people, rounds, secrecy
from bot.store.answers import Answer
from bot.store.database import Db
from bot.store.rounds import Post
from bot.store.secrecy import OpenDrills
from bot.timers import Timer, hourly
from bot.views import Reply, View, view

REVEAL_LATER = Timer("reveal")


async def reach(ctx: Context, post_id: int, *, or_own: bool = False) -> Post:
    """With `or_own`, their own practice is within reach from anywhere."""
    post = await rounds.find_post(ctx.db, post_id)
    is_own = or_own and post and post.round.mode.is_practice
    if post is None or not (is_own or is_within_reach(post, ctx.here.place)):
        raise StaleButton
    return post


async def work_in_its_group(ctx: Context, post: Post) -> None:
    if ctx.here.is_private and not post.chat.is_private:
        await people.change(ctx.db, ctx.person.id, active_chat_id=post.chat.id)


async def own_answer(ctx: Context, post: Post) -> Answer:
    if answer := await answers.find(ctx.db, post.round, ctx.person.id):
        return answer
    raise NotAnswered


@IN_PRIVATE
async def in_private(ctx: Context, post_id: int) -> View | Reply:
    """Show their verdict in the private chat, or the question if they have yet to answer."""
    post = await reach(ctx, post_id)
    if not ctx.here.is_private:
        raise StaleButton
    if not (answer := await answers.find(ctx.db, post.round, ctx.person.id)):
        alone = replace(post.round, position=0, out_of=1, asker_id=None)
        return post_view(replace(post, round=alone, chat=ctx.here), ctx.platform.has_forms)
    open_drills = await OpenDrills.load(ctx.db, [post.round], [ctx.person], ctx.now)
    if open_drills.hide_key(post.round, ctx.person):
        raise VerdictWaits
    await work_in_its_group(ctx, post)
    streak = ctx.person.memberships[post.round.group_id].streak
    return verdict_reply(post, answer, streak, is_repeat=True)


@REVEAL
async def reveal(ctx: Context, post_id: int) -> View:
    post = await reach(ctx, post_id)
    if post.round.is_open(ctx.now):
        if post.round.mode is Mode.MATCH or post.round.asker_id != ctx.person.id:
            raise NotTheAsker
        await own_answer(ctx, post)
        await rounds.change(ctx.db, post.round.id, closes_at=ctx.now)
    if await secrecy.reveal_waits_until(ctx.db, post.round, ctx.now):
        return view("Closed. The question is open in a drill, so its answer comes after that.")
    return view("Revealed: the answer is now under the question.")


async def close_if_due(work: Work, round_id: int) -> None:
    if await rounds.mark_revealed(work.db, round_id, work.now):
        await drop_expired_hashes(work)
        for post in await rounds.posts_of(work.db, round_id):
            await queue_reveal(work.db, post, work.now)
            if post.round.mode is Mode.MATCH and post.round.series_id:
                await MATCH_STEP.set(work.db, post.round.series_id, work.now)


@hourly
async def drop_expired_hashes(work: Work) -> None:
    """This also runs hourly, because a round that is deleted never closes."""
    await first_tries.drop_expired(work.db, work.now)


@REVEAL_LATER
async def reveal_later(work: Work, round_id: int) -> None:
    for post in await rounds.posts_of(work.db, round_id):
        await queue_reveal(work.db, post, work.now)


async def queue_reveal(db: Db, post: Post, now: datetime) -> None:
    """Have a closed round's post show its key, as soon as that gives no open drill away."""
    if post.is_personal:
        return
    if until := await secrecy.reveal_waits_until(db, post.round, now):
        await REVEAL_LATER.set(db, post.round.id, until)
    else:
        await outbox.add_reveal(db, post, now)
