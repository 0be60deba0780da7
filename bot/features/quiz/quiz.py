"""/quiz: a question now."""

from banks.messages import _
from banks.model.question import Difficulty
from bot.api.commands import Action, ReplyMode, command_button
from bot.api.errors import Refusal, StaleButton
from bot.api.views import Reply
from bot.core.catalog.model import StoredTopic
from bot.core.catalog.topic_choice import suggest_topics
from bot.core.chats import chat_store
from bot.core.context import Context
from bot.core.rounds import round_store
from bot.core.rounds.access import reachable_post
from bot.core.rounds.dealing import ask_quiz
from bot.core.rounds.model import Mode, Post, Round
from bot.core.rounds.picking import PickRequest
from bot.core.scoring import answer_store
from bot.engine.commands import Argument, ChatCommand, among

ASK_TOPIC = Action[int]("qt", reply_mode=ReplyMode.PUBLIC, writes=True, posts_quiz=True)
ASK_AREA = Action[int]("qa", reply_mode=ReplyMode.PUBLIC, writes=True, posts_quiz=True)


def _split(ctx: Context, text: str) -> tuple[str, str]:
    """Take a difficulty from either end, unless it is part of a name such as "hard margin"."""
    words = text.split()
    for at in () if ctx.catalog.index.exact(text) else (-1, 0):
        if words[at].casefold() in tuple(Difficulty):
            difficulty = words.pop(at)
            return " ".join(words), difficulty
    return text, ""


QUIZ_COMMAND = ChatCommand(
    "quiz",
    "Ask a question now",
    (
        Argument("topic", "A topic or an area, such as svm", suggest_topics),
        Argument("difficulty", "easy, medium or hard", among(*Difficulty)),
    ),
    reply_mode=ReplyMode.PUBLIC,
    writes=True,
    posts_quiz=True,
    featured=True,
)


async def quiz(ctx: Context, topic: str, difficulty: str) -> Reply:
    if not difficulty and topic:
        topic, difficulty = _split(ctx, topic)
    if difficulty and difficulty.casefold() not in tuple(Difficulty):
        raise Refusal(_("A question is easy, medium or hard, not “{typed}”.", typed=difficulty))
    wanted = PickRequest(_topic_ids_of(ctx, topic), difficulty=difficulty.casefold() or None)
    return await ask_quiz(ctx, ctx.chat, ctx.here, wanted)


def _topic_ids_of(ctx: Context, typed: str) -> list[int]:
    if not typed:
        return []
    match = ctx.catalog.index.find(typed)
    if not match.topics:
        nearest = [ASK_TOPIC.button(t.name, *ctx.catalog.ids_of([t])) for t in match.nearest]
        raise Refusal(
            _("I have no topic called “{typed}” here. Pick one of these:", typed=typed),
            offer=[*nearest, command_button("All topics", "topics")],
        )
    return ctx.catalog.ids_of(match.topics)


async def ask_topic(ctx: Context, topic_id: int) -> Reply:
    return await ask_quiz(ctx, ctx.chat, ctx.here, PickRequest([topic_id]))


async def ask_area(ctx: Context, topic_id: int) -> Reply:
    return await ask_quiz(
        ctx, ctx.chat, ctx.here, PickRequest([each.id for each in area_of(ctx, topic_id)])
    )


def area_of(ctx: Context, topic_id: int) -> list[StoredTopic]:
    if topic_id not in ctx.catalog.topics:
        raise StaleButton
    return ctx.catalog.areas[ctx.catalog.topics[topic_id].topic.area]


async def ask_next(ctx: Context, post_id: int) -> Reply:
    post = await reachable_post(ctx, post_id)
    source = where = post.chat
    if ctx.here.is_private:
        where, member = ctx.here, ctx.member_of(post.round.group_id)
        if post.round.group_id == where.group.id and not post.round.topic_ids:
            # One of their own came up among all that this chat asks.
            source = ctx.chat
        elif post.chat.is_private or not member.last_chat_id:
            source = await chat_store.find_by_id(ctx.db, member.last_chat_id) or where
    elif await _is_followed(ctx, post):
        raise Refusal(_("The next question is already in the chat."))
    return await ask_quiz(ctx, source, where, _wanted_after(post.round))


def _wanted_after(round_: Round) -> PickRequest:
    return PickRequest(round_.topic_ids, difficulty=round_.difficulty)


async def _is_followed(ctx: Context, post: Post) -> bool:
    """When a whole class taps Next, one question follows."""
    latest = await round_store.latest_post(ctx.db, post.chat.id)
    if latest is None or latest.id == post.id or latest.round.mode is not Mode.QUIZ:
        return False
    round_ = latest.round
    if _wanted_after(round_) != _wanted_after(post.round) or not round_.is_open(ctx.now):
        return False
    return await answer_store.find(ctx.db, round_, ctx.person.id) is None
