"""Asks the platforms where the bot is, as the news of being added or removed can be missed."""

import logging
from collections.abc import Callable, Mapping
from dataclasses import replace
from datetime import timedelta

from bot.api.events import Joined, Place, Removed
from bot.api.ports import Clock, DeliveryError, Platform, RetryLater, SpaceMoved
from bot.core.chats import chat_store, membership, platform_store, purging
from bot.core.chats.purging import GRACE
from bot.core.context import Transaction
from bot.db.database import Database, Db
from bot.runtime.clock_check import SUSPECT_LEAP

log = logging.getLogger(__name__)

EVERY = timedelta(hours=1)
LOOK_SECS = 60
GROUPS_AT_A_TIME = 1000
# Telegram keeps its news for a day.
LONG_OUTAGE = timedelta(hours=23)


class MembershipSync:
    def __init__(
        self,
        database: Database,
        clock: Clock,
        attached: Mapping[str, Platform],
        transaction: Callable[[Db], Transaction],
        after_change: Callable[[], None],
    ) -> None:
        self._database, self._clock, self._platforms = database, clock, attached
        self._transaction, self._after_change = transaction, after_change
        self._due_at = clock.now()

    async def run(self) -> None:
        while True:
            await self._clock.wait(LOOK_SECS)
            try:
                await self.call_if_due()
            except Exception:
                log.exception("Could not check which chats the bot is still in")

    async def call_if_due(self) -> None:
        now = self._clock.now()
        # A longer wait means that the clock has been put back.
        if timedelta(0) < self._due_at - now <= EVERY:
            return
        async with self._database.read() as db:
            last_heartbeat = await platform_store.last_heartbeat(db)
        # A clock that has leapt ahead by mistake must not end anyone's grace.
        if last_heartbeat and now - last_heartbeat >= SUSPECT_LEAP:
            return
        self._due_at = now + EVERY
        async with self._database.read() as db:
            abandoned = await purging.abandoned(db, now - GRACE, GROUPS_AT_A_TIME)
            begun = await purging.begun(db)
        for group_id in begun:
            await self._finish_purge(group_id)
        for group_id in abandoned:
            if group_id not in begun:
                await self._purge_if_absent(group_id)
        for platform in [each for each in self._platforms.values() if each.connected]:
            await self._call_all_after_outage(platform)

    async def _purge_if_absent(self, group_id: int) -> None:
        """Data goes only on the platform's word, given now, that the bot is in none of it."""
        async with self._database.read() as db:
            places = {chat.space_id: chat.place for chat in await chat_store.of_group(db, group_id)}
        for place in places.values():
            if (is_in := await self._ask(place)) is not False:
                return await self._note(place, True) if is_in else None
        async with self._database.write() as db:
            if await chat_store.platforms_of(db, group_id):
                return None
            await purging.begin(db, group_id)
        return await self._finish_purge(group_id)

    async def _finish_purge(self, group_id: int) -> None:
        is_any_left = True
        while is_any_left:
            async with self._database.write() as db:
                is_any_left = await purging.delete_some(db, group_id)
        self._after_change()
        log.info("Purged group %d, %d days after the bot was removed", group_id, GRACE.days)

    async def _call_all_after_outage(self, platform: Platform) -> None:
        began_at = self._clock.now()
        async with self._database.read() as db:
            outages = await platform_store.outages_since_membership_sync(db, platform.name)
            if all(end - start < LONG_OUTAGE for start, end in outages):
                return
            stored = await platform_store.shared_spaces(db, platform.name)
        for place, was_in in stored.items():
            if (is_in := await self._ask(place)) not in (None, was_in):
                await self._note(place, bool(is_in))
        if platform.connected:
            async with self._database.write() as db:
                await platform_store.mark_membership_sync(db, platform.name, began_at)

    async def _ask(self, place: Place) -> bool | None:
        """Return None if the platform does not say, or if the space has moved with the bot."""
        platform = self._platforms.get(place.platform)
        if not (platform and platform.connected):
            return None
        try:
            return await platform.is_in(place)
        except SpaceMoved as moved:
            if not (is_in := await self._ask(replace(place, space=moved.new_space))):
                return is_in
            async with self._database.write() as db:
                await membership.move(db, place, moved.new_space, self._clock.now())
            self._after_change()
        except DeliveryError as error:
            if isinstance(error, RetryLater) and error.secs:
                await self._clock.wait(error.secs)
        return None

    async def _note(self, place: Place, is_in: bool) -> None:
        await self.correct(place, lambda: is_in)

    async def correct(self, place: Place, look: Callable[[], bool | None]) -> None:
        """Store whether the bot is in a space. `look` says so once the write lock is held."""
        async with self._database.write() as db:
            known = await chat_store.in_space(db, place)
            is_in = look()
            if known and known[0].is_removed == is_in:
                news = Joined if is_in else Removed
                await membership.changed(self._transaction(db), news(place=known[0].place))
        self._after_change()
