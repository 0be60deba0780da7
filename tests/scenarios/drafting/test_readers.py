"""An admin who sees keys in drafts or in a preview gains no rank, whoever adds them to a bank."""

import json

import pytest

from bot.db import tables
from tests.harness.links import link_accounts, unlink
from tests.harness.papers import choose, close_now, follow, set_test
from tests.scenarios.class_tests.test_importing_admins import press
from tests.scenarios.drafting.steps import (
    DEFINITIONS,
    add_from_preview,
    reopen,
    start_lecture,
    work,
)
from tests.scenarios.imports.test_import import add
from tests.scenarios.imports.test_keying import sheet

RIVERS = ("nile", "rhine", "po", "elbe")


def second_admin(world):
    admin = world.member("Other")
    world.room.admins.append(admin)
    return admin


async def is_ranked(world, user, topic):
    await follow(world, user, await set_test(world, topics=topic), "Start")
    return "Nobody sat it for a rank" not in await close_now(world)


async def open_drafts(world, user, *labels):
    return await press(world, user, await world.confide(user, "drafts"), *labels)


async def review_cards(world, user):
    await world.upload(world.admin, "cells.txt", DEFINITIONS)
    return await open_drafts(world, user, "Cell biology", "Review")


@pytest.fixture
async def drafted(telegram, give_model):
    """A world in which the model has written some questions from a lecture."""
    await give_model(telegram, group_limit=3)
    await start_lecture(telegram, "write 3 questions")
    await work(telegram)
    return telegram


async def preview_drafts(world):
    panel = await reopen(world, "Lecture one")
    return await choose(world, panel, "Review", "Keep the rest", "Add the")


@pytest.mark.parametrize("has_reviewed", [True, False])
async def test_reviewing_drafts_unranks_and_seeing_their_panel_does_not(drafted, has_reviewed):
    other = second_admin(drafted)
    panel = await open_drafts(drafted, other, "Lecture one")
    if has_reviewed:
        await drafted.press(other, panel, "Review")
    await add_from_preview(drafted, await preview_drafts(drafted))
    assert await is_ranked(drafted, other, "Lecture one") != has_reviewed


@pytest.mark.parametrize("labels", [["Replace"], ["Add to a bank", "Lecture one"]])
async def test_a_reviewer_is_unranked_in_the_bank_that_drafts_go_into(drafted, labels):
    panel = await reopen(drafted, "Lecture one")
    await add_from_preview(drafted, await choose(drafted, panel, "Review", "Keep", "Back", "Add"))
    other = second_admin(drafted)
    await open_drafts(drafted, other, "Lecture one", "Review")
    await choose(drafted, await preview_drafts(drafted), *labels)
    assert not await is_ranked(drafted, other, "Lecture one")


async def test_previewing_drafts_that_are_in_a_bank_already_unranks(drafted):
    await add_from_preview(drafted, await preview_drafts(drafted))
    other = second_admin(drafted)
    await open_drafts(drafted, other, "Lecture one", "Add the", "Cancel")
    assert not await is_ranked(drafted, other, "Lecture one")


async def press_anothers(world, user, seen, label):
    """Send the data of a button that was shown to another admin."""
    own = await world.confide(user, "banks")
    return await world.forge(user, own, seen.buttons[seen.label(label)])


async def test_edit_shows_no_draft_to_an_admin_who_has_not_reviewed(telegram):
    draft = await review_cards(telegram, telegram.admin)
    assert "Osmosis" not in await press_anothers(telegram, second_admin(telegram), draft, "Edit")


@pytest.mark.parametrize("decision", [["Replace"], ["Add to a bank", "geo"], ["Add as another"]])
@pytest.mark.parametrize("labels", [["See the questions"], ["Give 1", "B"], ["Give 1", "Later"]])
async def test_looking_into_anothers_import_unranks(telegram, labels, decision):
    await add(telegram, sheet("AB", RIVERS[:2]), "geo.yaml")
    other = second_admin(telegram)
    preview = await telegram.upload(telegram.admin, "geo.yaml", sheet("ABC ", RIVERS))
    seen = await press_anothers(telegram, other, preview, labels[0])
    await press(telegram, other, seen, *labels[1:])
    await choose(telegram, preview, *decision)
    assert not await is_ranked(telegram, other, "Rivers")


async def test_whoever_sent_an_import_is_unranked_when_another_adds_it(telegram):
    other = second_admin(telegram)
    preview = await telegram.upload(other, "geo.yaml", sheet("ABCB", RIVERS))
    await press_anothers(telegram, telegram.admin, preview, "Add for tests")
    assert not await is_ranked(telegram, other, "Rivers")


async def test_a_review_is_exported_and_deleted_with_its_reviewer(telegram):
    other = second_admin(telegram)
    await review_cards(telegram, other)
    sent = await telegram.press(other, await telegram.confide(other, "privacy"), "Export my data")
    assert len(json.loads(telegram.downloads(sent)[0])["draft_readers"]) == 1
    await press(telegram, other, await telegram.confide(other, "privacy"), "Delete my data", "Yes")
    assert await telegram.count(tables.draft_readers) == 0


async def test_a_review_counts_for_both_accounts_after_they_are_linked_and_unlinked(both):
    telegram, discord = both.sides
    other, twin = second_admin(telegram), discord.member("Twin")
    await review_cards(telegram, other)
    await link_accounts(telegram, other, discord, twin)
    assert await telegram.count(tables.draft_readers) == 1
    await unlink(telegram, other, "Unlink my")
    assert await telegram.count(tables.draft_readers) == 2
