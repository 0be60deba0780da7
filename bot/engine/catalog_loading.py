"""Loads a chat's catalog into the cache, which for a large one is too slow under the write lock."""

from bot.concurrency.fair_semaphore import FairSemaphore
from bot.core.catalog.library import Catalog
from bot.core.chats.model import Chat
from bot.runtime.services import Services

# Fewer than there are read connections, so that taps always find one.
LOADS_AT_ONCE = 2


class CatalogLoader:
    def __init__(self, services: Services) -> None:
        self._services = services
        self._turns = FairSemaphore(LOADS_AT_ONCE)

    async def load(self, chat: Chat, study_chat: Chat | None, *, with_index: bool) -> Catalog:
        """Return a chat's catalog. `with_index` also builds its index for finding typed topics."""
        async with self._turns.take(chat.group.id), self._services.read() as tx:
            catalog = await tx.catalog_of(chat, study_chat)
        if with_index:
            await catalog.build_index()
        return catalog
