"""What `drillbot doctor` asks of Telegram. It does not poll, so a running bot is undisturbed."""

from collections.abc import Sequence

from adapters.telegram.api import Api, connection_errors, invite_link
from adapters.telegram.rights import posting_problem
from bot.api.events import Place
from bot.api.ports import DeliveryError


async def check(
    token: str, api_url: str | None, places: Sequence[Place] = ()
) -> tuple[str, list[str | None]]:
    """Try a token. Return its invite link, and what keeps it from posting in each place."""
    api = Api(token, api_url)
    try:
        with connection_errors():
            await api.initialize()
        return invite_link(api.username), [await _problem(api, place) for place in places]
    finally:
        await api.shutdown()


async def _problem(api: Api, place: Place) -> str | None:
    try:
        return await posting_problem(api, place)
    except DeliveryError as error:
        return str(error)
