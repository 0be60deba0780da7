"""What the slow features share: the worker, and files to send."""

from collections.abc import Callable

from banks.messages import _, message_of
from bot.api.errors import Apology, Refusal, WorkerFailed, WorkerLimitPassed
from bot.api.ports import Args, Result
from bot.api.views import File
from bot.core.context import TaskContext

JOB_SECS = 60.0


async def in_worker(task: TaskContext, function: Callable[[*Args], Result], *args: *Args) -> Result:
    """Run a function in the worker process, and refuse if it fails or passes a limit."""
    try:
        return await task.workers.run(function, *args, secs=JOB_SECS, group_id=task.group_id)
    except WorkerLimitPassed as failure:
        raise Refusal(
            _(
                "I had to give up on that: {reason}. Nothing has changed. "
                "Try a smaller part of it.",
                reason=message_of(failure),
            )
        ) from None
    except WorkerFailed:
        # The worker has logged the cause.
        raise Apology from None


def file_to_send(name: str, content: bytes) -> File:
    """Return a file for a reply, or refuse one that is too large to send."""
    if len(content) > File.MAX_BYTES:
        raise Refusal(
            _(
                "That file would be over {most} MB, which is more than I can send.",
                most=File.MAX_BYTES // 2**20,
            )
        )
    return File(name, content)
