"""What the engine may ask of Discord."""

import asyncio
import contextlib
from collections.abc import AsyncIterator

import discord

from adapters.discord.access import HIDDEN_NAME, NOT_IN_THREAD, is_shut_out
from adapters.discord.drawing import Page, pages_of
from adapters.discord.errors import delivery_errors
from adapters.discord.interactions import PLATFORM
from adapters.pictures.painter import Painter
from adapters.shared.illustrating import Illustrated, illustrate
from bot.api.events import Place, PlaceKind
from bot.api.ports import ChatUnavailable, OutcomeUnknown, Rejected, RetryLater
from bot.api.rate_limits import Limit, RateLimiter
from bot.api.views import View

INVITE_PERMISSIONS = discord.Permissions(
    view_channel=True,
    send_messages=True,
    send_messages_in_threads=True,
    attach_files=True,
    embed_links=True,
    read_message_history=True,
)
RECENT_MESSAGES = 50
NONCE_CHARS = 25

_TO_POST = {"view_channel": "View Channel", "send_messages": "Send Messages"}
_TO_POST_IN_THREAD = {
    "view_channel": "View Channel",
    "send_messages_in_threads": "Send Messages in Threads",
}
_TO_SET_UP = {"attach_files": "Attach Files", "embed_links": "Embed Links"}


def granted(channel: discord.abc.GuildChannel, me: discord.Member) -> discord.Permissions:
    """A text channel's own method clears all that goes with Send Messages, which threads keep."""
    return discord.abc.GuildChannel.permissions_for(channel, me)


def missing_permissions(
    channel: discord.abc.GuildChannel,
    me: discord.Member,
    *,
    in_thread: bool = False,
    at_set_up: bool = False,
) -> str | None:
    if channel.name == HIDDEN_NAME:
        return "I lack the View Channel permission in that channel"
    held = granted(channel, me)
    needed = (_TO_POST_IN_THREAD if in_thread else _TO_POST) | (_TO_SET_UP if at_set_up else {})
    if not (missing := [name for flag, name in needed.items() if not getattr(held, flag)]):
        return None
    noun = "permission" if len(missing) == 1 else "permissions"
    return f"I lack the {' and '.join(missing)} {noun} in #{channel.name}"


async def set_up_problem(
    client: discord.Client, place: Place, channel: discord.abc.GuildChannel, me: discord.Member
) -> str | None:
    """Say what would keep drills from `place`, which is `channel` or a thread of it."""
    in_thread = place.parent is not None
    if problem := missing_permissions(channel, me, in_thread=in_thread, at_set_up=True):
        return problem
    if in_thread and await is_shut_out(client, int(place.channel), granted(channel, me)):
        return NOT_IN_THREAD
    return None


def _nonce(key: str, page: int) -> str:
    return f"{key}-{page}"[-NONCE_CHARS:]


