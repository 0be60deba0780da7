"""/link: its codes, and a person's two accounts."""

import asyncio

from bot.api.events import Actor, Press
from bot.core.rounds import round_store
from bot.db import tables
from tests.harness.links import (
    account_code,
    chat_code,
    differences,
    link_accounts,
    link_chats,
    one_class,
    streak_in_private,
    unlink,
)
from tests.scenarios.imports.test_import import rivers
from tests.scenarios.review.test_review import miss

NO_GOOD = "mistyped, used up or over 15 minutes old"


def anns(both):
    return both.telegram.member("Ann"), both.discord.member("Annie")


async def test_a_code_is_given_only_in_private_and_stored_only_as_a_hash(both):
    for world, user in zip(both.sides, anns(both), strict=True):
        codes = [await account_code(world, user), await chat_code(world)]
        assert not any(
            code in seen for code in codes for seen in world.public() if not seen.is_private
        )
        async with both.engine.database.read() as db:
            stored = repr((await db.execute(tables.link_codes.select())).all())
        assert not any(code[:4] + code[5:9] in stored or code in stored for code in codes)
    telegram = both.telegram
    pointer = await telegram.say(telegram.admin, "link")
    assert "out of date" in await telegram.forge(telegram.admin, pointer, "1:la")


async def test_a_code_works_once_however_it_is_typed(both):
    (telegram, discord), (ann, annie) = both.sides, anns(both)
    code, eve = await account_code(telegram, ann), discord.member("Eve")
    assert NO_GOOD in await discord.say(annie, "link", code=code[:-1])
    preview = await discord.say(annie, "link", code=f"/link {code.lower().replace('-', ' ')}")
    assert NO_GOOD in await discord.say(eve, "link", code=code)
    confirm = preview.buttons["Join them"]
    assert "out of date" in await discord.forge(eve, await discord.say(eve, "link"), confirm)
    assert "Linked" in await discord.press(annie, preview, "Join them")
    assert "A Discord account is now linked" in telegram.inbox(ann)[-1]
    assert "out of date" in await discord.forge(annie, await discord.say(annie, "link"), confirm)
    assert NO_GOOD in await discord.say(annie, "link", code=code)


async def test_a_code_lapses_with_time_a_newer_one_or_cancel(both):
    (telegram, discord), (ann, annie) = both.sides, anns(both)
    older, code = [await account_code(telegram, ann) for _ in range(2)]
    assert NO_GOOD in await discord.say(annie, "link", code=older)
    preview = await discord.say(annie, "link", code=code)
    both.clock.skip(minutes=15)
    assert NO_GOOD in await discord.say(annie, "link", code=code)
    assert "out of date" in await discord.press(annie, preview, "Join them")
    code = await account_code(telegram, ann)
    assert "Nothing was linked" in await discord.press(
        annie, await discord.say(annie, "link", code=code), "Cancel"
    )
    assert NO_GOOD in await discord.say(annie, "link", code=code)


async def test_a_code_typed_in_a_group_is_of_no_use_to_those_who_read_it(both):
    (telegram, discord), (ann, annie) = both.sides, anns(both)
    code = await account_code(telegram, ann)
    assert "no longer works" in await telegram.say(ann, "link", code=code)
    assert NO_GOOD in await discord.say(discord.member("Eve"), "link", code=code)

    code, eve = await account_code(discord, annie), telegram.member("Eve")
    pointer = await telegram.say(ann, "link", code=code)
    assert NO_GOOD in await telegram.say(eve, "link", code=code, private=True)

    def follow(user):
        return telegram.after(telegram.fake.open_link(user, pointer.message, "Continue in private"))

    assert "out of date" in await follow(eve)
    assert "Linked" in await telegram.press(ann, await follow(ann), "Join them")


async def test_a_mistake_in_private_costs_no_code(both):
    (telegram, discord), (ann, annie) = both.sides, anns(both)
    code = await account_code(telegram, ann)
    assert "this account's own" in await telegram.say(ann, "link", code=code, private=True)
    twin = telegram.member("Twin")
    assert "only one Telegram account" in await telegram.say(twin, "link", code=code, private=True)
    await discord.press(annie, await discord.say(annie, "link", code=code), "Join them")
    panel = await discord.say(annie, "link")
    assert (
        "Your Telegram account is linked" in panel and "Link my other account" not in panel.labels
    )
    code = await account_code(telegram, twin)
    assert "only one Telegram account" in await discord.say(annie, "link", code=code)


