"""What the adapter itself prints is in the reader's language."""

import io
from dataclasses import replace

import pytest
from prompt_toolkit.document import Document
from rich.console import Console

from adapters.terminal.keyboard import CommandCompleter
from adapters.terminal.platform import PLATFORM
from adapters.terminal.session import Session
from bot.api.events import Actor, Place, PlaceKind
from bot.api.views import Button, ButtonStyle, File, view
from tests.adapters.shared.pseudo import is_translated, speak_pseudo

QUESTION = view("1 + 1", rows=[[Button(letter, letter, ButtonStyle.OPTION) for letter in "AB"]])


@pytest.fixture
async def session(terminal, monkeypatch):
    await speak_pseudo(terminal, monkeypatch)
    console = Console(file=io.StringIO(), width=80)
    place = Place(PLATFORM, PlaceKind.PRIVATE, "me")
    session = Session(terminal.engine, console, place, Actor("me", "Ann", True))
    session.last_line = lambda: console.file.getvalue().splitlines()[-1]
    return session


@pytest.mark.parametrize(
    "shown",
    [
        QUESTION,
        replace(view("1 + 1"), asks="1:a"),
        view("2", rows=[[Button("→", "1:a", ButtonStyle.MAIN)]]),
        replace(view("2"), files=(File("1.csv", b""),)),
    ],
    ids=["letters", "typed answer", "main button", "saved file"],
)
async def test_the_line_under_a_panel(session, folder, shown):
    await session.show(shown)
    assert is_translated(session.last_line(), but=f"{folder} csv")


async def test_the_notice_of_a_waiting_drill(session):
    await session.show(replace(QUESTION, post_id=1))
    await session.deliver(replace(QUESTION, post_id=2))
    assert is_translated(session.last_line())


async def test_the_help_beside_a_completion(session, terminal):
    completer = CommandCompleter(terminal.engine, session)
    [found] = [found async for found in completer.get_completions_async(Document("/lea"), None)]
    assert is_translated(found.display_meta_text)
