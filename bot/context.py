"""What a feature is given to work with."""

from collections.abc import Awaitable, Callable
from contextlib import AbstractAsyncContextManager
from dataclasses import dataclass, replace
from datetime import date, datetime
from random import Random
from typing import Self

from bot.events import Upload
from bot.library import Catalog, Library, Shelf
from bot.ports import Platform, Workshop
from bot.refusals import Anonymous, NotAMember
from bot.store import chats
from bot.store.chats import Chat, Group
from bot.store.database import Db
from bot.store.people import Member, Person


@dataclass(frozen=True, slots=True)
class Work:
    """One transaction, or one read, with the time and the chance that it may use."""

    db: Db
    now: datetime
    rng: Random
    library: Library

    async def catalog_of(self, chat: Chat, private_chat: Chat | None = None) -> Catalog:
        """Return a chat's topics. Someone who works there from a private chat has their own too."""
        catalog = (await self.library.shelf(self.db, chat.group)).catalog(chat.bank_ids)
        if private_chat is None or private_chat.group.id == chat.group.id:
            return catalog
        own_shelf = await self.library.shelf(self.db, private_chat.group)
        return own_shelf.added_to(catalog, private_chat.bank_ids)


@dataclass(frozen=True, slots=True)
class Context(Work):
    """Work for someone who is waiting for a reply."""

    platform: Platform
    # Where it was said.
    here: Chat
    # What it is about: `here`, unless a private chat is working in a group or managing a channel.
    chat: Chat
    # The banks that its group has.
    shelf: Shelf
    # The topics that can be asked.
    catalog: Catalog
    # `here`, if that is a private chat in which they study. Its own banks are in the catalog.
    study_chat: Chat | None
    sender: Person | None
    # What was typed or picked, for an action that takes a value.
    value: str

    @property
    def person(self) -> Person:
        if self.sender is None:
            raise Anonymous
        return self.sender

    def member_of(self, group_id: int) -> Member:
        if group_id not in self.person.memberships:
            raise NotAMember
        return self.person.memberships[group_id]

    @property
    def group(self) -> Group:
        return self.chat.group

    @property
    def today(self) -> date:
        return self.now.astimezone(self.group.clock).date()

    async def about(self, chat_id: int) -> Self:
        """Return this context about another chat, or about the same one as it is stored now."""
        chat = await chats.get(self.db, chat_id)
        shelf = await self.library.shelf(self.db, chat.group)
        catalog = await self.catalog_of(chat, self.study_chat)
        return replace(self, chat=chat, shelf=shelf, catalog=catalog)

    async def fresh(self) -> Self:
        return await self.about(self.chat.id)


Progress = Callable[[str], Awaitable[None]]


@dataclass(frozen=True, slots=True)
class Errand:
    """Slow work for someone who is waiting, with short transactions between its steps."""

    # The group that it is for. Groups take turns at the worker and at long reads.
    group_id: int
    read: Callable[[], AbstractAsyncContextManager[Context]]
    write: Callable[[], AbstractAsyncContextManager[Context]]
    workshop: Workshop
    # Tells them how far it has come.
    progress: Progress
    # Refuses unless they are an admin of the chat, for work that only sometimes needs that.
    require_admin: Callable[[], Awaitable[None]]
    value: str
    upload: Upload | None
