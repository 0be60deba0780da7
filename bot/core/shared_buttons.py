"""Buttons that one feature shows and another handles."""

from bot.api.commands import AdminAction, ReplyMode
from bot.api.views import Button
from bot.core.context import Context

SHOW_FLAGGED = AdminAction[int]("fs", reply_mode=ReplyMode.IN_PLACE, secret=True)


WRITE_RESULTS = AdminAction[int]("xr", reply_mode=ReplyMode.PRIVATE, secret=True)
LIST_TERMS = AdminAction[int]("xt", reply_mode=ReplyMode.IN_PLACE, secret=True)


def results_button(ctx: Context) -> Button:
    return WRITE_RESULTS.button("Results as a spreadsheet", ctx.group.term, chat=ctx.chat)


def earlier_terms_buttons(ctx: Context) -> list[Button]:
    return [LIST_TERMS.button("Earlier terms", 0, chat=ctx.chat)] if ctx.group.term else []
