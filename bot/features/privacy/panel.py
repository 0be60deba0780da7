"""/privacy: hide from leaderboards, export my data, delete my data."""

from dataclasses import replace

from bot.api.commands import Action, ReplyMode
from bot.api.views import ButtonStyle, View, bold, view
from bot.core.chats.purging import GRACE
from bot.core.context import Context, TaskContext
from bot.core.people import people_store
from bot.core.rounds import secrecy
from bot.core.slow_jobs import in_worker, sendable
from bot.engine.commands import ChatCommand
from bot.features.privacy import export_files, personal_data

SHOW = Action[()]("ys", reply_mode=ReplyMode.IN_PLACE, secret=True)
HIDE = Action[int]("yh", reply_mode=ReplyMode.IN_PLACE, writes=True, secret=True)
EXPORT = Action[()]("ye", reply_mode=ReplyMode.PRIVATE, secret=True)
ASK_DELETE = Action[()]("yad", reply_mode=ReplyMode.IN_PLACE, secret=True)
DELETE = Action[()]("yd", reply_mode=ReplyMode.IN_PLACE, writes=True, secret=True)


def _panel(is_hidden: bool) -> View:
    return view(
        bold("Your data"),
        "I keep your account's id, your display name and your answers.",
        "A group's admins can see your results there.",
        f"A group's data is deleted {GRACE.days} days after I am removed from it.",
        "",
        "You are hidden from leaderboards." if is_hidden else "You are shown on leaderboards.",
        rows=[
            [
                HIDE.button(
                    "Show me again" if is_hidden else "Hide me from leaderboards", not is_hidden
                )
            ],
            [EXPORT.button("Export my data"), ASK_DELETE.button("Delete my data")],
        ],
    )


PRIVACY_COMMAND = ChatCommand(
    "privacy", "Hide, export or delete your data", reply_mode=ReplyMode.PRIVATE, secret=True
)


async def privacy(ctx: Context) -> View:
    return _panel(ctx.person.is_hidden)


async def hide(ctx: Context, is_hidden: int) -> View:
    await people_store.set_hidden(ctx.db, ctx.person.id, bool(is_hidden))
    return _panel(bool(is_hidden))


async def export(task: TaskContext) -> View:
    async with task.read() as ctx:
        tables = await personal_data.rows_of(ctx.db, ctx.person.id)
        met = [
            export_files.Met(*row)
            for row in await personal_data.questions_met(ctx.db, ctx.person.id)
        ]
        secret_ids = await secrecy.among_answered(ctx.db, ctx.person, ctx.now)
    written = await in_worker(task, export_files.files_of, tables, met, secret_ids)
    files = tuple(sendable(*file) for file in written)
    lines = ["my-data.json holds all that I store about you."]
    if len(files) > 1:
        lines.append("my-misses.txt holds the questions that you have missed, for Anki's Import.")
    if secret_ids:
        lines.append(
            "Questions that are in a drill, or kept for one, are left out until it closes."
        )
    return replace(view(*lines), files=files)


async def ask_delete(ctx: Context) -> View:
    return view(
        bold("Delete all your data?"),
        "Your answers, points, streaks, reviews and personal banks go, in every group and for "
        "every linked account. It cannot be undone.",
        rows=[[DELETE.button("Yes, delete it all", style=ButtonStyle.DANGER), SHOW.button("Back")]],
    )


async def delete(ctx: Context) -> View:
    await personal_data.forget(ctx.db, ctx.person.id, ctx.now)
    return view("Deleted. If you use me again, you start afresh.")
