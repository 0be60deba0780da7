"""The engine as adapters see it: it takes events, returns replies, and runs the background work."""

import asyncio
from collections.abc import Collection, Mapping, Sequence

from bot.api.commands import ReplyMode
from bot.api.errors import Refusal
from bot.api.events import Actor, Command, Event, Place, PlaceKind, Press, UserEvent
from bot.api.ports import Platform
from bot.api.translation import Translator
from bot.api.views import Audience, Reply, View
from bot.core.catalog import picture_store
from bot.core.context import Progress
from bot.core.people.language_store import StoredLanguages
from bot.engine import post_lookup
from bot.engine.catalog_loading import CatalogLoader
from bot.engine.commands import ChatCommand
from bot.engine.dispatcher import Dispatcher
from bot.engine.permissions import MembershipCheck
from bot.engine.registry import Registry
from bot.engine.router import Router
from bot.engine.suggestions import Suggestions
from bot.runtime.background import Background
from bot.runtime.membership_sync import MembershipSync
from bot.runtime.outbox import Outbox
from bot.runtime.readers import Readers
from bot.runtime.scheduler import Scheduler
from bot.runtime.services import Services
from bot.runtime.tapped_posts import TappedPosts


class Engine:
    """Builds the engine's parts, and passes each call from an adapter to the one that does it."""

    def __init__(self, services: Services, registry: Registry) -> None:
        self.services = services
        self.registry = registry
        self.database = services.database
        self.clock = services.clock
        self.languages = services.languages

        tapped_posts = TappedPosts(services, after_change=self.wake)
        self.outbox = Outbox(services, tapped_posts, after_new_deadline=self.wake)
        self.scheduler = Scheduler(services, registry.timers, after_job=self.outbox.wake)
        self.membership_sync = MembershipSync(services, after_change=self.wake)
        self.background = Background(services, registry.background_steps, self.outbox.wake)

        self._readers = Readers(services.database)
        catalogs = CatalogLoader(services)
        membership_check = MembershipCheck(services)
        self._dispatcher = Dispatcher(
            services,
            catalogs,
            membership_check,
            tapped_posts,
            after_write=self.wake,
            after_new_deadline=self.scheduler.wake,
        )
        self._router = Router(services, registry, self._dispatcher, after_write=self.wake)
        self._suggestions = Suggestions(services, registry, catalogs, membership_check)

    def attach(self, platform: Platform) -> None:
        """Let the engine speak through an adapter's platform."""
        self.services.platforms[platform.name] = platform

    async def run(self) -> None:
        """Keep deadlines, send the outbox and do the background work, until cancelled."""
        async with asyncio.TaskGroup() as loops:
            loops.create_task(self.scheduler.run())
            loops.create_task(self.outbox.run())
            loops.create_task(self.membership_sync.run())
            loops.create_task(self.background.run())

    def wake(self) -> None:
        """Look for due work now: a deadline has moved, or a platform has connected."""
        self.scheduler.wake()
        self.outbox.wake()
        self.background.wake()

    async def catch_up(self) -> None:
        """Do all that is due by now, and wait until it is sent."""
        await self.scheduler.tick()
        await self.membership_sync.sync_if_due()
        await self.outbox.flush()

    async def finish(self) -> None:
        """Wait until the answers that are being stored have been committed."""
        await self._dispatcher.finish()

    async def handle(self, event: Event, progress: Progress | None = None) -> Reply | None:
        """Act on an event, and return the reply in its reader's language.

        Whatever the reply reports has been committed. Slow work reports to `progress` meanwhile.
        """
        actor = event.actor if isinstance(event, UserEvent) else None
        # It is looked up while the event is handled, so that a tap does not wait for it.
        looking_up = self._readers.languages_of(event.place, actor)

        async def report(message: str) -> None:
            if progress:
                await progress(self._own_translator(await looking_up).text(message))

        try:
            reply = await self._router.reply_to(event, report)
            stored = await looking_up
        finally:
            looking_up.cancel()
        if reply is None:
            return None
        is_for_all = reply.audience is Audience.CHAT or reply.is_shared
        is_for_group = is_for_all and event.place.kind is not PlaceKind.PRIVATE
        # This very event may have given a new group its language.
        if reply.changes_language or (is_for_group and stored.group is None):
            stored = await self._readers.languages_of(event.place, actor)
        if is_for_group:
            return self.languages.translator(stored.group).reply(reply)
        return self._own_translator(stored).reply(reply)

    async def translator_for(self, place: Place, actor: Actor) -> Translator:
        """Return the translator for what an adapter itself says to an event's sender."""
        return self._own_translator(await self._readers.languages_of(place, actor))

    def _own_translator(self, stored: StoredLanguages) -> Translator:
        return self.languages.translator(stored.chosen, stored.app, stored.group)

    async def in_every_catalog(self, messages: Sequence[str]) -> dict[str, list[str]]:
        """Return some messages' translations, by language."""
        return await self.languages.in_every_catalog(messages, self.services.workers)

    def commands(self) -> list[ChatCommand]:
        """Return the commands in the order of the menu."""
        return self.registry.menu()

    def main_commands(self) -> list[ChatCommand]:
        """Return the few commands that a menu shows, where the others can still be typed."""
        return [each for each in self.commands() if each.name in self.registry.short_menu]

    def reply_mode(self, event: Command | Press) -> ReplyMode:
        """Return where the reply to an event will go, without handling it."""
        try:
            return self.registry.call_of(event).reply_mode
        except Refusal:
            return ReplyMode.PRIVATE

    def asks_a_quiz(self, event: Command | Press) -> bool:
        """Return whether the reply will be a question that is edited later, to show its answer."""
        try:
            return self.registry.call_of(event).declaration.posts_quiz
        except Refusal:
            return False

    async def suggest(
        self, place: Place, actor: Actor, command: str, argument: str, typed: str
    ) -> list[str]:
        """Return ways to complete a command's argument, as it is being typed."""
        return await self._suggestions.complete(place, actor, command, argument, typed)

    async def locate(self, press: Press) -> Press:
        """Return a press that came with no chat, placed in the chat of its post if it has one."""
        return await post_lookup.locate(self.services, self.registry, press)

    async def unanswered(self, place: Place, actor: Actor) -> list[View]:
        """Return the open drill questions that someone was sent, for a chat with no history."""
        views = await post_lookup.unanswered(self.services, place, actor)
        translator = await self.translator_for(place, actor)
        return [translator.view(view) for view in views]

    async def pictures(self, names: Collection[str]) -> Mapping[str, bytes]:
        """Return the content of stored pictures, by name."""
        async with self.database.read() as db:
            return await picture_store.find(db, names)
