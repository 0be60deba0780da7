"""/topics: what there is to be asked about."""

from collections.abc import Sequence

from banks.messages import shorten
from bot.api.commands import Action, ReplyMode
from bot.api.errors import NoQuestions
from bot.api.paging import PAGE_SIZE, page_of
from bot.api.views import Button, ButtonStyle, View, bold, counted, grid, line, view
from bot.core.catalog.model import StoredTopic
from bot.core.catalog.topic_choice import MAX_TOPIC_CHARS
from bot.core.context import Context
from bot.engine.commands import ChatCommand
from bot.features.quiz.quiz import ASK_AREA, ASK_TOPIC, area_of

SHOW_AREAS = Action[int]("ts", reply_mode=ReplyMode.IN_PLACE)
SHOW_AREA = Action[int, int]("ta", reply_mode=ReplyMode.IN_PLACE)
MAX_PREVIEW_CHARS = 110


def _with_count(name: str, entries: Sequence[StoredTopic]) -> str:
    return f"{shorten(name, MAX_TOPIC_CHARS)} ({sum(entry.size for entry in entries)})"


def _topic_buttons(entries: Sequence[StoredTopic]) -> list[Button]:
    return [ASK_TOPIC.button(_with_count(each.topic.name, [each]), each.id) for each in entries]


TOPICS_COMMAND = ChatCommand("topics", "Browse the topics", reply_mode=ReplyMode.PRIVATE)


async def topics(ctx: Context) -> View:
    return await show_areas(ctx, 0)


async def show_areas(ctx: Context, page: int) -> View:
    catalog = ctx.catalog
    if not catalog.topics:
        raise NoQuestions
    if len(catalog.areas) == 1:
        return await show_area(ctx, next(iter(catalog.topics)), 0)
    areas, turns = page_of(list(catalog.areas.items()), page, SHOW_AREAS.button)
    lines = [line(bold("Topics"), f" · {counted(catalog.size(), 'question')}")]
    for area, entries in areas:
        names = ", ".join(_with_count(each.topic.name, [each]) for each in entries[:PAGE_SIZE])
        lines += [line(), line(bold(area)), line(shorten(names, MAX_PREVIEW_CHARS))]
    if len(catalog.topics) <= PAGE_SIZE:
        buttons = _topic_buttons([each for _, entries in areas for each in entries])
    else:
        buttons = [SHOW_AREA.button(_with_count(*area), area[1][0].id, 0) for area in areas]
    return view(*lines, rows=[*grid(buttons, 1), turns])


async def show_area(ctx: Context, topic_id: int, page: int) -> View:
    area = area_of(ctx, topic_id)
    entries, turns = page_of(area, page, lambda label, to: SHOW_AREA.button(label, topic_id, to))
    ways_out = [ASK_AREA.button("Any of these", topic_id, style=ButtonStyle.MAIN)]
    if len(ctx.catalog.areas) > 1:
        ways_out.append(SHOW_AREAS.button("All areas", 0))
    return view(
        bold(_with_count(area[0].topic.area, area)),
        "Pick a topic for a question on it.",
        rows=[*grid(_topic_buttons(entries), 1), turns, ways_out],
    )
