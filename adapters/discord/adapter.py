"""The client that listens to Discord's gateway and hands its events to the engine.

`shards` runs one of these for each shard.
"""

import contextlib
import hashlib
import json
import logging
from collections.abc import Iterator
from functools import partial

import aiohttp
import discord
import yarl

from adapters.discord.interactions import PLATFORM, server_place
from adapters.discord.menus import add_translations, slash_commands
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

# How long the bot waits for a server that is down before it is ready. Later ones still get in.
SERVERS_SETTLE_SECS = 0.2
AUTHENTICATION_FAILED = 4004
# With no limit, the library opens a connection for nearly every click of a burst.
MAX_CONNECTIONS = 256

_REJECTED = "Discord rejected DISCORD_TOKEN. Reset it on the Bot page of the Developer Portal."


def use_proxies(api_url: str | None, gateway_url: str | None) -> None:
    """Point the library at other addresses than Discord's own, where they are given."""
    if api_url:
        discord.http.Route.BASE = api_url.rstrip("/")
    if gateway_url:
        discord.gateway.DiscordWebSocket.DEFAULT_GATEWAY = yarl.URL(gateway_url)


def invite_link(client: discord.Client) -> str:
    return discord.utils.oauth_url(client.application_id or 0, permissions=INVITE_PERMISSIONS)


class QuietClient(discord.Client):
    """A client that needs no privileged intent, keeps no messages and pings nobody by default."""

    def __init__(self, share: Share | None = None) -> None:
        discord.VoiceClient.warn_nacl = discord.VoiceClient.warn_dave = False
        shard = share if share and share.of > 1 else None
        super().__init__(
            shard_id=shard.index if shard else None,
            shard_count=shard.of if shard else None,
            intents=discord.Intents(guilds=True),
            proxy=proxy_for(discord.http.Route.BASE),
            connector=aiohttp.TCPConnector(limit=MAX_CONNECTIONS),
            max_messages=None,
            allowed_mentions=discord.AllowedMentions.none(),
            max_ratelimit_timeout=30,
            guild_ready_timeout=SERVERS_SETTLE_SECS,
        )

    def dispatch(self, event: str, /, *args: object, **kwargs: object) -> None:
        """Hand an event to its handler, unless the client has finished closing."""
        # Closing drops the library's loop, but leaves it waiting for servers to say "ready".
        if self.loop is not discord.utils.MISSING:
            super().dispatch(event, *args, **kwargs)


class DrillClient(QuietClient):
    """Answers interactions, and tells the engine which servers the bot joins and leaves."""

    def __init__(
        self,
        engine: Engine,
        painter: Painter,
        platform: DiscordPlatform | None = None,
        share: Share | None = None,
    ) -> None:
        super().__init__(share)
        self._engine = engine
        self._painter = painter
        # The servers that a new session has yet to be sent.
        self._awaited_servers: set[int] = set()
        self.replies = Tasks()
        self.platform = platform or DiscordPlatform(self, painter, engine.languages)
        engine.attach(self.platform)

    async def setup_hook(self) -> None:
        """Publish the commands, but only when they have changed: Discord rations this."""
        database = self._engine.database
        languages = self._engine.languages
        commands = slash_commands(self._engine.commands(), languages.english)
        published = json.dumps([self.application_id, commands, languages.digest()])
        digest = hashlib.sha256(published.encode()).hexdigest()
        async with database.read() as db:
            if await platform_store.menu_digest(db, PLATFORM) == digest:
                return
        await add_translations(commands, self._engine)
        await self.http.bulk_upsert_global_commands(self.application_id or 0, commands)
        async with database.write() as db:
            await platform_store.set_menu_digest(db, PLATFORM, digest)

    async def on_connect(self) -> None:
        self._awaited_servers = {guild.id for guild in self.guilds if guild.unavailable}
        if not self._awaited_servers:
            await self._start_serving()

    async def on_guild_available(self, guild: discord.Guild) -> None:
        if self._awaited_servers:
            self._awaited_servers.discard(guild.id)
            if not self._awaited_servers:
                await self._start_serving()

    async def on_ready(self) -> None:
        """The library says this once servers have stopped coming, whether or not all have come."""
        if self._awaited_servers:
            await self._start_serving()
        await self._reconcile_servers()

    async def _start_serving(self) -> None:
        self._awaited_servers = set()
        await self.on_resumed()
        log.info("Discord is ready. Add the bot to a server: %s", invite_link(self))

    async def _reconcile_servers(self) -> None:
        """Store the joins and removals that happened offline, of which Discord sends no event."""
        async with self._engine.database.read() as db:
            stored = await platform_store.shared_spaces(db, PLATFORM)
        for place, was_in in stored.items():
            server_id = int(place.space)
            if self._is_on_this_shard(server_id) and was_in != self._is_in(server_id):
                # It is asked again under the write lock, in case an event has come meanwhile.
                await self._engine.membership_sync.correct(place, partial(self._is_in, server_id))

    def _is_on_this_shard(self, server_id: int) -> bool:
        return (server_id >> 22) % (self.shard_count or 1) == (self.shard_id or 0)

    def _is_in(self, server_id: int) -> bool | None:
        """Return whether the bot is in a server, even one that is down, or None if unknown."""
        # Closing the client empties its list of servers.
        if not self.is_ready():
            return None
        return self.get_guild(server_id) is not None

    async def on_resumed(self) -> None:
        self.note_connected(True)
        self._engine.wake()

    async def on_disconnect(self) -> None:
        self.note_connected(False)

    def note_connected(self, is_connected: bool) -> None:
        self.platform.connected = is_connected

    async def on_interaction(self, interaction: discord.Interaction) -> None:
        self.replies.start(Response(self._engine, self._painter, interaction).send())

    async def on_guild_join(self, guild: discord.Guild) -> None:
        """Note the new server, and greet it in the first channel where the bot may post."""
        channels = filter(None, [guild.system_channel, *guild.text_channels])
        usable = (channel for channel in channels if not missing_permissions(channel, guild.me))
        place = server_place(guild, next(usable, None))
        # Discord does not say who added the bot, and every server starts as American English.
        has_chosen = guild.preferred_locale is not discord.Locale.american_english
        language = guild.preferred_locale.value if has_chosen else None
        greeting = await self._engine.handle(Joined(place=place, language=language))
        if greeting and place.channel:
            key = f"hi{int(self._engine.clock.now().timestamp())}{place.channel[-8:]}"
            with contextlib.suppress(DeliveryError):
                await self.platform.send(place, greeting.view, key=key, maybe_sent=False)

    async def on_guild_remove(self, guild: discord.Guild) -> None:
        await self._engine.handle(Removed(place=server_place(guild)))


@contextlib.contextmanager
def connection_errors() -> Iterator[None]:
    """Raise the library's errors as `TokenRejected` or `ConnectionError`, for the operator."""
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
