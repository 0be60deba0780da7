"""Runs this process's shards of the gateway, each as a client that can come and go alone."""

import contextlib
import logging
from typing import Any

import discord

from adapters.discord.adapter import DrillClient, connection_errors
from adapters.discord.interactions import PLATFORM
from adapters.discord.logins import LoginMustWait, Logins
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


class RestClient(DrillClient):
    """The client that publishes the commands and sends messages.

    It has no gateway connection, and looks servers up in this process's shards.
    """

    def __init__(self, engine: Engine, painter: Painter) -> None:
        super().__init__(engine, painter)
        self.connected_shards: set[discord.Client] = set()

    def get_guild(self, guild_id: int, /) -> discord.Guild | None:
        return next(
            filter(None, (shard.get_guild(guild_id) for shard in self.connected_shards)), None
        )


class Shard(DrillClient):
    """One connection to the gateway, which hears the events of a share of the servers."""

    def __init__(
        self,
        engine: Engine,
        painter: Painter,
        rest_client: RestClient,
        share: Share,
        logins: Logins,
    ) -> None:
        super().__init__(engine, painter, rest_client.platform, share)
        self._rest_client = rest_client
        self._logins = logins
        self._share = share
        self._is_sharded = share.of > 1
        # Whether a log-in has been granted and not yet used.
        self._has_turn = False
        self._has_stopped = False
        self._reporting = Tasks()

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
            self._has_stopped = True
            self.note_connected(False)
            await self._reporting.finish(0)
            await self.replies.finish(DRAIN_SECS)

    def dispatch(self, event: str, /, *args: Any, **kwargs: Any) -> None:
        # The library's timer for `ready` outlives a client that is closed just after it connects.
        if not self._has_stopped:
            super().dispatch(event, *args, **kwargs)

    async def setup_hook(self) -> None:
        """The `RestClient` has published the commands."""

    async def before_identify_hook(self, shard_id: int | None, *, initial: bool = False) -> None:
        if not self._has_turn:
            await super().before_identify_hook(shard_id)
            await self._logins.take_turn(is_sharded=self._is_sharded, is_connected=True)
        self._has_turn = False

    def note_connected(self, is_connected: bool) -> None:
        connected_shards = self._rest_client.connected_shards
        if is_connected:
            connected_shards.add(self)
        else:
            connected_shards.discard(self)
        super().note_connected(bool(connected_shards))
        if is_connected and self._is_sharded and not self._reporting:
            self._reporting.start(self._report_presence())

    async def _report_presence(self) -> None:
        """Keep recording that this shard is up, so that its own downtime counts as an outage."""
        clock = self._engine.clock
        seen_at = None
        name = platform_store.shard_name(PLATFORM, self._share.index, self._share.of)
        while True:
            if self in self._rest_client.connected_shards:
                now = clock.now()
                was_away = seen_at is None or now - seen_at > LONGEST_SILENCE
                with contextlib.suppress(*STORAGE_FAILURES):
                    async with self._engine.database.write() as db:
                        await platform_store.mark_seen(db, name, now, was_away=was_away)
                    seen_at = now
            await clock.wait(HEARTBEAT.total_seconds())


class DiscordAdapter:
    """Runs the bot on Discord, sharing the shards with the cluster's other processes."""

    title = "Discord"

    def __init__(
        self,
        engine: Engine,
        painter: Painter,
        token: str,
        cluster: Cluster,
        shards: int | None = None,
    ) -> None:
        self._engine = engine
        self._painter = painter
        self._token = token
        self._cluster = cluster
        self._shards = shards

    async def run(self) -> None:
        """Serve until cancelled. The library reconnects by itself."""
        async with RestClient(self._engine, self._painter) as rest_client:
            self._cluster.add_platform(rest_client.platform)
            with connection_errors():
                await rest_client.login(self._token)
                advised = await self._wait_for_spare_logins(rest_client)
                job = f"discord {rest_client.application_id}"
                shard_count = self._shards or advised
                if self._cluster.is_shared:
                    log.info("Discord accepts the token. This process takes any shard that is free")
                logins = Logins(self._engine.database, self._engine.clock, job)
                await self._cluster.divide(
                    job, shard_count, lambda share: self._run_shard(rest_client, share, logins)
                )

    async def _wait_for_spare_logins(self, rest_client: RestClient) -> int:
        """Return the number of shards that Discord advises, once it has log-ins to spare."""
        advised, _, allowance = await rest_client.http.get_bot_gateway()
        if (left := allowance["remaining"]) < SPARE_LOGINS:
            secs = allowance["reset_after"] / 1000
            log.warning("Discord allows this token only %d more log-ins. Waiting %d s", left, secs)
            await self._engine.clock.wait(secs)
        return advised

    async def _run_shard(self, rest_client: RestClient, share: Share, logins: Logins) -> None:
        if share.of > 1:
            log.info("Discord: taking shard %d of %d", share.index, share.of)
        while True:
            with contextlib.suppress(LoginMustWait):
                async with Shard(self._engine, self._painter, rest_client, share, logins) as shard:
                    return await shard.serve(self._token)
