"""An event in, a reply out. Whatever the reply reports has been committed first."""

import asyncio
import logging
from collections.abc import Collection, Mapping, Sequence
from dataclasses import replace
from random import Random

from bot import menu, typed_text, visits
from bot.batching import Batcher
from bot.context import Progress, Work
from bot.declarations import (
    COMMANDS,
    MAX_SUGGESTIONS,
    Action,
    Call,
    ChatCommand,
    Handler,
    Shows,
    decode,
)
from bot.events import (
    Act,
    Actor,
    ChannelPicked,
    Command,
    Event,
    Media,
    Place,
    PlaceKind,
    Press,
    Text,
)
from bot.features import membership
from bot.features.playing import answering, quiz, round_actions, taps
from bot.features.playing.post_views import post_view
from bot.library import Library
from bot.outbox import Outbox
from bot.performing import Performer
from bot.ports import Clock, Platform, Workshop
from bot.refusals import Apology, NotSaved, Refusal, StaleButton, TooLong, UnknownCommand
from bot.roll_call import RollCall
from bot.scheduler import Scheduler
from bot.store import chats, inbox, pictures, rounds
from bot.store.database import STORAGE_FAILURES, Database, Db
from bot.tapped_posts import TappedPosts
from bot.unreadable_media import UnreadableMedia
from bot.views import Reply, View

log = logging.getLogger(__name__)

MAX_TYPED_CHARS = 1000
MAX_PASTED_CHARS = 1_000_000


