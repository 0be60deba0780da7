"""The schema. Every change here needs a migration; a test compares the two."""

from bot.store.tables import cascades as cascades
from bot.store.tables.community import *  # noqa: F403
from bot.store.tables.content import *  # noqa: F403
from bot.store.tables.courses import *  # noqa: F403
from bot.store.tables.parts import metadata as metadata
from bot.store.tables.play import *  # noqa: F403
from bot.store.tables.plumbing import *  # noqa: F403
from bot.store.tables.practice import *  # noqa: F403
from bot.store.tables.waiting import *  # noqa: F403
