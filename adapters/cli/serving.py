"""Puts the engine and its adapters together, in one event loop."""

import asyncio
import contextlib
import gc
import logging
import os
import signal
import threading
from collections.abc import AsyncIterator, Collection
from datetime import timedelta
from importlib import import_module
from random import SystemRandom
from typing import Protocol

from adapters.cli.model_settings import model_access
from adapters.cli.settings import Settings, text_of
from adapters.pictures.painter import Painter
from adapters.shared.worker import QuickAndLongWorkers, Worker
from bot.api.ports import Clock, SystemClock, TokenRejected
from bot.app import create_engine
from bot.concurrency.tasks import Tasks
from bot.core.catalog.library import Library
from bot.db.backups import Backups
from bot.db.database import Database
from bot.db.dialect import Sqlite, backend_of
from bot.engine.engine import Engine
from bot.runtime.cluster import Cluster, SharedCluster

log = logging.getLogger(__name__)

FIRST_RETRY_SECS = 5
LONGEST_RETRY_SECS = 300
RECOVERED_AFTER = timedelta(minutes=10)
DRAIN_SECS = 3
# Docker kills a process 10 seconds after asking it to stop.
STOP_SECS = 9
LONG_WORKER_IDLE_SECS = 10
# Young collections are small, as each holds up everyone. Older ones are rare, as a burst makes many
# objects that are still in use. A full one then follows at once, as discord.py leaves old cycles.
COLLECTION_THRESHOLDS = (15_000, 8, 0)


class Adapter(Protocol):
    """A platform's connection. `run` serves until it is cancelled or fails."""

    title: str

    async def run(self) -> None: ...


def _import_adapters(platforms: Collection[str]) -> None:
    for platform in platforms:
        import_module(f"adapters.{platform}.adapter")


@contextlib.asynccontextmanager
async def open_engine(
    settings: Settings, clock: Clock | None, platforms: Collection[str]
) -> AsyncIterator[tuple[Engine, Worker]]:
    """Yield the engine, and the worker for quick jobs, which also draws the pictures."""
    database = await Database.open(settings.database)
    clock = clock or SystemClock()
    backing_up = Tasks()
    quick = Worker()
    long = Worker(LONG_WORKER_IDLE_SECS)
    try:
        if isinstance(database.backend, Sqlite):
            backing_up.start(Backups(database.backend).make_daily(clock))
        # While the worker reads a changed bank, this process has time for the platforms' libraries.
        library, _ = await asyncio.gather(
            Library.load(database, settings.bank_sources(), quick),
            asyncio.to_thread(_import_adapters, platforms),
        )
        workers = QuickAndLongWorkers(quick, long)
        engine = create_engine(
            database, library, clock, SystemRandom(), workers, model_access=model_access(settings)
        )
        try:
            yield engine, quick
        finally:
            await engine.finish()
    finally:
        await quick.close()
        await long.close()
        await backing_up.finish(0)
        await database.close()


@contextlib.asynccontextmanager
async def _join_cluster(engine: Engine) -> AsyncIterator[Cluster]:
    """Yield the cluster of processes on this database. On SQLite there is only this one."""
    if isinstance(engine.database.backend, Sqlite):
        yield Cluster()
        return
    cluster = SharedCluster(engine.database)
    heartbeats = Tasks()
    await cluster.heartbeat()
    heartbeats.start(cluster.run(engine.wake))
    try:
        yield cluster
    finally:
        await heartbeats.finish(0)
        await cluster.leave()


def _health_server(
    settings: Settings, engine: Engine, cluster: Cluster
) -> contextlib.AbstractAsyncContextManager[None]:
    if not settings.drillbot_health:
        return contextlib.nullcontext()
    from adapters.cli.health import reporting

    return reporting(settings.drillbot_health, engine, cluster, settings.tokens.keys())


