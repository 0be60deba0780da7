"""Handing in a mock exam, showing its marks by topic, and going through its misses."""

from dataclasses import dataclass, replace
from datetime import datetime
from fractions import Fraction
from statistics import mean
from typing import NamedTuple

from banks.markup.card import Card
from banks.messages import _, join, ngettext, pgettext, shorten
from bot.api.commands import Action, ReplyMode, command_button
from bot.api.errors import StaleButton
from bot.api.views import ButtonStyle, Line, View, bold, line, view, with_notice
from bot.core.calendar.terms import DAY
from bot.core.catalog.question_views import question_cards
from bot.core.context import Context, Transaction
from bot.core.messaging import outbox_store
from bot.core.people import people_store
from bot.core.people.roster import Roster
from bot.core.rounds import round_store
from bot.core.rounds.model import Mode, Post, Round
from bot.core.rounds.post_views import question_lines
from bot.core.rounds.responses import is_near_miss, is_readable
from bot.core.rounds.secrecy import HeldKeys
from bot.core.rounds.tick_store import Ticks
from bot.core.rounds.verdict_views import verdict_reply
from bot.core.scoring import answer_store
from bot.core.scoring.answer_store import Answer
from bot.core.scoring.recorder import AnswerRecorder
from bot.core.timers import Timer
from bot.features.exams import exam_store
from bot.features.exams.exam_store import Exam
from bot.features.exams.marking import format_marks, mark

TOPIC_CHARS = 40

SHOW = Action[int]("er", reply_mode=ReplyMode.IN_PLACE, writes=True, secret=True)
SHOW_MISS = Action[int, int]("ev", reply_mode=ReplyMode.IN_PLACE, writes=True, secret=True)
TIME_UP = Timer("exam")


class MarkedQuestion(NamedTuple):
    post: Post
    answer: Answer


@dataclass(frozen=True, slots=True)
class ExamResult:
    """An exam's questions that can be shown with their marks, and how many cannot yet."""

    marked: list[MarkedQuestion]
    # These are open in, or kept for, a drill that the learner has not answered.
    waiting: int

    @property
    def misses(self) -> list[MarkedQuestion]:
        return [question for question in self.marked if not question.answer.is_right]


async def own_exam(ctx: Context, exam_id: int) -> Exam:
    """Return the exam that a button names, or refuse if it is not the sender's."""
    exam = await exam_store.find(ctx.db, exam_id, ctx.person.id)
    if exam is None:
        raise StaleButton
    return exam


def question_label(position: int) -> str:
    """Return a question's short name, such as "Q1" for the first."""
    return pgettext("exam question", "Q{number}", number=position + 1)


def exam_cards(round_: Round) -> tuple[Card, ...]:
    """Return a question's pictures, under a heading that does not give its topic away."""
    return question_cards(_("Exam"), round_.question, round_.labelled_options())


async def hand_in(tx: Transaction, exam: Exam) -> None:
    """End an exam that is under way, and record its answers."""
    if exam.is_handed_in or exam.ends_at is None:
        return
    await _mark(tx, exam, min(tx.now, exam.ends_at))
    await exam_store.save(tx.db, replace(exam, is_handed_in=True))
    await TIME_UP.clear(tx.db, exam.id)


async def time_up(tx: Transaction, exam_id: int) -> None:
    """Handle an exam's timer: hand it in, and send its result in private."""
    exam = await exam_store.find(tx.db, exam_id)
    if exam is None:
        return
    await hand_in(tx, exam)
    result = await _mark(tx, exam, tx.now)
    notice = with_notice(_("⏱ Time is up, so I have handed it in."), _result_view(exam, result))
    await outbox_store.add_notice(tx.db, exam.account_id, notice, tx.now, DAY)


async def show(ctx: Context, exam_id: int) -> View:
    """Show the result of an exam that has been handed in."""
    exam, result = await _load_result(ctx, exam_id)
    return _result_view(exam, result)


async def show_miss(ctx: Context, exam_id: int, number: int) -> View:
    """Show one missed question with its verdict, or after the last one, the result."""
    exam, result = await _load_result(ctx, exam_id)
    misses = result.misses
    if number >= len(misses):
        return _result_view(exam, result)
    post, answer = misses[number]
    round_ = post.round
    title = _(
        "Miss {number}/{total} · {topic}",
        number=number + 1,
        total=len(misses),
        topic=round_.topic_name,
    )
    buttons = []
    if number > 0:
        buttons.append(SHOW_MISS.button(pgettext("button", "Back"), exam_id, number - 1))
    is_last = number == len(misses) - 1
    label = pgettext("button", "Result") if is_last else pgettext("button", "Next")
    buttons.append(SHOW_MISS.button(label, exam_id, number + 1, style=ButtonStyle.MAIN))
    verdict = verdict_reply(post, answer, streak=0).view
    return replace(
        verdict,
        lines=(line(bold(title)), *question_lines(round_), line(), *verdict.lines),
        rows=(tuple(buttons), *verdict.rows),
        cards=(*exam_cards(round_), *verdict.cards),
    )


