"""/match: a live game of timed questions, moved on by the scheduler."""

from dataclasses import replace
from datetime import timedelta

from banks.messages import _
from bot.api.commands import ReplyMode
from bot.api.errors import NoQuestions, NotAdmin, NothingGraded, Refusal, StaleButton
from bot.api.events import PlaceKind
from bot.api.views import View, bold, counted, view
from bot.core.calendar.terms import LATEST_CATCH_UP
from bot.core.catalog.topic_choice import (
    figure_of,
    names_of,
    suggest_topics,
    topic_ids_of,
    topic_then,
)
from bot.core.chats import chat_store
from bot.core.chats.model import Chat
from bot.core.context import Context, TaskContext, Transaction
from bot.core.messaging import outbox_store
from bot.core.people.roster import Roster
from bot.core.rounds import dealing, round_store, secrecy
from bot.core.rounds.access import reachable_post
from bot.core.rounds.model import Mode, Post
from bot.core.rounds.picking import Learner, Pick, PickRequest
from bot.core.rounds.timing import thinking_time
from bot.core.timers import Timer
from bot.engine.commands import Argument, ChatCommand
from bot.features.matches import match_store
from bot.features.matches.match_store import Match
from bot.features.matches.views import podium_view, standings_view, stop_button

# Moves a match on, when its question closes or the pause after that ends.
MATCH_STEP = Timer("match")


USUAL_SIZE, MAX_SIZE = 5, 20
LOBBY, PAUSE = timedelta(seconds=12), timedelta(seconds=8)
# How long a message may wait to be sent before the match goes on without it.
PATIENCE = timedelta(seconds=90)
MAX_UNPLAYED = 2


MATCH_COMMAND = ChatCommand(
    "match",
    "Start a live game in this chat",
    (
        Argument("topic", "Such as svm, pca. Default: all", suggest_topics),
        Argument("count", f"Questions, 1 to {MAX_SIZE}"),
    ),
    split=topic_then("count"),
    reply_mode=ReplyMode.PUBLIC,
    writes=True,
    must_post=True,
)


async def match_(ctx: Context, topic: str, count: str) -> View:
    size = figure_of(count, "questions", MAX_SIZE) if count else USUAL_SIZE
    return await _start(ctx, topic_ids_of(ctx, topic), size)


async def play_again(ctx: Context, post_id: int) -> View:
    if (first := (await reachable_post(ctx, post_id)).round).mode is not Mode.MATCH:
        raise StaleButton
    return await _start(ctx, first.topic_ids, first.out_of)


async def _start(ctx: Context, topic_ids: list[int], size: int) -> View:
    if ctx.here.place.kind is PlaceKind.BROADCAST:
        raise StaleButton
    if running := await match_store.find(ctx.db, chat_id=ctx.here.id):
        raise Refusal(
            _("A match is already on in this chat. Join in with the next question."),
            offer=[stop_button(running)],
        )
    match = Match(
        chat_id=ctx.here.id,
        source_chat_id=ctx.chat.id,
        starter_id=ctx.sender.id if ctx.sender else None,
        topic_ids=topic_ids,
        size=size,
    )
    match = replace(match, size=len(await _pick(ctx, match, ctx.chat, ctx.here, match.size)))
    match = replace(match, id=await match_store.add(ctx.db, match))
    await MATCH_STEP.set(ctx.db, match.id, ctx.now + LOBBY)
    return view(
        bold(f"🏁 A match starts in {LOBBY.seconds} seconds"),
        f"{counted(match.size, 'question')} on {names_of(ctx, match.topic_ids)}.",
        "Everyone can play: just answer. Right and quick scores the most.",
        rows=[[stop_button(match)]],
    )


