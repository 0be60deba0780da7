"""/quiz: asks a question now, and another when Next is pressed."""

from banks.messages import _, pgettext
from banks.model.question import Difficulty
from bot.api.commands import Action, ReplyMode, command_button
from bot.api.errors import Refusal, StaleButton
from bot.api.views import Reply
from bot.core.catalog.model import StoredTopic
from bot.core.catalog.topic_choice import suggest_topics
from bot.core.chats import chat_store
from bot.core.chats.model import Chat
from bot.core.context import Context
from bot.core.rounds import round_store
from bot.core.rounds.access import reachable_post
from bot.core.rounds.dealing import ask_quiz
from bot.core.rounds.model import Mode, Post, Round
from bot.core.rounds.picking import PickRequest
from bot.core.scoring import answer_store
from bot.engine.commands import Argument, ChatCommand, among

QUIZ_COMMAND = ChatCommand(
    "quiz",
    _("Ask a question now"),
    (
        Argument(
            pgettext("argument", "topic"), _("A topic or an area, such as svm"), suggest_topics
        ),
        Argument(pgettext("argument", "difficulty"), _("easy, medium or hard"), among(*Difficulty)),
    ),
    reply_mode=ReplyMode.PUBLIC,
    writes=True,
    posts_quiz=True,
    featured=True,
)
ASK_TOPIC = Action[int]("qt", reply_mode=ReplyMode.PUBLIC, writes=True, posts_quiz=True)
# An area has no id, so its buttons carry that of any topic in it.
ASK_AREA = Action[int]("qa", reply_mode=ReplyMode.PUBLIC, writes=True, posts_quiz=True)


async def quiz(ctx: Context, topic: str, difficulty: str) -> Reply:
    """Handle /quiz: ask a question, of the topic and difficulty if they are given."""
    if topic and not difficulty:
        topic, difficulty = _split_off_difficulty(ctx, topic)
    if difficulty and not _is_difficulty(difficulty):
        raise Refusal(_("A question is easy, medium or hard, not “{typed}”.", typed=difficulty))
    request = PickRequest(_find_topic_ids(ctx, topic), difficulty=difficulty.casefold() or None)
    return await ask_quiz(ctx, ctx.chat, ctx.here, request)


def _is_difficulty(word: str) -> bool:
    return word.casefold() in tuple(Difficulty)


def _split_off_difficulty(ctx: Context, typed: str) -> tuple[str, str]:
    """Return the topic and the difficulty, which may be the last word or the first."""
    if ctx.catalog.index.exact(typed):
        # The word may be part of a topic's name, as in "hard margin".
        return typed, ""
    words = typed.split()
    if _is_difficulty(words[-1]):
        return " ".join(words[:-1]), words[-1]
    if _is_difficulty(words[0]):
        return " ".join(words[1:]), words[0]
    return typed, ""


def _find_topic_ids(ctx: Context, typed: str) -> list[int]:
    """Return the topics that a name stands for, or refuse and offer the nearest."""
    if not typed:
        return []
    found = ctx.catalog.index.find(typed)
    if found.topics:
        return ctx.catalog.ids_of(found.topics)
    nearest = [
        ASK_TOPIC.button(topic.name, *ctx.catalog.ids_of([topic])) for topic in found.nearest
    ]
    raise Refusal(
        _("I have no topic called “{typed}” here. Pick one of these:", typed=typed),
        offer=[*nearest, command_button(_("All topics"), "topics")],
    )


async def ask_topic(ctx: Context, topic_id: int) -> Reply:
    """Handle a topic's button: ask a question on it."""
    return await ask_quiz(ctx, ctx.chat, ctx.here, PickRequest([topic_id]))


async def ask_area(ctx: Context, topic_id: int) -> Reply:
    """Handle the Any of these button: ask a question on any topic of an area."""
    topic_ids = [stored.id for stored in area_of(ctx, topic_id)]
    return await ask_quiz(ctx, ctx.chat, ctx.here, PickRequest(topic_ids))


def area_of(ctx: Context, topic_id: int) -> list[StoredTopic]:
    """Return all the topics of the area that a topic is in."""
    if topic_id not in ctx.catalog.topics:
        raise StaleButton
    return ctx.catalog.areas[ctx.catalog.topics[topic_id].topic.area]


async def ask_next(ctx: Context, post_id: int) -> Reply:
    """Handle the Next button: ask another question of the same topics and difficulty."""
    post = await reachable_post(ctx, post_id)
    request = _request_like(post.round)
    if ctx.here.is_private:
        return await ask_quiz(ctx, await _source_in_private(ctx, post), ctx.here, request)
    if await _next_is_waiting(ctx, post):
        raise Refusal(_("The next question is already in the chat."))
    return await ask_quiz(ctx, post.chat, post.chat, request)


def _request_like(round_: Round) -> PickRequest:
    return PickRequest(round_.topic_ids, difficulty=round_.difficulty)


async def _source_in_private(ctx: Context, post: Post) -> Chat:
    """Return the chat whose group and banks a private chat's next question comes from."""
    member = ctx.member_of(post.round.group_id)
    is_own_question = post.round.group_id == ctx.here.group.id
    if is_own_question and not post.round.topic_ids:
        # One of their own came up among all that this chat asks, so go on with all of that.
        return ctx.chat
    if post.chat.is_private or not member.last_chat_id:
        return await chat_store.find_by_id(ctx.db, member.last_chat_id) or ctx.here
    return post.chat


async def _next_is_waiting(ctx: Context, post: Post) -> bool:
    """Return whether the chat has a newer open question like this one for the sender to answer.

    A whole class may press Next on one post, and should get one question between them.
    """
    latest = await round_store.latest_post(ctx.db, post.chat.id)
    if latest is None or latest.id == post.id:
        return False
    newer = latest.round
    is_alike = newer.mode is Mode.QUIZ and _request_like(newer) == _request_like(post.round)
    if not is_alike or not newer.is_open(ctx.now):
        return False
    return await answer_store.find(ctx.db, newer, ctx.person.id) is None
