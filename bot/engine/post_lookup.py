"""Looks up posts for adapters whose platform does not tell them enough."""

from dataclasses import replace

from bot.api.errors import Refusal
from bot.api.events import Actor, Place, Press, UserEvent
from bot.api.views import View
from bot.core.rounds import round_buttons, round_store
from bot.core.rounds.model import can_be_answered_from
from bot.core.rounds.post_views import post_view
from bot.engine.origin import identify
from bot.engine.registry import Registry
from bot.runtime.services import Services


async def locate(services: Services, registry: Registry, press: Press) -> Press:
    """Return a press placed in the chat of its post, or as it is if it is on no post."""
    try:
        call = registry.call_of(press)
    except Refusal:
        return press
    if call.declaration not in round_buttons.ON_A_POST:
        return press
    async with services.database.read() as db:
        post = await round_store.find_post(db, call.args[0])
    if post and can_be_answered_from(post, press.place):
        return replace(press, place=post.chat.place, is_place_known=True)
    return press


async def unanswered(services: Services, place: Place, actor: Actor) -> list[View]:
    """Return the open posts that were delivered to a chat, and that someone has not answered."""
    origin = await identify(services, UserEvent(place=place, actor=actor))
    person_id = origin.person.id if origin.person else None
    async with services.read() as tx:
        posts = await round_store.open_posts(
            tx.db, origin.here.group.id, tx.now, unanswered_by=person_id
        )
    delivered = [post for post in posts if post.handle and post.chat.id == origin.here.id]
    return [post_view(post, services.platforms[place.platform].has_forms) for post in delivered]
