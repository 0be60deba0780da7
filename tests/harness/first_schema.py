"""A class's data as the first schema stored it, with a row in every table."""

import json
import struct
from datetime import date, time

from sqlalchemy import MetaData, insert

from bot.db import migrations
from bot.db.dialect import maintaining
from tests.harness.clock import berlin
from tests.harness.databases import fill_or_copy

SUNDAY = date(2027, 2, 28)
POST_ID = 481_516_234_200
QUESTION = {
    "id": "old",
    "topic": "rivers",
    "prompt": "Question old?",
    "options": [{"text": "true old", "right": True}, {"text": "false old"}],
    "explanation": "Because of old.",
}


def _instant(berlin_time):
    return int(berlin(berlin_time).timestamp()) * 10**6


def _rows():
    posted, closes = _instant("2027-02-28 09:00"), _instant("2027-03-01 09:00")
    studied = struct.pack("<I", SUNDAY.toordinal())
    group, ann = {"group_id": 1}, {"person_id": 1}
    boards = ("week 2027-02-22", "month 2027-02", "all")
    # fmt: off
    return {
        "groups": [{"name": "Class", "is_personal": False, "zone": "Europe/Berlin", "due_days": b"",
                    "quiz_reveals_at_once": False, "drill_reveals_at_once": False}],
        "spaces": [group | {"platform": "telegram", "key": "-1007", "kind": "group",
                            "title": "Class"}],
        "chats": [{"space_id": 1, "channel": "", "title": ""}],
        "people": [{"active_chat_id": 1, "study_days": studied}, {"study_days": b""}],
        "accounts": [{"person_id": n, "platform": "telegram", "key": f"7{n}"} for n in (1, 2)],
        "members": [group | ann | {"name": "Ann", "since": SUNDAY, "last_chat_id": 1, "streak": 1,
                                   "best_streak": 1, "freezes": 0, "quiz_points": 0}],
        "banks": [{"name": "old", "title": "Old", "fingerprint": "f", "problems": []}],
        "topics": [{"bank_id": 1, "key": "rivers", "name": "Rivers", "area": "", "aliases": [],
                    "position": 0, "size": 1}],
        "questions": [{"bank_id": 1, "key": "old", "topic_id": 1, "digest": "d", "kind": "choice",
                       "position": 0}],
        "revisions": [{"question_id": 1, "digest": "d", "content": json.dumps(QUESTION)}],
        "pictures": [{"name": "plot.png", "content": bytes(range(256))}],
        "drills": [{"chat_id": 1, "owner_account_id": 1, "at": time(9), "zone": "Europe/Berlin",
                    "weekdays": [*range(7)], "topic_ids": [], "size": 1, "next_at": closes,
                    "last_slot": SUNDAY, "postings": 1, "warned_low": False}],
        "rounds": [group | {"question_id": 1, "revision_id": 1, "topic_name": "Rivers",
                            "option_order": [1, 0], "topic_ids": [], "drill_id": 1, "slot": SUNDAY,
                            "drill_day": SUNDAY, "position": 0, "out_of": 1, "is_repeat": False,
                            "reveals_at_once": False, "opens_at": posted, "closes_at": closes,
                            "is_answered": True, "is_revealed": False}],
        "posts": [{"id": POST_ID, "round_id": 1, "chat_id": 1, "handle": "5"}],
        "asked": [group | {"question_id": 1, "last_round_id": 1}],
        "answers": [{"round_id": 1, "account_id": 1, "question_id": 1, "response": [0],
                     "is_right": True, "award": "drill", "answered_at": posted + 10**6,
                     "study_day": SUNDAY}],
        "ticks": [{"round_id": 1, "account_id": 2, "chosen": [1]}],
        "standings": [group | ann | {"period": board, "points": 10} for board in boards],
        "pending_days": [group | {"day": SUNDAY, "has_drill": True, "opens_at": posted,
                                  "settles_at": closes}],
        "flags": [group | ann | {"revision_id": 1, "flagged_at": posted}],
        "dialogues": [ann | {"chat_id": 1, "data": f"1:o:{POST_ID}", "expires_at": closes}],
        "outbox": [{"platform": "telegram", "kind": "notice", "account_id": 1, "text": "Low.",
                    "due_at": posted, "expires_at": closes, "failures": 0, "unconfirmed": 0}],
        "inbox": [{"source": "telegram 1", "key": "9", "payload": '{"update_id": 9}',
                   "received_at": posted, "tries": 1}],
        "platforms": [{"name": "telegram", "seen_at": posted}],
        "outages": [{"platform": "telegram", "started_at": posted - 10**6, "ended_at": posted}],
    }
    # fmt: on


async def build(url, version="0001"):
    """Fill a blank database, upgrade it to a version, and return its tables as they then are."""
    return await fill_or_copy(url, _fill, version)


async def _fill(backend, version):
    schema = MetaData()
    async with maintaining(backend) as db:
        await db.run_sync(migrations.migrate, "0001")
        await db.run_sync(schema.reflect)
        for name, rows in _rows().items():
            for row in rows:
                await db.execute(insert(schema.tables[name]).values(row))
        await db.run_sync(migrations.migrate, version)
        schema.clear()
        await db.run_sync(schema.reflect)
    return {name: table for name, table in schema.tables.items() if name != "alembic_version"}
