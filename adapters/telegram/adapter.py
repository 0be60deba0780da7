"""Connects to Telegram and hands its updates to the engine."""

import asyncio
import contextlib
import logging
from collections import deque
from collections.abc import Sequence

from adapters.pictures.painter import Painter
from adapters.telegram.api import Api, Json, connection_errors, invite_link
from adapters.telegram.inbox import Inbox
from adapters.telegram.menus import Menus
from adapters.telegram.platform import TelegramPlatform
from adapters.telegram.receiving import Poller, Webhook
from adapters.telegram.replies import Replies, answer_tap
from adapters.telegram.updates import event_of, part_to_store
from bot.api.errors import NotSaved
from bot.api.events import Press
from bot.api.rate_limits import Share
from bot.concurrency.tasks import Tasks
from bot.engine.engine import Engine
from bot.runtime.cluster import Cluster
from bot.runtime.inbox_store import ClaimedUpdate

log = logging.getLogger(__name__)

DRAIN_SECS = 4


class TelegramAdapter:
    """Runs the bot on Telegram: receives updates, stores them, and has each one answered."""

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
        self._engine = engine
        self._api = Api(token, api_url)
        self.platform = TelegramPlatform(self._api, painter, engine.clock, engine.languages)
        self._replies = Replies(engine, self.platform)
        # Update numbers are per bot, and a token starts with its bot's id.
        self._source = f"telegram {token.partition(':')[0]}"
        self._cluster = cluster or Cluster()
        self._webhook = webhook
        self._is_receiving = webhook is not None
        self._was_ready = False
        self._was_storing = True
        # Telegram sends these updates again, though their senders were told to try anew.
        self._refused_taps = deque[int](maxlen=1000)
        self.inbox = Inbox(engine.database, self._cluster, self._source, self._handle)
        engine.attach(self.platform)
        self._cluster.add_platform(self.platform)

    async def run(self) -> None:
        """Serve until cancelled."""
        background = Tasks()
        menus = Menus(self._engine, self._api)
        self._was_ready = False
        try:
            with connection_errors():
                await self._api.initialize()
                await menus.publish()
                await self.inbox.replay()
                background.start(self._follow_cluster())
                background.start(menus.publish_translations())
                if self._webhook:
                    from adapters.telegram.webhook import WebhookReceiver

                    await WebhookReceiver(
                        self._api,
                        self._engine.clock,
                        self._receive,
                        self._set_connected,
                        self._webhook,
                    ).run()
                else:
                    await self._cluster.divide(self._source, 1, self._poll)
        finally:
            await background.finish(0)
            self.platform.connected = False
            await self.inbox.finish(DRAIN_SECS)
            await self._replies.waiting.finish(0)
            await self._api.shutdown()

    async def _poll(self, _share: Share) -> None:
        if self._cluster.is_shared:
            log.info("Telegram: this process polls")
        self._is_receiving = True
        try:
            await Poller(self._api, self._engine.clock, self._receive, self._set_connected).run()
        finally:
            self._is_receiving = False

    async def _follow_cluster(self) -> None:
        """At each heartbeat, learn whether another process receives, and take up unclaimed work."""
        while True:
            await self._cluster.next_heartbeat()
            if not self._is_receiving:
                self._set_connected(
                    self._cluster.is_done_elsewhere(self._source, self.platform.name)
                )
            # The cluster logs a lost database, and the next heartbeat tries again.
            with contextlib.suppress(Exception):
                await self.inbox.sweep()

    async def _receive(self, updates: Sequence[Json]) -> bool:
        """Put updates into the inbox, and return whether that worked."""
        new = (update for update in updates if update["update_id"] not in self._refused_taps)
        kept = [part for update in new if (part := part_to_store(update, self._api.id))]
        if not kept:
            return True
        try:
            await self.inbox.receive(kept, self._engine.clock.now())
        except Exception:
            if self._was_storing:
                log.exception("Telegram's updates cannot be stored. It will send them again")
            self._was_storing = False
            taps = [update for update in kept if "callback_query" in update]
            await asyncio.gather(*map(self._refuse_tap, taps))
        else:
            self._was_storing = True
        return self._was_storing

    async def _refuse_tap(self, update: Json) -> None:
        """Say that a tap was not saved. Unlike a message, it would lapse within minutes."""
        self._refused_taps.append(update["update_id"])
        tap_id = update["callback_query"]["id"]
        # The database is failing, so all that is known is their app's language.
        language = update["callback_query"]["from"].get("language_code")
        text = self._engine.languages.translator(language).text(NotSaved.default)
        await answer_tap(self._api, tap_id, text, alert=True)

    def _set_connected(self, is_connected: bool) -> None:
        has_just_connected = is_connected and not self.platform.connected
        self.platform.connected = is_connected
        if not has_just_connected:
            return
        self._engine.wake()
        if not self._was_ready:
            self._was_ready = True
            log.info(
                "Telegram is ready. Add the bot to a group: %s", invite_link(self._api.username)
            )

    async def _handle(self, update: Json, item: ClaimedUpdate) -> None:
        event = event_of(update, self._api, item.id, item.received_at)
        if isinstance(event, Press) and not event.is_place_known:
            event = await self._engine.locate(event)
        if event:
            await self._replies.answer(update, event)
