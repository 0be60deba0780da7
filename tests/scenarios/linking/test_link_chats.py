"""/link: two chats as one group."""

import pytest

from bot.core.calendar import course_store
from bot.core.rounds import round_store
from bot.db import tables
from tests.adapters.telegram.test_chats import pick_channel
from tests.harness.both import TelegramRoom
from tests.harness.leaps import wait_until_clock_is_trusted
from tests.harness.links import chat_code, differences, link_accounts, link_chats, one_class, unlink
from tests.scenarios.imports.test_import import add, rivers
from tests.scenarios.linking.test_link import NO_GOOD


def another_group(telegram, **how):
    return TelegramRoom(telegram, telegram.fake.group("Annex", admins=[telegram.admin], **how))


@pytest.fixture(params=["discord joins", "telegram joins", "same platform"])
async def pair(request, both):
    """A group, and the chat that will join it."""
    if request.param == "same platform":
        return both.telegram, another_group(both.telegram)
    return both.sides if request.param == "discord joins" else both.sides[::-1]


async def test_both_get_the_same_drill_close_together_and_share_a_board(both, pair):
    first, second = pair
    ann, bob = first.member("Ann"), second.member("Bob")
    await first.schedule(topics="svm")
    await second.schedule(time="8:30", topics="france")
    await both.until("2027-03-01 09:01")
    await first.answer_drill(ann), await second.answer_drill(bob), await second.study(bob, "pca")
    preview = await link_chats(first, second)
    assert "12 points of 1 member here and 10 points of 1 member there" in preview
    assert "become 22 points of 2 members" in preview and "scheduled here are paused" in preview
    assert await first.board() == await second.board() == ["1. Bob · 12", "2. Ann · 10"]
    assert second.drills[-1].question == first.drills[0].question
    for command in ("schedule", "status"):
        assert "Daily at 09:00, from Class" in await second.say(second.admin, command)
    assert "1-day streak" in await second.answer_drill(bob)
    await both.restart()
    await both.until("2027-03-02 09:01")
    assert len(second.drills) == 3 and second.drills[-1].question == first.drills[-1].question
    assert second.drills[-1].right == first.drills[-1].right
    assert "How 2 members chose" in first.drills[0] and "How 2 members chose" in second.drills[1]
    assert "2-day streak" in await second.answer_drill(bob)
    await both.until("2027-03-03 09:01")
    assert (await first.streak(ann), await second.streak(bob)) == (0, 2)
    assert await differences(both) == []


async def test_unlinking_gives_each_its_points_streaks_banks_and_drills_back(both, pair):
    first, second = pair
    ann, bob = first.member("Ann"), second.member("Bob")
    await add(first, rivers("nile", "rhine", "po", "don"))
    await add(
        second, rivers("lyon").replace("geo", "towns").replace("Rivers", "Cities"), "towns.txt"
    )
    await first.schedule()
    await second.schedule(time="10:00")
    await both.until("2027-03-01 10:01")
    await first.answer_drill(ann), await second.answer_drill(bob)
    await link_chats(first, second)
    assert "no topic" in await first.say(ann, "quiz", topic="cities")
    await second.press(
        bob, await second.press(bob, second.drills[-1], second.drills[-1].wrong), "Flag"
    )
    await both.until("2027-03-02 10:01")
    assert (await second.confide(bob, "review")).question == first.drills[0].question
    await second.press(bob, await second.study(bob, "cities"), "Flag")
    await first.answer_drill(ann), await second.answer_drill(bob)

    assert "a group of its own again" in await unlink(second, second.admin)
    assert await first.board() == ["1. Ann · 20"] and await second.board() == ["1. Bob · 20"]
    assert await first.board("streak") == ["1. Ann · 2 days"]
    assert await second.board("streak") == ["1. Bob · 2 days"]
    for world, user, own, others in (
        (first, ann, "rivers", "cities"),
        (second, bob, "cities", "rivers"),
    ):
        await world.streak(user)
        for private in (True, False):
            assert "no topic" in await world.say(user, "quiz", topic=others, private=private)
        assert "Question" in await world.say(user, "quiz", topic=own)
    assert not any("towns" in x for x in (await first.confide(first.admin, "banks")).labels)
    assert not any("geo" in x for x in (await second.confide(second.admin, "banks")).labels)
    assert "Nothing is flagged" in await first.confide(first.admin, "flags")
    assert "2 questions flagged" in await second.confide(second.admin, "flags")
    assert "+10" in await second.answer_drill(second.member("Cy"))
    await both.until("2027-03-03 10:01")
    assert "How 1 member chose" in first.drills[1] and "How 2 members chose" in second.drills[-2]
    assert second.drills[-1].question == "lyon" and len(first.drills) == 3
    assert "3-day streak" in await first.answer_drill(ann)
    assert "3-day streak" in await second.answer_drill(bob)
    assert await differences(both) == []


