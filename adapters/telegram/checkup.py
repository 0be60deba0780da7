"""What `drillbot doctor` asks of Telegram. It does not poll, so a running bot is undisturbed."""

from collections.abc import Sequence

from adapters.telegram.api import Api, connection_errors, invite_link
from adapters.telegram.platform import TelegramPlatform
from bot.events import Place
from bot.ports import DeliveryError


async def check(
    token: str, api_url: str | None, places: Sequence[Place] = ()
) -> tuple[str, list[str | None]]:
    """Try a token. Return its invite link, and what keeps it from posting in each place."""
    api = Api(token, api_url)
    try:
        with connection_errors():
            await api.initialize()
        platform = TelegramPlatform(api)
        return invite_link(api.username), [await _problem(platform, place) for place in places]
    finally:
        await api.shutdown()


async def _problem(platform: TelegramPlatform, place: Place) -> str | None:
    try:
        return await platform.posting_problem(place)
    except DeliveryError as error:
        return str(error)