class Engine:
    def __init__(
        self, database: Database, library: Library, clock: Clock, rng: Random, workshop: Workshop
    ) -> None:
        self.database, self.clock = database, clock
        self._library, self._rng = library, rng
        self._platforms: dict[str, Platform] = {}
        self._tapped_posts = TappedPosts(database, clock, self.wake)
        self._unreadable_media = UnreadableMedia()
        self.outbox = Outbox(database, clock, self._platforms, self.wake, self._tapped_posts)
        self.scheduler = Scheduler(database, clock, self._platforms, self._work, self.outbox.wake)
        self._roll_call = RollCall(database, clock, self._platforms, self.wake)
        self._performer = Performer(
            database, clock, self._platforms, self._work, workshop, self.wake
        )
        self._answers, self._looks = Batcher(self._store_answers), Batcher(self._look)

    def attach(self, platform: Platform) -> None:
        self._platforms[platform.name] = platform

    def wake(self) -> None:
        """Look for due work now: a deadline has moved, or a platform has connected."""
        self.scheduler.wake()
        self.outbox.wake()

    async def run(self) -> None:
        """Keep deadlines and send the outbox, until cancelled."""
        async with asyncio.TaskGroup() as loops:
            loops.create_task(self.scheduler.run())
            loops.create_task(self.outbox.run())
            loops.create_task(self._roll_call.run())

    async def catch_up(self) -> None:
        """Do all that is due by now, and wait until it is sent."""
        await self.scheduler.tick()
        await self._roll_call.call_if_due()
        await self.outbox.flush()

    async def finish(self) -> None:
        """Let the answers that are being stored get there."""
        await self._answers.finish()

    @staticmethod
    def shows(event: Command | Press) -> Shows:
        try:
            return _call_of(event).shows
        except Refusal:
            return Shows.PRIVATE

    @staticmethod
    def asks_a_quiz(event: Command | Press) -> bool:
        """Tell whether its reply is a question that is edited later, to reveal the answer."""
        asking = COMMANDS["quiz"], quiz.ASK_TOPIC, quiz.ASK_AREA, round_actions.NEXT
        try:
            return _call_of(event).handler in asking
        except Refusal:
            return False

    @staticmethod
    def commands() -> list[ChatCommand]:
        return menu.commands()

    async def handle(self, event: Event, progress: Progress | None = None) -> Reply | None:
        if not isinstance(event, Act):
            async with self.database.write() as db:
                reply = await membership.changed(db, event, self.clock.now())
                await inbox.finish(db, [event.receipt])
            self.wake()
            return reply
        try:
            return await self._handle_act(event, progress or _unheard)
        except Refusal as refusal:
            return refusal.reply()
        except inbox.AlreadyHandled:
            return None
        except Exception as error:
            log.exception("Could not handle a %s on %s", type(event).__name__, event.place.platform)
            return (NotSaved() if isinstance(error, STORAGE_FAILURES) else Apology()).reply()

    async def locate(self, press: Press) -> Press:
        """Place a press that came with no chat in the chat of its post, if it is on one."""
        try:
            call = _call_of(press)
        except Refusal:
            return press
        if call.handler not in round_actions.ON_A_POST:
            return press
        async with self.database.read() as db:
            post = await rounds.find_post(db, call.args[0])
        if post and taps.is_within_reach(post, press.place):
            return replace(press, place=post.chat.place, is_place_known=True)
        return press

    async def suggest(
        self, place: Place, actor: Actor, command: str, argument: str, typed: str
    ) -> list[str]:
        """Complete an argument as it is being typed."""
        declared = COMMANDS.get(command)
        arguments = declared.arguments if declared else ()
        suggest = next((each.suggest for each in arguments if each.name == argument), None)
        if declared is None or suggest is None:
            return []
        if place.kind is PlaceKind.PRIVATE:
            await self._performer.check_on(place, actor)
        async with self.database.read() as db:
            chat = await visits.chat_for_suggestions(db, place, actor, declared)
            is_studying = place.kind is PlaceKind.PRIVATE and not declared.admin
            study_chat = await chats.find(db, place) if is_studying else None
        if chat:
            catalog = await self._performer.prepared_catalog(chat, study_chat, with_index=True)
        else:
            catalog = self._library.shared.catalog(None)
        return suggest(catalog, typed[:MAX_TYPED_CHARS], self.clock.now())[:MAX_SUGGESTIONS]

    async def unanswered(self, place: Place, actor: Actor) -> list[View]:
        """Return the open drill questions that they were sent, for a chat that keeps no history."""
        visit = await visits.arrive(self.database, Act(place=place, actor=actor), self.clock.now())
        person_id = visit.person.id if visit.person else None
        async with self.database.read() as db:
            posts = await rounds.open_posts(
                db, visit.here.group.id, self.clock.now(), unanswered_by=person_id
            )
        return [
            post_view(post, self._platforms[place.platform].has_forms)
            for post in posts
            if post.handle and post.chat.id == visit.here.id
        ]

    async def pictures(self, names: Collection[str]) -> Mapping[str, bytes]:
        async with self.database.read() as db:
            return await pictures.find(db, names)

    def _work(self, db: Db) -> Work:
        return Work(db, self.clock.now(), self._rng, self._library)

    async def _handle_act(self, act: Act, progress: Progress) -> Reply | None:
        match act:
            case Command() if act.name not in COMMANDS and act.place.kind is not PlaceKind.PRIVATE:
                return None
            case Command():
                call = _call_of(act)
                _limit_length(call.handler, call.value, *act.named.values())
                return await self._performer.perform(act, call, progress)
            case Press():
                return await self._press(act, progress)
            case Text():
                return await self._take_text(act, progress)
            case Media():
                return self._unreadable_media.reply_to(act)
            case ChannelPicked():
                return await self._performer.manage_channel(act)
        raise TypeError(f"unknown event {type(act).__name__}")

    async def _press(self, press: Press, progress: Progress) -> Reply | None:
        call = _call_of(press)
        action = call.handler
        _limit_length(action, call.value)
        if action in round_actions.ON_A_POST:
            platform = self._platforms[press.place.platform]
            await self._tapped_posts.note_tap(call.args[0], press, platform)
        if not (isinstance(action, Action) and action.batched_numbers):
            return await self._performer.perform(press, call, progress)
        has_forms = self._platforms[press.place.platform].has_forms
        tap = taps.Tap(press, action, press.at or self.clock.now(), has_forms, *call.args)
        draw = await (self._answers if action.writes else self._looks).submit(tap)
        return draw()

    async def _store_answers(self, batch: Sequence[taps.Tap]) -> Sequence[taps.Outcome]:
        async with self.database.write() as db:
            outcomes, has_new_deadline = await answering.record(db, batch)
            await inbox.finish(db, [tap.press.receipt for tap in batch])
        if has_new_deadline:
            self.scheduler.wake()
        return outcomes

    async def _look(self, batch: Sequence[taps.Tap]) -> Sequence[taps.Outcome]:
        async with self.database.read() as db:
            return await taps.look(db, batch)

    async def _take_text(self, text: Text, progress: Progress) -> Reply | None:
        async with self.database.read() as db:
            data = await typed_text.action_for(db, text, self.clock.now())
        if data is None:
            return None
        press = Press(place=text.place, actor=text.actor, data=data, value=text.text)
        press = replace(press, receipt=text.receipt, at=text.at, upload=text.upload)
        return await self._press(press, progress)


def _limit_length(handler: Handler, *texts: str) -> None:
    limit = MAX_PASTED_CHARS if handler.takes_long_text else MAX_TYPED_CHARS
    if any(len(text) > limit for text in texts):
        raise TooLong(limit=f"{limit:,}")


def _call_of(event: Command | Press) -> Call:
    if isinstance(event, Command):
        if event.name not in COMMANDS:
            raise UnknownCommand
        return Call(COMMANDS[event.name], value=event.text.strip())
    call = decode(event.data)
    handler = call.handler
    if event.by_link and not (handler.linkable if isinstance(handler, Action) else handler.secret):
        raise StaleButton
    return replace(call, value=event.value or call.value)


async def _unheard(_: str) -> None:
    """The progress of an adapter that shows none."""