async def test_two_accounts_get_one_streak_score_and_review_as_the_preview_said(both):
    (telegram, discord), (ann, annie) = await one_class(both), anns(both)
    await telegram.answer_drill(ann)
    await both.until("2027-03-02 09:01")
    await discord.answer_drill(annie)
    missed = [await miss(telegram, ann, "pca"), await miss(discord, annie, "france")]
    await both.until("2027-03-03 09:01")
    await discord.answer_drill(annie)
    preview = await link_accounts(telegram, ann, discord, annie)
    assert "the Telegram account of Ann?" in preview and "Just me" not in preview
    assert "Class: points 20 and 10 → 30, streak 2 and 2 → 3" in preview
    await both.restart()
    assert await telegram.streak(ann) == await discord.streak(annie) == 3
    assert await telegram.board() == await discord.board() == ["1. Annie · 30"]
    seen = await discord.confide(annie, "review")
    assert seen.question == missed[0]
    await discord.press(annie, seen, seen.right)
    assert (await telegram.confide(ann, "review")).question == missed[1]
    assert await differences(both) == []


async def test_a_round_answered_from_both_accounts_scores_once(both):
    (telegram, discord), (ann, annie) = await one_class(both), anns(both)
    await link_accounts(telegram, ann, discord, annie)
    await telegram.press(ann, telegram.drills[0], telegram.drills[0].wrong)
    assert "Already answered" in await discord.answer_drill(annie)
    await both.until("2027-03-02 09:01")
    presses = []
    for world, user in ((telegram, ann), (discord, annie)):
        data = world.drills[-1].buttons[world.drills[-1].right]
        async with both.engine.database.read() as db:
            post = await round_store.find_post(db, int(data.split(":")[2]))
        presses.append(Press(place=post.chat.place, actor=Actor(str(user.id), "Ann"), data=data))
    # Handed over together, they are stored in one batch.
    replies = await asyncio.gather(*map(both.engine.handle, presses))
    assert ["Already answered" in reply.view.text for reply in replies] == [False, True]
    assert await telegram.board() == ["1. Ann · 10"] and await both.count(tables.answers) == 2


async def test_where_both_had_answered_the_earlier_stands_until_they_are_unlinked(both):
    (telegram, discord), (ann, annie) = await one_class(both), anns(both)
    await telegram.answer_drill(ann)
    await discord.answer_drill(annie)
    await both.until("2027-03-02 09:01")
    await discord.press(annie, discord.drills[-1], discord.drills[-1].wrong)
    await telegram.answer_drill(ann)
    apart = await telegram.board()
    assert "points 10 and 20 → 10" in await link_accounts(telegram, ann, discord, annie)
    assert await telegram.board() == ["1. Ann · 10"]
    assert "❌" in await telegram.answer_drill(ann)
    await both.until("2027-03-03 09:01")
    assert "How 1 member chose" in telegram.drills[1]
    assert "on its own again" in await unlink(discord, annie, "Unlink my Telegram")
    assert "2-day streak" in await streak_in_private(telegram, ann)
    assert "10 points" in await streak_in_private(discord, annie)
    await telegram.streak(ann), await discord.streak(annie)
    assert await telegram.board() == apart == ["1. Ann · 20", "2. Annie · 10"]
    assert await differences(both) == []


