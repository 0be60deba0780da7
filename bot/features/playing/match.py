"""/match: a live game of timed questions, moved on by the scheduler."""

from dataclasses import replace
from datetime import datetime, timedelta

from bot.context import Context, Errand, Work
from bot.declarations import Argument, ChatCommand, Shows
from bot.events import PlaceKind
from bot.features.parts.topic_choice import figure_of, names_of, topic_ids_of, topic_then
from bot.features.playing import dealing
from bot.features.playing.match_views import AGAIN, STOP, podium_view, standings_view, stop_button
from bot.features.playing.quiz import suggest_topics
from bot.features.playing.revealing import reach
from bot.features.playing.round_actions import MATCH_STEP
from bot.refusals import (
    MatchIsOn,
    MatchIsOver,
    NoQuestions,
    NotAdmin,
    NothingGraded,
    NotTheStarter,
    StaleButton,
)
from bot.rules.calendar import LATEST_CATCH_UP
from bot.rules.matches import thinking_time
from bot.rules.rounds import Mode
from bot.store import chats, matches, outbox, rounds, secrecy
from bot.store.chats import Chat
from bot.store.database import Db
from bot.store.matches import Match
from bot.store.picking import Learner, Pick, Wanted
from bot.store.roster import Roster
from bot.store.rounds import Post
from bot.views import View, bold, counted, view

USUAL_SIZE, MAX_SIZE = 5, 20
LOBBY, PAUSE = timedelta(seconds=12), timedelta(seconds=8)
# How long a message may wait to be sent before the match goes on without it.
PATIENCE = timedelta(seconds=90)
MAX_UNPLAYED = 2


@ChatCommand(
    "match",
    "Start a live game in this chat",
    (
        Argument("topic", "Such as svm, pca. Default: all", suggest_topics),
        Argument("count", f"Questions, 1 to {MAX_SIZE}"),
    ),
    split=topic_then("count"),
    shows=Shows.PUBLIC,
    writes=True,
    must_post=True,
)
async def match_(ctx: Context, topic: str, count: str) -> View:
    size = figure_of(count, "questions", MAX_SIZE) if count else USUAL_SIZE
    return await _start(ctx, topic_ids_of(ctx, topic), size)


@AGAIN
async def play_again(ctx: Context, post_id: int) -> View:
    if (first := (await reach(ctx, post_id)).round).mode is not Mode.MATCH:
        raise StaleButton
    return await _start(ctx, first.topic_ids, first.out_of)


async def _start(ctx: Context, topic_ids: list[int], size: int) -> View:
    if ctx.here.place.kind is PlaceKind.BROADCAST:
        raise StaleButton
    if running := await matches.find(ctx.db, chat_id=ctx.here.id):
        raise MatchIsOn(offer=[stop_button(running)])
    match = Match(
        chat_id=ctx.here.id,
        source_chat_id=ctx.chat.id,
        starter_id=ctx.sender.id if ctx.sender else None,
        topic_ids=topic_ids,
        size=size,
    )
    match = replace(match, size=len(await _pick(ctx, match, ctx.chat, ctx.here, match.size)))
    match = replace(match, id=await matches.add(ctx.db, match))
    await MATCH_STEP.set(ctx.db, match.id, ctx.now + LOBBY)
    return view(
        bold(f"🏁 A match starts in {LOBBY.seconds} seconds"),
        f"{counted(match.size, 'question')} on {names_of(ctx, match.topic_ids)}.",
        "Everyone can play: just answer. Right and quick scores the most.",
        rows=[[stop_button(match)]],
    )


async def _pick(work: Work, match: Match, source: Chat, where: Chat, count: int) -> list[Pick]:
    wanted = Wanted(match.topic_ids, count, mode=Mode.MATCH)
    if where.is_private and match.starter_id:
        person = (await Roster.load_people(work.db, [match.starter_id])).by_id[match.starter_id]
        learner = Learner(person.id, list(person.memberships), where.group.id, where)
        return await dealing.pick(work, source, replace(wanted, learner=learner))
    protected = await secrecy.groups_to_protect(work.db, source.group.id, match.starter_id)
    return await dealing.pick(work, source, replace(wanted, protected_group_ids=protected))


@MATCH_STEP
async def move_on(work: Work, match_id: int) -> None:
    if not (match := await matches.find(work.db, id=match_id)):
        return None
    chat = await chats.get(work.db, match.chat_id)
    if match.round_id is None and match.asked < match.size:
        try:
            return await _ask(work, match, chat)
        except (NoQuestions, NothingGraded):
            match = replace(match, size=match.asked)
    posts, plays = (
        await rounds.of_series(work.db, Mode.MATCH, match_id),
        await matches.plays(work.db, match_id),
    )
    was_played = any(play.round_id == match.round_id for play in plays)
    match = replace(match, round_id=None, unplayed=0 if was_played else match.unplayed + 1)
    if match.asked < match.size and match.unplayed < MAX_UNPLAYED:
        await matches.save(work.db, match)
        await outbox.add_message(
            work.db, chat, standings_view(match, posts, plays), work.now, PATIENCE
        )
        await MATCH_STEP.set(work.db, match_id, work.now + PAUSE)
        return None
    await matches.remove(work.db, match_id)
    if posts:
        await outbox.add_message(
            work.db, chat, podium_view(match, posts, plays), work.now, LATEST_CATCH_UP
        )
    return None


async def _ask(work: Work, match: Match, chat: Chat) -> None:
    source = await chats.get(work.db, match.source_chat_id)
    [picked] = await _pick(work, match, source, chat, 1)
    post = await dealing.deal(
        work,
        picked,
        source,
        chat,
        Mode.MATCH,
        opens_at=work.now,
        closes_at=work.now + PATIENCE,
        reveals_at_once=chat.is_private,
        topic_ids=match.topic_ids,
        asker_id=match.starter_id,
        series_id=match.id,
        position=match.asked,
        out_of=match.size,
    )
    await matches.save(work.db, replace(match, asked=match.asked + 1, round_id=post.round.id))
    await outbox.add_post(work.db, post, work.now, work.now + PATIENCE)


async def start_the_clock(db: Db, post: Post, now: datetime) -> None:
    """Time to think counts from when the question has arrived."""
    round_ = post.round
    if round_.is_open(now):
        await rounds.change(
            db, round_.id, opens_at=now, closes_at=now + thinking_time(round_.question)
        )


@STOP
async def stop(errand: Errand, match_id: int) -> View:
    async with errand.read() as ctx:
        match = await matches.find(ctx.db, id=match_id, chat_id=ctx.here.id)
    if match and match.starter_id != ctx.person.id:
        try:
            await errand.require_admin()
        except NotAdmin:
            raise NotTheStarter from None
    async with errand.write() as ctx:
        if not (match := await matches.find(ctx.db, id=match_id, chat_id=ctx.here.id)):
            raise MatchIsOver
        await matches.save(ctx.db, replace(match, size=match.asked))
        if match.round_id:
            await rounds.change(ctx.db, match.round_id, closes_at=ctx.now)
        else:
            await MATCH_STEP.set(ctx.db, match_id, ctx.now)
    return view("The match is stopped.")
