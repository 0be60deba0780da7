"""Works out who is speaking, which chat it is about, and whether they may."""

from dataclasses import dataclass
from datetime import datetime

from bot.declarations import Call, Handler
from bot.events import Act, Actor, Place, PlaceKind
from bot.features import due_days, membership
from bot.features.private_chat import manage_own_chat_button
from bot.ports import DeliveryError, Platform
from bot.refusals import CannotPost, NotAdmin, RightsUnknown, StaleButton
from bot.store import chats
from bot.store.chats import Chat
from bot.store.database import Database, Db
from bot.store.people import AccountKey, Person, Roster


@dataclass(frozen=True, slots=True)
class Visit:
    here: Chat
    person: Person | None


def _admit(roster: Roster, here: Chat, actor: Actor, now: datetime) -> Person | None:
    person = next(iter(roster.people.values()), None)
    if person:
        today = now.astimezone(here.group.clock).date()
        roster.seen_in(
            person, roster.admit(person, here.group.id, actor.name, today), here, actor.name
        )
    return person


async def arrive(database: Database, act: Act, now: datetime) -> Visit:
    """Look the sender up. It takes a write only when something about them or the chat is new."""
    keys = _keys(act.place, act.actor)
    async with database.read() as db:
        here, roster = await chats.find(db, act.place), await Roster.load(db, keys)
    if here and here.is_current(act.place) and len(roster.people) == len(keys):
        person = _admit(roster, here, act.actor, now)
        if not roster.has_changes and not membership.is_back(here, act):
            return Visit(here, person)
    async with database.write() as db:
        here, roster = await chats.register(db, act.place), await Roster.load_or_add(db, keys)
        person = _admit(roster, here, act.actor, now)
        await roster.save(db)
        if membership.is_back(here, act):
            await membership.come_back(db, here, now)
        await due_days.keep_counting(db, here.group, now)
    return Visit(here, person)


async def subject_of(database: Database, call: Call, visit: Visit) -> Chat:
    here, person = visit.here, visit.person
    chat_id = call.chat_id
    if chat_id is None and here.is_private and person:
        chat_id = _chosen_chat_id(person, call.handler)
    if chat_id in (None, here.id):
        return here
    async with database.read() as db:
        chat = await chats.find_by_id(db, chat_id)
    if chat is None or (call.chat_id is not None and not _may_manage_from(here, chat)):
        raise StaleButton
    return chat


async def banks_for(db: Db, place: Place, actor: Actor, handler: Handler) -> list[int] | None:
    """Return the banks that a command would use there, without recording the visit."""
    chat = None
    if place.kind is PlaceKind.PRIVATE and (person := await find_person(db, place, actor)):
        chat = await chats.find_by_id(db, _chosen_chat_id(person, handler))
    return chat.bank_ids if chat else await chats.banks_at(db, place)


async def find_person(db: Db, place: Place, actor: Actor) -> Person | None:
    roster = await Roster.load(db, _keys(place, actor))
    return next(iter(roster.people.values()), None)


def _keys(place: Place, actor: Actor) -> list[AccountKey]:
    return [(place.platform, actor.id)] if actor.id else []


def _chosen_chat_id(person: Person, handler: Handler) -> int | None:
    return person.managed_chat_id if handler.admin else person.active_chat_id


def _may_manage_from(here: Chat, chat: Chat) -> bool:
    is_channel = (
        chat.place.kind is PlaceKind.BROADCAST and chat.place.platform == here.place.platform
    )
    return chat.space_id == here.space_id or (here.is_private and is_channel)


async def require_admin(
    platform: Platform, act: Act, place: Place, role: str | None = None
) -> None:
    """Rights are checked afresh each time, and never inside a transaction."""
    actor, is_here = act.actor, act.place.kind is place.kind
    if is_here and (place.kind is PlaceKind.PRIVATE or actor.is_admin or role in actor.roles):
        return
    offer = [] if is_here else [manage_own_chat_button()]
    if actor.id is None or (is_here and actor.is_admin is not None):
        raise NotAdmin
    try:
        is_admin = await platform.is_admin(place, actor.id)
    except DeliveryError as error:
        raise RightsUnknown(reason=error, offer=offer) from None
    if not is_admin:
        raise NotAdmin(offer=offer)


async def require_posting(platform: Platform, place: Place) -> None:
    try:
        problem = await platform.posting_problem(place)
    except DeliveryError as error:
        raise RightsUnknown(reason=error) from None
    if problem:
        raise CannotPost(problem=problem)
