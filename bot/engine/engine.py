"""An event in, a reply out. Whatever the reply reports has been committed first."""

import asyncio
import logging
from collections.abc import Collection, Mapping
from dataclasses import replace
from functools import partial
from random import Random

from banks.messages import _
from bot.api.commands import MAX_SUGGESTIONS, BaseAction, Declaration, ReplyMode
from bot.api.errors import Apology, NotSaved, Refusal, StaleButton, UnknownCommand
from bot.api.events import (
    Actor,
    ChannelPicked,
    Command,
    Event,
    Media,
    Place,
    PlaceKind,
    Press,
    Text,
    UserEvent,
)
from bot.api.ports import Clock, Platform, Workers
from bot.api.translation import Translator
from bot.api.views import Audience, Reply, View
from bot.core.catalog import picture_store
from bot.core.catalog.library import Library
from bot.core.chats import chat_store, membership
from bot.core.context import Progress, Transaction
from bot.core.rounds import round_buttons, round_store
from bot.core.rounds.model import is_within_reach
from bot.core.rounds.post_views import post_view
from bot.db.database import STORAGE_FAILURES, Database, Db
from bot.engine import request_context, typed_text
from bot.engine.commands import ChatCommand
from bot.engine.dispatcher import Dispatcher
from bot.engine.registry import Call, Registry
from bot.engine.unreadable_media import UnreadableMedia
from bot.runtime import inbox_store
from bot.runtime.membership_sync import MembershipSync
from bot.runtime.outbox import Outbox
from bot.runtime.scheduler import Scheduler
from bot.runtime.tapped_posts import TappedPosts

log = logging.getLogger(__name__)

MAX_TYPED_CHARS = 1000
MAX_PASTED_CHARS = 1_000_000


