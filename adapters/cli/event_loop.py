"""The event loop that `serve` runs on."""

import asyncio
import sys


def new_server_loop() -> asyncio.AbstractEventLoop:
    """Return uvloop's loop, which does sockets and TLS in C. On Windows, return the usual one."""
    if sys.platform == "win32":
        return asyncio.new_event_loop()
    import uvloop

    return uvloop.new_event_loop()
