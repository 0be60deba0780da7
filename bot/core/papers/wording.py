"""How a paper's size, time and marks are put into words, and how a test presents itself."""

from dataclasses import replace
from datetime import datetime

from banks.messages import Message, _, join, layout, ngettext, pgettext
from bot.api.views import Button, ButtonStyle, Span, View, bold, italic, line, view
from bot.core.calendar.times import format_instant
from bot.core.calendar.zones import zone_label
from bot.core.chats.model import Chat, Group
from bot.core.papers.buttons import START_TEST, start_link
from bot.core.papers.marking import Marking, Outcome, format_marks, format_rate
from bot.core.papers.model import ClassTest, State


def title_span(test: ClassTest) -> Span:
    """Return a test's name in bold. An admin wrote it, so it must not turn into a link."""
    return replace(bold(test.title), is_name=True)


def instant_span(at: datetime, group: Group) -> Span:
    """Return an instant in the group's zone, or in the reader's own where a platform can."""
    zone = zone_label(group.zone or "UTC")
    return Span(
        layout("{time} ({zone})", time=format_instant(at, group.clock), zone=zone), instant=at
    )


def minutes_text(minutes: int) -> Message:
    return ngettext("{count} minute", "{count} minutes", minutes)


def size_and_time_text(size: int, minutes: int) -> Message:
    questions = ngettext("{count} question", "{count} questions", size)
    return join(" · ", [questions, minutes_text(minutes)])


def marking_text(marking: Marking) -> Message:
    """Say what a right answer earns and what a wrong one loses."""
    right = format_rate(marking.right)
    if not marking.loss:
        return _("Marks: +{right} if right, none off if wrong.", right=right)
    return _(
        "Marks: +{right} if right, −{loss} for a wrong single choice.",
        right=right,
        loss=format_rate(marking.loss),
    )


def marks_text(marks: float, most: float) -> Message:
    return _("{marks} of {most}", marks=format_marks(marks), most=format_marks(most))


def counts_text(outcomes: str) -> Message:
    """Say how many of these outcomes were right, wrong and blank."""
    return _(
        "{right} right, {wrong} wrong, {blank} blank.",
        right=outcomes.count(Outcome.RIGHT),
        wrong=outcomes.count(Outcome.WRONG) + outcomes.count(Outcome.PENALIZED),
        blank=outcomes.count(Outcome.BLANK),
    )


def _invitation(test: ClassTest, start: Button) -> View:
    """Describe a test, above the button that starts it."""
    assert test.opens_at and test.closes_at
    group = test.chat.group
    lines = [
        line("📝 ", title_span(test)),
        line(size_and_time_text(len(test.question_ids), test.minutes)),
        line(marking_text(test.marking)),
    ]
    if test.state is State.SCHEDULED:
        lines.append(line(_("Opens {time}.", time=instant_span(test.opens_at, group))))
    rules = _("You sit it once, in private. Your time runs from Start. Scores come at the close.")
    lines += [
        line(_("Closes {time}.", time=instant_span(test.closes_at, group))),
        line(),
        line(italic(rules)),
    ]
    return view(*lines, rows=[[start]])


def start_post(test: ClassTest, chat: Chat) -> View:
    """Return the post that offers an open test to a chat."""
    start = start_link(pgettext("button", "Start"), test, chat)
    return replace(_invitation(test, start), ping_role=chat.ping_role, test_id=test.id)


def closed_view(test: ClassTest) -> View:
    """Say in private that a test has closed, and offer the reader's scorecard."""
    button = START_TEST.button(_("My scorecard"), test.chat.id, test.code, style=ButtonStyle.MAIN)
    return view(_("{test} has closed.", test=title_span(test)), rows=[[button]])


def shared_invitation(test: ClassTest) -> View:
    """Return what someone sees in private after following a test's share link."""
    if test.state is State.CLOSED:
        return closed_view(test)
    label = pgettext("button", "Start")
    start = START_TEST.button(label, test.chat.id, test.code, style=ButtonStyle.MAIN)
    return _invitation(test, start)
