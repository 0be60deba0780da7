"""The subcommands. Each imports what it needs when it runs, to keep the others quick."""

import asyncio
import gc
import sys
from collections.abc import Callable, Coroutine
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any

import typer

import bot
from adapters.cli.event_loop import new_server_loop

if TYPE_CHECKING:
    from adapters.cli.settings import Settings

# Nearly all that start-up makes stays in use, so garbage is seldom looked for until it ends.
START_UP_COLLECTION_THRESHOLD = 2_000_000

# A pretty traceback could show a token.
app = typer.Typer(
    no_args_is_help=True,
    add_completion=False,
    pretty_exceptions_enable=False,
    # The boxed help lists each flag as taking a <bool>.
    rich_markup_mode=None,
)
bank_app = typer.Typer(help="Work with question files.", no_args_is_help=True)
app.add_typer(bank_app, name="bank")
db_app = typer.Typer(help="Look after the data.", no_args_is_help=True)
app.add_typer(db_app, name="db")


def _run(job: Callable[["Settings"], Coroutine[Any, Any, int]], *, serves: bool = False) -> None:
    """Load the settings, run a subcommand's coroutine, and exit with the code that it returns."""
    from adapters.cli import logs, settings
    from bot.db.dialect import DatabaseProblem

    try:
        loaded = settings.load()
        logs.configure(loaded)
        # With no token there will be a prompt, and uvloop would leave its terminal non-blocking.
        new_loop = new_server_loop if serves and loaded.tokens else None
        with asyncio.Runner(loop_factory=new_loop) as runner:
            raise typer.Exit(runner.run(job(loaded)))
    except (settings.SettingsProblem, DatabaseProblem) as problem:
        typer.echo(str(problem), err=True)
        raise typer.Exit(1) from None


def _print_version(is_asked: bool) -> None:
    if is_asked:
        typer.echo(f"drillbot {bot.__version__}")
        raise typer.Exit


@app.callback()
def options(
    version: Annotated[
        bool,
        typer.Option("--version", callback=_print_version, help="Show the version and exit."),
    ] = False,
) -> None:
    """A study-quiz bot for Telegram and Discord."""


@app.command()
def serve(
    context: typer.Context,
    or_chat: Annotated[
        bool, typer.Option("--or-chat", help="With no token, chat here instead.")
    ] = False,
) -> None:
    """Run the bot on every platform that has a token."""
    gc.set_threshold(START_UP_COLLECTION_THRESHOLD)
    from adapters.cli import serving, tokens

    async def job(settings: "Settings") -> int:
        if not settings.tokens and or_chat:
            typer.echo(tokens.CHATTING_INSTEAD)
            return await serving.chat(settings, context.obj)
        if not settings.tokens:
            typer.echo(tokens.HOW_TO_GET_ONE, err=True)
            if not sys.stdin.isatty():
                return 1
            settings = await tokens.ask_and_save(settings)
        return await serving.serve(settings, context.obj)

    _run(job, serves=True)


@app.command()
def chat(context: typer.Context) -> None:
    """Use the bot in this terminal, to try it or to study alone."""
    from adapters.cli import serving

    _run(lambda settings: serving.chat(settings, context.obj))


@app.command()
def doctor(
    live: Annotated[
        bool,
        typer.Option("--live", help="Then lead you through checks in a chat, and print a report."),
    ] = False,
) -> None:
    """Check the tokens, rights, database, banks and model.

    It also prints the invite links.
    """
    from adapters.cli.doctor import examine

    _run(lambda settings: examine(settings, is_live=live))


@db_app.command("backup")
def db_backup(
    out: Annotated[
        Path | None, typer.Argument(metavar="[FILE]", help="Default: the folder of backups.")
    ] = None,
) -> None:
    """Write all the data to one file. The bot may be running."""
    from adapters.cli import db_tools

    _run(lambda settings: db_tools.backup(settings, out))


