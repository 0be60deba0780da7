"""Works out in which language to write to a person or a chat."""

import asyncio
from collections.abc import Sequence

from bot.api.events import Actor, Place, PlaceKind
from bot.api.languages import Languages
from bot.api.translation import Translator
from bot.core.people import language_store
from bot.core.people.language_store import Reader, StoredLanguages
from bot.db.batching import Batcher
from bot.db.database import STORAGE_FAILURES, Database, Db, is_outage


async def translator_of_chat(db: Db, languages: Languages, place: Place) -> Translator:
    """Return the translator for what is sent to a chat unprompted."""
    # A private chat's space is its reader.
    user = place.space if place.kind is PlaceKind.PRIVATE else None
    [stored] = await language_store.of_readers(db, [Reader(place, user)])
    return languages.translator(stored.chosen, stored.app, stored.group)


class Readers:
    """Looks up the languages of events' senders. Those who come together share one query."""

    def __init__(self, database: Database) -> None:
        self._database = database
        self._batcher = Batcher(self._look_up)

    def languages_of(self, place: Place, actor: Actor | None) -> asyncio.Future[StoredLanguages]:
        """Start looking up a sender's languages, with the one that their app has now."""
        return self._batcher.submit((place, actor))

    async def _look_up(
        self, senders: Sequence[tuple[Place, Actor | None]]
    ) -> list[StoredLanguages]:
        readers = [Reader(place, actor.id if actor else None) for place, actor in senders]
        try:
            async with self._database.read() as db:
                found = await language_store.of_readers(db, readers)
        except STORAGE_FAILURES as error:
            # One sender may be to blame, whom the batcher then finds.
            if len(senders) > 1 and not is_outage(error):
                raise
            # They must still be told that nothing was saved.
            found = [StoredLanguages()] * len(senders)
        return [
            stored._replace(app=actor.language) if actor and actor.language else stored
            for stored, (_, actor) in zip(found, senders, strict=True)
        ]
