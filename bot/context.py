"""What a feature is given to work with."""

from dataclasses import dataclass
from datetime import date, datetime
from random import Random

from bot.library import Catalog, Library
from bot.ports import Platform
from bot.refusals import Anonymous, NotAMember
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


@dataclass(frozen=True, slots=True)
class Context(Work):
    """Work for someone who is waiting for a reply."""

    platform: Platform
    # Where it was said.
    here: Chat
    # What it is about: `here`, unless a private chat is working in a group or managing a channel.
    chat: Chat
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
    def catalog(self) -> Catalog:
        return self.library.catalog(self.chat.bank_ids)

    @property
    def today(self) -> date:
        return self.now.astimezone(self.group.clock).date()
