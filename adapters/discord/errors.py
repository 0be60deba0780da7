"""discord.py's errors as the engine's."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from http import HTTPStatus

import aiohttp
import discord

from banks.messages import _
from bot.api.ports import ChatUnavailable, OutcomeUnknown, Rejected, RetryLater

# The library has no limit of its own below aiohttp's five minutes.
REQUEST_SECS = 45

# Discord's error codes for a chat that takes nothing until someone mends it.
_UNAVAILABLE = {
    10003: _("the channel was deleted"),
    10004: _("I am no longer in the server"),
    10013: _("their account is gone"),
    50001: _("I lack the View Channel permission"),
    50007: _("their direct messages are closed"),
    50008: _("it is not a text channel"),
    50013: _("I lack a permission in the channel"),
    50278: _("they share no server with me"),
    160005: _("the thread is locked"),
    200000: _("AutoMod blocked the message"),
}
# Direct messages opened too fast, and an edit in an archived thread, which the next post reopens.
_TEMPORARY = (40003, 50083)
# What the library's own retry gets when the try before it did arrive.
_ANSWERED_ALREADY = 40060


@asynccontextmanager
async def delivery_errors() -> AsyncIterator[None]:
    """Limit a request's time, and raise the library's errors as the engine's."""
    try:
        async with asyncio.timeout(REQUEST_SECS):
            yield
    except discord.RateLimited as limit:
        raise RetryLater(_("Discord's rate limit"), limit.retry_after) from None
    except discord.DiscordServerError as failure:
        raise OutcomeUnknown(_("Discord answered {status}", status=failure.status)) from None
    except discord.HTTPException as refusal:
        if refusal.code in _UNAVAILABLE:
            raise ChatUnavailable(_UNAVAILABLE[refusal.code]) from None
        if refusal.code == _ANSWERED_ALREADY:
            raise OutcomeUnknown(_("Discord has had a reply already")) from None
        is_temporary = refusal.status in (HTTPStatus.TOO_MANY_REQUESTS, HTTPStatus.UNAUTHORIZED)
        if is_temporary or refusal.code in _TEMPORARY:
            raise RetryLater(_("Discord answered {status}", status=refusal.status)) from None
        reason = _(
            "Discord refused it: {description} ({code})",
            description=refusal.text,
            code=str(refusal.code),
        )
        raise Rejected(reason) from None
    except (aiohttp.ClientConnectorError, aiohttp.ClientHttpProxyError):
        raise RetryLater(_("cannot connect to Discord")) from None
    except (aiohttp.ClientError, OSError) as failure:
        reason = _("no reply from Discord ({error})", error=type(failure).__name__)
        raise OutcomeUnknown(reason) from None
