"""What `drillbot doctor` asks of Discord. It opens no gateway, so a running bot is undisturbed."""

from collections.abc import Sequence

import discord

from adapters.discord.adapter import QuietClient, connection_errors, invite_link
from adapters.discord.errors import delivery_errors
from adapters.discord.platform import set_up_problem
from bot.api.events import Place, PlaceKind
from bot.api.ports import DeliveryError


async def check(token: str, places: Sequence[Place] = ()) -> tuple[str, list[str | None]]:
    """Try a token. Return its invite link, and what keeps it from posting in each place."""
    async with QuietClient() as client:
        with connection_errors():
            await client.login(token)
        return invite_link(client), [await problem_in(client, place) for place in places]


async def problem_in(client: discord.Client, place: Place) -> str | None:
    """Return what keeps the bot from posting in a place, asking Discord and not a cache."""
    if place.kind is PlaceKind.PRIVATE or client.user is None:
        return None
    try:
        async with delivery_errors():
            guild = await client.fetch_guild(int(place.space))
            me = await guild.fetch_member(client.user.id)
            channel = await guild.fetch_channel(int(place.parent or place.channel))
        assert not isinstance(channel, discord.Thread)
        return await set_up_problem(client, place, channel, me)
    except DeliveryError as error:
        return str(error)
