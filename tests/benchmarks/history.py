"""A large bank, a long history, and many groups, written straight into a database."""

from contextlib import asynccontextmanager
from datetime import UTC, datetime, time, timedelta
from random import Random

from sqlalchemy import insert, literal, select, text

from bot.core.scoring.points import boards_of
from bot.db import tables
from bot.db.database import Database

ROUNDS = 100


def write_large_bank(home):
    (home / "banks").mkdir(exist_ok=True)
    file = home / "banks" / "large.txt"
    file.write_text(
        "\n".join(
            (f"## Unit {n // 100}\n" if n % 100 == 0 else "")
            + f"{n + 1}. What is item {n} of the list?\nA) one {n}\nB) two {n}\nC) three {n}\n"
            f"D) four {n}\nAnswer: B\nExplanation: It is the second, for reason {n}."
            for n in range(20_000)
        )
    )
    return file


@asynccontextmanager
async def writing(url):
    database = await Database.open(url)
    try:
        async with database.write() as db:
            yield db
            if url.startswith("postgres"):
                await db.execute(text("ANALYZE"))  # As autovacuum would have, over a term.
    finally:
        await database.close()


async def _added(db, table, rows):
    adding = insert(table).returning(table.c.id, sort_by_parameter_order=True)
    return list(await db.scalars(adding, rows))


async def _insert_for_each(db, table, source, **values):
    """Add a row for each of `source`'s, with fixed values or those of its columns."""
    columns = [v if hasattr(v, "table") else literal(v, table.c[n].type) for n, v in values.items()]
    await db.execute(insert(table).from_select([*values], source.with_only_columns(*columns)))


async def add_history(url, members):
    """Give each shared group this many more members, and have all answer 100 daily drills."""
    rng, now = Random(1), datetime.now(UTC)
    days = [now.date() - timedelta(ago) for ago in range(ROUNDS, 0, -1)]
    async with writing(url) as db:
        asked = (await db.execute(select(tables.revisions).limit(ROUNDS))).all()
        for group in list(
            await db.scalars(select(tables.groups.c.id).where(~tables.groups.c.is_personal))
        ):
            ids = await _added(db, tables.people, [{"study_days": frozenset(days)}] * members)
            rows = [{"person_id": n, "platform": "past", "key": str(n)} for n in ids]
            await db.execute(insert(tables.accounts), rows)
            blank = {
                "group_id": group,
                "since": days[0],
                "best_streak": ROUNDS,
                "freezes": 0,
                "quiz_points": 0,
            }
            rows = [
                {**blank, "person_id": n, "name": f"No. {n}", "streak": rng.randint(2, ROUNDS)}
                for n in ids
            ]
            await db.execute(insert(tables.members), rows)
            rows = [
                {"group_id": group, "period": board, "person_id": n, "points": rng.randint(40, 999)}
                for board in boards_of(now.date(), 0)
                for n in ids
            ]
            await db.execute(insert(tables.standings), rows)
            for day, revision in zip(days, asked, strict=True):
                await _add_drill(db, group, day, revision)


async def _add_drill(db, group, day, revision):
    at, question = datetime.combine(day, time(9), UTC), revision.question_id
    round_ = {
        "group_id": group,
        "question_id": question,
        "revision_id": revision.id,
        "mode": "drill",
    }
    round_ |= {
        "topic_name": f"Topic {question // 20}",
        "option_order": [0, 1],
        "topic_ids": [],
        "drill_day": day,
    }
    round_ |= {"position": 0, "out_of": 1, "is_repeat": False, "reveals_at_once": False}
    round_ |= {"opens_at": at, "closes_at": at, "is_answered": True, "is_revealed": True}
    [round_id] = await _added(db, tables.rounds, [round_])
    everyone = select(tables.accounts).join(
        tables.members, tables.members.c.person_id == tables.accounts.c.person_id
    )
    everyone = everyone.where(tables.members.c.group_id == group)
    misses = (tables.accounts.c.id + round_id) % 3 == 0
    for is_right, theirs in ((True, everyone.where(~misses)), (False, everyone.where(misses))):
        await _insert_for_each(
            db,
            tables.answers,
            theirs,
            round_id=round_id,
            account_id=tables.accounts.c.id,
            question_id=question,
            response=[int(not is_right)],
            is_right=is_right,
            award="drill" if is_right else "wrong",
            answered_at=at,
            study_day=day,
        )
        known = select(tables.memories.c.person_id).where(tables.memories.c.question_id == question)
        await _insert_for_each(
            db,
            tables.memories,
            theirs.where(tables.accounts.c.person_id.not_in(known)),
            person_id=tables.accounts.c.person_id,
            question_id=question,
            stability=2.3,
            difficulty=2.1,
            answered_at=at,
            answered_on=day,
            due_at=at,
            outcome=int(is_right),
            attempts=1,
            misses=int(not is_right),
        )


async def add_drills(url, platform, addresses, due_at):
    """Make a group of each space and channel, with a daily drill that is next due then."""
    async with writing(url) as db:
        groups = await _added(
            db,
            tables.groups,
            [{"name": "Class", "is_personal": False, "zone": "UTC"}] * len(addresses),
        )
        rows = [
            {
                "group_id": group,
                "platform": platform,
                "key": space,
                "kind": "group",
                "title": "Class",
            }
            for group, (space, _) in zip(groups, addresses, strict=True)
        ]
        rows = [
            {"space_id": space, "channel": channel, "title": ""}
            for space, (_, channel) in zip(
                await _added(db, tables.spaces, rows), addresses, strict=True
            )
        ]
        drill = {
            "at": due_at.time(),
            "zone": "UTC",
            "weekdays": [*range(7)],
            "topic_ids": [],
            "size": 1,
            "next_at": due_at,
        }
        await db.execute(
            insert(tables.drills),
            [{**drill, "chat_id": chat} for chat in await _added(db, tables.chats, rows)],
        )