class Engine:
    def __init__(
        self,
        database: Database,
        library: Library,
        clock: Clock,
        rng: Random,
        workers: Workers,
        registry: Registry,
        translator: Translator,
    ) -> None:
        self.database, self.clock = database, clock
        self.registry, self.translator = registry, translator
        self._library, self._rng = library, rng
        self._platforms: dict[str, Platform] = {}
        self._tapped_posts = TappedPosts(database, self._transaction, self.wake)
        self._unreadable_media = UnreadableMedia()
        shared = database, clock, self._platforms, self._transaction
        self.outbox = Outbox(*shared, translator, self.wake, self._tapped_posts)
        self.scheduler = Scheduler(*shared, registry.timers, self.outbox.wake)
        self.membership_sync = MembershipSync(*shared, self.wake)
        self._dispatcher = Dispatcher(*shared, workers, translator, self.wake, self.scheduler.wake)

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
            loops.create_task(self.membership_sync.run())

    async def catch_up(self) -> None:
        """Do all that is due by now, and wait until it is sent."""
        await self.scheduler.tick()
        await self.membership_sync.call_if_due()
        await self.outbox.flush()

    async def finish(self) -> None:
        """Let the answers that are being stored get there."""
        await self._dispatcher.finish()

    def reply_mode(self, event: Command | Press) -> ReplyMode:
        try:
            return self._call_of(event).reply_mode
        except Refusal:
            return ReplyMode.PRIVATE

    def asks_a_quiz(self, event: Command | Press) -> bool:
        """Tell whether its reply is a question that is edited later, to reveal the answer."""
        try:
            return self._call_of(event).declaration.posts_quiz
        except Refusal:
            return False

    def commands(self) -> list[ChatCommand]:
        return self.registry.menu()

    async def handle(self, event: Event, progress: Progress | None = None) -> Reply | None:
        """Act on an event, and return the reply in its reader's words."""
        if isinstance(event, UserEvent):
            reply = await self._reply_to(event, partial(self._report, progress))
        else:
            reply = await self._change_membership(event)
        return self.translator.reply(reply) if reply else None

    async def _report(self, progress: Progress | None, message: str) -> None:
        if progress:
            await progress(self.translator.text(message))

    async def _change_membership(self, event: Event) -> Reply | None:
        async with self.database.write() as db:
            is_new = await membership.changed(self._transaction(db), event)
            await inbox_store.finish(db, [event.receipt])
        self.wake()
        greet = self.registry.greet
        return Reply(greet(), Audience.CHAT) if is_new and greet else None

    async def _reply_to(self, event: UserEvent, progress: Progress) -> Reply | None:
        try:
            return await self._route(event, progress)
        except Refusal as refusal:
            return refusal.reply()
        except inbox_store.AlreadyHandled:
            return None
        except Exception as error:
            log.exception("Could not handle a %s on %s", type(event).__name__, event.place.platform)
            return (NotSaved() if isinstance(error, STORAGE_FAILURES) else Apology()).reply()

    async def locate(self, press: Press) -> Press:
        """Place a press that came with no chat in the chat of its post, if it is on one."""
        try:
            call = self._call_of(press)
        except Refusal:
            return press
        if call.declaration not in round_buttons.ON_A_POST:
            return press
        async with self.database.read() as db:
            post = await round_store.find_post(db, call.args[0])
        if post and is_within_reach(post, press.place):
            return replace(press, place=post.chat.place, is_place_known=True)
        return press

    async def suggest(
        self, place: Place, actor: Actor, command: str, argument: str, typed: str
    ) -> list[str]:
        """Complete an argument as it is being typed."""
        declared = next((each for each in self.commands() if each.name == command), None)
        arguments = declared.arguments if declared else ()
        suggest = next((each.suggest for each in arguments if each.name == argument), None)
        if declared is None or suggest is None:
            return []
        if place.kind is PlaceKind.PRIVATE:
            await self._dispatcher.check_on(place, actor)
        async with self.database.read() as db:
            chat = await request_context.chat_for_suggestions(db, place, actor, declared)
            is_studying = place.kind is PlaceKind.PRIVATE and not declared.admin
            study_chat = await chat_store.find(db, place) if is_studying else None
        if chat:
            catalog = await self._dispatcher.prepared_catalog(chat, study_chat, with_index=True)
        else:
            catalog = self._library.shared.catalog(None)
        return suggest(catalog, typed[:MAX_TYPED_CHARS], self.clock.now())[:MAX_SUGGESTIONS]

    async def unanswered(self, place: Place, actor: Actor) -> list[View]:
        """Return the open drill questions that they were sent, for a chat that keeps no history."""
        visit = await request_context.arrive(
            self.database, UserEvent(place=place, actor=actor), self.clock.now()
        )
        person_id = visit.person.id if visit.person else None
        async with self.database.read() as db:
            posts = await round_store.open_posts(
                db, visit.here.group.id, self.clock.now(), unanswered_by=person_id
            )
        return [
            self.translator.view(post_view(post, self._platforms[place.platform].has_forms))
            for post in posts
            if post.handle and post.chat.id == visit.here.id
        ]

    async def pictures(self, names: Collection[str]) -> Mapping[str, bytes]:
        async with self.database.read() as db:
            return await picture_store.find(db, names)

    def _transaction(self, db: Db) -> Transaction:
        return Transaction(db, self.clock.now(), self._rng, self._library, self.registry.listeners)

    async def _route(self, event: UserEvent, progress: Progress) -> Reply | None:
        match event:
            case Command() if (
                event.name not in self.registry.commands
                and event.place.kind is not PlaceKind.PRIVATE
            ):
                return None
            case Command():
                call = self._call_of(event)
                _limit_length(call.declaration, call.value, *event.named.values())
                return await self._dispatcher.dispatch(event, call, progress)
            case Press():
                return await self._press(event, progress)
            case Text():
                return await self._take_text(event, progress)
            case Media():
                return self._unreadable_media.reply_to(event)
            case ChannelPicked() if self.registry.pick_channel:
                return await self._dispatcher.manage_channel(event, self.registry.pick_channel)
        raise TypeError(f"unknown event {type(event).__name__}")

    async def _press(self, press: Press, progress: Progress) -> Reply | None:
        call = self._call_of(press)
        action = call.declaration
        _limit_length(action, call.value)
        if action in round_buttons.ON_A_POST:
            platform = self._platforms[press.place.platform]
            await self._tapped_posts.note_tap(call.args[0], press, platform)
        return await self._dispatcher.dispatch(press, call, progress)

    async def _take_text(self, text: Text, progress: Progress) -> Reply | None:
        async with self.database.read() as db:
            data = await typed_text.action_for(db, self.registry, text, self.clock.now())
        if data is None:
            return None
        press = Press(place=text.place, actor=text.actor, data=data, value=text.text)
        press = replace(press, receipt=text.receipt, at=text.at, upload=text.upload)
        return await self._press(press, progress)

    def _call_of(self, event: Command | Press) -> Call:
        if isinstance(event, Command):
            if event.name not in self.registry.commands:
                raise UnknownCommand
            return Call(self.registry.commands[event.name], value=event.text.strip())
        call = self.registry.call_of_button(event.data)
        declaration = call.declaration
        if event.by_link and not (
            declaration.linkable if isinstance(declaration, BaseAction) else declaration.secret
        ):
            raise StaleButton
        return replace(call, value=event.value or call.value)


def _limit_length(handler: Declaration, *texts: str) -> None:
    limit = MAX_PASTED_CHARS if handler.takes_long_text else MAX_TYPED_CHARS
    if any(len(text) > limit for text in texts):
        raise Refusal(_("That is too long: I read up to {limit} characters.", limit=f"{limit:,}"))