def _adapters(
    settings: Settings, engine: Engine, painter: Painter, cluster: Cluster
) -> list[Adapter]:
    adapters: list[Adapter] = []
    if token := settings.tokens.get("telegram"):
        from adapters.telegram.adapter import TelegramAdapter
        from adapters.telegram.receiving import Webhook

        api_url = text_of(settings.telegram_api_url)
        webhook_url = text_of(settings.telegram_webhook_url)
        webhook = Webhook(webhook_url, settings.webhook_address) if webhook_url else None
        adapters.append(TelegramAdapter(engine, painter, token, api_url, cluster, webhook))
    if token := settings.tokens.get("discord"):
        from adapters.discord.adapter import use_proxies
        from adapters.discord.shards import DiscordAdapter

        use_proxies(text_of(settings.discord_api_url), text_of(settings.discord_gateway_url))
        adapters.append(DiscordAdapter(engine, painter, token, cluster, settings.discord_shards))
    return adapters


async def supervise(adapter: Adapter, clock: Clock) -> None:
    """Keep one platform running whatever the other does. Only a bad token ends it."""
    wait_secs = FIRST_RETRY_SECS
    while True:
        started_at = clock.now()
        try:
            try:
                await adapter.run()
            finally:
                if clock.now() - started_at > RECOVERED_AFTER:
                    wait_secs = FIRST_RETRY_SECS
        except TokenRejected as rejected:
            log.error("%s", rejected)
            return
        except ConnectionError as failure:
            log.warning(
                "Cannot reach %s: %s. Trying again in %d s", adapter.title, failure, wait_secs
            )
        except Exception:
            log.exception("%s stopped. Trying again in %d s", adapter.title, wait_secs)
        await clock.wait(wait_secs)
        wait_secs = min(2 * wait_secs, LONGEST_RETRY_SECS)


def _stop_on_signal() -> asyncio.Event:
    """Return an event that SIGINT and SIGTERM set. `STOP_SECS` later the process ends anyway."""
    stop = asyncio.Event()
    loop = asyncio.get_running_loop()

    def give_up() -> None:
        # As after a crash, nothing that was acknowledged is lost.
        log.warning("Stopped with work unfinished. The next start takes it up")
        os._exit(0)

    def begin(*_: object) -> None:
        deadline = threading.Timer(STOP_SECS, give_up)
        deadline.daemon = True
        deadline.start()
        if not loop.is_closed():
            loop.call_soon_threadsafe(stop.set)

    for number in (signal.SIGINT, signal.SIGTERM):
        signal.signal(number, begin)
    return stop


def _resume_garbage_collection() -> None:
    # What start-up built is here to stay, so later collections need not walk it.
    gc.freeze()
    gc.set_threshold(*COLLECTION_THRESHOLDS)


async def serve(settings: Settings, clock: Clock | None) -> int:
    """Run until a signal, or until every token has been rejected."""
    backend = backend_of(settings.database)
    if not isinstance(backend, Sqlite):
        return await _serve(settings, clock)
    refusal = (
        f"Another `drillbot serve` is running on {backend.name}. Stop that one first. "
        "Several can share only a PostgreSQL database."
    )
    with backend.reserved(refusal):
        return await _serve(settings, clock)


async def _serve(settings: Settings, clock: Clock | None) -> int:
    stop = _stop_on_signal()
    async with (
        open_engine(settings, clock, settings.tokens) as (engine, worker),
        _join_cluster(engine) as cluster,
        _health_server(settings, engine, cluster),
    ):
        log.info("Data is in %s", engine.database.backend.name)
        platforms = Tasks()
        background = Tasks()
        painter = Painter(worker, engine.pictures)
        for adapter in _adapters(settings, engine, painter, cluster):
            platforms.start(supervise(adapter, engine.clock))
        background.start(platforms.finish()).add_done_callback(lambda _: stop.set())
        background.start(engine.run())
        _resume_garbage_collection()
        await stop.wait()
        has_failed = not platforms
        await background.finish(0)
        await engine.outbox.finish(DRAIN_SECS)
        await platforms.finish(0)
        await painter.close()
    log.info("Stopped")
    return int(has_failed)


async def chat(settings: Settings, clock: Clock | None) -> int:
    from adapters.terminal.adapter import converse

    async with open_engine(settings, clock, ["terminal"]) as (engine, _):
        _resume_garbage_collection()
        await converse(engine)
    return 0
