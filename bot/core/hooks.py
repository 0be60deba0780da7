"""Hooks: things that happen in the core, which features can listen for."""

from collections.abc import Awaitable, Callable
from datetime import date
from typing import Any, Generic, TypeVar, TypeVarTuple

from bot.api.ports import DeliveryError
from bot.core.chats.model import Group
from bot.core.context import TaskContext, Transaction
from bot.core.messaging.outbox_store import OutboxKind, OutboxMessage
from bot.core.rounds.model import Post

Args = TypeVarTuple("Args")
Result = TypeVar("Result")
Listener = Callable[..., Awaitable[Any]]


class Hook(Generic[*Args]):
    """One hook, typed by the arguments that its listeners take."""

    async def call(self, tx: Transaction, *args: *Args) -> None:
        """Run the listeners, in the transaction that caused it."""
        for listener in tx.listeners.get(self, ()):
            await listener(tx, *args)


class TaskHook(Generic[Result, *Args]):
    """A hook in slow work, typed by what its listeners return and by the arguments they take."""

    async def call(self, task: TaskContext, *args: *Args) -> list[Result]:
        """Run the listeners outside any transaction, and return their results."""
        async with task.read() as ctx:
            listeners = ctx.listeners.get(self, ())
        return [await listener(task, *args) for listener in listeners]


# For tidying up. Each listener has a transaction of its own.
HOURLY = Hook[()]()
# The time has come for the drill with this id.
DRILL_DUE = Hook[int]()
# A group has been dealt its drill for a day.
DRILL_POSTED = Hook[Group, date]()
POST_DELIVERED = Hook[Post]()
# A stored view has reached a chat, as the message with this handle.
MESSAGE_DELIVERED = Hook[OutboxMessage, str]()
# A round's post has been given up.
POST_UNDELIVERED = Hook[Post, DeliveryError]()
# A post could not be pinned or unpinned, or given a thread.
FOLLOW_UP_REFUSED = Hook[Post, OutboxKind, DeliveryError]()
# A match's question has had more answers.
MATCH_ANSWERED = Hook[Post]()
# Called for each of the round's posts.
ROUND_CLOSED = Hook[Post]()
# The bot may no longer write to the account with this id.
ACCOUNT_UNREACHABLE = Hook[int]()
# A group has added or changed a bank of its own.
BANKS_CHANGED = TaskHook[None]()
