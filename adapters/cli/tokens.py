"""Gets a newcomer's first token, tries it and saves it."""

import re
import signal
from collections.abc import Sequence

import typer
from dotenv import set_key
from pydantic import SecretStr

from adapters.cli import logs
from adapters.cli.settings import Settings, saved_file, text_of
from bot.api.events import Place
from bot.api.ports import TokenRejected

HOW_TO_GET_ONE = """\
drillbot needs a bot token for Telegram, Discord or both.

  Telegram  Write /newbot to @BotFather and copy the token that it gives you.
  Discord   At https://discord.com/developers/applications choose New Application,
            then Bot, then Reset Token, and copy it.

Set it as TELEGRAM_TOKEN or DISCORD_TOKEN, in the environment or in a .env file.
To try the bot without one, run: drillbot chat
"""
CHATTING_INSTEAD = """\
No token is set, so this is the terminal chat. To run on Telegram or Discord, copy .env.example
to .env, fill in TELEGRAM_TOKEN or DISCORD_TOKEN as it explains, and run this again.
"""


async def check(
    settings: Settings, platform: str, places: Sequence[Place] = ()
) -> tuple[str, list[str | None]]:
    """Try a platform's token. Return its invite link and the problem, if any, in each place."""
    token = settings.tokens[platform]
    if platform == "telegram":
        from adapters.telegram import checkup as telegram

        return await telegram.check(token, text_of(settings.telegram_api_url), places)
    from adapters.discord import adapter, checkup

    adapter.use_proxies(text_of(settings.discord_api_url), None)
    return await checkup.check(token, places)


def _platform_of(token: str) -> str | None:
    if re.fullmatch(r"\d+:[\w-]+", token):
        return "telegram"
    return "discord" if re.fullmatch(r"[\w-]+(\.[\w-]+){2}", token) else None


def _save(platform: str, token: str) -> None:
    file = saved_file()
    file.parent.mkdir(parents=True, exist_ok=True, mode=0o700)
    file.touch(mode=0o600)
    set_key(file, f"{platform.upper()}_TOKEN", token)
    file.chmod(0o600)
    typer.echo(f"Saved in {file}")


async def ask_and_save(settings: Settings) -> Settings:
    """Ask for a token until one is not rejected, save it, and return the settings with it."""
    # asyncio's own handler would hold Ctrl-C back until the prompt returned.
    signal.signal(signal.SIGINT, signal.default_int_handler)
    while True:
        pasted = typer.prompt("Or paste a token now (it stays hidden)", hide_input=True)
        token = pasted.strip(" '\"")
        if not (platform := _platform_of(token)):
            typer.echo("That is not a token. Telegram's has a colon in it, and Discord's two dots.")
            continue
        with_token = settings.model_copy(update={f"{platform}_token": SecretStr(token)})
        logs.configure(with_token)
        try:
            link, _ = await check(with_token, platform)
            typer.echo(f"It works. Add the bot to your chat: {link}")
        except TokenRejected as rejected:
            typer.echo(str(rejected))
            continue
        except ConnectionError as failure:
            typer.echo(f"I could not reach {platform.title()} to try it: {failure}")
        _save(platform, token)
        return with_token
