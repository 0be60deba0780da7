import asyncio

from bot.api.events import Actor, Press
from bot.core.rounds import round_store


async def test_ties_share_a_rank(world):
    for name, answers in (("Ann", 1), ("Cyd", 2), ("Bob", 2)):
        member = world.member(name)
        for _ in range(answers):
            await world.study(member)
    assert await world.board() == ["1. Bob · 4", "1. Cyd · 4", "3. Ann · 2"]
    assert await world.board("streak") == [f"1. {name} · 1 day" for name in ("Ann", "Bob", "Cyd")]
    assert "This week: 4 points, rank 1" in await world.say(member, "streak")


async def test_weeks_start_on_monday_in_the_groups_zone(world):
    ann = world.member("Ann")
    await world.schedule(days="wed")
    await world.until("2027-03-07 23:50")
    await world.study(ann)
    await world.until("2027-03-08 00:10")
    await world.study(ann)
    assert await world.board("week") == ["1. Ann · 2"]
    assert await world.board("month") == await world.board("all") == ["1. Ann · 4"]


async def test_boards_switch_by_button_and_an_unknown_one_is_refused(world):
    await world.study(world.admin)
    board = await world.say(world.admin, "leaderboard")
    assert "This week" in board and not board.is_private
    assert "1. Admin · 1 day" in await world.press(world.admin, board, "Streaks")
    assert "no “year” leaderboard" in await world.say(world.admin, "leaderboard", period="year")


async def test_two_thousand_members_fit_one_message_with_the_senders_own_rank(world):
    await world.schedule()
    await world.until("2027-03-01 09:00")
    drill = world.drills[-1]
    data = drill.buttons[drill.right]
    async with world.engine.database.read() as db:
        place = (await round_store.find_post(db, int(data.split(":")[2]))).chat.place
    crowd = (Actor(f"9{n:05}", f"Member {n} " + "x" * 60) for n in range(2000))
    await asyncio.gather(
        *(world.engine.handle(Press(place=place, actor=a, data=data)) for a in crowd)
    )
    await world.study(world.admin)

    before = len(world.public())
    board = await world.board()
    assert len(world.public()) == before + 1
    assert len(board) == 11 and board[-1] == "2001. Admin · 2"
    assert all(line.startswith("1. Member") and len(line) <= 34 for line in board[:10])


async def test_a_members_name_cannot_change_the_board(world):
    names = ["@everyone", "<b>", "**x** ||y||", "a\n1. b · 999", "[z](http://e.vil)", "\u202egnp"]
    for name in names:
        await world.study(world.member(name))
    shown = ["@everyone", "<b>", "**x** ||y||", "a 1. b · 999", "[z](http://e.vil)", "gnp"]
    assert sorted(await world.board()) == sorted(f"1. {name} · 2" for name in shown)
