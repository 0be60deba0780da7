"""`drillbot db`, alone and beside a running bot."""

import re
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest

from bot.db.dialect import backend_of, maintaining
from tests.fakes.telegram import FakeTelegram
from tests.harness import first_schema
from tests.harness.classes import TelegramClass
from tests.harness.databases import needs_sqlite, sqlite_url_of, url_of
from tests.harness.process import DRILLBOT, environment, run, running


@pytest.fixture
async def old(tmp_path):
    """A backup from the first version, with one answer in it."""
    await first_schema.build(f"sqlite:///{tmp_path}/old.db")
    return tmp_path / "old.db"


def change(file, script):
    with closing(sqlite3.connect(file)) as db:
        db.executescript(script)


def scribble_on(file):
    with closing(sqlite3.connect(file)) as db:
        [page] = db.execute("SELECT rootpage FROM sqlite_master WHERE name = 'answers'").fetchone()
    with file.open("r+b") as damaged:
        damaged.seek((page - 1) * 4096)
        damaged.write(b"\xff" * 4096)


DAMAGE = {
    "malformed": scribble_on,
    "not a database": lambda file: file.write_text("Just some prose." * 99),
    "holds no data": lambda file: file.write_bytes(b""),
    "no database at": Path.unlink,
    "newer drillbot": lambda file: change(file, "UPDATE alembic_version SET version_num = '9999'"),
    "no row of rounds": lambda file: change(file, "DELETE FROM rounds"),
}


async def test_a_restore_keeps_what_it_replaces_so_that_it_can_be_undone(home, old):
    env = environment(home)
    await run(env, "chat", typed="/quiz svm\n")
    code, shown = await run(env, "db", "restore", old)
    assert code == 0 and "Restored 1 group, 2 accounts, 1 answer" in shown
    assert "is ok: 1 group, 2 accounts, 1 answer" in (await run(env, "db", "check"))[1]

    kept = re.search(r"before is in (.*)", shown)[1]
    assert kept in (await run(env, "db", "restore"))[1]
    assert "Restored 1 group, 1 account, 0 answers" in (await run(env, "db", "restore", kept))[1]


@pytest.mark.parametrize("named", DAMAGE)
async def test_a_bad_backup_is_refused_and_changes_nothing(folder, old, named):
    env = environment(folder, DATABASE_URL=url_of(folder))
    DAMAGE[named](old)
    code, shown = await run(env, "db", "restore", old)
    assert code == 1 and named in shown and "Traceback" not in shown
    assert "is ok: 0 groups" in (await run(env, "db", "check"))[1]


@needs_sqlite
@pytest.mark.parametrize("named", ["malformed", "not a database"])
async def test_a_damaged_file_is_found_and_can_be_restored_over(folder, old, named):
    env, file = environment(folder, DATABASE_URL=sqlite_url_of(folder)), folder / "drillbot.db"
    DAMAGE[named](file)
    damaged = file.read_bytes()
    code, shown = await run(env, "db", "check")
    assert code == 1 and str(file) in shown and "Traceback" not in shown
    assert (await run(env, "db", "restore", old))[0] == 0
    assert [kept.read_bytes() for kept in folder.glob("*.backups/*")] == [damaged]
    assert file.stat().st_mode & 0o077 == 0


async def test_check_reports_scores_that_differ_from_the_answers(tmp_path):
    await first_schema.build(url := url_of(tmp_path, is_blank=True))
    env = environment(tmp_path, DATABASE_URL=url)
    await run(env, "chat")
    async with maintaining(backend_of(url)) as db:
        await db.exec_driver_sql("UPDATE standings SET points = 99 WHERE period = 'all'")
    code, shown = await run(env, "db", "check")
    assert code == 1 and "1 fault" in shown


async def test_copy_moves_a_history_that_the_bot_then_carries_on(tmp_path, old):
    url, before = url_of(tmp_path, is_blank=True), old.read_bytes()
    env = environment(tmp_path, DATABASE_URL=f"sqlite:///{old}")
    code, shown = await run(env, "db", "copy", url)
    assert code == 0 and "Copied and verified 1 group, 2 accounts, 1 answer" in shown
    assert old.read_bytes() == before
    await run(env | {"DATABASE_URL": url}, "chat", typed="/quiz svm\n")

    code, shown = await run(env, "db", "copy", f"sqlite:///{old}", url)
    assert code == 1 and "--replace" in shown
    assert "is ok: 2 groups" in (await run(env | {"DATABASE_URL": url}, "db", "check"))[1]
    code, shown = await run(env, "db", "copy", url, "--replace")
    assert code == 0 and "1 group" in shown and "before is in" in shown


async def test_beside_a_running_bot_backup_works_and_restore_is_refused(home, old):
    async with FakeTelegram(validate=False) as fake:
        env, group = environment(home, fake), TelegramClass(fake)
        async with running([*DRILLBOT, "serve"], env) as bot:
            await bot.logs("Telegram is ready")
            await group.say(group.ann, "quiz", "upport", topic="svm")
            code, shown = await run(env, "db", "backup", "copy.db")
            assert code == 0 and "Backed up 1 group, 1 account" in shown
            assert (home / "copy.db").stat().st_mode & 0o077 == 0
            assert "exists already" in (await run(env, "db", "backup", "copy.db"))[1]
            code, shown = await run(env, "db", "restore", old)
            assert code == 1 and "Stop it first" in shown
            bot.process.terminate()
            assert await bot.ends() == 0
    assert (await run(env, "db", "restore", "copy.db"))[0] == 0


@needs_sqlite
async def test_a_restore_is_refused_while_a_terminal_chat_is_open(home, old):
    async with running([*DRILLBOT, "chat"], env := environment(home)) as chat:
        chat.process.stdin.write(b"/streak\n")
        await chat.logs("-day streak")
        code, shown = await run(env, "db", "restore", old)
    assert code == 1 and "Stop it first" in shown


@needs_sqlite
async def test_a_second_serve_on_one_file_is_refused_until_the_first_is_dead(home):
    async with FakeTelegram(validate=False) as fake:
        env = environment(home, fake)
        async with running([*DRILLBOT, "serve"], env) as bot:
            await bot.logs("Telegram is ready")
            code, shown = await run(env, "serve")
            assert code == 1 and "Another `drillbot serve` is running" in shown
            assert [(await run(env, command))[0] for command in ("chat", "doctor")] == [0, 0]
        assert len([*home.rglob("*-daily.db")]) == 1
        async with running([*DRILLBOT, "serve"], env) as bot:
            await bot.logs("Telegram is ready")
