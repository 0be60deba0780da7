"""An upgrade turns the sentences that said why a drill stopped into codes, and loses none."""

from datetime import time

from sqlalchemy import MetaData, insert

from banks.messages import _
from bot.core.drills import drill_store
from bot.core.drills.reasons import Reason, describe
from bot.db.database import Database
from bot.db.dialect import backend_of, maintaining
from tests.harness import release_0_2
from tests.harness.databases import url_of

OLD_SENTENCES = {
    "the bot was removed from the chat": Reason.BOT_REMOVED,
    "its chat gets the linked group's drills": Reason.REPLACED_BY_LINK,
    "the bot was offline until it was too late to post": Reason.OFFLINE,
    "the chat's banks have no questions on its topics": Reason.NO_QUESTIONS,
    "the /plan has not taught any of its topics": Reason.NOT_TAUGHT,
    "all of its questions are still open in drills": Reason.ALL_OPEN,
    "the forum topic is closed": Reason.UNDELIVERED,
    'in {Study} "Grüppe", Discord refused it: 100% (50035)': Reason.UNDELIVERED,
    "offline": Reason.UNDELIVERED,
}


async def upgraded_with(url, reasons):
    """Open a database of version 0.2.0 that has a drill for each pause reason and failure."""
    await release_0_2.build(url)
    schema = MetaData()
    usual = {"chat_id": 1, "at": time(9), "zone": "UTC", "weekdays": [0], "topic_ids": []}
    usual |= {"size": 1, "postings": 0, "warned_low": False}
    async with maintaining(backend_of(url)) as db:
        await db.run_sync(schema.reflect)
        drills = schema.tables["drills"]
        for paused_for, failure in reasons:
            await db.execute(insert(drills).values(paused_for=paused_for, failure=failure, **usual))
    return await Database.open(url)


async def test_every_old_sentence_gets_a_code_and_reads_the_same(tmp_path):
    pairs = list(zip(OLD_SENTENCES, reversed(OLD_SENTENCES), strict=True))
    database = await upgraded_with(url_of(tmp_path, is_blank=True), [*pairs, (None, None)])
    async with database.read() as db:
        *stopped, running = (await drill_store.of_all_groups(db))[-len(pairs) - 1 :]
    await database.close()

    assert (running.paused_for, running.failure) == (None, None)
    for drill, (paused_for, failure) in zip(stopped, pairs, strict=True):
        assert drill.paused_for is OLD_SENTENCES[paused_for]
        assert drill.failure is OLD_SENTENCES[failure]
        assert describe(drill.paused_for, drill.pause_detail) == paused_for
        assert describe(drill.failure, drill.failure_detail) == failure


async def test_a_platforms_reason_is_still_a_message_once_stored(tmp_path):
    detail = _("I lack the {permission} permission", permission="View Channel")
    database = await upgraded_with(url_of(tmp_path, is_blank=True), [])
    async with database.write() as db:
        await drill_store.change(db, 1, failure=Reason.UNDELIVERED, failure_detail=detail)
        await drill_store.save(db, await drill_store.find(db, 1))
        stored = (await drill_store.find(db, 1)).failure_detail
    await database.close()
    assert (stored.template, stored.arguments) == (detail.template, detail.arguments)
