"""A mock exam is handed in, marked by topic, and gone through miss by miss."""

from dataclasses import dataclass, replace
from datetime import datetime
from fractions import Fraction
from functools import partial

from bot.context import Context, Work
from bot.declarations import Action, Shows, command_button
from bot.features.parts.question_text import question_cards
from bot.features.playing.post_views import question_lines
from bot.features.playing.verdict_views import verdict_reply
from bot.ledger import Ledger
from bot.refusals import StaleButton
from bot.rules.calendar import DAY
from bot.rules.exams import mark, write_marks
from bot.rules.responses import is_near_miss, is_readable
from bot.rules.rounds import Mode
from bot.store import answers, exams, outbox, people, rounds
from bot.store.answers import Answer
from bot.store.exams import Exam
from bot.store.roster import Roster
from bot.store.rounds import Post
from bot.store.secrecy import OpenDrills
from bot.store.ticks import Ticks
from bot.timers import Timer
from bot.views import Use, View, bold, counted, led_by, line, shorten, view

step = partial(Action, shows=Shows.IN_PLACE, writes=True, secret=True)
SHOW = step("er")
SHOW_MISS = step("ev")
TIME_UP = Timer("exam")

Marked = list[tuple[Post, Answer]]


@dataclass(frozen=True, slots=True)
class Marking:
    """An exam's questions that can be shown with their marks, and how many cannot yet."""

    marked: Marked
    # These are open in a drill that the learner has not answered.
    waiting: int


async def own_exam(ctx: Context, exam_id: int) -> Exam:
    if exam := await exams.find(ctx.db, exam_id, ctx.person.id):
        return exam
    raise StaleButton


async def hand_in(work: Work, exam: Exam) -> None:
    if exam.is_handed_in or exam.ends_at is None:
        return
    await _mark(work, exam, min(work.now, exam.ends_at))
    await exams.save(work.db, replace(exam, is_handed_in=True))
    await TIME_UP.clear(work.db, exam.id)


async def _mark(work: Work, exam: Exam, at: datetime) -> Marking:
    """Store the answers that are not yet stored, except where a mark would give a drill away.

    What is blank counts as a miss, unless all of it is: then nothing was studied.
    """
    db, account = work.db, await people.get_account(work.db, exam.account_id)
    posts = await rounds.of_series(db, Mode.EXAM, exam.id)
    dealt = [post.round for post in posts]
    ticks = await Ticks.load(db, [round_.id for round_ in dealt], [account.id])
    history = await answers.history(db, [account.person_id], dealt)
    if not any(
        ticks.of(round_.id, account.id) or history.answer_to(round_.id, account.person_id)
        for round_ in dealt
    ):
        return Marking([], waiting=0)
    roster = await Roster.load_people(db, [account.person_id])
    person, ledger = roster.by_id[account.person_id], await Ledger.open(db, roster, history, posts)
    open_drills = await OpenDrills.load(db, dealt, [person], work.now)
    free = [post for post in posts if not open_drills.hide_key(post.round, person)]
    marked = []
    for post in free:
        if not (answer := history.answer_to(post.round.id, person.id)):
            roster.admit(person, post.round.group_id, "Someone", ledger.day_of(post, at))
            response = ticks.of(post.round.id, account.id)
            # A correction since it was typed may have made it unreadable.
            if not is_readable(post.round.question, response):
                response = []
            answer = ledger.enter(person, account.id, post, response, at)
            ticks.clear(post.round.id, account.id)
        if not post.round.is_void:
            marked.append((post, answer))
    await ledger.save(db)
    await ticks.save(db)
    return Marking(marked, waiting=len(posts) - len(free))


@TIME_UP
async def time_up(work: Work, exam_id: int) -> None:
    if exam := await exams.find(work.db, exam_id):
        await hand_in(work, exam)
        marking = await _mark(work, exam, work.now)
        result = led_by("⏱ Time is up, so I have handed it in.", _result(exam, marking))
        await outbox.add_notice(work.db, exam.account_id, result, work.now, DAY)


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
    walk = SHOW_MISS.button("Go through the misses", exam.id, 0, use=Use.MAIN)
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


@SHOW
async def show(ctx: Context, exam_id: int) -> View:
    return _result(*await _handed_in(ctx, exam_id))


@SHOW_MISS
async def show_miss(ctx: Context, exam_id: int, number: int) -> View:
    exam, marking = await _handed_in(ctx, exam_id)
    if number >= len(misses := _misses(marking.marked)):
        return _result(exam, marking)
    post, answer = misses[number]
    round_, verdict = post.round, verdict_reply(post, answer, streak=0).view
    ways = [SHOW_MISS.button("Back", exam_id, number - 1)] if number else []
    ways.append(
        SHOW_MISS.button(
            "Next" if number + 1 < len(misses) else "Result", exam_id, number + 1, use=Use.MAIN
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
