"""A test that has been set: its state, and extending, closing, sharing or cancelling it."""

from dataclasses import replace
from functools import partial

from sqlalchemy import func, select

from banks.messages import _, layout, pgettext
from bot.api.commands import command_button
from bot.api.paging import page_of, ticked
from bot.api.views import Button, ButtonStyle, Line, Span, View, bold, grid, line, view, with_notice
from bot.core.calendar.times import format_day_of_month
from bot.core.catalog import switch_store
from bot.core.chats.model import Chat
from bot.core.chats.views import heading
from bot.core.context import Context
from bot.core.papers import class_test_store
from bot.core.papers.buttons import ABOUT_TEST, start_link
from bot.core.papers.deadlines import CLOSE_TEST, GRACE, Deadlines
from bot.core.papers.model import ClassTest, State
from bot.core.papers.wording import instant_span, marking_text, size_and_time_text, title_span
from bot.core.shared_buttons import results_button
from bot.db.tables import sittings
from bot.features.class_tests import buttons, choosing, closing, lifecycle, ranking, start_posts
from bot.features.class_tests.buttons import named_test, unclosed_test
from bot.features.class_tests.instants import format_length
from bot.features.class_tests.typed_times import LAST_MINUTE, typed_instant

OFFERED_EXTENSIONS = (15, 60, 24 * 60)

_ICONS = {State.SCHEDULED: "🗓", State.OPEN: "📝", State.CLOSED: "📊"}


async def list_tests(ctx: Context, page: int) -> View:
    """Show a page of the group's tests, the latest first."""
    tests = await class_test_store.of_group(ctx.db, ctx.group.id)
    shown, page_buttons = page_of(tests, page, partial(buttons.LIST.button, chat=ctx.chat))
    offered = []
    for test in shown:
        assert test.opens_at
        day = format_day_of_month(test.opens_at.astimezone(ctx.group.clock))
        label = layout("{icon} {test} · {day}", icon=_ICONS[test.state], test=test.title, day=day)
        offered.append(buttons.MANAGE.button(label, test.id, chat=ctx.chat))
    new = command_button(_("New test"), "test", chat=ctx.chat)
    return view(heading(ctx, _("Tests")), rows=[*grid(offered, 1), page_buttons, [new]])


async def manage(ctx: Context, test_id: int) -> View:
    """Show how a test stands, with what can be done to it."""
    return await _panel(
        ctx, await named_test(ctx, test_id, State.SCHEDULED, State.OPEN, State.CLOSED)
    )


async def _panel(ctx: Context, test: ClassTest) -> View:
    lines = [
        line(title_span(test)),
        line(size_and_time_text(len(test.question_ids), test.minutes)),
        line(marking_text(test.marking)),
        *map(line, await _state_texts(ctx, test)),
        *share_lines(ctx, test),
    ]
    look = buttons.ASK_LOOK.button(_("Look through it"), test.id, chat=ctx.chat)
    all_tests = buttons.LIST.button(_("All tests"), 0, chat=ctx.chat)
    if test.state is State.CLOSED:
        return view(*lines, rows=[[look], [results_button(ctx)], [all_tests]])
    # Translators: a button that calls off a test.
    cancel = buttons.ASK_CANCEL.button(_("Cancel it"), test.id, chat=ctx.chat)
    return view(*lines, rows=[*_rows_until_close(ctx, test), [look, cancel], [all_tests]])


async def _state_texts(ctx: Context, test: ClassTest) -> list[str]:
    assert test.opens_at and test.closes_at
    if test.state is State.CLOSED:
        closed = _("Closed {time}.", time=instant_span(test.closes_at, ctx.group))
        return [closed, ranking.summary_text(test)]
    deadlines = await Deadlines.load(ctx.db, test, ctx.now)
    closes = _("Closes {time}.", time=instant_span(deadlines.closes_at, ctx.group))
    if test.state is State.SCHEDULED:
        return [_("Opens {time}.", time=instant_span(test.opens_at, ctx.group)), closes]
    counts = select(func.count(), func.count().filter(sittings.c.is_handed_in))
    started, handed_in = (await ctx.db.execute(counts.where(sittings.c.test_id == test.id))).one()
    texts: list[str] = [
        closes,
        _("Started: {started}. Handed in: {handed_in}.", started=started, handed_in=handed_in),
    ]
    if extra := len(deadlines.extra_by_person):
        texts.append(_("With more time: {people}. The results wait for them.", people=extra))
    return texts


def share_lines(ctx: Context, test: ClassTest) -> list[Line]:
    """Return how people outside the chat reach a shared test."""
    if not test.is_shared or test.state is State.CLOSED:
        return []
    lines = [line()]
    if link := ctx.platform.link_to(ABOUT_TEST.data(test.code)):
        lines.append(line(_("Share link: {link}", link=link)))
    command = Span(f"/exam {test.code}", code=True)
    return [*lines, line(_("Anyone can sit it by sending me {command}", command=command))]


