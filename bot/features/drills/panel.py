"""How drills look to an admin, and the buttons that change them."""

from collections.abc import Sequence
from dataclasses import replace

from banks.messages import shorten
from bot.api.commands import AdminAction, Numbers, ReplyMode, command_button
from bot.api.views import (
    Button,
    ButtonStyle,
    Line,
    View,
    bold,
    counted,
    grid,
    line,
    name_span,
    view,
)
from bot.core.calendar.dates import format_break, format_date
from bot.core.calendar.terms import WEEK
from bot.core.calendar.times import format_instant
from bot.core.calendar.zone_choice import TIME_FORM, USUAL_TIMES, ZONE_FORM
from bot.core.chats.views import heading, title_of
from bot.core.context import Context
from bot.core.drills import drill_store
from bot.core.drills.model import Drill, coming_slots, format_schedule
from bot.core.people import people_store

POSTINGS_SHOWN = 3


LIST = AdminAction[()]("dl", reply_mode=ReplyMode.IN_PLACE)
SHOW = AdminAction[int]("ds", reply_mode=ReplyMode.IN_PLACE)
ADD = AdminAction[()](
    "da", reply_mode=ReplyMode.IN_PLACE, writes=True, must_post=True, form=TIME_FORM
)
SET_ZONE = AdminAction[int]("dz", reply_mode=ReplyMode.IN_PLACE, writes=True, form=ZONE_FORM)
SET_TIME = AdminAction[int]("dt", reply_mode=ReplyMode.IN_PLACE, writes=True, form=TIME_FORM)
SET_DAYS = AdminAction[int, int, int]("dd", reply_mode=ReplyMode.IN_PLACE, writes=True)
SET_TOPIC = AdminAction[int, int, int]("do", reply_mode=ReplyMode.IN_PLACE, writes=True)
SET_SIZE = AdminAction[int]("dn", reply_mode=ReplyMode.IN_PLACE, writes=True)
POST_NOW = AdminAction[int, int]("dp", reply_mode=ReplyMode.IN_PLACE, writes=True, must_post=True)
RESUME = AdminAction[int]("du", reply_mode=ReplyMode.IN_PLACE, writes=True, must_post=True)
REMOVE = AdminAction[int]("dr", reply_mode=ReplyMode.IN_PLACE, writes=True)
ASK_TIME = AdminAction[int]("dat", reply_mode=ReplyMode.IN_PLACE)
ASK_DAYS = AdminAction[int]("dad", reply_mode=ReplyMode.IN_PLACE)
ASK_TOPICS = AdminAction[int, int]("dao", reply_mode=ReplyMode.IN_PLACE)
ASK_SIZE = AdminAction[int]("dan", reply_mode=ReplyMode.IN_PLACE)
ASK_REMOVE = AdminAction[int]("dar", reply_mode=ReplyMode.IN_PLACE)
UP_NEXT = AdminAction[int](
    "dq", reply_mode=ReplyMode.IN_PLACE, writes=True, secret=True, linkable=True
)
SKIP = AdminAction[int, int]("dk", reply_mode=ReplyMode.IN_PLACE, writes=True, secret=True)


def time_rows(
    ctx: Context, action: AdminAction[*Numbers], *args: *Numbers
) -> list[Sequence[Button]]:
    usual = [action.button(at, *args, chat=ctx.chat, value=at) for at in USUAL_TIMES]
    return [*grid([*usual, action.form_button("Other…", *args, chat=ctx.chat)], 3)]


def summary(ctx: Context, drill: Drill) -> list[Line]:
    catalog = ctx.group_banks.catalog(drill.chat.bank_ids)
    names = dict.fromkeys(
        catalog.topics[each].topic.name for each in catalog.scope(drill.topic_ids)
    )
    topics = shorten(", ".join(names), 120) if drill.topic_ids else "all topics"
    if topics and drill.course.plan.lessons:
        topics = f"{topics}, once taught" if drill.topic_ids else "what /plan has taught"
    where = () if drill.chat.id == ctx.here.id else line(" in ", name_span(title_of(drill.chat)))
    lines = [
        line(bold(format_schedule(drill)), f" ({drill.zone})", *where),
        line(
            f"{counted(drill.size, 'question')} on {topics or 'topics that its chat no longer has'}"
        ),
    ]
    return lines + [line(note) for note in _holdups(ctx, drill)]


