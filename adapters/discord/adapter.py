"""Connects to Discord's gateway and routes what it says."""

import contextlib
import hashlib
import json
import logging
from collections.abc import Iterator
from functools import partial

import aiohttp
import discord
import yarl

from adapters.discord.interactions import PLATFORM, server_place, slash_commands
from adapters.discord.platform import INVITE_PERMISSIONS, DiscordPlatform, missing_permissions
from adapters.discord.replies import Response
from adapters.pictures.painter import Painter
from adapters.shared.proxies import proxy_for
from bot.api.events import Joined, Removed
from bot.api.ports import DeliveryError, TokenRejected
from bot.api.rate_limits import Share
from bot.concurrency.tasks import Tasks
from bot.core.chats import platform_store
from bot.engine.engine import Engine

log = logging.getLogger(__name__)

# How long after the last server arrives the bot counts as ready. Later ones still get in.
SERVERS_SETTLE_SECS = 0.2
AUTHENTICATION_FAILED = 4004

_REJECTED = "Discord rejected DISCORD_TOKEN. Reset it on the Bot page of the Developer Portal."


def use_proxies(api_url: str | None, gateway_url: str | None) -> None:
    if api_url:
        discord.http.Route.BASE = api_url.rstrip("/")
    if gateway_url:
        discord.gateway.DiscordWebSocket.DEFAULT_GATEWAY = yarl.URL(gateway_url)


def invite_link(client: discord.Client) -> str:
    return discord.utils.oauth_url(client.application_id or 0, permissions=INVITE_PERMISSIONS)


class QuietClient(discord.Client):
    """Needs no privileged intent, keeps no messages and pings nobody by default."""

    def __init__(self, share: Share | None = None) -> None:
        discord.VoiceClient.warn_nacl = discord.VoiceClient.warn_dave = False
        shard = share if share and share.of > 1 else None
        super().__init__(
            shard_id=shard.index if shard else None,
            shard_count=shard.of if shard else None,
            intents=discord.Intents(guilds=True),
            proxy=proxy_for(discord.http.Route.BASE),
            max_messages=None,
            allowed_mentions=discord.AllowedMentions.none(),
            max_ratelimit_timeout=30,
            guild_ready_timeout=SERVERS_SETTLE_SECS,
        )


class DrillClient(QuietClient):
    def __init__(
        self,
        engine: Engine,
        painter: Painter,
        platform: DiscordPlatform | None = None,
        share: Share | None = None,
    ) -> None:
        super().__init__(share)
        self._engine, self._painter, self.replies = engine, painter, Tasks()
        self.platform = platform or DiscordPlatform(self, painter)
        engine.attach(self.platform)

    async def setup_hook(self) -> None:
        """Publish the commands, but only when they have changed: Discord rations this."""
        commands, database = slash_commands(self._engine.commands()), self._engine.database
        digest = hashlib.sha256(json.dumps([self.application_id, commands]).encode()).hexdigest()
        async with database.read() as db:
            if await platform_store.menu_digest(db, PLATFORM) == digest:
                return
        await self.http.bulk_upsert_global_commands(self.application_id or 0, commands)
        async with database.write() as db:
            await platform_store.set_menu_digest(db, PLATFORM, digest)

    async def on_ready(self) -> None:
        await self.on_resumed()
        log.info("Discord is ready. Add the bot to a server: %s", invite_link(self))
        await self._reconcile_servers()

    async def _reconcile_servers(self) -> None:
        """Being added or removed while offline sends no event. A server that is down is listed."""
        database, shards = self._engine.database, self.shard_count or 1
        async with database.read() as db:
            stored = await platform_store.shared_spaces(db, PLATFORM)
        for place, was_in in stored.items():
            server = int(place.space)
            is_ours = (server >> 22) % shards == (self.shard_id or 0)
            if is_ours and was_in != self._lists(server):
                await self._engine.membership_sync.correct(place, partial(self._is_in, server))

    def _is_in(self, server: int) -> bool | None:
        # Closing the client empties its list.
        return self._lists(server) if self.is_ready() else None

    def _lists(self, server: int) -> bool:
        return self.get_guild(server) is not None

    async def on_resumed(self) -> None:
        self.note_connected(True)
        self._engine.wake()

    async def on_disconnect(self) -> None:
        self.note_connected(False)

    def note_connected(self, is_connected: bool) -> None:
        self.platform.connected = is_connected

    async def on_interaction(self, interaction: discord.Interaction) -> None:
        self.replies.start(Response(self._engine, self._painter, interaction).give())

    async def on_guild_join(self, guild: discord.Guild) -> None:
        candidates = [guild.system_channel, *guild.text_channels]
        usable = (c for c in candidates if c and not missing_permissions(c, guild.me))
        place = server_place(guild, next(usable, None))
        if (reply := await self._engine.handle(Joined(place=place))) and place.channel:
            with contextlib.suppress(DeliveryError):
                key = f"hi{int(self._engine.clock.now().timestamp())}{place.channel[-8:]}"
                await self.platform.send(place, reply.view, key=key, maybe_sent=False)

    async def on_guild_remove(self, guild: discord.Guild) -> None:
        await self._engine.handle(Removed(place=server_place(guild)))


@contextlib.contextmanager
def connection_errors() -> Iterator[None]:
    try:
        yield
    except discord.LoginFailure:
        raise TokenRejected(_REJECTED) from None
    except discord.ConnectionClosed as closed:
        if closed.code == AUTHENTICATION_FAILED:
            raise TokenRejected(_REJECTED) from None
        raise ConnectionError(f"its gateway closed with code {closed.code}") from None
    except aiohttp.ClientHttpProxyError as refusal:
        # Its own message may hold the proxy's password.
        raise ConnectionError(f"the proxy answered {refusal.status}") from None
    except (aiohttp.ClientError, discord.HTTPException, discord.GatewayNotFound) as failure:
        raise ConnectionError(str(failure)) from None