async def _pick(tx: Transaction, match: Match, source: Chat, where: Chat, count: int) -> list[Pick]:
    wanted = PickRequest(match.topic_ids, count, mode=Mode.MATCH)
    if where.is_private and match.starter_id:
        person = (await Roster.load_people(tx.db, [match.starter_id])).by_id[match.starter_id]
        learner = Learner(person.id, list(person.memberships), where.group.id, where)
        return await dealing.pick(tx, source, replace(wanted, learner=learner))
    protected = await secrecy.groups_to_protect(tx.db, source.group.id, match.starter_id)
    return await dealing.pick(tx, source, replace(wanted, protected_group_ids=protected))


async def move_on(tx: Transaction, match_id: int) -> None:
    if not (match := await match_store.find(tx.db, id=match_id)):
        return None
    chat = await chat_store.get(tx.db, match.chat_id)
    if match.round_id is None and match.asked < match.size:
        try:
            return await _ask(tx, match, chat)
        except (NoQuestions, NothingGraded):
            match = replace(match, size=match.asked)
    posts, plays = (
        await round_store.of_series(tx.db, Mode.MATCH, match_id),
        await match_store.plays(tx.db, match_id),
    )
    was_played = any(play.round_id == match.round_id for play in plays)
    match = replace(match, round_id=None, unplayed=0 if was_played else match.unplayed + 1)
    if match.asked < match.size and match.unplayed < MAX_UNPLAYED:
        await match_store.save(tx.db, match)
        await outbox_store.add_message(
            tx.db, chat, standings_view(match, posts, plays), tx.now, PATIENCE
        )
        await MATCH_STEP.set(tx.db, match_id, tx.now + PAUSE)
        return None
    await match_store.remove(tx.db, match_id)
    if posts:
        await outbox_store.add_message(
            tx.db, chat, podium_view(match, posts, plays), tx.now, LATEST_CATCH_UP
        )
    return None


async def _ask(tx: Transaction, match: Match, chat: Chat) -> None:
    source = await chat_store.get(tx.db, match.source_chat_id)
    [picked] = await _pick(tx, match, source, chat, 1)
    post = await dealing.deal(
        tx,
        picked,
        source,
        chat,
        Mode.MATCH,
        opens_at=tx.now,
        closes_at=tx.now + PATIENCE,
        reveals_at_once=chat.is_private,
        topic_ids=match.topic_ids,
        asker_id=match.starter_id,
        series_id=match.id,
        position=match.asked,
        out_of=match.size,
    )
    await match_store.save(tx.db, replace(match, asked=match.asked + 1, round_id=post.round.id))
    await outbox_store.add_post(tx.db, post, tx.now, tx.now + PATIENCE)


async def start_the_clock(tx: Transaction, post: Post) -> None:
    """Count a match question's time from when it has arrived."""
    round_ = post.round
    if round_.mode is Mode.MATCH and round_.is_open(tx.now):
        closes_at = tx.now + thinking_time(round_.question)
        await round_store.change(tx.db, round_.id, opens_at=tx.now, closes_at=closes_at)


async def move_on_after(tx: Transaction, closed: Post) -> None:
    """Take a match's next step at once when its question has closed."""
    if closed.round.mode is Mode.MATCH and closed.round.series_id:
        await MATCH_STEP.set(tx.db, closed.round.series_id, tx.now)


async def stop(task: TaskContext, match_id: int) -> View:
    async with task.read() as ctx:
        match = await match_store.find(ctx.db, id=match_id, chat_id=ctx.here.id)
    if match and match.starter_id != ctx.person.id:
        try:
            await task.require_admin()
        except NotAdmin:
            raise Refusal(_("Only whoever started the match, or an admin, can stop it.")) from None
    async with task.write() as ctx:
        if not (match := await match_store.find(ctx.db, id=match_id, chat_id=ctx.here.id)):
            raise Refusal(_("That match is over. /match starts another."))
        await match_store.save(ctx.db, replace(match, size=match.asked))
        if match.round_id:
            await round_store.change(ctx.db, match.round_id, closes_at=ctx.now)
        else:
            await MATCH_STEP.set(ctx.db, match_id, ctx.now)
    return view("The match is stopped.")
