"""Showing a finished paper's result again, and going through its misses."""

from dataclasses import replace

from banks.messages import _, pgettext
from bot.api.errors import Refusal, StaleButton
from bot.api.views import ButtonStyle, View, bold, line, with_notice
from bot.core.calendar.terms import DAY
from bot.core.catalog.question_views import heading_mark
from bot.core.context import Context, Transaction
from bot.core.messaging import outbox_store
from bot.core.papers import class_test_store, exam_results, recording, scorecards, sitting_store
from bot.core.papers.buttons import SHOW_MISS
from bot.core.papers.model import ClassTest, Sitting, State
from bot.core.papers.sitting_views import paper_cards
from bot.core.papers.wording import shared_invitation
from bot.core.rounds import round_store
from bot.core.rounds.answering_views import Surface
from bot.core.rounds.post_views import question_lines
from bot.core.rounds.verdict_views import verdict_reply


async def about_test(ctx: Context, code: int) -> View:
    """Handle a test's share link: describe the test, and offer to start it."""
    if test := await class_test_store.find_shared(ctx.db, code):
        return shared_invitation(test)
    raise Refusal(_("That link leads to no test, or to one that is no longer shared."))


async def time_up(tx: Transaction, sitting_id: int) -> None:
    """Handle an exam's timer: hand it in, and send its result in private."""
    if sitting := await sitting_store.find(tx.db, sitting_id):
        result = await exam_results.hand_in(tx, sitting)
        notice = with_notice(_("⏱ Time is up, so I have handed it in."), result)
        await outbox_store.add_notice(tx.db, sitting.account_id, notice, tx.now, DAY)


async def show(ctx: Context, sitting_id: int) -> View:
    """Show the result of an exam that has been handed in, or of a test that has closed."""
    return await _result_view(ctx, *await _own_finished(ctx, sitting_id))


async def show_miss(ctx: Context, sitting_id: int, number: int) -> View:
    """Show one missed question with its verdict, or after the last one, the result."""
    sitting, test = await _own_finished(ctx, sitting_id)
    paper = await recording.mark(ctx, sitting)
    misses = paper.misses
    if number >= len(misses):
        result = await _result_view(ctx, sitting, test)
        if test and paper.waiting:
            notice = _("Some of its questions are open in a drill or test, so those must wait.")
            return with_notice(notice, result)
        return result

    _position, post, answer = misses[number]
    round_ = post.round
    title = _(
        "Miss {number}/{total} · {topic}",
        number=number + 1,
        total=len(misses),
        topic=round_.topic_name,
    )
    buttons = []
    if number > 0:
        buttons.append(SHOW_MISS.button(pgettext("button", "Back"), sitting_id, number - 1))
    is_last = number == len(misses) - 1
    label = pgettext("button", "Result") if is_last else pgettext("button", "Next")
    buttons.append(SHOW_MISS.button(label, sitting_id, number + 1, style=ButtonStyle.MAIN))

    surface = Surface.of(ctx.platform, ctx.here.place)._replace(can_edit=False)
    verdict = verdict_reply(post, answer, 0, surface).view
    heading = line(bold(title), *heading_mark(round_.question))
    return replace(
        verdict,
        lines=(heading, *question_lines(round_), line(), *verdict.lines),
        rows=(tuple(buttons), *verdict.rows),
        cards=(*paper_cards(round_), *verdict.cards),
    )


async def _own_finished(ctx: Context, sitting_id: int) -> tuple[Sitting, ClassTest | None]:
    """Return the sender's sitting with its test, or refuse if its keys cannot be shown yet."""
    sitting = await sitting_store.find(ctx.db, sitting_id)
    if sitting is None or sitting.person_id != ctx.person.id:
        raise StaleButton
    test = await class_test_store.find(ctx.db, sitting.test_id) if sitting.test_id else None
    is_finished = test.state is State.CLOSED if test else sitting.is_handed_in
    if not is_finished:
        raise StaleButton
    return sitting, test


async def _result_view(ctx: Context, sitting: Sitting, test: ClassTest | None) -> View:
    if test is None:
        return await exam_results.hand_in(ctx, sitting)
    posts = await round_store.of_series(ctx.db, *test.paper_id)
    return scorecards.scorecard(await scorecards.load(ctx.db, test, posts), sitting)