def _holdups(ctx: Context, drill: Drill) -> list[str]:
    """Say why it is not posting, or will not for a while."""
    term, today = drill.timetable.term, ctx.today
    if drill.paused_for:
        return [f"⏸ Paused: {drill.paused_for}"]
    if endless := next((each for each in term.breaks if not each.last_day), None):
        return [f"⏸ Break: {format_break(endless, today)}"]
    if term.last_day and not drill.next_at:
        return [f"🎓 The term's last day is {format_date(term.last_day, today)}: see /plan."]
    if term.first_day and today < term.first_day:
        return [f"Waits for {format_date(term.first_day, today)}: see /plan."]
    coming = [each for each in term.breaks if each.touches(today, today + WEEK)]
    return [f"⏸ Break: {format_break(each, today)}" for each in coming[:1]]


async def drills_here(ctx: Context) -> list[Drill]:
    in_group = await drill_store.of_group(ctx.db, ctx.group.id)
    return [drill for drill in in_group if drill.chat.space_id == ctx.chat.space_id]


async def linked_drill_lines(ctx: Context) -> list[Line]:
    """Name the drills that come from the group's other spaces."""
    lines = []
    for drill in await drill_store.of_group(ctx.db, ctx.group.id):
        place = drill.chat.place
        if drill.chat.space_id != ctx.chat.space_id and not drill.paused_for:
            where = f" on {place.platform.title()}. Change it there."
            lines.append(
                line(f"🔗 {format_schedule(drill)}, from ", name_span(place.space_title), where)
            )
    return lines


async def list_drills(ctx: Context) -> View:
    listed = await drills_here(ctx)
    linked = await linked_drill_lines(ctx)
    lines, buttons = [heading(ctx, "Drills"), *linked], []
    for number, drill in enumerate(listed, 1):
        first, *rest = summary(ctx, drill)
        lines += [line(), line(f"{number}. ", *first), *rest]
        buttons.append(
            SHOW.button(f"{number}. {format_schedule(drill)}", drill.id, chat=drill.chat)
        )
    if listed:
        lines += [line(), line("Pick a drill to post, change or remove it, or a time to add one.")]
    elif linked:
        lines.append(line("Pick a time only to add another."))
    else:
        lines.append(line("None yet. When should I post a daily question?"))
    # Another channel's drill may have led here, but a new one belongs where the admin is.
    adding = replace(ctx, chat=ctx.here) if ctx.here.space_id == ctx.chat.space_id else ctx
    return view(*lines, rows=[*grid(buttons, 2), *time_rows(adding, ADD)])


def drill_view(ctx: Context, drill: Drill, news: str = "") -> View:
    def button(
        action: AdminAction[int, *Numbers],
        label: str,
        *args: *Numbers,
        style: ButtonStyle = ButtonStyle.PLAIN,
    ) -> Button:
        return action.button(label, drill.id, *args, chat=drill.chat, style=style)

    lines = [*([line(news), line()] if news else []), *summary(ctx, drill)]
    posting = []
    if drill.paused_for:
        posting.append(button(RESUME, "Resume", style=ButtonStyle.MAIN))
    elif not drill.course.term.is_off(ctx.today):
        posting.append(button(POST_NOW, "Post now", drill.postings, style=ButtonStyle.MAIN))
    if not drill.paused_for and (slots := coming_slots(drill, ctx.now, POSTINGS_SHOWN)):
        times = [line(format_instant(slot.at, drill.timetable.zone)) for slot in slots]
        lines += [line(), line(bold("Next posts")), *times]
        is_hidden = ctx.platform.has_ephemeral_replies or ctx.here.is_private
        posting.append(
            button(
                UP_NEXT,
                "Up next",
                style=ButtonStyle.PLAIN if is_hidden else ButtonStyle.PRIVATE_LINK,
            )
        )
    changes = [
        button(ASK_TIME, "Time"),
        button(ASK_DAYS, "Days"),
        button(ASK_TOPICS, "Topics", 0),
        button(ASK_SIZE, "Count"),
    ]
    ways_out = [button(ASK_REMOVE, "Remove"), LIST.button("All drills", chat=ctx.chat)]
    return view(*lines, rows=[changes, posting, ways_out])


async def manage_channel(ctx: Context) -> View:
    await people_store.change(ctx.db, ctx.person.id, managed_chat_id=ctx.chat.id)
    panel = await list_drills(ctx)
    note = line("From now on, admin commands here, such as /schedule, manage that channel.")
    own = command_button("Use my own questions", "import", chat=ctx.chat)
    return replace(panel, lines=(*panel.lines, line(), note), rows=(*panel.rows, (own,)))
