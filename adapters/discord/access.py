"""Whether the bot can see a channel or a thread. It can answer a command even where it cannot."""

import discord

from adapters.discord.errors import delivery_errors
from banks.messages import _
from bot.api.errors import Refusal

# What Discord gives as the name of a channel that the bot may not view.
HIDDEN_NAME = "___hidden___"


def title_of(channel: object) -> str:
    """Return "#name", or nothing if the channel's name is not known."""
    name = getattr(channel, "name", None)
    return f"#{name}" if name and name != HIDDEN_NAME else ""


async def is_outside_private_thread(
    client: discord.Client, thread_id: int, permissions: discord.Permissions
) -> bool:
    """Return whether a thread is private and closed to the bot, given its channel's permissions."""
    if permissions.manage_threads or client.user is None:
        return False
    async with delivery_errors():
        try:
            thread = client.get_channel(thread_id) or await client.fetch_channel(thread_id)
        except discord.Forbidden:
            return True
        if isinstance(thread, discord.Thread) and thread.is_private():
            try:
                await thread.fetch_member(client.user.id)
            except (discord.Forbidden, discord.NotFound):
                return True
    return False


async def reveal_refusal(interaction: discord.Interaction) -> Refusal | None:
    """Return a refusal if a question asked here could not be edited later to show its answer."""
    channel = interaction.channel
    permissions = interaction.app_permissions
    if interaction.guild_id is None:
        return None
    if not permissions.view_channel:
        return Refusal(
            _(
                "I can't see this channel, so I could not reveal the answer here. "
                "Ask an admin to give me View Channel, or send me /quiz in a direct message."
            )
        )
    if not (isinstance(channel, discord.Thread) and channel.is_private()):
        return None
    if await is_outside_private_thread(interaction.client, channel.id, permissions):
        return Refusal(
            _(
                "I am not a member of this private thread, so I could not reveal the answer here. "
                "Mention me here to add me, and try again."
            )
        )
    return None
