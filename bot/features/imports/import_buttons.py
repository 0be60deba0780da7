"""The buttons of an import."""

from enum import IntEnum, StrEnum

from banks.messages import _
from bot.api.commands import AdminAction, ReplyMode
from bot.api.views import Form
from bot.core.catalog.question_views import EXAMPLE_QUESTION

# Takes the file or text that is sent after /import.
RECEIVE = AdminAction[()](
    "it",
    reply_mode=ReplyMode.PRIVATE,
    secret=True,
    takes_long_text=True,
    takes_parts=True,
    form=Form(
        _("Or paste the questions"),
        EXAMPLE_QUESTION,
        is_long=True,
        takes_file=True,
        takes_poll=True,
    ),
)
ADD = AdminAction[int]("ia", reply_mode=ReplyMode.IN_PLACE, secret=True)
REPLACE = AdminAction[int, int]("ir", reply_mode=ReplyMode.IN_PLACE, secret=True)
CANCEL = AdminAction[int]("ic", reply_mode=ReplyMode.IN_PLACE, writes=True, secret=True)
KEEP_SHARED = AdminAction[int]("ik", reply_mode=ReplyMode.IN_PLACE, writes=True, secret=True)
ALL_PROBLEMS = AdminAction[int]("ip", reply_mode=ReplyMode.PRIVATE, secret=True)
SHOW_EXAMPLE = AdminAction[()]("iex", reply_mode=ReplyMode.PRIVATE, writes=True, secret=True)
READ_POLLS = AdminAction[()]("io", reply_mode=ReplyMode.PRIVATE, secret=True)

# Each of these carries an import's id first.
SHOW_SUMMARY = AdminAction[int]("is", reply_mode=ReplyMode.IN_PLACE, secret=True)
# With the place of a question, a page of problems, or a page of the group's banks.
SHOW_QUESTION = AdminAction[int, int]("iv", reply_mode=ReplyMode.IN_PLACE, writes=True, secret=True)
SHOW_PROBLEMS = AdminAction[int, int]("il", reply_mode=ReplyMode.IN_PLACE, writes=True, secret=True)
LIST_BANKS = AdminAction[int, int]("ib", reply_mode=ReplyMode.IN_PLACE, secret=True)
# With the id of the bank to add to.
APPEND = AdminAction[int, int]("ie", reply_mode=ReplyMode.IN_PLACE, secret=True)
WRITE_SHEET = AdminAction[int]("iw", reply_mode=ReplyMode.PRIVATE, secret=True)
# With the place of one of the choices of the import's doubt.
SETTLE_DOUBT = AdminAction[int, int]("id", reply_mode=ReplyMode.IN_PLACE, secret=True)
DROP_DOUBT = AdminAction[int]("in", reply_mode=ReplyMode.IN_PLACE, secret=True)

# Each of these carries the id of an import or a bank first, and then a `Stage` and a row's id.
# Its last number has a bit set for each option that is ticked. `ONE_TAP` shows no ticks.
ASK_ABOUT = AdminAction[int, int, int, int]("iu", reply_mode=ReplyMode.IN_PLACE, secret=True)
ONE_TAP = 1 << 10
# Its last number has a bit set for each option that is right.
GIVE_KEY = AdminAction[int, int, int, int]("ig", reply_mode=ReplyMode.IN_PLACE, secret=True)
TYPE_ANSWER = AdminAction[int, int, int](
    "iy",
    reply_mode=ReplyMode.IN_PLACE,
    secret=True,
    form=Form(_("Type the answer"), _("The Nile")),
)

# A position after every question.
PAST_THE_END = 2**31 - 1
# Takes a list of keys. It carries the id of an import or a bank, and the position on the screen.
RECEIVE_KEYS = AdminAction[int, int](
    "ij",
    reply_mode=ReplyMode.IN_PLACE,
    secret=True,
    takes_long_text=True,
    takes_parts=True,
    form=Form(
        _("Paste the answers"), _("1 B, 2 A, 3 D"), is_long=True, takes_file=True, takes_poll=True
    ),
)
REUSE_KEYS = AdminAction[int]("ih", reply_mode=ReplyMode.IN_PLACE, secret=True)


class Stage(IntEnum):
    """Why a question's key is asked for. Buttons carry it, so keep the values."""

    UNANSWERED = 0
    # It was given one a moment ago, perhaps by a slip.
    JUST_KEYED = 1
    # The admin has found a wrong key in the preview.
    PREVIEWED = 2


class AddOption(StrEnum):
    """What an Add button's value may hold, joined by commas."""

    AS_ANOTHER = "another"
    FOR_DRILLS = "drills"
    FOR_TESTS = "tests"
