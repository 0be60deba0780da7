"""/help, /start, and the greeting for a chat that the bot joins."""

from bot.api.commands import Action, ReplyMode, command_button
from bot.api.views import ButtonStyle, Line, View, bold, line, view
from bot.core.context import Context
from bot.core.scoring.points import DRILL_POINTS, QUIZ_POINTS, QUIZ_POINTS_A_DAY
from bot.core.scoring.streaks import DAYS_PER_FREEZE
from bot.engine.commands import ChatCommand
from bot.engine.registry import Registry
from bot.features.start.private_chat import private_extras

MORE = Action[()]("hm", reply_mode=ReplyMode.IN_PLACE)

_ASK = command_button("Ask a question", "quiz", ButtonStyle.MAIN)


def _listed(registry: Registry, *, featured: bool = False, admin: bool = False) -> list[Line]:
    commands = [c for c in registry.menu() if (c.featured, c.admin) == (featured, admin)]
    return [line(command.usage, f" · {command.help}") for command in commands]


def greeting() -> View:
    return view(
        bold("Hello! I help you study, a question at a time."),
        "Anyone can ask one with /quiz, and your answers are private. "
        "An admin can have me post a drill every day, on any subject.",
        rows=[
            [_ASK],
            [command_button("Schedule a daily drill", "schedule")],
            [command_button("Use my own questions", "import")],
        ],
    )


HELP_COMMAND = ChatCommand("help", "What I can do", reply_mode=ReplyMode.PRIVATE)
START_COMMAND = ChatCommand("start", "Get started", reply_mode=ReplyMode.PRIVATE)


async def help_(registry: Registry, ctx: Context) -> View:
    lines, rows = await private_extras(ctx)
    return view(
        bold("I help you study, a question at a time."),
        *_listed(registry, featured=True),
        *lines,
        rows=[[_ASK, MORE.button("More")], *rows],
    )


async def more(registry: Registry, ctx: Context) -> View:
    return view(
        bold("For everyone"),
        *_listed(registry, featured=True),
        *_listed(
            registry,
        ),
        "",
        bold("For admins"),
        *_listed(registry, admin=True),
        "",
        f"A right drill answer earns {DRILL_POINTS} points. A right /quiz answer earns "
        f"{QUIZ_POINTS} the first time, up to {QUIZ_POINTS_A_DAY} a day. Any answer keeps your "
        f"streak, and every {DAYS_PER_FREEZE} days earn a freeze that covers a missed day.",
        rows=[[_ASK, command_button("Topics", "topics")]],
    )
