"""Connects to Telegram and hands its updates to the engine."""

import asyncio
import contextlib
import logging
from collections import deque
from collections.abc import Sequence

from telegram import BotCommand, BotCommandScope, error
from telegram import BotCommandScopeAllChatAdministrators as AllAdmins
from telegram import BotCommandScopeAllGroupChats as AllGroups

from adapters.pictures.painter import Painter
from adapters.telegram.api import Api, Json, connection_errors, invite_link
from adapters.telegram.inbox import Inbox
from adapters.telegram.platform import TelegramPlatform
from adapters.telegram.polling import Poller
from adapters.telegram.replies import Replies
from adapters.telegram.updates import event_of, parsed, worth_keeping
from adapters.telegram.webhook import Receiver, Webhook
from bot.api.errors import NotSaved
from bot.api.events import Press
from bot.api.rate_limits import Share
from bot.concurrency.tasks import Tasks
from bot.engine.engine import Engine
from bot.runtime.cluster import Cluster
from bot.runtime.inbox_store import Item

log = logging.getLogger(__name__)

DRAIN_SECS = 4


class TelegramAdapter:
    title = "Telegram"

    def __init__(
        self,
        engine: Engine,
        painter: Painter,
        token: str,
        api_url: str | None,
        cluster: Cluster | None = None,
        webhook: Webhook | None = None,
    ) -> None:
        self._engine, self._api = engine, Api(token, api_url)
        self.platform = TelegramPlatform(self._api, painter, engine.clock)
        self._replies = Replies(engine, self.platform)
        # Update numbers are per bot, and a token starts with its bot's id.
        self._source = f"telegram {token.partition(':')[0]}"
        self._cluster, self._webhook = cluster or Cluster(), webhook
        self._is_receiving, self._was_ready = webhook is not None, False
        self._was_storing, self._turned_away = True, deque[int](maxlen=1000)
        self.inbox = Inbox(engine.database, self._cluster, self._source, self._handle)
        engine.attach(self.platform)
        self._cluster.enlist(self.platform)

    async def run(self) -> None:
        """Serve until cancelled."""
        following, self._was_ready = Tasks(), False
        try:
            with connection_errors():
                await self._api.initialize()
                await self._publish_menu()
                await self.inbox.replay()
                following.start(self._follow_others())
                if self._webhook:
                    parts = self._api, self._engine.clock, self._receive, self._report
                    await Receiver(*parts, self._webhook).run()
                else:
                    await self._cluster.divide(self._source, 1, self._poll)
        finally:
            await following.finish(0)
            self.platform.connected = False
            await self.inbox.finish(DRAIN_SECS)
            await self._replies.waiting.finish(0)
            await self._api.shutdown()

    async def _publish_menu(self) -> None:
        menus: Sequence[tuple[BotCommandScope | None, bool]] = (
            (None, True),
            (AllGroups(), False),
            (AllAdmins(), True),
        )
        try:
            for scope, is_for_admins in menus:
                shown = [
                    each for each in self._engine.commands() if is_for_admins or not each.admin
                ]
                await self._api.set_my_commands([BotCommand(c.name, c.help) for c in shown], scope)
        except (error.RetryAfter, error.BadRequest) as refusal:
            log.warning("Telegram's command menu was not updated: %s", refusal.message)

    async def _poll(self, _: Share) -> None:
        if self._cluster.is_shared:
            log.info("Telegram: this process polls")
        self._is_receiving = True
        try:
            await Poller(self._api, self._engine.clock, self._receive, self._report).run()
        finally:
            self._is_receiving = False

    async def _follow_others(self) -> None:
        while True:
            await self._cluster.next_heartbeat()
            if not self._is_receiving:
                self._report(self._cluster.is_done_elsewhere(self._source, self.platform.name))
            # The crew logs a lost database, and the next beat tries again.
            with contextlib.suppress(Exception):
                await self.inbox.sweep()

    async def _receive(self, updates: Sequence[Json]) -> bool:
        new = (update for update in updates if update["update_id"] not in self._turned_away)
        if not (kept := [each for update in new if (each := worth_keeping(update, self._api.id))]):
            return True
        try:
            await self.inbox.receive(kept, self._engine.clock.now())
        except Exception:
            if self._was_storing:
                log.exception("Telegram's updates cannot be stored. It will send them again")
            self._was_storing = False
            await asyncio.gather(*(self._turn_away(u) for u in kept if "callback_query" in u))
        else:
            self._was_storing = True
        return self._was_storing

    async def _turn_away(self, tap: Json) -> None:
        """Telegram keeps a message for a day, but a tap would lapse unanswered in minutes."""
        self._turned_away.append(tap["update_id"])
        with contextlib.suppress(error.TelegramError):
            await self._api.answer_callback_query(
                tap["callback_query"]["id"], NotSaved.default, True
            )

    def _report(self, is_connected: bool) -> None:
        was_connected, self.platform.connected = self.platform.connected, is_connected
        if is_connected and not was_connected:
            self._engine.wake()
            if not self._was_ready:
                self._was_ready, link = True, invite_link(self._api.username)
                log.info("Telegram is ready. Add the bot to a group: %s", link)

    async def _handle(self, raw: Json, item: Item) -> None:
        update = parsed(raw, self._api)
        event = event_of(update, self._api, item.id, item.received_at)
        if isinstance(event, Press) and not event.is_place_known:
            event = await self._engine.locate(event)
        if event:
            await self._replies.answer(update, event)