class DiscordPlatform:
    name = PLATFORM
    has_forms = has_roles = has_ephemeral_replies = deduplicates = is_service = True
    has_broadcasts = False

    def __init__(self, client: discord.Client, painter: Painter) -> None:
        self.client, self._painter = client, painter
        self.connected = False
        # Discord allows 50 requests a second in all, and about five in five seconds a channel.
        self.rate_limiter = RateLimiter([Limit(50, 1)], group=[Limit(5, 5)], private=[Limit(5, 5)])

    @contextlib.asynccontextmanager
    async def _requesting(self) -> AsyncIterator[None]:
        try:
            async with delivery_errors():
                yield
        except OutcomeUnknown:
            # Cut off while it sits out a global limit, the library would never send again.
            if isinstance(gate := self.client.http._global_over, asyncio.Event):
                gate.set()
            raise

    def _channel(self, place: Place) -> discord.PartialMessageable:
        # Archived threads and direct messages are not cached, and sending needs only the id.
        return self.client.get_partial_messageable(int(place.channel))

    def _cached_channel(self, place: Place) -> discord.abc.GuildChannel | None:
        """Return the channel whose permissions apply: for a thread, its parent."""
        guild = self.client.get_guild(int(place.space))
        return guild.get_channel(int(place.parent or place.channel)) if guild and guild.me else None

    def _require_access(self, place: Place) -> None:
        """Check first, since many refused requests get the bot's address banned."""
        channel, in_thread = self._cached_channel(place), place.parent is not None
        if channel and (
            problem := missing_permissions(channel, channel.guild.me, in_thread=in_thread)
        ):
            raise ChatUnavailable(problem)

    async def _pages(self, place: Place, view: View) -> list[Page]:
        channel = self._cached_channel(place)
        if channel and not granted(channel, channel.guild.me).attach_files:
            return pages_of(Illustrated(view))
        return pages_of(await illustrate(self._painter, view))

    async def send(self, place: Place, view: View, *, key: str, maybe_sent: bool) -> str:
        self._require_access(place)
        channel, pages = self._channel(place), await self._pages(place, view)
        roles = [discord.Object(int(view.ping_role))] if view.ping_role else False
        mentions = discord.AllowedMentions(everyone=False, users=False, roles=roles)
        async with self._requesting():
            if (
                maybe_sent
                and view.is_question
                and (earlier := await self._find_sent(channel, view, len(pages)))
            ):
                return earlier
            sent = [
                await channel.send(
                    view=page.layout,
                    files=page.files,
                    nonce=_nonce(key, number),
                    allowed_mentions=mentions,
                    silent=view.silent or number > 0,
                )
                for number, page in enumerate(pages)
            ]
        return ",".join(str(message.id) for message in sent)

    async def _find_sent(
        self, channel: discord.PartialMessageable, view: View, pages: int
    ) -> str | None:
        """A nonce lasts only minutes, so look for the post by its first button."""
        ours: list[discord.Message] = []
        with contextlib.suppress(discord.Forbidden):
            ours = [
                m
                async for m in channel.history(limit=RECENT_MESSAGES)
                if m.author == self.client.user
            ]
        for at, message in enumerate(ours):
            items = discord.ui.LayoutView.from_message(message).walk_children()
            if any(getattr(item, "custom_id", None) == view.rows[0][0].data for item in items):
                return ",".join(str(page.id) for page in reversed(ours[at : at + pages]))
        return None

    async def edit(self, place: Place, handle: str, view: View) -> None:
        channel, ids, pages = (
            self._channel(place),
            handle.split(","),
            await self._pages(place, view),
        )
        async with self._requesting():
            for message_id, page in zip(ids, pages, strict=False):
                await channel.get_partial_message(int(message_id)).edit(
                    view=page.layout,
                    attachments=page.files,
                    allowed_mentions=discord.AllowedMentions.none(),
                )
            for number, page in enumerate(pages[len(ids) :]):
                nonce = _nonce(ids[0], number)
                await channel.send(view=page.layout, files=page.files, nonce=nonce, silent=True)

    async def notify(self, user: str, view: View, *, key: str) -> None:
        async with self._requesting():
            channel = await self.client.create_dm(discord.Object(int(user)))
            for number, page in enumerate(pages_of(Illustrated(view))):
                await channel.send(view=page.layout, nonce=_nonce(key, number))

    async def is_in(self, place: Place) -> bool:
        """It may be on another process's shard, or on one that is reconnecting."""
        if place.kind is PlaceKind.PRIVATE or self.client.get_guild(int(place.space)):
            return True
        try:
            async with self._requesting():
                await self.client.http.get_guild(int(place.space), with_counts=False)
        except ChatUnavailable:
            return False
        return True

    async def is_admin(self, place: Place, user: str) -> bool:
        raise Rejected("Discord gives a member's rights only with their own command, in the server")

    async def is_member(self, place: Place, user: str) -> bool:
        async with self._requesting():
            try:
                await self.client.http.get_member(int(place.space), int(user))
            except discord.NotFound:
                return False
        return True

    async def posting_problem(self, place: Place) -> str | None:
        if place.kind is PlaceKind.PRIVATE:
            return None
        if not self.connected:
            raise RetryLater("I am still connecting to Discord")
        if not (channel := self._cached_channel(place)):
            return "I can't see that channel. I need to be in the server, with View Channel"
        return await set_up_problem(self.client, place, channel, channel.guild.me)
