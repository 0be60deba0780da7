"""A small HTTP server, for the webhook and for the health check."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

from aiohttp import web

DRAIN_SECS = 1


class CannotListen(ConnectionError):
    """The address is taken or not allowed. The message is for the operator."""


Address = tuple[str, int]


@asynccontextmanager
async def listening(address: Address, *routes: web.RouteDef) -> AsyncIterator[None]:
    """Serve `routes` at an address until the block ends."""
    app = web.Application()
    app.add_routes(routes)
    runner = web.AppRunner(app, access_log=None, shutdown_timeout=DRAIN_SECS)
    await runner.setup()
    try:
        try:
            await web.TCPSite(runner, *address).start()
        except OSError as error:
            where = f"{address[0]}:{address[1]}"
            raise CannotListen(f"cannot listen on {where}: {error.strerror}") from None
        yield
    finally:
        await runner.cleanup()
