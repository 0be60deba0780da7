"""Uploads each picture once, and sends it by its file id after that."""

import asyncio
from collections import OrderedDict
from weakref import WeakValueDictionary

from telegram import InputFile

from adapters.pictures.painter import Painting
from adapters.telegram.api import Api, delivery_errors

REMEMBERED = 10_000


class Photos:
    def __init__(self, api: Api) -> None:
        self._api = api
        self._file_ids: OrderedDict[str, str] = OrderedDict()
        self._uploading: WeakValueDictionary[str, asyncio.Lock] = WeakValueDictionary()

    async def send(self, painting: Painting, **where: object) -> None:
        # In a burst, all but the first wait for its upload and then use the id.
        async with self._uploading.setdefault(painting.digest, asyncio.Lock()):
            if (file_id := self._file_ids.get(painting.digest)) is None:
                await self._upload(painting, where)
                return
        self._file_ids.move_to_end(painting.digest)
        with delivery_errors():
            await self._api.call("sendPhoto", photo=file_id, **where)

    async def _upload(self, painting: Painting, where: dict[str, object]) -> None:
        with delivery_errors():
            sent = await self._api.call(
                "sendPhoto", photo=InputFile(painting.png, "card.png"), **where
            )
        if sizes := sent.get("photo"):
            self._file_ids[painting.digest] = sizes[-1]["file_id"]
        if len(self._file_ids) > REMEMBERED:
            self._file_ids.popitem(last=False)
