"""A rekeyed question stores a code for its explanation, and people see a sentence."""

from sqlalchemy import select

from banks.loading import sources
from bot.core.catalog.corrections import REKEYED_CODE
from bot.db import tables
from tests.scenarios.imports.test_import import add, open_bank, rivers

NOTE = "An admin has corrected this question's key."


async def rekey(world):
    await add(world, rivers("nile"))
    post = await world.say(world.admin, "quiz")
    await world.press(world.admin, await world.press(world.admin, post, post.right), "Flag")
    shown = await world.press(world.admin, await world.confide(world.admin, "flags"), "Question")
    await world.press(world.admin, await world.press(world.admin, shown, "Key is B"), "Confirm")


async def test_an_export_has_the_sentence(terminal):
    await rekey(terminal)
    formats = await terminal.press(terminal.admin, await open_bank(terminal), "Export")
    exported = terminal.download(await terminal.press(terminal.admin, formats, "YAML"))
    assert [each.explanation for each in sources.read_upload("g.yaml", exported).questions] == [
        NOTE
    ]


async def test_an_edit_that_leaves_the_sentence_alone_stores_the_code_again(terminal):
    await rekey(terminal)
    shown = await terminal.fill(
        terminal.admin, await open_bank(terminal), "Edit a question", "nile"
    )
    edited = (
        f"1. Question nile, again?\nA) true nile\nB) false nile\nAnswer: B\nExplanation: {NOTE}"
    )
    assert "Saved" in await terminal.fill(terminal.admin, shown, "Edit", edited)
    async with terminal.engine.database.read() as db:
        contents = list(await db.scalars(select(tables.corrections.c.content)))
    assert len(contents) == 2
    assert all(REKEYED_CODE in content and NOTE not in content for content in contents)
