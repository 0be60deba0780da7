"""/quiz: a question now."""

from dataclasses import replace
from datetime import datetime

from banks.question import Difficulty
from bot.context import Context
from bot.declarations import (
    MAX_SUGGESTIONS,
    Action,
    Argument,
    ChatCommand,
    Shows,
    among,
    command_button,
)
from bot.events import PlaceKind
from bot.features.playing import dealing
from bot.features.playing.post_views import post_view
from bot.features.playing.revealing import reach
from bot.features.playing.round_actions import NEXT
from bot.library import Catalog
from bot.refusals import BadDifficulty, NextIsWaiting, StaleButton, UnknownTopic
from bot.rules.calendar import LATEST_CATCH_UP
from bot.rules.rounds import QUIZ_OPEN_UNANSWERED, Mode
from bot.store import answers, chats, outbox, rounds, secrecy
from bot.store.banks import StoredTopic
from bot.store.chats import Chat
from bot.store.picking import Wanted
from bot.store.rounds import Post, Round
from bot.views import Reply

ASK_TOPIC = Action("qt", shows=Shows.PUBLIC, writes=True)
ASK_AREA = Action("qa", shows=Shows.PUBLIC, writes=True)


def suggest_topics(catalog: Catalog, typed: str, _: datetime) -> list[str]:
    return [topic.name for topic in catalog.index.suggest(typed, MAX_SUGGESTIONS)]


def _split(ctx: Context, text: str) -> tuple[str, str]:
    """Take a difficulty from either end, unless it is part of a name such as "hard margin"."""
    words = text.split()
    for at in () if ctx.catalog.index.exact(text) else (-1, 0):
        if words[at].casefold() in tuple(Difficulty):
            difficulty = words.pop(at)
            return " ".join(words), difficulty
    return text, ""


@ChatCommand(
    "quiz",
    "Ask a question now",
    (
        Argument("topic", "A topic or an area, such as svm", suggest_topics),
        Argument("difficulty", "easy, medium or hard", among(*Difficulty)),
    ),
    shows=Shows.PUBLIC,
    writes=True,
    featured=True,
)
async def quiz(ctx: Context, topic: str, difficulty: str) -> Reply:
    if not difficulty and topic:
        topic, difficulty = _split(ctx, topic)
    if difficulty and difficulty.casefold() not in tuple(Difficulty):
        raise BadDifficulty(typed=difficulty)
    wanted = Wanted(_topic_ids_of(ctx, topic), difficulty=difficulty.casefold() or None)
    return await _ask(ctx, ctx.chat, ctx.here, wanted)


def _topic_ids_of(ctx: Context, typed: str) -> list[int]:
    if not typed:
        return []
    match = ctx.catalog.index.find(typed)
    if not match.topics:
        nearest = [ASK_TOPIC.button(t.name, *ctx.catalog.ids_of([t])) for t in match.nearest]
        raise UnknownTopic(typed=typed, offer=[*nearest, command_button("All topics", "topics")])
    return ctx.catalog.ids_of(match.topics)


@ASK_TOPIC
async def ask_topic(ctx: Context, topic_id: int) -> Reply:
    return await _ask(ctx, ctx.chat, ctx.here, Wanted([topic_id]))


@ASK_AREA
async def ask_area(ctx: Context, topic_id: int) -> Reply:
    return await _ask(ctx, ctx.chat, ctx.here, Wanted([each.id for each in area_of(ctx, topic_id)]))


def area_of(ctx: Context, topic_id: int) -> list[StoredTopic]:
    if topic_id not in ctx.catalog.topics:
        raise StaleButton
    return ctx.catalog.areas[ctx.catalog.topics[topic_id].topic.area]


@NEXT
async def ask_next(ctx: Context, post_id: int) -> Reply:
    post = await reach(ctx, post_id)
    source = where = post.chat
    if ctx.here.is_private:
        where, member = ctx.here, ctx.member_of(post.round.group_id)
        if post.round.group_id == where.group.id and not post.round.topic_ids:
            # One of their own came up among all that this chat asks.
            source = ctx.chat
        elif post.chat.is_private or not member.last_chat_id:
            source = await chats.find_by_id(ctx.db, member.last_chat_id) or where
    elif await _is_followed(ctx, post):
        raise NextIsWaiting
    return await _ask(ctx, source, where, _wanted_after(post.round))


def _wanted_after(round_: Round) -> Wanted:
    return Wanted(round_.topic_ids, difficulty=round_.difficulty)


async def _is_followed(ctx: Context, post: Post) -> bool:
    """When a whole class taps Next, one question follows."""
    latest = await rounds.latest_post(ctx.db, post.chat.id)
    if latest is None or latest.id == post.id or latest.round.mode is not Mode.QUIZ:
        return False
    round_ = latest.round
    if _wanted_after(round_) != _wanted_after(post.round) or not round_.is_open(ctx.now):
        return False
    return await answers.find(ctx.db, round_, ctx.person.id) is None


async def _ask(ctx: Context, source: Chat, where: Chat, wanted: Wanted) -> Reply:
    """Ask in `where`, for the group and from the banks of `source`."""
    if where.place.kind is PlaceKind.BROADCAST:
        raise StaleButton
    asker_id = ctx.sender.id if ctx.sender else None
    if where.is_private:
        wanted = replace(wanted, learner=dealing.learner_of(ctx))
    else:
        protected = await secrecy.groups_to_protect(ctx.db, source.group.id, asker_id)
        wanted = replace(wanted, protected_group_ids=protected)
    [picked] = await dealing.pick(ctx, source, wanted)
    post = await dealing.deal(
        ctx,
        picked,
        source,
        where,
        Mode.QUIZ,
        opens_at=ctx.now,
        closes_at=ctx.now + QUIZ_OPEN_UNANSWERED,
        reveals_at_once=source.group.quiz_reveals_at_once,
        topic_ids=list(wanted.topic_ids),
        difficulty=wanted.difficulty,
        asker_id=asker_id,
    )
    await outbox.add_claimed_post(ctx.db, post, ctx.now, ctx.now + LATEST_CATCH_UP)
    return Reply(post_view(post, ctx.platform.has_forms), is_post=True)
