"""How other features take part in an import, and hand over questions of their own."""

from dataclasses import dataclass

from sqlalchemy import Select

from banks.model.serialization import SerializedBank
from bot.api.views import Reply, View
from bot.core.context import TaskContext
from bot.core.hooks import TaskHook


@dataclass(frozen=True, slots=True)
class Offer:
    """Lines and buttons that a feature adds under the reply to an import."""

    view: View
    # If the import gave no question to play, show this in place of the usual reply.
    replaces: bool = False


@dataclass(frozen=True, slots=True)
class ReadFile:
    """A file or a paste that has been read, even if it gave nothing or was refused."""

    name: str
    content: bytes
    # Without its problems, of which there may be thousands.
    bank: SerializedBank
    has_problems: bool


FILE_READ = TaskHook[Offer | None, ReadFile]()
# Its one listener does what `preview_file` says.
PREVIEW_FILE = TaskHook[Reply, str, bytes, Select[int], bool]()


async def preview_file(
    task: TaskContext, name: str, content: bytes, readers: Select[int], *, with_offers: bool = False
) -> Reply:
    """Stage a file that a feature has written, and return the preview from which it is added.

    `readers` selects the people who have seen its keys already.
    """
    [reply] = await PREVIEW_FILE.call(task, name, content, readers, with_offers)
    return reply
