"""What all slow commands and buttons share: saying that they have begun, and running only once."""

import asyncio
import hashlib
from collections.abc import AsyncIterator, Hashable
from contextlib import AsyncExitStack, asynccontextmanager
from dataclasses import dataclass, replace
from datetime import datetime, timedelta

from banks.messages import _
from bot.api.errors import Refusal
from bot.api.events import Upload, UserEvent
from bot.api.ports import Clock
from bot.concurrency.fair_semaphore import FairSemaphore
from bot.core.context import Progress

WORKING_NOTICE = _("I'm working on that. The result will appear here.")
ALREADY_STARTED = _("I had already started on that, so I did not start it again.")

# How long work may go on without a word to the one who waits.
SILENT_SECS = 1
# A repeat may wait this long behind its sender's other work.
REMEMBER_FINISHED = timedelta(minutes=10)
# A large file and all that is read from it stay in memory until the work on it ends.
LARGE_UPLOAD_BYTES = 100_000
LARGE_UPLOADS_AT_ONCE = 2


class _Reporter:
    """Passes on progress one report at a time, and knows whether there has been any."""

    def __init__(self, progress: Progress) -> None:
        self._progress = progress
        self._sending = asyncio.Lock()
        self.has_reported = False

    async def report(self, text: str) -> None:
        self.has_reported = True
        async with self._sending:
            await self._progress(text)


@dataclass(frozen=True, slots=True)
class Started:
    """What a slow handler uses in place of the adapter's progress and upload."""

    progress: Progress
    upload: Upload | None


class SlowWork:
    """The slow work that this process is doing, or has just done."""

    def __init__(self, clock: Clock) -> None:
        self._clock = clock
        self._running: set[Hashable] = set()
        self._finished_at: dict[Hashable, datetime] = {}
        self._large_uploads = FairSemaphore(LARGE_UPLOADS_AT_ONCE)

    @asynccontextmanager
    async def start(
        self, key: Hashable, event: UserEvent, group_id: int, progress: Progress
    ) -> AsyncIterator[Started]:
        """Surround one run of a handler. Requests with equal keys ask for the same work.

        One with a file is a repeat only if the file's content is the same too.
        """
        asked_at = event.at or self._clock.now()
        reporter = _Reporter(progress)
        async with AsyncExitStack() as held:

            async def fetch() -> bytes:
                assert event.upload
                if event.upload.size > LARGE_UPLOAD_BYTES:
                    await held.enter_async_context(self._large_uploads.take(group_id))
                content = await event.upload.fetch()
                digest = (await asyncio.to_thread(hashlib.sha256, content)).digest()
                file_key = (key, event.upload.name, digest)
                await held.enter_async_context(self._once(file_key, asked_at, reporter))
                return content

            if event.upload is None:
                await held.enter_async_context(self._once(key, asked_at, reporter))
            async with self._announced(reporter):
                upload = replace(event.upload, fetch=fetch) if event.upload else None
                yield Started(reporter.report, upload)

    @asynccontextmanager
    async def _once(
        self, key: Hashable, asked_at: datetime, reporter: _Reporter
    ) -> AsyncIterator[None]:
        """Refuse a request that was made while the same work was running."""
        # Where a sender's events are handled in order, a repeat gets here after the work has ended.
        finished_at = self._finished_at.get(key)
        was_running = finished_at is not None and asked_at < finished_at <= self._clock.now()
        if key in self._running or was_running:
            raise Refusal(ALREADY_STARTED)
        self._running.add(key)
        try:
            yield
        finally:
            self._running.remove(key)
        if reporter.has_reported:
            self._remember(key)

    def _remember(self, key: Hashable) -> None:
        now = self._clock.now()
        self._finished_at = {
            other: at for other, at in self._finished_at.items() if now - at < REMEMBER_FINISHED
        }
        self._finished_at[key] = now

    @asynccontextmanager
    async def _announced(self, reporter: _Reporter) -> AsyncIterator[None]:
        """Say that the work has begun, unless it ends or reports progress of its own soon."""
        wake = asyncio.Event()
        has_ended = False

        async def announce() -> None:
            await self._clock.wait(SILENT_SECS, wake)
            if not has_ended and not reporter.has_reported:
                await reporter.report(WORKING_NOTICE)

        announcing = asyncio.create_task(announce())
        try:
            yield
        finally:
            has_ended = True
            wake.set()
            # A notice that is on its way must arrive before the result.
            await announcing
