"""The fake Discord, driven by the real library."""

import asyncio
import contextlib
import io

import aiohttp
import discord
import pytest
import yarl
from discord import ui

from tests.fakes.discord import FakeDiscord

TOPIC = {"type": 3, "name": "topic", "description": "Topic", "autocomplete": True}
QUIZ = {"name": "quiz", "description": "Ask a question", "options": [TOPIC]}


def card(text="**Q**", labels="AB", *extra):
    buttons = [ui.Button(label=label, custom_id=f"a:{label}") for label in labels]
    view = ui.LayoutView().add_item(
        ui.Container(ui.TextDisplay(text), ui.ActionRow(*buttons), *extra)
    )
    view.stop()
    return view


class Bot(discord.Client):
    """Hands each interaction to the test, which answers in its place."""

    def __init__(self, **intents):
        super().__init__(
            intents=discord.Intents(guilds=True, **intents),
            allowed_mentions=discord.AllowedMentions.none(),
            guild_ready_timeout=0.01,
        )
        self.inbox = asyncio.Queue()

    async def setup_hook(self):
        await self.http.bulk_upsert_global_commands(self.application_id, [QUIZ])

    async def before_identify_hook(self, shard_id, *, initial=False):
        """Skip the library's 5 s pause before a second IDENTIFY."""

    async def on_interaction(self, interaction):
        self.inbox.put_nowait(interaction)

    async def next(self):
        return await asyncio.wait_for(self.inbox.get(), 5)


@pytest.fixture
async def fake(monkeypatch):
    async with FakeDiscord() as fake:
        monkeypatch.setattr(discord.http.Route, "BASE", fake.api_url)
        monkeypatch.setattr(
            discord.gateway.DiscordWebSocket, "DEFAULT_GATEWAY", yarl.URL(fake.gateway_url)
        )
        yield fake
    assert fake.violations == []


@pytest.fixture
def ada(fake):
    return fake.user("ada")


@pytest.fixture
def channel(fake, ada):
    return fake.guild("Study", admins=[ada]).channel


@pytest.fixture
async def bot(fake, channel):
    async with Bot() as bot:
        running = asyncio.create_task(bot.start(fake.token))
        await asyncio.wait_for(bot.wait_until_ready(), 5)
        yield bot
    await running


@pytest.fixture
async def post(bot, channel):
    await bot.get_channel(channel.id).send(view=card())
    return channel.messages[0]


@contextlib.contextmanager
def refused(code, violation_in=None):
    with pytest.raises(discord.HTTPException) as caught:
        yield
    assert caught.value.code == code
    if violation_in:
        assert str(code) in violation_in.violations.pop()


async def test_login(fake, bot, channel):
    assert fake.connected
    assert [identify["intents"] for identify in fake.identifies] == [1]
    assert [command["name"] for command in fake.commands] == ["quiz"]
    assert bot.guilds[0].system_channel.id == channel.id
    assert (await bot.http.get_bot_gateway())[1] == fake.gateway_url


async def test_wrong_token_and_privileged_intents(fake):
    async with Bot() as bot:
        with pytest.raises(discord.LoginFailure):
            await bot.start("wrong")
    async with Bot() as bot:
        await bot.login(fake.token)
        bot.http.token = "reset since"
        with pytest.raises(discord.ConnectionClosed, match="4004"):
            await bot.connect()
    async with Bot(members=True) as bot:
        with pytest.raises(discord.PrivilegedIntentsRequired):
            await bot.start(fake.token)
    assert "4014" in fake.violations.pop()


async def test_slash_and_reply(fake, bot, ada, channel):
    sent = await fake.slash(ada, channel, "quiz", topic="svm")
    got = await bot.next()
    assert (got.data["options"][0]["value"], got.permissions.manage_guild) == ("svm", True)
    assert sent.message is None
    result = await got.response.send_message(view=card())
    message = await sent.reply()
    assert (message.id, message.text, message.labels) == (result.message_id, "**Q**", ["A", "B"])
    assert (channel.messages, message.allowed_mentions) == ([message], {"parse": []})
    assert 0 < sent.response_secs < 3
    await got.followup.send(view=card("psst"), ephemeral=True)
    assert sent.followups[0].ephemeral and channel.messages == [message]
    for name, options in [("nope", {}), ("quiz", {"nope": "x"}), ("quiz", {"topic": 1})]:
        with pytest.raises(ValueError):
            await fake.slash(ada, channel, name, **options)


@pytest.mark.parametrize("thinking", [True, False])
async def test_only_a_thinking_defer_keeps_the_verdict_private(fake, bot, post, thinking):
    sent = await fake.click(fake.user("bob"), post, "B")
    got = await bot.next()
    assert (got.data["custom_id"], got.message.id, got.permissions.manage_guild) == (
        "a:B",
        post.id,
        False,
    )
    await got.response.defer(ephemeral=True, thinking=thinking)
    assert sent.deferred and sent.message is None
    await got.edit_original_response(view=card("Right"))
    assert (sent.message.text, sent.message.ephemeral) == ("Right", thinking)
    assert (post.text, post.edits) == (("**Q**", 0) if thinking else ("Right", 1))


async def test_one_response_within_three_seconds(fake, bot, ada, post):
    await fake.click(ada, post, "A")
    got = await bot.next()
    with refused(10015, fake):
        await got.followup.send(view=card())
    await got.response.edit_message(view=card("Closed"))
    got.response._response_type = None  # The library's own guard.
    with refused(40060, fake):
        await got.response.defer()
    assert post.text == "Closed"
    (await fake.click(ada, post, custom_id="forged")).dispatched_at -= 3.1
    with refused(10062):
        await (await bot.next()).response.defer()


