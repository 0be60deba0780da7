"""/privacy: hide from leaderboards, export my data, delete my data."""

from dataclasses import replace
from functools import partial

from bot import data_export
from bot.context import Context, Errand
from bot.declarations import Action, ChatCommand, Shows
from bot.features.parts.errands import in_worker, sendable
from bot.store import people, personal_data, secrecy
from bot.store.purging import GRACE
from bot.views import Use, View, bold, view

_step = partial(Action, shows=Shows.IN_PLACE, secret=True)
SHOW = _step("ys")
HIDE = _step("yh", writes=True)
EXPORT = _step("ye", shows=Shows.PRIVATE, slow=True)
ASK_DELETE = _step("yad")
DELETE = _step("yd", writes=True)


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


@ChatCommand("privacy", "Hide, export or delete your data", shows=Shows.PRIVATE, secret=True)
@SHOW
async def privacy(ctx: Context) -> View:
    return _panel(ctx.person.is_hidden)


@HIDE
async def hide(ctx: Context, is_hidden: int) -> View:
    await people.set_hidden(ctx.db, ctx.person.id, bool(is_hidden))
    return _panel(bool(is_hidden))


@EXPORT
async def export(errand: Errand) -> View:
    async with errand.read() as ctx:
        tables = await personal_data.rows_of(ctx.db, ctx.person.id)
        met = [
            data_export.Met(*row)
            for row in await personal_data.questions_met(ctx.db, ctx.person.id)
        ]
        secret_ids = await secrecy.among_answered(ctx.db, ctx.person, ctx.now)
    written = await in_worker(errand, data_export.files_of, tables, met, secret_ids)
    files = tuple(sendable(*file) for file in written)
    lines = ["my-data.json holds all that I store about you."]
    if len(files) > 1:
        lines.append("my-misses.txt holds the questions that you have missed, for Anki's Import.")
    if secret_ids:
        lines.append(
            "Questions that are in a drill, or kept for one, are left out until it closes."
        )
    return replace(view(*lines), files=files)


@ASK_DELETE
async def ask_delete(ctx: Context) -> View:
    return view(
        bold("Delete all your data?"),
        "Your answers, points, streaks, reviews and personal banks go, in every group and for "
        "every linked account. It cannot be undone.",
        rows=[[DELETE.button("Yes, delete it all", use=Use.DANGER), SHOW.button("Back")]],
    )


@DELETE
async def delete(ctx: Context) -> View:
    await personal_data.forget(ctx.db, ctx.person.id, ctx.now)
    return view("Deleted. If you use me again, you start afresh.")