async def test_the_joining_chats_drills_run_for_both_if_the_group_has_none(both):
    telegram, discord = both.sides
    await add(discord, rivers("nile", "rhine"))
    await discord.schedule()
    assert "paused" not in await link_chats(telegram, discord)
    await both.until("2027-03-01 09:01")
    [drill], ann = telegram.drills, telegram.member("Ann")
    await telegram.press(ann, drill, drill.wrong)
    await both.until("2027-03-02 09:01")
    assert "Europe/Berlin" in await telegram.say(telegram.admin, "settings")
    assert (await telegram.confide(ann, "review")).question == drill.question


async def test_a_chats_earlier_terms_can_be_exported_once_it_is_unlinked(both):
    telegram, discord = both.sides
    await discord.study(discord.member("Bob"))
    async with both.engine.database.write() as db:
        await course_store.begin_term(db, (await round_store.posts_of(db, 1))[0].chat.group)
    await discord.study(discord.member("Cy"))
    await link_chats(telegram, discord)
    assert await telegram.board("all") == ["1. Cy · 2"]
    await unlink(discord, discord.admin)
    assert await discord.board("all") == ["1. Cy · 2"]
    terms = await discord.press(
        discord.admin, await discord.say(discord.admin, "export"), "Earlier"
    )
    assert discord.download(await discord.press(discord.admin, terms, "Term 1"))


async def test_a_corrected_key_holds_for_both_as_the_preview_said(both):
    telegram, discord = both.sides
    ann, bob = telegram.member("Ann"), discord.member("Bob")
    await telegram.study(ann, "kmeans")
    await discord.press(bob, await discord.study(bob, "kmeans"), "Flag")
    shown = await discord.press(
        discord.admin, await discord.confide(discord.admin, "flags"), "Question"
    )
    await discord.press(
        discord.admin, await discord.press(discord.admin, shown, "Void it"), "Confirm"
    )
    assert "become 0 points of 0 members" in await link_chats(telegram, discord)
    assert await telegram.board() == []


async def test_a_broadcast_channel_joins_from_the_private_chat_and_takes_a_chat_in(both):
    telegram, discord = both.sides
    admin = telegram.admin
    await discord.schedule(topics="svm")
    code = await chat_code(discord)
    assert "set it up in /start" in await telegram.say(admin, "link", code=code, private=True)
    channel = TelegramRoom(telegram, await pick_channel(telegram, admin))
    preview = await telegram.say(admin, "link", code=code, private=True)
    assert "Bring Daily ML (Telegram) into Class (Discord)?" in preview
    await telegram.press(admin, preview, "Link them")
    panel = await telegram.confide(admin, "link")
    assert "Unlink Daily ML (Telegram)" in panel.labels
    assert sum("Bring a chat" in label for label in panel.labels) == 2
    await both.until("2027-03-01 09:01")
    await channel.answer_drill(telegram.member("Ann"))
    assert await discord.board() == ["1. Ann · 10"] and telegram.drills == []
    await link_accounts(telegram, admin, discord, discord.admin)
    assert "Settings" in await discord.say(discord.admin, "settings", private=True)
    await unlink(telegram, admin, "Unlink Daily ML")
    await both.until("2027-03-02 09:01")
    assert (len(channel.drills), len(discord.drills)) == (1, 2)


async def test_it_takes_an_admin_of_both(both, pair):
    first, second = pair
    ann, bob = first.member("Ann"), second.member("Bob")
    assert "Only an admin" in await first.press(
        ann, await first.confide(ann, "link"), "Bring a chat"
    )
    assert "Only an admin" in await second.say(bob, "link", code=await chat_code(first))
    preview = await second.say(second.admin, "link", code=await chat_code(first))
    confirm, cancel = preview.buttons.values()
    own = await second.say(bob, "quiz")
    assert "Only an admin" in await second.forge(bob, own, confirm)
    assert "out of date" in await second.forge(bob, own, cancel)
    await second.press(second.admin, preview, "Link them")
    assert "Only an admin" in await second.press(bob, await second.confide(bob, "link"), "Unlink")


async def test_a_code_that_a_chat_has_seen_refused_is_dead(telegram):
    admin, eve = telegram.admin, telegram.member("Eve")
    annex, eves = another_group(telegram), telegram.fake.group("Eve's", admins=[eve])
    for room, how in ((telegram.room, {}), (annex.room, {"anonymous": True})):
        code = await chat_code(telegram)
        assert "no longer works" in await telegram.type(admin, room, f"/link {code}", **how)
        assert NO_GOOD in await telegram.type(eve, eves, f"/link {code}")


