"""A mock exam is handed in, marked by topic, and gone through miss by miss."""

from dataclasses import dataclass, replace
from datetime import datetime
from fractions import Fraction

from banks.messages import shorten
from bot.api.commands import Action, ReplyMode, command_button
from bot.api.errors import StaleButton
from bot.api.views import ButtonStyle, View, bold, counted, line, view, with_notice
from bot.core.calendar.terms import DAY
from bot.core.catalog.question_views import question_cards
from bot.core.context import Context, Transaction
from bot.core.messaging import outbox_store
from bot.core.people import people_store
from bot.core.people.roster import Roster
from bot.core.rounds import round_store
from bot.core.rounds.model import Mode, Post
from bot.core.rounds.post_views import question_lines
from bot.core.rounds.responses import is_near_miss, is_readable
from bot.core.rounds.secrecy import OpenDrills
from bot.core.rounds.tick_store import Ticks
from bot.core.rounds.verdict_views import verdict_reply
from bot.core.scoring import answer_store
from bot.core.scoring.answer_store import Answer
from bot.core.scoring.recorder import AnswerRecorder
from bot.core.timers import Timer
from bot.features.exams import exam_store
from bot.features.exams.exam_store import Exam
from bot.features.exams.marking import mark, write_marks

SHOW = Action[int]("er", reply_mode=ReplyMode.IN_PLACE, writes=True, secret=True)
SHOW_MISS = Action[int, int]("ev", reply_mode=ReplyMode.IN_PLACE, writes=True, secret=True)
TIME_UP = Timer("exam")

Marked = list[tuple[Post, Answer]]


@dataclass(frozen=True, slots=True)
class Marking:
    """An exam's questions that can be shown with their marks, and how many cannot yet."""

    marked: Marked
    # These are open in a drill that the learner has not answered.
    waiting: int


async def own_exam(ctx: Context, exam_id: int) -> Exam:
    if exam := await exam_store.find(ctx.db, exam_id, ctx.person.id):
        return exam
    raise StaleButton


async def hand_in(tx: Transaction, exam: Exam) -> None:
    if exam.is_handed_in or exam.ends_at is None:
        return
    await _mark(tx, exam, min(tx.now, exam.ends_at))
    await exam_store.save(tx.db, replace(exam, is_handed_in=True))
    await TIME_UP.clear(tx.db, exam.id)


async def _mark(tx: Transaction, exam: Exam, at: datetime) -> Marking:
    """Store the answers that are not yet stored, except where a mark would give a drill away.

    What is blank counts as a miss, unless all of it is: then nothing was studied.
    """
    db, account = tx.db, await people_store.get_account(tx.db, exam.account_id)
    posts = await round_store.of_series(db, Mode.EXAM, exam.id)
    dealt = [post.round for post in posts]
    ticks = await Ticks.load(db, [round_.id for round_ in dealt], [account.id])
    history = await answer_store.history(db, [account.person_id], dealt)
    if not any(
        ticks.of(round_.id, account.id) or history.answer_to(round_.id, account.person_id)
        for round_ in dealt
    ):
        return Marking([], waiting=0)
    roster = await Roster.load_people(db, [account.person_id])
    person, recorder = (
        roster.by_id[account.person_id],
        await AnswerRecorder.open(db, roster, history, posts),
    )
    open_drills = await OpenDrills.load(db, dealt, [person], tx.now)
    free = [post for post in posts if not open_drills.hide_key(post.round, person)]
    marked = []
    for post in free:
        if not (answer := history.answer_to(post.round.id, person.id)):
            roster.admit(person, post.round.group_id, "Someone", recorder.day_of(post, at))
            response = ticks.of(post.round.id, account.id)
            # A correction since it was typed may have made it unreadable.
            if not is_readable(post.round.question, response):
                response = []
            answer = recorder.enter(person, account.id, post, response, at)
            ticks.clear(post.round.id, account.id)
        if not post.round.is_void:
            marked.append((post, answer))
    await recorder.save(db)
    await ticks.save(db)
    return Marking(marked, waiting=len(posts) - len(free))


