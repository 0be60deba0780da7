"""Works out who is speaking, which chat it is about, and whether they may."""

from contextlib import suppress
from dataclasses import dataclass
from datetime import datetime

from bot.api.commands import Declaration
from bot.api.errors import StaleButton
from bot.api.events import Actor, Place, PlaceKind, UserEvent
from bot.api.ports import DeliveryError, Platform
from bot.core.calendar import due_days
from bot.core.chats import chat_store, membership
from bot.core.chats.model import Chat
from bot.core.people.model import AccountKey, Person
from bot.core.people.roster import Roster
from bot.db.database import Database, Db
from bot.engine.registry import Call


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


async def arrive(database: Database, event: UserEvent, now: datetime) -> Visit:
    """Look the sender up. It takes a write only when something about them or the chat is new."""
    keys = _keys(event.place, event.actor)
    async with database.read() as db:
        here, roster = await chat_store.find(db, event.place), await Roster.load(db, keys)
    if here and here.is_current(event.place) and len(roster.people) == len(keys):
        person = _admit(roster, here, event.actor, now)
        if not roster.has_changes and not membership.is_back(here, event):
            return Visit(here, person)
    async with database.write() as db:
        here, roster = (
            await chat_store.register(db, event.place),
            await Roster.load_or_add(db, keys),
        )
        person = _admit(roster, here, event.actor, now)
        await roster.save(db)
        if membership.is_back(here, event):
            await membership.rejoin(db, here, now)
        await due_days.keep_a_day_pending(db, here.group, now)
    return Visit(here, person)


async def subject_of(
    database: Database, platform: Platform, call: Call, visit: Visit, event: UserEvent
) -> Chat:
    here, person, handler = visit.here, visit.person, call.declaration
    if call.chat_id == here.id or not (call.chat_id or (here.is_private and person)):
        return here
    async with database.read() as db:
        if call.chat_id:
            named = await chat_store.find_by_id(db, call.chat_id)
            if named is None or not _may_manage_from(here, named):
                raise StaleButton
            return named
        assert person
        chosen = await _chosen_chat(db, person, handler)
    if handler.admin and chosen and not _may_manage_from(here, chosen):
        chosen = None  # Their linked account's channel, on another platform.
    # An admin who sends a file in private means it for their class.
    if not chosen and handler.admin and handler.secret:
        chosen = await class_of(database, platform, visit, event)
    return chosen or here


async def class_of(
    database: Database, platform: Platform, visit: Visit, event: UserEvent
) -> Chat | None:
    """Return the shared chat that their private one works in, if they are its admin."""
    async with database.read() as db:
        active = await _active_chat(db, visit.person) if visit.person else None
    if active and _may_manage_from(visit.here, active):
        with suppress(DeliveryError):
            if await platform.is_admin(active.place, event.actor.id or ""):
                return active
    return None


async def come_from(database: Database, chat: Chat, event: UserEvent, now: datetime) -> Visit:
    """Count a private act as one in the shared chat too, so that the private one works there."""
    await arrive(database, UserEvent(place=chat.place, actor=event.actor), now)
    return await arrive(database, event, now)


async def by_link_from(
    database: Database,
    platform: Platform,
    chat_id: int,
    visit: Visit,
    event: UserEvent,
    now: datetime,
) -> Visit:
    """Anyone can write a link that names a chat, so the platform must vouch for them."""
    async with database.read() as db:
        chat = await chat_store.find_by_id(db, chat_id)
    if (
        chat
        and chat.id != visit.here.id
        and visit.here.is_private
        and _may_manage_from(visit.here, chat)
    ):
        with suppress(DeliveryError):
            if await platform.is_member(chat.place, event.actor.id or ""):
                return await come_from(database, chat, event, now)
    return visit


async def chat_for_suggestions(
    db: Db, place: Place, actor: Actor, handler: Declaration
) -> Chat | None:
    """Return a chat with the banks that a command would use there, without recording the visit."""
    person = await find_person(db, place, actor) if place.kind is PlaceKind.PRIVATE else None
    chosen = await _chosen_chat(db, person, handler) if person else None
    return chosen or await chat_store.find_nearest(db, place)


async def find_person(db: Db, place: Place, actor: Actor) -> Person | None:
    roster = await Roster.load(db, _keys(place, actor))
    return next(iter(roster.people.values()), None)


def _keys(place: Place, actor: Actor) -> list[AccountKey]:
    return [(place.platform, actor.id)] if actor.id else []


async def _chosen_chat(db: Db, person: Person, handler: Declaration) -> Chat | None:
    if handler.admin:
        return await chat_store.find_by_id(db, person.managed_chat_id)
    return await _active_chat(db, person)


async def _active_chat(db: Db, person: Person) -> Chat | None:
    chat = await chat_store.find_by_id(db, person.active_chat_id)
    return chat if chat and person.is_in(chat.group.id) else None


def _may_manage_from(here: Chat, chat: Chat) -> bool:
    is_ours = not chat.is_private and chat.place.platform == here.place.platform
    return chat.space_id == here.space_id or (here.is_private and is_ours)