async def _load_result(ctx: Context, exam_id: int) -> tuple[Exam, ExamResult]:
    exam = await own_exam(ctx, exam_id)
    if not exam.is_handed_in:
        raise StaleButton
    return exam, await _mark(ctx, exam, ctx.now)


async def _mark(tx: Transaction, exam: Exam, at: datetime) -> ExamResult:
    """Record the answers that are not yet recorded, except where a mark would give a drill away.

    What is blank counts as a miss, unless all of it is: then nothing was studied.
    """
    db = tx.db
    account = await people_store.get_account(db, exam.account_id)
    posts = await round_store.of_series(db, Mode.EXAM, exam.id)
    rounds = [post.round for post in posts]
    ticks = await Ticks.load(db, [round_.id for round_ in rounds], [account.id])
    history = await answer_store.history(db, [account.person_id], rounds)
    was_attempted = any(
        ticks.of(round_.id, account.id) or history.answer_to(round_.id, account.person_id)
        for round_ in rounds
    )
    if not was_attempted:
        return ExamResult([], waiting=0)

    roster = await Roster.load_people(db, [account.person_id])
    person = roster.by_id[account.person_id]
    recorder = await AnswerRecorder.open(db, roster, history, posts)
    held_keys = await HeldKeys.load(db, rounds, [person], tx.now)
    markable = [post for post in posts if not held_keys.must_hide_key(post.round, person)]
    marked = []
    for post in markable:
        round_ = post.round
        answer = history.answer_to(round_.id, person.id)
        if answer is None:
            roster.admit(person, round_.group_id, name="", day=recorder.day_of(post, at))
            response = ticks.of(round_.id, account.id)
            # A correction since it was typed may have made it unreadable.
            if not is_readable(round_.question, response):
                response = []
            answer = recorder.enter(person, account.id, post, response, at)
            ticks.clear(round_.id, account.id)
        if not round_.is_void:
            marked.append(MarkedQuestion(post, answer))
    await recorder.save(db)
    await ticks.save(db)
    return ExamResult(marked, waiting=len(posts) - len(markable))


def _result_view(exam: Exam, result: ExamResult) -> View:
    if not result.waiting:
        return _marks_view(exam, result)
    note = _(
        "Not marked yet: {number}. A question that is open in a drill, or kept for one, is marked "
        "once you have answered it there, or the drill has closed.",
        number=result.waiting,
    )
    check_again = (SHOW.button(_("Check again"), exam.id),)
    if not result.marked:
        return view(note, rows=[check_again])
    marks = _marks_view(exam, result)
    return view(*marks.lines, line(), note, rows=[*marks.rows, check_again])


def _marks_view(exam: Exam, result: ExamResult) -> View:
    another_exam = command_button(_("Another exam"), "exam")
    if not result.marked:
        return view(_("Nothing was answered, so nothing was marked."), rows=[[another_exam]])
    by_topic = _marks_by_topic(exam, result)
    total = sum(sum(marks) for marks in by_topic.values())
    title = _("Exam result: {marks} of {most}", marks=format_marks(total), most=len(result.marked))
    lines = [line(bold(title)), line(_counts(exam, result)), line()]
    for topic, marks in sorted(by_topic.items(), key=lambda item: mean(item[1])):
        score = _("{marks} of {most}", marks=format_marks(sum(marks)), most=len(marks))
        lines.append(line(score, " · ", shorten(topic, TOPIC_CHARS)))
    misses = result.misses
    if not misses:
        return view(*lines, rows=[[another_exam]])
    joined_review = ngettext(
        "{count} question joined your /review.",
        "{count} questions joined your /review.",
        len(misses),
    )
    lines += [*_near_miss_lines(misses), line(), line(joined_review)]
    go_through = SHOW_MISS.button(_("Go through the misses"), exam.id, 0, style=ButtonStyle.MAIN)
    return view(*lines, rows=[[go_through], [another_exam]])


def _marks_by_topic(exam: Exam, result: ExamResult) -> dict[str, list[Fraction]]:
    by_topic: dict[str, list[Fraction]] = {}
    for post, answer in result.marked:
        kind = post.round.question.kind
        earned = mark(kind, answer.response, is_right=answer.is_right, has_penalty=exam.has_penalty)
        by_topic.setdefault(post.round.topic_name, []).append(earned)
    return by_topic


def _counts(exam: Exam, result: ExamResult) -> str:
    """Say how many answers were right, wrong and blank."""
    misses = result.misses
    blank = sum(not miss.answer.response for miss in misses)
    counts = _(
        "{right} right, {wrong} wrong, {blank} blank.",
        right=len(result.marked) - len(misses),
        wrong=len(misses) - blank,
        blank=blank,
    )
    return join(" ", [counts, _("GATE marking.")]) if exam.has_penalty else counts


def _near_miss_lines(misses: list[MarkedQuestion]) -> list[Line]:
    labels = [
        question_label(post.round.position)
        for post, answer in misses
        if is_near_miss(post.round.question, answer.response)
    ]
    if not labels:
        return []
    note = _(
        "Near misses, marked wrong but only a slip or an accent from the key: {questions}.",
        questions=join(", ", labels),
    )
    return [line(), line(note)]
