"""What the adapter itself says reaches Discord in the reader's language."""

from unittest.mock import patch

import discord
import pytest

from banks.messages import _
from bot.api.events import Place, PlaceKind
from bot.engine.engine import Engine
from tests.adapters.discord.test_replies import done
from tests.adapters.shared.pseudo import is_translated
from tests.harness.pseudo_language import PSEUDO


@pytest.fixture
def translator():
    return PSEUDO


async def test_the_help_of_commands_and_arguments(bot):
    commands = bot.fake.commands
    arguments = [option for command in commands for option in command["options"]]
    helps = [entry["description"] for entry in commands + arguments]
    assert arguments and [text for text in helps if "ж" not in text or "Admins" in text] == []


async def test_a_forms_labels(bot):
    invitation = (await done(bot, bot.fake.slash(bot.admin, bot.room, "import"))).message
    label = PSEUDO.text(_("Choose a file, or paste"))
    form = (await done(bot, bot.fake.click(bot.admin, invitation, label))).modal
    labels = [part["label"] for part in form["components"] if "label" in part]
    assert [is_translated(label) for label in labels] == [True, True]


async def test_progress(bot):
    file = bot.fake.attachment("1.txt", b" " * 10**6)
    shown = []
    handle = Engine.handle

    async def watch_progress(engine, event, progress):
        async def show(text):
            await progress(text)
            shown.append([*bot.fake.interactions.values()][-1].message.text)

        return await handle(engine, event, show)

    with patch.object(Engine, "handle", watch_progress):
        await done(bot, bot.fake.slash(bot.admin, bot.room, "import", file=file))
    assert is_translated(shown[0], but="txt")


async def test_the_refusal_of_a_quiz_in_a_hidden_channel(bot):
    staff = bot.room.guild.add_channel("staff", deny=discord.Permissions(view_channel=True))
    refusal = (await done(bot, bot.fake.slash(bot.admin, staff, "quiz"))).message
    assert is_translated(refusal.text)


async def test_the_refusal_of_an_unknown_command(bot):
    with patch.object(Engine, "handle", return_value=None):
        refusal = (await done(bot, bot.fake.slash(bot.admin, bot.room, "quiz"))).message
    assert is_translated(refusal.text)


async def test_the_permissions_that_are_missing(bot):
    bot.room.set_deny(discord.Permissions(attach_files=True, embed_links=True))
    await done(bot, bot.fake.slash(bot.admin, bot.room, "help"))
    place = Place("discord", PlaceKind.GROUP, str(bot.room.guild.id), str(bot.room.id))
    problem = await bot.client.platform.posting_problem(place)
    assert problem == "I lack the Attach Files and Embed Links permissions in #general"
    assert is_translated(PSEUDO.text(problem), but="general")
