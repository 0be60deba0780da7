"""The schema. Every change here needs a migration; a test compares the two."""

from bot.db.tables import cascades as cascades
from bot.db.tables.community import *  # noqa: F403
from bot.db.tables.content import *  # noqa: F403
from bot.db.tables.courses import *  # noqa: F403
from bot.db.tables.parts import metadata as metadata
from bot.db.tables.play import *  # noqa: F403
from bot.db.tables.plumbing import *  # noqa: F403
from bot.db.tables.practice import *  # noqa: F403
from bot.db.tables.waiting import *  # noqa: F403