async def test_autocomplete_and_modal_in_a_dm(fake, bot, ada):
    sent = await fake.autocomplete(ada, ada.dm, "quiz", "topic", "s")
    got, choice = await bot.next(), discord.app_commands.Choice(name="SVM", value="svm")
    with refused(50035, fake):
        await got.response.autocomplete([choice] * 26)
    await got.response.autocomplete([choice])
    assert sent.choices == [{"name": "SVM", "value": "svm"}]
    opener = await fake.slash(ada, ada.dm, "quiz")
    modal = ui.Modal(title="Answer", custom_id="m")
    modal.add_item(ui.Label(text="Value", component=ui.TextInput(custom_id="v"))).stop()
    await (await bot.next()).response.send_modal(modal)
    await fake.submit(opener, {"v": "42"})
    got = await bot.next()
    assert (got.guild_id, got.data["components"][0]["component"]["value"]) == (None, "42")
    await (await bot.create_dm(discord.Object(ada.id))).send(view=card("Hi"))
    assert [message.text for message in ada.dms] == ["Hi"]


@pytest.mark.parametrize(
    "args",
    [
        ("x" * 2001, "A", ui.TextDisplay("x" * 2000)),
        ("Q", ["x" * 81]),
        ("Q", "AA"),
        ("Q", ""),
        ("", "A"),
        ("Q", "A", ui.MediaGallery(discord.MediaGalleryItem("attachment://missing.png"))),
    ],
)
async def test_limits(fake, bot, channel, args):
    with refused(50035, fake):
        await bot.get_channel(channel.id).send(view=card(*args))
    assert channel.messages == []


async def test_bad_commands_and_nonces(fake, bot, channel):
    for change in [{"name": "Quiz"}, {"description": "x" * 101}, {"options": [TOPIC, TOPIC]}]:
        with refused(50035, fake):
            await bot.http.bulk_upsert_global_commands(bot.application_id, [QUIZ | change])
    with refused(50035, fake):
        await bot.get_channel(channel.id).send(view=card(), nonce="n" * 26)


async def test_files_edits_and_history(bot, channel, post):
    target = bot.get_channel(channel.id)
    gallery = ui.MediaGallery(discord.MediaGalleryItem("attachment://q.png"))
    await target.send(view=card("Q", "A", gallery), file=discord.File(io.BytesIO(b"png"), "q.png"))
    assert channel.messages[1].files == {"q.png": b"png"}
    assert [m.id async for m in target.history()] == [channel.messages[1].id, post.id]
    await target.get_partial_message(post.id).edit(view=card("Closed"))
    assert (post.text, post.edits) == ("Closed", 1)
    post.delete()
    with refused(10008):
        await target.get_partial_message(post.id).edit(view=card())


async def test_joins_permissions_and_kicks(fake, bot):
    guild = fake.guild("Late")
    muted = guild.add_channel("muted", deny=discord.Permissions(send_messages=True))
    hidden = guild.add_channel("hidden", deny=discord.Permissions(view_channel=True))
    await asyncio.gather(
        bot.wait_for("guild_join", timeout=5),
        bot.wait_for("guild_channel_create", check=lambda c: c.id == hidden.id, timeout=5),
    )
    assert not bot.get_channel(muted.id).permissions_for(bot.get_guild(guild.id).me).send_messages
    for channel_id, code in [(muted.id, 50013), (hidden.id, 50001), (1, 10003)]:
        with refused(code):
            await bot.get_partial_messageable(channel_id).send(view=card())
    await asyncio.gather(bot.wait_for("guild_remove", timeout=5), fake.kick(guild))
    with refused(50001):
        await bot.get_partial_messageable(guild.channel.id).send(view=card())


async def test_faults_and_nonce_deduplication(fake, bot, channel):
    target = bot.get_channel(channel.id)
    fake.fail("POST", "/messages$", 503)
    with pytest.raises(discord.DiscordServerError):
        await target.send(view=card(), nonce="n")
    assert channel.messages == []
    fake.drop("POST", "/messages$")
    with pytest.raises(aiohttp.ClientError):
        await target.send(view=card(), nonce="n")
    [message] = channel.messages
    fake.fail("POST", "/messages$", 429, retry_after=0)
    assert (await target.send(view=card(), nonce="n")).id == message.id
    assert (channel.messages, message.nonce) == ([message], "n")


async def test_resume_replays_and_a_lost_session_identifies(fake, bot, ada, post):
    await fake.drop_gateway()
    assert not fake.connected
    sent = await fake.click(ada, post, "A")
    assert (await bot.next()).id == sent.id
    assert (len(fake.identifies), len(fake.resumes)) == (1, 1)
    await fake.drop_gateway(resumable=False)
    await fake.until(lambda: fake.connected)
    assert len(fake.identifies) == 2


async def test_burst(fake, bot, post):
    async def answer(interaction):
        await interaction.response.send_message(view=card(interaction.user.name), ephemeral=True)

    bot.on_interaction = answer
    clicks = await asyncio.gather(*(fake.click(fake.user(str(n)), post, "A") for n in range(100)))
    await fake.until(lambda: all(click.message for click in clicks))
    assert [click.message.text for click in clicks] == [str(n) for n in range(100)]
