"""Lets a long computation on the event loop make way for other work."""

import asyncio


async def let_others_run() -> None:
    # With no real pause, the loop takes the GIL back before a database thread can get it.
    await asyncio.sleep(0.001)