async def time_up(tx: Transaction, exam_id: int) -> None:
    if exam := await exam_store.find(tx.db, exam_id):
        await hand_in(tx, exam)
        marking = await _mark(tx, exam, tx.now)
        result = with_notice("⏱ Time is up, so I have handed it in.", _result(exam, marking))
        await outbox_store.add_notice(tx.db, exam.account_id, result, tx.now, DAY)


def _misses(marked: Marked) -> Marked:
    return [(post, answer) for post, answer in marked if not answer.is_right]


def _result(exam: Exam, marking: Marking) -> View:
    if not marking.waiting:
        return _marks(exam, marking.marked)
    note = line(
        f"Not marked yet: {marking.waiting}. A question that is open in a drill is marked once you "
        "have answered it there, or the drill has closed."
    )
    again = (SHOW.button("Check again", exam.id),)
    if not marking.marked:
        return view(note, rows=[again])
    drawn = _marks(exam, marking.marked)
    return replace(drawn, lines=(*drawn.lines, line(), note), rows=(*drawn.rows, again))


def _marks(exam: Exam, marked: Marked) -> View:
    again = command_button("Another exam", "exam")
    if not marked:
        return view("Nothing was answered, so nothing was marked.", rows=[[again]])
    by_topic: dict[str, list[Fraction]] = {}
    for post, answer in marked:
        kind = post.round.question.kind
        earned = mark(kind, answer.response, is_right=answer.is_right, has_penalty=exam.has_penalty)
        by_topic.setdefault(post.round.topic_name, []).append(earned)
    total, misses = (
        sum((sum(marks, Fraction()) for marks in by_topic.values()), Fraction()),
        _misses(marked),
    )
    blank = sum(not answer.response for _, answer in misses)
    tally = f"{len(marked) - len(misses)} right, {len(misses) - blank} wrong, {blank} blank"
    lines = [
        line(bold(f"Exam result: {write_marks(total)} of {len(marked)}")),
        line(f"{tally}. GATE marking." if exam.has_penalty else f"{tally}."),
        line(),
    ]
    for name, marks in sorted(by_topic.items(), key=lambda item: sum(item[1]) / len(item[1])):
        lines.append(
            line(f"{write_marks(sum(marks, Fraction()))} of {len(marks)} · {shorten(name, 40)}")
        )
    near = [
        f"Q{post.round.position + 1}"
        for post, answer in misses
        if is_near_miss(post.round.question, answer.response)
    ]
    if near:
        numbers = ", ".join(near)
        note = f"Near misses, marked wrong but only a slip or an accent from the key: {numbers}."
        lines += [line(), line(note)]
    if not misses:
        return view(*lines, rows=[[again]])
    walk = SHOW_MISS.button("Go through the misses", exam.id, 0, style=ButtonStyle.MAIN)
    return view(
        *lines,
        "",
        f"{counted(len(misses), 'question')} joined your /review.",
        rows=[[walk], [again]],
    )


async def _handed_in(ctx: Context, exam_id: int) -> tuple[Exam, Marking]:
    if not (exam := await own_exam(ctx, exam_id)).is_handed_in:
        raise StaleButton
    return exam, await _mark(ctx, exam, ctx.now)


async def show(ctx: Context, exam_id: int) -> View:
    return _result(*await _handed_in(ctx, exam_id))


async def show_miss(ctx: Context, exam_id: int, number: int) -> View:
    exam, marking = await _handed_in(ctx, exam_id)
    if number >= len(misses := _misses(marking.marked)):
        return _result(exam, marking)
    post, answer = misses[number]
    round_, verdict = post.round, verdict_reply(post, answer, streak=0).view
    ways = [SHOW_MISS.button("Back", exam_id, number - 1)] if number else []
    ways.append(
        SHOW_MISS.button(
            "Next" if number + 1 < len(misses) else "Result",
            exam_id,
            number + 1,
            style=ButtonStyle.MAIN,
        )
    )
    title = line(bold(f"Miss {number + 1}/{len(misses)} · {round_.topic_name}"))
    cards = question_cards(
        "Exam", round_.question, [(x, option) for x, _, option in round_.lettered()]
    )
    return replace(
        verdict,
        lines=(title, *question_lines(round_), line(), *verdict.lines),
        rows=(tuple(ways), *verdict.rows),
        cards=(*cards, *verdict.cards),
    )
