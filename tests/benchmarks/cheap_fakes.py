"""The fakes, made cheap for a burst, so that they do not take the cores from what is timed.

During a burst, an answer's request is only recorded, and gets a copy of the reply that the
last such request got. The strict fake then checks every one, when the timing is over.
"""

import asyncio
import json
from contextlib import asynccontextmanager
from functools import partial
from time import perf_counter
from urllib.parse import parse_qsl

from aiohttp import web

from tests.fakes.discord import FakeDiscord, inputs, rest
from tests.fakes.discord.interaction import COMPONENT, Interaction
from tests.fakes.telegram import FakeTelegram
from tests.fakes.telegram.body import decode, read_params

JSON = "application/json"


class Recording:
    """The requests of a burst, each with the time at which it came."""

    def __init__(self, expected):
        self.requests, self._expected = [], expected
        self._is_complete = asyncio.Event()
        self.started_at = perf_counter()

    def add(self, *request):
        self.requests.append((perf_counter(), *request))
        if len(self.requests) == self._expected:
            self._is_complete.set()

    async def secs(self):
        """Wait for the last request, and return how long after the start it came."""
        async with asyncio.timeout(120):
            await self._is_complete.wait()
        return self.requests[-1][0] - self.started_at


class CheapDiscord(FakeDiscord):
    def __init__(self):
        super().__init__()
        self._recording = self._last_reply = None

    async def serve_rest(self, request):
        if self._recording is None:
            response = await super().serve_rest(request)
            self._last_reply = response.body or self._last_reply
            return response
        self._recording.add(request.path, await request.read())
        if "with_response" not in request.query:
            return web.Response(status=204, headers=rest.HEADERS)
        return web.Response(body=self._last_reply, content_type=JSON, headers=rest.HEADERS)

    @asynccontextmanager
    async def clicking(self, post, labels):
        """Have each user click their label at once, and yield the recording of the responses."""
        for user, label in labels.items():
            data = inputs.click(user, post, label, None, None)
            click = Interaction(COMPONENT, user, post.channel, data, post)
            self.interactions[click.token] = click
            [session] = self.gateway.queue("INTERACTION_CREATE", click.payload)
        recording = self._recording = Recording(len(labels))
        await session.flush()
        yield recording
        self._recording = None
        for at, path, body in recording.requests:
            click = self.interactions[path.split("/")[-2]]
            click.dispatched_at = perf_counter() - (at - recording.started_at)
            click.respond(json.loads(body), {})
            assert not click.deferred, "the bot had to defer: is the machine busy?"
            assert click.message.ephemeral


class CheapTelegram(FakeTelegram):
    def __init__(self, latency_secs):
        super().__init__(latency_secs=latency_secs, validate=False)
        self._recording, self._last_replies = None, {}

    async def _handle(self, request):
        prefix, _, method = request.path.rpartition("/")
        if self._recording is None:
            response = await super()._handle(request)
            self._last_replies[method] = response.body
            return response
        # The fake's own work is part of a call's time, and does not add to it.
        replies_at = perf_counter() + self.latency_secs
        if method == "getUpdates":
            status, body = await self.respond(prefix, method, partial(read_params, request))
            response = web.json_response(body, status=status)
        else:
            self._recording.add(method, request.content_type, await request.read())
            response = web.Response(body=self._last_replies[method], content_type=JSON)
        await asyncio.sleep(replies_at - perf_counter())
        return response

    @asynccontextmanager
    async def tapping(self, post, labels):
        """Have each user tap their label at once, and yield the recording of the two calls each."""
        taps = [self.tap(user, post, label) for user, label in labels.items()]
        recording = self._recording = Recording(2 * len(taps))
        yield recording
        self._recording = None
        clock, started_at = self.time, taps[0].at
        for at, method, content_type, body in recording.requests:
            # Each is checked as of when it came.
            self.time = lambda at=at: started_at + at - recording.started_at
            fields = json.loads(body) if content_type == JSON else dict(parse_qsl(body.decode()))
            await self._call(method, decode(fields))
        self.time = clock
        assert all(tap.alert and tap.ephemerals for tap in taps)
