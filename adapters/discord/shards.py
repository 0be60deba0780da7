"""Runs this process's shards of the gateway, each as a client that can come and go alone."""

import contextlib
import logging
from typing import Any

import discord

from adapters.discord.adapter import DrillClient, connection_errors
from adapters.discord.interactions import PLATFORM
from adapters.discord.logins import Logins, TurnIsFar
from adapters.pictures.painter import Painter
from bot.api.rate_limits import Share
from bot.concurrency.tasks import Tasks
from bot.core.chats import platform_store
from bot.db.database import STORAGE_FAILURES
from bot.engine.engine import Engine
from bot.runtime.cluster import Cluster
from bot.runtime.scheduler import HEARTBEAT, LONGEST_SILENCE

log = logging.getLogger(__name__)

DRAIN_SECS = 4
# Log-ins to leave unused by Discord's own count, which includes other programs' with this token.
SPARE_LOGINS = 50


class Hub(DrillClient):
    """Publishes the commands and sends, with no gateway. It knows the servers of its shards."""

    def __init__(self, engine: Engine, painter: Painter) -> None:
        super().__init__(engine, painter)
        self.listening: set[discord.Client] = set()

    def get_guild(self, guild_id: int, /) -> discord.Guild | None:
        return next(filter(None, (shard.get_guild(guild_id) for shard in self.listening)), None)


class Shard(DrillClient):
    def __init__(
        self, engine: Engine, painter: Painter, hub: Hub, share: Share, logins: Logins
    ) -> None:
        super().__init__(engine, painter, hub.platform, share)
        self._hub, self._logins, self._is_sharded = hub, logins, share.of > 1
        self._has_turn = self._has_left = False
        self._share, self._reporting = share, Tasks()

    async def serve(self, token: str) -> None:
        try:
            async with self._engine.database.write() as db:
                await platform_store.expect_shards(
                    db, PLATFORM, self._share.of, self._engine.clock.now()
                )
            await self._logins.take_turn(is_sharded=self._is_sharded)
            self._has_turn = True
            await self.start(token)
        finally:
            self._has_left = True
            self.note_connected(False)
            await self._reporting.finish(0)
            await self.replies.finish(DRAIN_SECS)

    def dispatch(self, event: str, /, *args: Any, **kwargs: Any) -> None:
        # The library's timer for `ready` outlives a client that is closed just after it connects.
        if not self._has_left:
            super().dispatch(event, *args, **kwargs)

    async def setup_hook(self) -> None:
        """The hub has published the commands."""

    async def before_identify_hook(self, shard_id: int | None, *, initial: bool = False) -> None:
        if not self._has_turn:
            await super().before_identify_hook(shard_id)
            await self._logins.take_turn(is_sharded=self._is_sharded, is_connected=True)
        self._has_turn = False

    def note_connected(self, is_connected: bool) -> None:
        (self._hub.listening.add if is_connected else self._hub.listening.discard)(self)
        super().note_connected(bool(self._hub.listening))
        if is_connected and self._is_sharded and not self._reporting:
            self._reporting.start(self._report_presence())

    async def _report_presence(self) -> None:
        """The time that one shard is down is an outage, whatever the others do."""
        clock, seen_at = self._engine.clock, None
        name = platform_store.shard_name(PLATFORM, self._share.index, self._share.of)
        while True:
            if self in self._hub.listening:
                now = clock.now()
                was_away = seen_at is None or now - seen_at > LONGEST_SILENCE
                with contextlib.suppress(*STORAGE_FAILURES):
                    async with self._engine.database.write() as db:
                        await platform_store.mark_seen(db, name, now, was_away=was_away)
                    seen_at = now
            await clock.wait(HEARTBEAT.total_seconds())


class DiscordAdapter:
    title = "Discord"

    def __init__(
        self,
        engine: Engine,
        painter: Painter,
        token: str,
        cluster: Cluster,
        shards: int | None = None,
    ) -> None:
        self._engine, self._painter, self._token = engine, painter, token
        self._cluster, self._shards = cluster, shards

    async def run(self) -> None:
        """Serve until cancelled. The library reconnects by itself."""
        async with Hub(self._engine, self._painter) as hub:
            self._cluster.enlist(hub.platform)
            with connection_errors():
                await hub.login(self._token)
                advised = await self._await_allowance(hub)
                job, size = f"discord {hub.application_id}", self._shards or advised
                if self._cluster.is_shared:
                    log.info("Discord accepts the token. This process takes any shard that is free")
                logins = Logins(self._engine.database, self._engine.clock, job)
                await self._cluster.divide(
                    job, size, lambda share: self._listen(hub, share, logins)
                )

    async def _await_allowance(self, hub: Hub) -> int:
        """Return the number of shards that Discord advises, once it has log-ins to spare."""
        advised, _, allowance = await hub.http.get_bot_gateway()
        if (left := allowance["remaining"]) < SPARE_LOGINS:
            secs = allowance["reset_after"] / 1000
            log.warning("Discord allows this token only %d more log-ins. Waiting %d s", left, secs)
            await self._engine.clock.wait(secs)
        return advised

    async def _listen(self, hub: Hub, share: Share, logins: Logins) -> None:
        if share.of > 1:
            log.info("Discord: taking shard %d of %d", share.index, share.of)
        while True:
            with contextlib.suppress(TurnIsFar):
                async with Shard(self._engine, self._painter, hub, share, logins) as shard:
                    return await shard.serve(self._token)
