"""Who may run an admin's command, where the bot may post, and who has left a group."""

from collections.abc import Mapping
from datetime import datetime, timedelta

from banks.messages import _, message_of
from bot.api.errors import NotAdmin, Refusal
from bot.api.events import Place, PlaceKind, UserEvent
from bot.api.ports import ChatUnavailable, DeliveryError, Platform
from bot.core.chats import chat_store
from bot.core.chats.model import Chat
from bot.core.chats.views import manage_own_chat_button
from bot.core.people import people_store
from bot.core.people.model import Member, Person
from bot.db.database import Database

TRUST = timedelta(minutes=10)


class MembershipCheck:
    def __init__(self, database: Database, attached: Mapping[str, Platform]) -> None:
        self._database, self._platforms = database, attached
        self._trusted: set[tuple[int, int | None]] = set()
        self._trusted_since: datetime | None = None

    async def check(self, person: Person, now: datetime) -> None:
        """Ask the platforms. Their scores stay, and acting in the group again lets them back."""
        if not self._trusted_since or abs(now - self._trusted_since) > TRUST:
            self._trusted, self._trusted_since = set(), now
        for member in person.memberships.values():
            if member.last_chat_id and (person.id, member.last_chat_id) not in self._trusted:
                await self._check(member)

    async def _check(self, member: Member) -> None:
        async with self._database.read() as db:
            chat = await chat_store.find_by_id(db, member.last_chat_id)
            if not chat or chat.is_private or not chat.group.banks_version:
                self._trusted.add((member.person_id, member.last_chat_id))
                return
            accounts = await people_store.accounts_of(db, member.person_id)
        user = next((a.key for a in accounts if a.platform == chat.place.platform), None)
        if user and await self._may_be_in(chat, user):
            self._trusted.add((member.person_id, member.last_chat_id))
            return
        member.last_chat_id = None
        async with self._database.write() as db:
            await people_store.change_member(db, member, last_chat_id=None)

    async def _may_be_in(self, chat: Chat, user: str) -> bool:
        platform = self._platforms.get(chat.place.platform)
        try:
            return platform is None or await platform.is_member(chat.place, user)
        except DeliveryError as error:
            # Otherwise a platform that cannot tell would lock a whole class out.
            return not isinstance(error, ChatUnavailable)


async def require_admin(
    platform: Platform, event: UserEvent, place: Place, role: str | None = None
) -> None:
    """Rights are checked afresh each time, and never inside a transaction."""
    actor, is_here = event.actor, event.place.kind is place.kind
    if is_here and (place.kind is PlaceKind.PRIVATE or actor.is_admin or role in actor.roles):
        return
    offer = [manage_own_chat_button()] if place.kind is PlaceKind.BROADCAST else []
    if actor.id is None or (is_here and actor.is_admin is not None):
        raise NotAdmin
    try:
        is_admin = await platform.is_admin(place, actor.id)
    except DeliveryError as error:
        raise Refusal(
            _("I couldn't check the rights in that chat: {reason}.", reason=message_of(error)),
            offer=offer,
        ) from None
    if not is_admin:
        raise NotAdmin(offer=offer)


async def require_posting(platform: Platform, place: Place) -> None:
    try:
        problem = await platform.posting_problem(place)
    except DeliveryError as error:
        raise Refusal(
            _("I couldn't check the rights in that chat: {reason}.", reason=message_of(error))
        ) from None
    if problem:
        raise Refusal(
            _("I can't post drills there: {problem}. Mend that and try again.", problem=problem)
        )
