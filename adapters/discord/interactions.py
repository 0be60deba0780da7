"""Discord's interactions as the engine's events, and the engine's commands as slash commands."""

from collections.abc import Sequence
from pathlib import PurePosixPath
from typing import Any

import discord
from discord import InteractionType

from adapters.discord.access import title_of
from adapters.discord.errors import delivery_errors
from bot.api.events import Actor, Command, Place, PlaceKind, Press, Upload
from bot.engine.commands import Argument, ChatCommand

PLATFORM = "discord"

Json = dict[str, Any]


def _option(argument: Argument) -> Json:
    option = {"name": argument.name, "description": argument.help, "required": False}
    if argument.is_file:
        return {"type": discord.AppCommandOptionType.attachment.value, **option}
    can_complete = argument.suggest is not None
    return {
        "type": discord.AppCommandOptionType.string.value,
        **option,
        "autocomplete": can_complete,
    }


def slash_commands(commands: Sequence[ChatCommand]) -> list[Json]:
    """Admin commands are shown to all, or a role named in /settings could not see them."""
    return [
        {
            "type": discord.AppCommandType.chat_input.value,
            "name": command.name,
            "description": f"Admins: {command.help}" if command.admin else command.help,
            # In servers and in the bot's direct messages, and installed in servers only.
            "contexts": [0, 1],
            "integration_types": [0],
            "options": [_option(argument) for argument in command.arguments],
        }
        for command in commands
    ]


def server_place(guild: discord.Guild, channel: discord.abc.GuildChannel | None = None) -> Place:
    channel_id, title = (str(channel.id), title_of(channel)) if channel else ("", "")
    return Place(PLATFORM, PlaceKind.GROUP, str(guild.id), channel_id, None, guild.name, title)


def place_of(interaction: discord.Interaction) -> Place:
    channel, channel_id = interaction.channel, str(interaction.channel_id)
    if interaction.guild_id is None:
        return Place(PLATFORM, PlaceKind.PRIVATE, str(interaction.user.id), channel_id)
    parent = str(channel.parent_id) if isinstance(channel, discord.Thread) else None
    server = (interaction.guild and interaction.guild.name) or ""
    title = title_of(channel)
    return Place(
        PLATFORM, PlaceKind.GROUP, str(interaction.guild_id), channel_id, parent, server, title
    )


def actor_of(interaction: discord.Interaction) -> Actor:
    user, rights = interaction.user, interaction.permissions
    roles = frozenset(str(role.id) for role in getattr(user, "roles", ()))
    return Actor(
        str(user.id), user.display_name, rights.manage_guild or rights.administrator, roles
    )


def data_of(interaction: discord.Interaction) -> Json:
    return dict(interaction.data or {})


def _upload_of(interaction: discord.Interaction, data: Json) -> Upload | None:
    if not (attachments := data.get("resolved", {}).get("attachments")):
        return None
    attachment = next(iter(attachments.values()))

    async def fetch() -> bytes:
        async with delivery_errors():
            return await interaction.client.http.get_from_cdn(attachment["url"])

    # Discord strips a file's name down to ASCII, and then gives the real one as its title.
    name, title = attachment["filename"], attachment.get("title")
    if title:
        extension = PurePosixPath(name).suffix
        name = title.removesuffix(extension) + extension
    return Upload(name, attachment["size"], fetch)


def event_of(interaction: discord.Interaction) -> Command | Press | None:
    place, actor, data = place_of(interaction), actor_of(interaction), data_of(interaction)
    upload = _upload_of(interaction, data)
    match interaction.type:
        case InteractionType.application_command:
            named = {option["name"]: str(option["value"]) for option in data.get("options", ())}
            return Command(place=place, actor=actor, name=data["name"], named=named, upload=upload)
        case InteractionType.component:
            value = next(iter(data.get("values", ())), "")
        case InteractionType.modal_submit:
            field = data["components"][-1]["component"]
            value = field.get("value") or ",".join(field.get("values", ()))
        case _:
            return None
    return Press(place=place, actor=actor, data=data["custom_id"], value=value, upload=upload)
