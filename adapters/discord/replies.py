"""Answers one interaction within Discord's three seconds, deferring if the engine is slow."""

import asyncio
import contextlib
import logging

import discord

from adapters.discord.drawing import layouts_of, modal_of
from adapters.discord.errors import delivery_errors
from adapters.discord.interactions import actor_of, data_of, event_of, place_of
from bot.declarations import Shows
from bot.engine import Engine
from bot.events import Place
from bot.ports import DeliveryError, Rejected, RetryLater
from bot.refusals import UnknownCommand
from bot.views import Audience, Reply

log = logging.getLogger(__name__)

DEFER_AFTER_SECS = 1.5
CHOICE_CHARS = 100


async def respond(engine: Engine, interaction: discord.Interaction) -> None:
    try:
        if interaction.type is discord.InteractionType.autocomplete:
            await _complete(engine, interaction)
        elif event := event_of(interaction):
            shows, handling = engine.shows(event), asyncio.create_task(engine.handle(event))
            await asyncio.wait([handling], timeout=DEFER_AFTER_SECS)
            if not handling.done():
                await _defer(interaction, shows)
            await _deliver(engine, interaction, await handling or UnknownCommand().reply(), shows)
    except DeliveryError as error:
        log.warning("A reply on Discord was dropped: %s", error)


async def _complete(engine: Engine, interaction: discord.Interaction) -> None:
    data = data_of(interaction)
    option = next(each for each in data["options"] if each.get("focused"))
    texts = await engine.suggest(
        place_of(interaction), actor_of(interaction), data["name"], option["name"], option["value"]
    )
    choices = [
        discord.app_commands.Choice(name=t[:CHOICE_CHARS], value=t[:CHOICE_CHARS]) for t in texts
    ]
    async with delivery_errors():
        await interaction.response.autocomplete(choices)


async def _defer(interaction: discord.Interaction, shows: Shows) -> None:
    """Without `thinking`, the reply that follows overwrites the message that was clicked."""
    if shows is Shows.FORM:
        return
    # The engine's work goes on either way, and a round's post is then recovered by the outbox.
    with contextlib.suppress(DeliveryError):
        async with delivery_errors():
            in_place = shows is Shows.IN_PLACE and interaction.message is not None
            await interaction.response.defer(
                ephemeral=shows is not Shows.PUBLIC, thinking=not in_place
            )


async def _deliver(
    engine: Engine, interaction: discord.Interaction, reply: Reply, shows: Shows
) -> None:
    async def post(_: Place) -> str:
        try:
            return await _draw(interaction, reply, shows)
        except Rejected as error:
            # The interaction has expired, but the channel is still there.
            raise RetryLater(str(error)) from None

    if reply.post_id:
        await engine.outbox.send_now(reply.post_id, post)
    elif reply.form and reply.listens:
        async with delivery_errors():
            await interaction.response.send_modal(modal_of(reply.form, reply.listens))
    else:
        await _draw(interaction, reply, shows)


async def _draw(interaction: discord.Interaction, reply: Reply, shows: Shows) -> str:
    first, *rest = layouts_of(reply.view)
    # A direct message is private as it is, and is worth keeping.
    ephemeral = reply.audience is not Audience.CHAT and interaction.guild_id is not None
    can_edit, response = interaction.message is not None, interaction.response
    async with delivery_errors():
        if not response.is_done():
            if reply.in_place and can_edit:
                await response.edit_message(view=first)
                ids = []
            else:
                ids = [(await response.send_message(view=first, ephemeral=ephemeral)).message_id]
        elif shows is Shows.IN_PLACE and can_edit and not reply.in_place:
            ids, rest = [], [first, *rest]
        else:
            ids = [(await interaction.edit_original_response(view=first)).id]
        for layout in rest:
            ids.append(
                (await interaction.followup.send(view=layout, ephemeral=ephemeral, wait=True)).id
            )
    return ",".join(str(each) for each in ids if each)
