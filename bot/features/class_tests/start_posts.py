"""The messages that offer a test's Start button to a chat, which are redrawn when it is over."""

from dataclasses import replace

from banks.messages import _
from bot.api.views import View, view
from bot.core.chats import chat_store
from bot.core.chats.model import Chat
from bot.core.context import Transaction
from bot.core.drills.lifecycle import reachable_links
from bot.core.messaging import outbox_store
from bot.core.messaging.outbox_store import Edit, OutboxMessage
from bot.core.papers import class_test_store
from bot.core.papers.buttons import start_link
from bot.core.papers.model import ClassTest, State
from bot.core.papers.wording import title_span
from bot.core.rounds import round_store
from bot.db.database import Db
from bot.runtime import post_copy_store


async def chats_of(db: Db, test: ClassTest) -> list[Chat]:
    """Return a test's chat and those that are linked to it, where the bot still is."""
    chats = [test.chat, *await reachable_links(db, test.chat)]
    return [chat for chat in chats if not chat.is_removed]


async def note_delivered(tx: Transaction, message: OutboxMessage, handle: str) -> None:
    """Remember a message that offers a test, or redraw it if the test has ended meanwhile."""
    sent = message.view
    if sent.test_id is None:
        return
    test = await class_test_store.find(tx.db, sent.test_id)
    space = message.place.space
    if test and test.state is State.OPEN:
        if post_id := await _first_post_id(tx.db, test):
            await post_copy_store.add_in(tx.db, post_id, space, handle)
    elif chat := await chat_store.find_by_id(tx.db, message.chat_id):
        shown = _closed_post(test, chat) if test else replace(sent, rows=(), ping_role=None)
        await outbox_store.add_edit(tx.db, chat, Edit(space, handle, shown), tx.now)


async def show_closed(tx: Transaction, test: ClassTest) -> None:
    """Have each message that offers a test say that it has closed."""
    for chat in await chats_of(tx.db, test):
        await _redraw(tx, test, chat, _closed_post(test, chat))


async def show_cancelled(tx: Transaction, test: ClassTest, notice: View) -> None:
    """Put a notice in place of each message that offers a test, before the test is deleted."""
    for chat in await chats_of(tx.db, test):
        await _redraw(tx, test, chat, notice)


def _closed_post(test: ClassTest, chat: Chat) -> View:
    scorecard = start_link(_("My scorecard"), test, chat)
    return view(_("{test} has closed.", test=title_span(test)), rows=[[scorecard]])


async def _redraw(tx: Transaction, test: ClassTest, chat: Chat, shown: View) -> None:
    space = chat.place.space
    if post_id := await _first_post_id(tx.db, test):
        for handle in await post_copy_store.handles_in(tx.db, post_id, space):
            await outbox_store.add_edit(tx.db, chat, Edit(space, handle, shown), tx.now)


async def _first_post_id(db: Db, test: ClassTest) -> int | None:
    posts = await round_store.of_series(db, *test.paper_id, [0])
    return posts[0].id if posts else None
