"""discord.py's errors as the engine's."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from http import HTTPStatus

import aiohttp
import discord

from bot.api.ports import ChatUnavailable, OutcomeUnknown, Rejected, RetryLater

# The library has no limit of its own below aiohttp's five minutes.
REQUEST_SECS = 45

_UNAVAILABLE = {
    10003: "the channel was deleted",
    10004: "I am no longer in the server",
    10013: "their account is gone",
    50001: "I lack the View Channel permission",
    50007: "their direct messages are closed",
    50008: "it is not a text channel",
    50013: "I lack a permission in the channel",
    50278: "they share no server with me",
    160005: "the thread is locked",
    200000: "AutoMod blocked the message",
}
# Direct messages opened too fast, and an edit in an archived thread, which the next post reopens.
_PASSING = (40003, 50083)
# What the library's own retry gets when the try before it did arrive.
_ANSWERED_ALREADY = 40060


@asynccontextmanager
async def delivery_errors() -> AsyncIterator[None]:
    try:
        async with asyncio.timeout(REQUEST_SECS):
            yield
    except discord.RateLimited as limit:
        raise RetryLater("Discord's rate limit", limit.retry_after) from None
    except discord.DiscordServerError as failure:
        raise OutcomeUnknown(f"Discord answered {failure.status}") from None
    except discord.HTTPException as refusal:
        if refusal.code in _UNAVAILABLE:
            raise ChatUnavailable(_UNAVAILABLE[refusal.code]) from None
        if refusal.code == _ANSWERED_ALREADY:
            raise OutcomeUnknown("Discord has had a reply already") from None
        is_passing = refusal.status in (HTTPStatus.TOO_MANY_REQUESTS, HTTPStatus.UNAUTHORIZED)
        if is_passing or refusal.code in _PASSING:
            raise RetryLater(f"Discord answered {refusal.status}") from None
        raise Rejected(f"Discord refused it: {refusal.text} ({refusal.code})") from None
    except (aiohttp.ClientConnectorError, aiohttp.ClientHttpProxyError):
        raise RetryLater("cannot connect to Discord") from None
    except (aiohttp.ClientError, OSError) as failure:
        raise OutcomeUnknown(f"no reply from Discord ({type(failure).__name__})") from None
