"""The results that /export offers: a term's, per member, per question and per day."""

from dataclasses import replace
from functools import partial

from banks.names import slug
from bot.context import Context, Errand
from bot.declarations import Action, Shows
from bot.features.drilling.drill_panel import heading
from bot.features.marking.results_sheets import results_workbook
from bot.features.parts.errands import in_worker, sendable
from bot.features.parts.paging import page_of
from bot.refusals import NoResults, StaleButton
from bot.rules.points import Period
from bot.rules.spellings import write_day
from bot.store import reports
from bot.views import Button, View, counted, grid, view

WRITE = Action("xr", shows=Shows.PRIVATE, admin=True, secret=True, slow=True)
LIST_TERMS = Action("xt", shows=Shows.IN_PLACE, admin=True, secret=True)


def results_button(ctx: Context) -> Button:
    return WRITE.button("Results as a spreadsheet", ctx.group.term, chat=ctx.chat)


def earlier_terms_buttons(ctx: Context) -> list[Button]:
    return [LIST_TERMS.button("Earlier terms", 0, chat=ctx.chat)] if ctx.group.term else []


@LIST_TERMS
async def list_terms(ctx: Context, page: int) -> View:
    latest_first = range(ctx.group.term)[::-1]
    terms, turns = page_of(latest_first, page, partial(LIST_TERMS.button, chat=ctx.chat))
    buttons = [WRITE.button(f"Term {term + 1}", term, chat=ctx.chat) for term in terms]
    return view(
        heading(ctx, "Earlier results"),
        f"This is term {ctx.group.term + 1}. Pick an earlier one.",
        rows=[*grid(buttons, 3), turns],
    )


@WRITE
async def write(errand: Errand, term: int) -> View:
    async with errand.read() as ctx:
        if term > ctx.group.term:
            raise StaleButton
        scope = ctx.db, ctx.group.id, term
        if not (days := await reports.by_day(*scope)):
            raise NoResults
        members = await reports.by_member(*scope, Period.ALL.key(ctx.today, term))
        asked, responses = await reports.asked(*scope), await reports.by_response(*scope)
    if term < ctx.group.term:
        # Whoever took no part in a past term may not have been in that class.
        members = [(name, points, last, *rest) for name, points, last, *rest in members if last]
    is_operator = not ctx.platform.is_service
    content = await in_worker(
        errand, results_workbook, members, asked, responses, days, is_operator
    )
    suffix = f", term {term + 1}" if ctx.group.term else ""
    first, last = days[0][0], days[-1][0]
    drawn = view(
        heading(ctx, f"Results{suffix}"),
        f"{counted(len(members), 'member')}, {write_day(first)} to {write_day(last)} {last.year}.",
        "One sheet each for members, questions and days.",
    )
    name = slug(f"{ctx.group.name[:40]} results{suffix}")
    return replace(drawn, files=(sendable(f"{name}.xlsx", content),))
