"""After a long stop, the bot doubts its clock for a while."""

from bot.runtime.clock_check import CONFIRMED_AFTER


async def wait_until_clock_is_trusted(world):
    await world.wait(seconds=CONFIRMED_AFTER.seconds + 1)
    await world.settle()
