"""Buttons that one feature shows and another handles."""

from banks.messages import _, ngettext
from bot.api.commands import Action, AdminAction, ReplyMode
from bot.api.views import Button, ButtonStyle
from bot.core.context import Context

# Asks the open drill of the group with this id in private, or else a new question.
ANSWER_NOW = Action[int]("ua", reply_mode=ReplyMode.PUBLIC, writes=True)
# Opens a question in /flags, by its revision's id.
SHOW_FLAGGED = AdminAction[int]("fs", reply_mode=ReplyMode.IN_PLACE, writes=True, secret=True)
# Sends a term's results as a spreadsheet.
WRITE_RESULTS = AdminAction[int]("xr", reply_mode=ReplyMode.PRIVATE, secret=True)
# Shows a page of the group's earlier terms.
LIST_TERMS = AdminAction[int]("xt", reply_mode=ReplyMode.IN_PLACE, secret=True)
# Asks in which format to export a bank.
ASK_EXPORT_FORMAT = AdminAction[int]("xa", reply_mode=ReplyMode.IN_PLACE, secret=True)
# These offer to have a model write a bank's missing explanations, or options for its cards.
DRAFT_EXPLANATIONS = AdminAction[int]("wx", reply_mode=ReplyMode.IN_PLACE, secret=True)
DRAFT_OPTIONS = AdminAction[int]("wo", reply_mode=ReplyMode.IN_PLACE, secret=True)
# Shows a bank's panel in /banks.
SHOW_BANK = AdminAction[int]("bs", reply_mode=ReplyMode.IN_PLACE, secret=True)
# Asks for the key of a bank's or an import's first question that lacks one, from a position on.
ASK_KEY = AdminAction[int, int]("iq", reply_mode=ReplyMode.IN_PLACE, secret=True)
# Asks in which language a group's posts are to be.
ASK_GROUP_LANGUAGE = AdminAction[()]("nga", reply_mode=ReplyMode.IN_PLACE)
# Puts a bank into a week of the plan, for the topic that the week awaits at this place.
TEACH_BANK = AdminAction[int, int, int]("ctb", reply_mode=ReplyMode.IN_PLACE, writes=True)


def give_answers_button(ctx: Context, bank_id: int, count: int) -> Button:
    """Return the button that starts asking for the keys that some questions lack."""
    label = ngettext("Give {count} missing answer", "Give {count} missing answers", count)
    return ASK_KEY.button(label, bank_id, 0, chat=ctx.chat, style=ButtonStyle.MAIN)


def results_button(ctx: Context) -> Button:
    """Return the button that sends the present term's results."""
    return WRITE_RESULTS.button(_("Results as a spreadsheet"), ctx.group.term, chat=ctx.chat)