async def test_someone_who_studies_alone_gets_one_streak_score_and_set_of_banks(both):
    (telegram, discord), (ann, annie) = both.sides, anns(both)
    preview = await telegram.type(ann, ann.private, "/import " + rivers("nile", "rhine"))
    await telegram.press(ann, preview, "Add")
    for _ in range(2):
        await telegram.study(ann, "svm", private=True)
        await both.wait(days=1)
    await discord.study(annie, "france", private=True)
    panel = await telegram.say(ann, "link", private=True)
    code = (await telegram.press(ann, panel, "Link my other")).text.split("/link ")[1][:14]
    preview = await discord.say(annie, "link", code=code, private=True)
    assert "Just me: points 2 and 4 → 6, streak 1 and 2 → 3" in preview
    await discord.press(annie, preview, "Join them")
    assert "+2 points" in await discord.study(annie, "rivers", private=True)
    for world, user in ((telegram, ann), (discord, annie)):
        seen = await streak_in_private(world, user)
        assert "3-day streak" in seen and "All time: 8 points" in seen
    sure = await telegram.press(ann, await telegram.say(ann, "link", private=True), "Unlink")
    await telegram.press(ann, sure, "Yes")
    assert "no topic" in await discord.say(annie, "quiz", topic="rivers", private=True)
    assert "Question" in await telegram.say(ann, "quiz", topic="rivers", private=True)
    await delete(telegram, ann, private=True)
    assert "All time: 4 points" in await streak_in_private(discord, annie)
    assert await differences(both) == []


async def delete(world, user, *, private=False):
    panel = await (
        world.say(user, "privacy", private=True) if private else world.confide(user, "privacy")
    )
    sure = await world.press(user, panel, "Delete my data")
    assert "Deleted" in await world.press(user, sure, "Yes, delete")


async def test_deleting_a_linked_person_deletes_both_accounts(both):
    (telegram, discord), (ann, annie) = await one_class(both), anns(both)
    await telegram.answer_drill(telegram.member("Bob"))
    groups = await both.count(tables.groups)
    await miss(telegram, ann, "pca"), await miss(discord, annie, "france")
    await link_accounts(telegram, ann, discord, annie)
    await discord.answer_drill(annie)
    await discord.confide(annie, "review")
    await delete(discord, annie)
    async with both.engine.database.read() as db:
        left = repr([(await db.execute(t.select())).all() for t in tables.metadata.tables.values()])
    assert not any(trace in left for trace in ("Ann", f"'{ann.id}'", f"'{annie.id}'", "'review'"))
    assert await both.count(tables.groups) == groups and await discord.board() == ["1. Bob · 10"]


async def test_deleting_one_of_two_unlinked_accounts_leaves_the_other_whole(both):
    (telegram, discord), (ann, annie) = await one_class(both), anns(both)
    await discord.answer_drill(annie)
    await discord.study(annie, "pca", private=True)
    await link_accounts(telegram, ann, discord, annie)
    await telegram.study(ann, "france", private=True)
    await unlink(telegram, ann, "Unlink my Discord")
    await delete(telegram, ann)
    assert "All time: 12 points" in await streak_in_private(discord, annie)
    assert await both.count(tables.answers) == 2 and await differences(both) == []


async def test_an_unlinked_account_cannot_reach_the_other_ones_class(both):
    (telegram, discord), (ann, annie) = both.sides, anns(both)
    await telegram.press(
        telegram.admin, await telegram.upload(telegram.admin, "geo.txt", rivers("nile")), "Add"
    )
    await link_accounts(telegram, ann, discord, annie)
    assert "✅" in await discord.study(annie, "rivers", private=True)
    await unlink(telegram, ann, "Unlink my Discord")
    assert "no topic" in await discord.say(annie, "quiz", topic="rivers", private=True)


async def test_a_linked_person_in_both_chats_keeps_the_longer_streak_when_they_are_linked(both):
    (telegram, discord), (ann, annie) = both.sides, anns(both)
    await discord.schedule(topics="svm", days="mon, wed")
    await link_accounts(telegram, ann, discord, annie)
    for day in ("01", "03", "08"):
        await both.until(f"2027-03-{day} 09:01")
        await discord.answer_drill(annie)
    await telegram.study(ann, "kmeans"), await discord.study(annie, "kmeans")
    assert (await telegram.streak(ann), await discord.streak(annie)) == (1, 3)
    preview = await link_chats(telegram, discord)
    assert "32 points of 1 member here and 2 points of 1 member there become 32 points" in preview
    assert "changes the points of 1 member" in preview
    assert await telegram.streak(ann) == 3 and await telegram.board("all") == ["1. Ann · 32"]
    await unlink(telegram, telegram.admin, "Unlink Class")
    assert await discord.streak(annie) == 3 and await discord.board("all") == ["1. Annie · 32"]
    assert await telegram.board("all") == ["1. Ann · 2"]
