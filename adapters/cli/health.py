"""`/health` for a supervisor, and `/metrics` for Prometheus. Neither shows anyone's data."""

import asyncio
import logging
import time
from collections.abc import AsyncIterator, Collection, Mapping
from contextlib import asynccontextmanager

from aiohttp import web

from adapters.cli.settings import SettingsProblem
from adapters.shared.http_server import Address, CannotListen, listening
from bot.db.backups import Backups, Occasion
from bot.db.dialect import Sqlite
from bot.engine.engine import Engine
from bot.runtime import gauges
from bot.runtime.cluster import Cluster

DATABASE_SECS = 3
PROMETHEUS_TEXT = "text/plain; version=0.0.4; charset=utf-8"


class _ErrorCounter(logging.Handler):
    count = 0

    def emit(self, record: logging.LogRecord) -> None:
        self.count += 1


def _metric(name: str, meaning: str, values: float | Mapping[str, float]) -> str:
    """Return a metric in Prometheus's text format, with one value or one for each label."""
    kind = "counter" if name.endswith("_total") else "gauge"
    labelled = values if isinstance(values, Mapping) else {"": values}
    samples = "".join(f"{name}{labels} {float(value)}\n" for labels, value in labelled.items())
    return f"# HELP {name} {meaning}\n# TYPE {name} {kind}\n{samples}"


class _Monitor:
    def __init__(self, engine: Engine, cluster: Cluster, platforms: Collection[str]) -> None:
        self._engine = engine
        self._cluster = cluster
        self._platforms = platforms
        self.errors = _ErrorCounter(logging.ERROR)

    async def _gauges(self) -> gauges.Gauges | None:
        """Read the database's figures, or return None if it does not answer in time."""
        try:
            async with asyncio.timeout(DATABASE_SECS), self._engine.database.read() as db:
                return await gauges.read(db, self._engine.clock.now())
        except Exception:
            return None

    def _reached(self) -> dict[str, bool]:
        return {name: self._cluster.reaches(name) for name in self._platforms}

    async def health(self, _: web.Request) -> web.Response:
        parts = {"database": await self._gauges() is not None, **self._reached()}
        return web.json_response(parts, status=200 if all(parts.values()) else 503)

    async def metrics(self, _: web.Request) -> web.Response:
        found = await self._gauges()
        reached = {f'{{platform="{name}"}}': up for name, up in self._reached().items()}
        metrics = [
            _metric("drillbot_platform_up", "Whether any process is connected.", reached),
            _metric("drillbot_database_up", "Whether the database answers.", found is not None),
            _metric("drillbot_errors_total", "Errors that this process logged.", self.errors.count),
            _metric("process_cpu_seconds_total", "CPU time used.", time.process_time()),
        ]
        if found:
            metrics += [
                _metric("drillbot_last_answer_id", "Grows with each answer.", found.last_answer_id),
                _metric("drillbot_inbox", "Telegram updates not yet handled.", found.inbox),
                _metric("drillbot_outbox", "Messages not yet sent.", found.outbox),
                _metric("drillbot_drills_due", "Drills whose time has come.", found.drills_due),
            ]
        backend = self._engine.database.backend
        if isinstance(backend, Sqlite):
            made_at = max(
                (at.timestamp() for at in Backups(backend).made_on(Occasion.DAILY)), default=0
            )
            metrics += [
                _metric("drillbot_backup_timestamp_seconds", "The last daily one.", made_at)
            ]
        return web.Response(text="".join(metrics), headers={"Content-Type": PROMETHEUS_TEXT})


@asynccontextmanager
async def reporting(
    address: Address, engine: Engine, cluster: Cluster, platforms: Collection[str]
) -> AsyncIterator[None]:
    """Serve `/health` and `/metrics` until the block ends."""
    monitor = _Monitor(engine, cluster, platforms)
    routes = web.get("/health", monitor.health), web.get("/metrics", monitor.metrics)
    logging.getLogger().addHandler(monitor.errors)
    try:
        async with listening(address, *routes):
            yield
    except CannotListen as failure:
        raise SettingsProblem(f"DRILLBOT_HEALTH: {failure}") from None
    finally:
        logging.getLogger().removeHandler(monitor.errors)
