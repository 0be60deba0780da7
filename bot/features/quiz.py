"""/quiz: a question now."""

from collections.abc import Sequence
from datetime import datetime

from bot.context import Context
from bot.declarations import Action, Argument, ChatCommand, Shows, command_button
from bot.events import PlaceKind
from bot.features import dealing
from bot.features.revealing import reach
from bot.features.round_views import NEXT, post_view
from bot.library import Catalog
from bot.refusals import NextIsWaiting, StaleButton, UnknownTopic
from bot.rules.calendar import LATEST_CATCH_UP
from bot.rules.rounds import QUIZ_OPEN_UNANSWERED
from bot.store import answers, chats, outbox, rounds
from bot.store.banks import StoredTopic
from bot.store.chats import Chat
from bot.store.rounds import Post
from bot.views import Reply

ASK_TOPIC = Action("qt", shows=Shows.PUBLIC, writes=True)
ASK_AREA = Action("qa", shows=Shows.PUBLIC, writes=True)

MAX_SUGGESTED_TOPICS = 25


def suggest_topics(catalog: Catalog, typed: str, _: datetime) -> list[str]:
    return [topic.name for topic in catalog.index.suggest(typed, MAX_SUGGESTED_TOPICS)]


@ChatCommand(
    "quiz",
    "Ask a question now",
    (Argument("topic", "A topic or an area, such as svm", suggest_topics),),
    shows=Shows.PUBLIC,
    writes=True,
    featured=True,
)
async def quiz(ctx: Context, topic: str) -> Reply:
    if not topic:
        return await _ask(ctx, ctx.chat, ctx.here, [])
    match = ctx.catalog.index.find(topic)
    if not match.topics:
        nearest = [ASK_TOPIC.button(t.name, *ctx.catalog.ids_of([t])) for t in match.nearest]
        raise UnknownTopic(typed=topic, offer=[*nearest, command_button("All topics", "topics")])
    return await _ask(ctx, ctx.chat, ctx.here, ctx.catalog.ids_of(match.topics))


@ASK_TOPIC
async def ask_topic(ctx: Context, topic_id: int) -> Reply:
    return await _ask(ctx, ctx.chat, ctx.here, [topic_id])


@ASK_AREA
async def ask_area(ctx: Context, topic_id: int) -> Reply:
    return await _ask(ctx, ctx.chat, ctx.here, [each.id for each in area_of(ctx, topic_id)])


def area_of(ctx: Context, topic_id: int) -> list[StoredTopic]:
    if topic_id not in ctx.catalog.topics:
        raise StaleButton
    return ctx.catalog.areas[ctx.catalog.topics[topic_id].topic.area]


@NEXT
async def ask_next(ctx: Context, post_id: int) -> Reply:
    post = await reach(ctx, post_id)
    source = where = post.chat
    if ctx.here.is_private:
        where = ctx.here
        if post.chat.is_private:
            last_chat_id = ctx.person.memberships[post.round.group_id].last_chat_id
            source = await chats.find_by_id(ctx.db, last_chat_id) or where
    elif await _is_followed(ctx, post):
        raise NextIsWaiting
    return await _ask(ctx, source, where, post.round.topic_ids)


async def _is_followed(ctx: Context, post: Post) -> bool:
    """When a whole class taps Next, one question follows."""
    latest = await rounds.latest_post(ctx.db, post.chat.id)
    if latest is None or latest.id == post.id or latest.round.is_drill:
        return False
    round_ = latest.round
    if round_.topic_ids != post.round.topic_ids or not round_.is_open(ctx.now):
        return False
    return await answers.find(ctx.db, round_, ctx.person.account_id) is None


async def _ask(ctx: Context, source: Chat, where: Chat, topic_ids: Sequence[int]) -> Reply:
    """Ask in `where`, for the group and from the banks of `source`."""
    if where.place.kind is PlaceKind.BROADCAST:
        raise StaleButton
    [picked] = await dealing.pick(ctx, source, topic_ids, 1)
    post = await dealing.deal(
        ctx,
        picked,
        source.group,
        where,
        opens_at=ctx.now,
        closes_at=ctx.now + QUIZ_OPEN_UNANSWERED,
        reveals_at_once=source.group.quiz_reveals_at_once,
        topic_ids=list(topic_ids),
        asker_id=ctx.sender.id if ctx.sender else None,
    )
    await outbox.add_claimed_post(ctx.db, post, ctx.now, ctx.now + LATEST_CATCH_UP)
    return Reply(post_view(post), post_id=post.id)
