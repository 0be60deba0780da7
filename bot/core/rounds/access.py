"""Which posts someone may act on, and showing one in their private chat."""

from dataclasses import replace

from banks.messages import _
from bot.api.errors import NotAnswered, Refusal, StaleButton
from bot.api.views import Reply, View
from bot.core.context import Context
from bot.core.people import people_store
from bot.core.rounds import round_store
from bot.core.rounds.model import Post, is_within_reach
from bot.core.rounds.post_views import post_view
from bot.core.rounds.secrecy import OpenDrills
from bot.core.rounds.verdict_views import verdict_reply
from bot.core.scoring import answer_store
from bot.core.scoring.answer_store import Answer


class VerdictWaits(Refusal):
    default = _(
        "Your answer is saved. The question is also open in another drill or match, so answer it "
        "there first, and then tap here again for your verdict."
    )


async def reachable_post(ctx: Context, post_id: int, *, or_own: bool = False) -> Post:
    """With `or_own`, their own practice is within reach from anywhere."""
    post = await round_store.find_post(ctx.db, post_id)
    is_own = or_own and post and post.round.mode.is_practice
    if post is None or not (is_own or is_within_reach(post, ctx.here.place)):
        raise StaleButton
    return post


async def work_in_its_group(ctx: Context, post: Post) -> None:
    if ctx.here.is_private and not post.chat.is_private:
        await people_store.change(ctx.db, ctx.person.id, active_chat_id=post.chat.id)


async def own_answer(ctx: Context, post: Post) -> Answer:
    if answer := await answer_store.find(ctx.db, post.round, ctx.person.id):
        return answer
    raise NotAnswered


async def show_in_private(ctx: Context, post_id: int) -> View | Reply:
    """Show their verdict in the private chat, or the question if they have yet to answer."""
    post = await reachable_post(ctx, post_id)
    if not ctx.here.is_private:
        raise StaleButton
    if not (answer := await answer_store.find(ctx.db, post.round, ctx.person.id)):
        alone = replace(post.round, position=0, out_of=1, asker_id=None)
        return post_view(replace(post, round=alone, chat=ctx.here), ctx.platform.has_forms)
    open_drills = await OpenDrills.load(ctx.db, [post.round], [ctx.person], ctx.now)
    if open_drills.hide_key(post.round, ctx.person):
        raise VerdictWaits
    await work_in_its_group(ctx, post)
    streak = ctx.person.memberships[post.round.group_id].streak
    return verdict_reply(post, answer, streak, is_repeat=True)