def _rows_until_close(ctx: Context, test: ClassTest) -> list[list[Button]]:
    chat = ctx.chat
    timing = [buttons.ASK_EXTEND.button(pgettext("button", "Extend"), test.id, chat=chat)]
    if test.state is State.OPEN:
        timing.append(buttons.ASK_CLOSE.button(_("Close it now"), test.id, chat=chat))
    weekly = ticked(_("Every week"), test.is_weekly)
    shared = ticked(_("Share link"), test.is_shared)
    return [
        timing,
        [buttons.FIND_PERSON.form_button(_("More time for one person"), test.id, chat=chat)],
        [
            buttons.SET_WEEKLY.button(weekly, test.id, not test.is_weekly, chat=chat),
            buttons.SET_SHARED.button(shared, test.id, not test.is_shared, chat=chat),
        ],
    ]


def back_button(ctx: Context, test_id: int) -> Button:
    return buttons.MANAGE.button(pgettext("button", "Back"), test_id, chat=ctx.chat)


async def set_weekly(ctx: Context, test_id: int, is_on: int) -> View:
    test = replace(await unclosed_test(ctx, test_id), is_weekly=bool(is_on))
    await class_test_store.save(ctx.db, test)
    await keep_bank_if_weekly(ctx, test)
    return await _panel(ctx, test)


async def keep_bank_if_weekly(ctx: Context, test: ClassTest) -> None:
    """Keep the rest of a weekly test's bank from drills, if that bank is the group's own."""
    bank = await choosing.bank_of(ctx, test)
    if test.is_weekly and bank and not bank.is_shared:
        await switch_store.keep_for_tests(ctx.db, ctx.group.id, bank.id, is_on=True)


async def set_shared(ctx: Context, test_id: int, is_on: int) -> View:
    test = replace(await unclosed_test(ctx, test_id), is_shared=bool(is_on))
    await class_test_store.save(ctx.db, test)
    return await _panel(ctx, test)


async def ask_extend(ctx: Context, test_id: int) -> View:
    offered = [
        buttons.EXTEND.button(format_length(minutes), test_id, chat=ctx.chat, value=f"{minutes}m")
        for minutes in OFFERED_EXTENSIONS
    ]
    other = buttons.EXTEND.form_button(_("Other…"), test_id, chat=ctx.chat)
    question = _("How much longer does it stay open?")
    return view(bold(question), rows=[offered, [other, back_button(ctx, test_id)]])


async def extend(ctx: Context, test_id: int) -> View:
    """Move a test's closing time back, and tell the chat if the test is open."""
    test = await unclosed_test(ctx, test_id)
    before = (await Deadlines.load(ctx.db, test, ctx.now)).closes_at
    closes_at = typed_instant(ctx, max(before, ctx.now), LAST_MINUTE)
    test = replace(test, closes_at=closes_at, extended_at=ctx.now)
    await class_test_store.save(ctx.db, test)
    if test.state is State.OPEN:
        await CLOSE_TEST.set(ctx.db, test.id, closes_at + GRACE)
        when = instant_span(closes_at, ctx.group)
        text = _("{test} now closes {time}.", test=title_span(test), time=when)

        def post(chat: Chat) -> View:
            start = start_link(pgettext("button", "Start"), test, chat)
            return replace(view(text, rows=[[start]]), test_id=test.id)

        await lifecycle.announce(ctx, test, post)
    # Translators: a test's deadline was moved later.
    return with_notice(_("Extended."), await _panel(ctx, test))


async def ask_close(ctx: Context, test_id: int) -> View:
    test = await named_test(ctx, test_id, State.OPEN)
    sure = buttons.CLOSE.button(
        _("Yes, close it"), test_id, chat=ctx.chat, style=ButtonStyle.DANGER
    )
    return view(
        _("Close {test} now?", test=title_span(test)),
        _("Whoever is sitting it hands in as they are, and the keys and ranks come out."),
        rows=[[sure, back_button(ctx, test_id)]],
    )


async def close(ctx: Context, test_id: int) -> View:
    return await _panel(ctx, await closing.close(ctx, await named_test(ctx, test_id, State.OPEN)))


async def ask_cancel(ctx: Context, test_id: int) -> View:
    test = await unclosed_test(ctx, test_id)
    label = _("Yes, cancel it")
    sure = buttons.CANCEL.button(label, test_id, chat=ctx.chat, style=ButtonStyle.DANGER)
    return view(
        _("Cancel {test}?", test=title_span(test)),
        _("All answers to it are deleted, and it does not repeat."),
        rows=[[sure, back_button(ctx, test_id)]],
    )


async def cancel(ctx: Context, test_id: int) -> View:
    test = await unclosed_test(ctx, test_id)
    text = _("{test} is cancelled.", test=title_span(test))
    if test.state is State.OPEN:
        await lifecycle.announce(ctx, test, lambda _chat: view(text))
        await start_posts.show_cancelled(ctx, test, view(text))
    await lifecycle.cancel(ctx, test)
    return view(text, rows=[[command_button(_("New test"), "test", chat=ctx.chat)]])