@db_app.command("restore")
def db_restore(file: Annotated[Path | None, typer.Argument(metavar="FILE")] = None) -> None:
    """Check a backup and put it in place of the data, which is kept. With no FILE, list them."""
    from adapters.cli import db_tools

    _run(lambda settings: db_tools.restore(settings, file))


@db_app.command("check")
def db_check() -> None:
    """Look for damage, broken references and wrong scores."""
    from adapters.cli import db_tools

    _run(db_tools.check)


@db_app.command("copy")
def db_copy(
    urls: Annotated[
        list[str], typer.Argument(metavar="[FROM] TO", help="URLs. FROM is DATABASE_URL if absent.")
    ],
    replace: Annotated[
        bool, typer.Option("--replace", help="Back up what TO holds, and replace it.")
    ] = False,
) -> None:
    """Copy all the data to another database, and verify the copy."""
    from adapters.cli import db_tools

    if len(urls) > 2:
        raise typer.BadParameter("give one URL, or two")
    _run(lambda settings: db_tools.copy(settings, urls, replace=replace))


BankName = Annotated[
    str, typer.Argument(metavar="FILE|NAME", help="A file, a folder or a bank's name.")
]
Key = Annotated[
    str,
    typer.Option(
        "--key",
        metavar="first",
        show_default=False,
        help="Where a file gives no key, take the first option as right, and shuffle the options.",
    ),
]
AnswerColumn = Annotated[
    str,
    typer.Option(
        "--answer-column",
        metavar="COLUMN",
        show_default=False,
        help="Where a table leaves it open, the column that has the answer, as `check` names it.",
    ),
]


@bank_app.command()
def check(
    bank: BankName,
    as_json: Annotated[bool, typer.Option("--json", help="Print the questions as JSON.")] = False,
    strict: Annotated[bool, typer.Option("--strict", help="Fail on any problem.")] = False,
    key: Key = "",
    answer_column: AnswerColumn = "",
) -> None:
    """List what a bank holds, and each problem in it."""
    from adapters.cli import bank_tools

    decisions = bank_tools.decisions_of(key, answer_column)
    raise typer.Exit(bank_tools.report(bank, decisions, as_json=as_json, strict=strict))


@bank_app.command()
def grade(bank: BankName) -> None:
    """Grade answers, as the bot would.

    It reads lines of {"id", "answer"} and writes lines of {"id", "verdict"}.
    """
    from adapters.cli import bank_tools

    raise typer.Exit(bank_tools.grade_lines(bank))


@bank_app.command()
def preview(bank: BankName, out: Annotated[Path, typer.Argument(metavar="OUT.pdf")]) -> None:
    """Write a PDF of the questions and their answers."""
    from adapters.cli import bank_tools

    raise typer.Exit(bank_tools.preview(bank, out))


@bank_app.command()
def convert(
    bank: BankName,
    out: Annotated[Path, typer.Argument(metavar="OUT")],
    key: Key = "",
    answer_column: AnswerColumn = "",
) -> None:
    """Write a bank in another format.

    OUT's extension chooses it: yaml, xlsx, csv, gift or txt (Anki).
    """
    from adapters.cli import bank_tools

    raise typer.Exit(bank_tools.convert(bank, out, bank_tools.decisions_of(key, answer_column)))


@bank_app.command()
def draft(
    file: Annotated[Path, typer.Argument(metavar="FILE", help="Notes, slides, a scan or a bank.")],
    out: Annotated[Path, typer.Argument(metavar="OUT")],
    count: Annotated[int, typer.Option(min=1, help="How many drafts to ask the model for.")] = 10,
    no_model: Annotated[
        bool, typer.Option("--no-model", help="Send nothing, even if a model is set.")
    ] = False,
) -> None:
    """Draft questions from notes, or what a bank lacks.

    Those that you keep are written to OUT.
    """
    from adapters.cli.bank_drafting import draft_file

    _run(lambda settings: draft_file(settings, file, out, count, uses_model=not no_model))
