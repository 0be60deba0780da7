"""The results that /export offers: a term's, per member, per question and per day."""

from dataclasses import replace
from functools import partial

from banks.messages import _
from banks.model.names import slug
from bot.api.errors import Refusal, StaleButton
from bot.api.paging import page_of
from bot.api.views import View, counted, grid, view
from bot.core.calendar.times import format_day
from bot.core.chats.views import heading
from bot.core.context import Context, TaskContext
from bot.core.scoring.points import Period
from bot.core.shared_buttons import LIST_TERMS, WRITE_RESULTS
from bot.core.slow_jobs import in_worker, sendable
from bot.features.reports import report_store
from bot.features.reports.results_sheets import results_workbook


async def list_terms(ctx: Context, page: int) -> View:
    latest_first = range(ctx.group.term)[::-1]
    terms, turns = page_of(latest_first, page, partial(LIST_TERMS.button, chat=ctx.chat))
    buttons = [WRITE_RESULTS.button(f"Term {term + 1}", term, chat=ctx.chat) for term in terms]
    return view(
        heading(ctx, "Earlier results"),
        f"This is term {ctx.group.term + 1}. Pick an earlier one.",
        rows=[*grid(buttons, 3), turns],
    )


async def write(task: TaskContext, term: int) -> View:
    async with task.read() as ctx:
        if term > ctx.group.term:
            raise StaleButton
        scope = ctx.db, ctx.group.id, term
        if not (days := await report_store.by_day(*scope)):
            raise Refusal(_("There are no results: nobody answered a question in that term."))
        members = await report_store.by_member(*scope, Period.ALL.key(ctx.today, term))
        asked, responses = await report_store.asked(*scope), await report_store.by_response(*scope)
    if term < ctx.group.term:
        # Whoever took no part in a past term may not have been in that class.
        members = [(name, points, last, *rest) for name, points, last, *rest in members if last]
    is_operator = not ctx.platform.is_service
    content = await in_worker(task, results_workbook, members, asked, responses, days, is_operator)
    suffix = f", term {term + 1}" if ctx.group.term else ""
    first, last = days[0][0], days[-1][0]
    drawn = view(
        heading(ctx, f"Results{suffix}"),
        f"{counted(len(members), 'member')}, {format_day(first)} to {format_day(last)} {last.year}.",
        "One sheet each for members, questions and days.",
    )
    name = slug(f"{ctx.group.name[:40]} results{suffix}")
    return replace(drawn, files=(sendable(f"{name}.xlsx", content),))
