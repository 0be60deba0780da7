"""What the slow features share: the worker, and files to send."""

from collections.abc import Callable

from bot.context import Errand
from bot.errors import WorkerFailed, WorkerLimitPassed
from bot.ports import Args, Result
from bot.refusals import Apology, TooLargeToSend, TooMuchWork
from bot.views import File

JOB_SECS = 60.0


async def in_worker(errand: Errand, function: Callable[[*Args], Result], *args: *Args) -> Result:
    try:
        return await errand.workshop.run(function, *args, secs=JOB_SECS, group_id=errand.group_id)
    except WorkerLimitPassed as failure:
        raise TooMuchWork(reason=failure) from None
    except WorkerFailed:
        # The worker has logged the cause.
        raise Apology from None


def sendable(name: str, content: bytes) -> File:
    if len(content) > File.MAX_BYTES:
        raise TooLargeToSend(most=File.MAX_BYTES // 2**20)
    return File(name, content)
