"""Which posts someone may act on, and showing a post in their private chat."""

from dataclasses import replace

from banks.messages import _
from bot.api.errors import Refusal, StaleButton
from bot.api.events import PlaceKind
from bot.api.views import Reply, View, view
from bot.core.context import Context
from bot.core.people import people_store
from bot.core.people.roster import Roster
from bot.core.rounds import round_store
from bot.core.rounds.answering_views import Surface
from bot.core.rounds.model import Mode, Post, can_be_answered_from
from bot.core.rounds.post_views import post_view
from bot.core.rounds.secrecy import HeldKeys
from bot.core.rounds.verdict_views import verdict_reply
from bot.core.scoring import answer_store
from bot.core.scoring.answer_store import Answer


class VerdictWithheld(Refusal):
    """The verdict would give away a drill or match that the person has yet to answer."""

    default = _(
        "Your answer is saved. The question is also open in another drill, match or test, or kept "
        "for one, so answer it there first, and then tap here again for your verdict."
    )


async def reachable_post(ctx: Context, post_id: int, *, or_own: bool = False) -> Post:
    """Return the post that a button names, or refuse if it cannot be used from this chat.

    With `or_own`, a post of review, an exam or a test can be used from any chat.
    """
    post = await round_store.find_post(ctx.db, post_id)
    if post is None:
        raise StaleButton
    is_own_practice = or_own and post.round.mode.is_practice
    if not is_own_practice and not can_be_answered_from(post, ctx.here.place):
        raise StaleButton
    return post


async def own_answer(ctx: Context, post: Post) -> Answer:
    """Return the sender's answer to a post, or refuse if they have given none."""
    answer = await answer_store.find(ctx.db, post.round, ctx.person.id)
    if answer is None:
        raise NotAnswered
    return answer


async def show_in_private(ctx: Context, post_id: int) -> View | Reply:
    """Show the sender's verdict in the private chat, or the question if they have not answered."""
    post = await reachable_post(ctx, post_id)
    if not ctx.here.is_private:
        raise StaleButton
    answer = await answer_store.find(ctx.db, post.round, ctx.person.id)
    if answer is None and post.round.mode is Mode.TEST:
        raise StaleButton
    if answer is None:
        if post.chat.place.kind is PlaceKind.BROADCAST:
            await join_channel(ctx, post)
        single_round = replace(post.round, position=0, out_of=1, asker_id=None)
        private_copy = replace(post, round=single_round, chat=ctx.here)
        return post_view(private_copy, ctx.platform.has_forms)
    held_keys = await HeldKeys.load(ctx.db, [post.round], [ctx.person], ctx.now)
    if held_keys.must_hide_key(post.round, ctx.person):
        raise VerdictWithheld
    if not post.chat.is_private:
        # Their private chat goes on in the group that they have come from.
        await people_store.change(ctx.db, ctx.person.id, active_chat_id=post.chat.id)
    streak = ctx.person.memberships[post.round.group_id].streak
    surface = Surface.of(ctx.platform, ctx.here.place)
    return verdict_reply(post, answer, streak, surface, is_repeat=True)


async def await_typed_answer(ctx: Context, post_id: int) -> View | Reply:
    """Take what the sender types next as their answer to a post, unless they have given one."""
    shown = await show_in_private(ctx, post_id)
    if isinstance(shown, Reply):
        return shown
    return Reply(view(_("Type your answer and send it.")), listens=shown.asks, is_toast=True)


async def join_channel(ctx: Context, post: Post) -> Context:
    """Make the sender a member of a post's channel, and return the context about that channel."""
    ctx = await ctx.about(post.chat.id)
    # Having seen the post, they could as well have joined by answering it.
    name = ctx.member_of(ctx.here.group.id).name
    roster = Roster()
    member = roster.admit(ctx.person, ctx.group.id, name, ctx.today)
    roster.seen_in(ctx.person, member, post.chat, name)
    await roster.save(ctx.db)
    return ctx


async def withheld_question_ids(ctx: Context) -> set[int]:
    """Return the questions that the sender has answered, but whose verdict is held from them."""
    person = ctx.person
    rounds = await round_store.maybe_withheld(ctx.db, person.id, person.memberships, ctx.now)
    held_keys = await HeldKeys.load(ctx.db, rounds, [person], ctx.now)
    return {round_.question_id for round_ in rounds if held_keys.must_hide_key(round_, person)}


class NotAnswered(Refusal):
    default = _("Answer the question first, then tap this again.")