async def test_linking_twice_and_forged_unlinking_are_refused(both):
    telegram, discord = await one_class(both)
    annex = another_group(telegram)
    for giver, cause in ((telegram, "in that group already"), (annex, "linked to another")):
        assert cause in await discord.say(discord.admin, "link", code=await chat_code(giver))
    panel = await annex.confide(annex.admin, "link")
    chat_id = panel.buttons["Bring a chat into Annex"].split(":")[2]
    for space_id in range(1, 5):
        assert "out of date" in await annex.forge(annex.admin, panel, f"1:lu:{chat_id}:{space_id}")
    await link_chats(discord, annex)
    await both.until("2027-03-02 09:01")
    assert len({world.drills[-1].question for world in (telegram, discord, annex)}) == 1


async def test_linking_again_the_same_day_does_not_pay_a_drill_twice(both):
    telegram, discord = await one_class(both)
    bob = discord.member("Bob")
    await discord.answer_drill(bob)
    await unlink(telegram, telegram.admin)
    await link_chats(telegram, discord)
    assert "Already answered" in await discord.answer_drill(bob)
    assert await telegram.board() == ["1. Bob · 10"]


@pytest.mark.parametrize("announce", [False, True])
async def test_a_linked_group_that_becomes_a_supergroup_stays_linked(both, announce):
    discord, small = both.discord, another_group(both.telegram, basic=True)
    await discord.schedule(topics="svm")
    await small.schedule(time="8:30", topics="france")
    await link_chats(discord, small)
    await both.until("2027-03-01 09:01")
    await small.answer_drill(ann := small.member("Ann"))
    small.room = small.fake.migrate(small.room, announce=announce)
    await both.settle()
    await both.until("2027-03-02 09:01")
    assert [each.question for each in small.drills] == [each.question for each in discord.drills]
    assert "2-day streak" in await small.answer_drill(ann)
    await unlink(small, small.admin)
    assert await small.board() == ["1. Ann · 20"] and await discord.board() == []


@pytest.mark.parametrize("is_told", [True, False])
async def test_drills_and_streaks_go_on_when_the_bot_is_removed_from_their_chat(both, is_told):
    telegram, discord = await one_class(both)
    bob, cy = discord.member("Bob"), discord.member("Cy")
    await discord.answer_drill(bob), await discord.answer_drill(cy)
    await telegram.answer_drill(ann := telegram.member("Ann"))
    if is_told:
        telegram.fake.kick(telegram.room)
    else:
        telegram.room.bot_status = "kicked"
    await both.settle()
    for day in (2, 3):
        await both.until(f"2027-03-0{day} 09:01")
        assert f"{day}-day streak" in await discord.answer_drill(bob)
    assert await discord.streak(cy) == 0
    assert not is_told or "Daily at 09:00" in await discord.say(discord.admin, "schedule")
    telegram.fake.add_bot(telegram.room)
    await both.settle()
    await both.until("2027-03-04 09:01")
    assert (len(telegram.drills), len(discord.drills)) == (2, 4)
    assert not is_told or "2-day streak" in await telegram.answer_drill(ann)
    assert "Daily at 09:00" in await telegram.say(telegram.admin, "schedule")


async def test_a_purge_waits_for_every_chat_and_spares_what_the_other_side_answered(both):
    telegram, discord = both.sides
    await add(telegram, rivers("nile", "rhine"))
    await telegram.schedule(days="mon")
    await link_chats(telegram, discord)
    await both.until("2027-03-01 09:01")
    await telegram.answer_drill(telegram.member("Ann"))
    await discord.answer_drill(discord.member("Bob"))
    telegram.fake.kick(telegram.room)
    await both.restart(days=31)
    await wait_until_clock_is_trusted(both)
    assert await discord.board("all") == ["1. Ann · 10", "1. Bob · 10"]
    await unlink(discord, discord.admin)
    await both.wait(hours=2)
    await both.settle()
    async with both.engine.database.read() as db:
        assert "Ann" not in repr((await db.execute(tables.members.select())).all())
    assert await discord.board("all") == ["1. Bob · 10"]
    assert "no topic" in await discord.say(discord.admin, "quiz", topic="rivers")
    assert "Question" in await discord.say(discord.admin, "quiz")
    assert await differences(both) == []


async def test_a_group_without_the_bot_anywhere_is_purged_whole(telegram):
    annex = another_group(telegram)
    await link_chats(telegram, annex)
    await annex.study(telegram.member("Ann"))
    for world in (telegram, annex):
        telegram.fake.kick(world.room)
    await telegram.restart(days=31)
    await wait_until_clock_is_trusted(telegram)
    assert await telegram.count(tables.groups) == await telegram.count(tables.people) == 1
