"""Asks the platforms where the bot is, as the news of being added or removed can be missed."""

import logging
from collections.abc import Callable
from dataclasses import replace
from datetime import timedelta

from bot.api.events import Joined, Place, Removed
from bot.api.ports import DeliveryError, Platform, RetryLater, SpaceMoved
from bot.core.chats import chat_store, membership, platform_store, purging
from bot.core.chats.purging import GRACE
from bot.runtime.clock_check import SUSPECT_LEAP
from bot.runtime.services import Services

log = logging.getLogger(__name__)

SYNC_EVERY = timedelta(hours=1)
POLL_SECS = 60
GROUPS_AT_A_TIME = 1000
# Telegram keeps its updates for a day.
LONG_OUTAGE = timedelta(hours=23)


class MembershipSync:
    """The hourly job that purges abandoned groups, and checks all chats after a long outage."""

    def __init__(self, services: Services, after_change: Callable[[], None]) -> None:
        self._services = services
        self._database = services.database
        self._clock = services.clock
        self._after_change = after_change
        self._due_at = services.clock.now()

    async def run(self) -> None:
        """Sync whenever it is due, until cancelled."""
        while True:
            await self._clock.wait(POLL_SECS)
            try:
                await self.sync_if_due()
            except Exception:
                log.exception("Could not check which chats the bot is still in")

    async def sync_if_due(self) -> None:
        now = self._clock.now()
        # A longer wait means that the clock has been put back.
        if timedelta(0) < self._due_at - now <= SYNC_EVERY:
            return
        async with self._database.read() as db:
            last_heartbeat = await platform_store.last_heartbeat(db)
        # A clock that has leapt ahead by mistake must not end anyone's grace.
        if last_heartbeat and now - last_heartbeat >= SUSPECT_LEAP:
            return
        self._due_at = now + SYNC_EVERY
        async with self._database.read() as db:
            abandoned = await purging.abandoned(db, now - GRACE, GROUPS_AT_A_TIME)
            begun = await purging.begun(db)
        for group_id in begun:
            await self._finish_purge(group_id)
        for group_id in abandoned:
            if group_id not in begun:
                await self._purge_if_absent(group_id)
        for platform in self._services.connected_platforms():
            await self._sync_all_after_outage(platform)

    async def _purge_if_absent(self, group_id: int) -> None:
        """Purge a group, but only if its platforms now confirm that the bot is in none of it."""
        async with self._database.read() as db:
            places = {chat.space_id: chat.place for chat in await chat_store.of_group(db, group_id)}
        for place in places.values():
            is_in = await self._ask(place)
            if is_in is None:
                return
            if is_in:
                await self._store(place, is_in)
                return
        async with self._database.write() as db:
            if await chat_store.platforms_of(db, group_id):
                return
            await purging.begin(db, group_id)
        await self._finish_purge(group_id)

    async def _finish_purge(self, group_id: int) -> None:
        is_any_left = True
        while is_any_left:
            async with self._database.write() as db:
                is_any_left = await purging.delete_some(db, group_id)
        self._after_change()
        log.info("Purged group %d, %d days after the bot was removed", group_id, GRACE.days)

    async def _sync_all_after_outage(self, platform: Platform) -> None:
        began_at = self._clock.now()
        async with self._database.read() as db:
            outages = await platform_store.outages_since_membership_sync(db, platform.name)
            if all(end - start < LONG_OUTAGE for start, end in outages):
                return
            stored = await platform_store.shared_spaces(db, platform.name)
        for place, was_in in stored.items():
            is_in = await self._ask(place)
            if is_in is not None and is_in != was_in:
                await self._store(place, is_in)
        if platform.connected:
            async with self._database.write() as db:
                await platform_store.mark_membership_sync(db, platform.name, began_at)

    async def _ask(self, place: Place) -> bool | None:
        """Return whether the bot is in a space, by its platform's word.

        Return None if the platform does not say, or if the space has moved with the bot in it.
        """
        platform = self._services.platforms.get(place.platform)
        if not (platform and platform.connected):
            return None
        try:
            return await platform.is_in(place)
        except SpaceMoved as moved:
            is_in = await self._ask(replace(place, space=moved.new_space))
            if not is_in:
                return is_in
            async with self._database.write() as db:
                await membership.move(db, place, moved.new_space, self._clock.now())
            self._after_change()
        except DeliveryError as error:
            if isinstance(error, RetryLater) and error.secs:
                await self._clock.wait(error.secs)
        return None

    async def _store(self, place: Place, is_in: bool) -> None:
        await self.correct(place, lambda: is_in)

    async def correct(self, place: Place, look: Callable[[], bool | None]) -> None:
        """Store whether the bot is in a space. `look` says so once the write lock is held."""
        async with self._services.write() as tx:
            known = await chat_store.in_space(tx.db, place)
            is_in = look()
            if known and is_in is not None:
                chat = known[0]
                if is_in and chat.is_removed:
                    await membership.changed(tx, Joined(place=chat.place))
                elif not is_in and not chat.is_removed:
                    await membership.changed(tx, Removed(place=chat.place))
        self._after_change()
