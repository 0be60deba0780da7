"""Looking up the languages of senders who come together."""

import asyncio

from sqlalchemy.exc import DataError

from bot.api.events import Actor, Place, PlaceKind
from bot.core.people import language_store
from bot.core.people.language_store import StoredLanguages
from bot.db.database import Database
from bot.runtime.readers import Readers
from tests.harness.databases import url_of


async def test_a_sender_whom_the_database_refuses_costs_no_other_their_language(
    folder, monkeypatch
):
    async def of_readers(_db, readers):
        if any(reader.user == "bad" for reader in readers):
            raise DataError("SELECT", (), ValueError())
        return [StoredLanguages(chosen=reader.user) for reader in readers]

    monkeypatch.setattr(language_store, "of_readers", of_readers)
    database = await Database.open(url_of(folder))
    readers, place = Readers(database), Place("p", PlaceKind.GROUP, "1")
    found = await asyncio.gather(
        *(readers.languages_of(place, Actor(user, "Ann")) for user in ("es", "bad", "ru"))
    )
    await database.close()
    assert [each.chosen for each in found] == ["es", None, "ru"]
