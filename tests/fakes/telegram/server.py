"""The HTTP side: routing, the record of calls, injected faults and waiting."""

import asyncio
from collections import Counter, defaultdict, deque
from datetime import UTC, datetime
from functools import partial
from http import HTTPStatus

from aiohttp import web

from .body import read_params
from .errors import ApiError, Violation
from .flood import too_many
from .methods import METHODS
from .webhook import Webhook
from .world import World

SPELLINGS = {method.lower(): method for method in METHODS}


class FakeTelegram(World):
    token = f"{World.bot_id}:{'fake-token-for-tests':_<35}"

    def __init__(self, now=None, latency_secs=0.0, validate=True, ephemerals=True):
        super().__init__(now or (lambda: datetime.now(UTC)), ephemerals)
        self.latency_secs = latency_secs  # Per round trip: half on the way in, half out.
        self.url = None  # The root: PTB's base_url is f"{url}/bot".
        self.calls, self.violations = [], []
        self.webhook = Webhook(self)
        self._failures, self._drops = defaultdict(deque), Counter()
        self._late_failures, self._holds = defaultdict(deque), {}
        self.proxy_errors = defaultdict(deque)  # Statuses of the pages that methods get next.
        self._validate = None
        if validate:
            from . import schema  # aiogram is slow to import.

            self._validate = schema.validate

    async def __aenter__(self):
        server = web.Server(self._handle, handler_cancellation=True, access_log=None)
        self._runner = web.ServerRunner(server, shutdown_timeout=0.01)
        await self._runner.setup()
        await web.TCPSite(self._runner, "127.0.0.1", 0, backlog=1024).start()
        self.url = f"http://127.0.0.1:{self._runner.addresses[0][1]}"
        return self

    async def __aexit__(self, *exc_info):
        self.webhook.remove()
        for connection in self._runner.server.connections:
            if connection.transport:
                connection.transport.abort()
        await self._runner.cleanup()

    async def until(self, predicate, timeout=10):  # noqa: ASYNC109
        """Return `predicate()` once it is true. The bot may not have read our reply yet."""
        try:
            async with asyncio.timeout(timeout):
                while not (result := predicate()):
                    self.changed.clear()
                    await self.changed.wait()
        except TimeoutError:
            state = f"violations: {self.violations}; floods: {self.floods}; pending: {self.pending}"
            raise TimeoutError(f"still false. {state}; last calls: {self.calls[-5:]}") from None
        return result

    def fail(self, method, status, description="", retry_after=None, times=1):
        """Refuse the next calls without carrying them out. An open long poll counts as one."""
        failures = self._failures[SPELLINGS[method.lower()]]
        for _ in range(times):
            if retry_after is None:
                failures.append(ApiError(status, description or HTTPStatus(status).phrase))
            else:
                text = description or str(too_many(retry_after))
                failures.append(ApiError(status, text, retry_after=retry_after))
        if failures and method.lower() == "getupdates" and self.updates.wake(failures[0]):
            failures.popleft()

    def drop(self, method, times=1):
        """Carry out the next successful calls, then cut the connection with no reply."""
        self._drops[SPELLINGS[method.lower()]] += times

    def fail_after(self, method, status, times=1):
        """Carry out the next successful calls, then answer with a server error all the same."""
        self._late_failures[method].extend([status] * times)

    def hold(self, method):
        """Carry out its calls, but reply only once the event that this returns is set."""
        return self._holds.setdefault(method, asyncio.Event())

    async def _handle(self, request):
        prefix, _, name = request.path.rpartition("/")
        if prefix == f"/file/bot{self.token}/documents":
            return web.Response(body=self.files[name])
        method = SPELLINGS.get(name.lower(), name)
        if prefix.startswith("/file/") or self.proxy_errors.get(method):
            status = 404 if prefix.startswith("/file/") else self.proxy_errors[method].popleft()
            return web.Response(status=status, text=f"<pre>Cannot serve {request.path}</pre>")
        status, body = await self.respond(prefix, method, partial(read_params, request))
        if status == 200 and self._drops[method]:
            self._drops[method] -= 1
            self.epoch += 1
            request.transport.abort()
        if status == 200 and self._late_failures[method]:
            status = self._late_failures[method].popleft()
            body = ApiError(status, HTTPStatus(status).phrase).body
            self.epoch += 1
        if method in self._holds:
            await self._holds[method].wait()
        await self._travel()
        return web.json_response(body, status=status)

    async def respond(self, prefix, method, read):
        """Return the status and body for a call, whose parameters `read` gives."""
        try:
            if prefix != f"/bot{self.token}":
                raise ApiError(401, "Unauthorized")
            params = await read()
            await self._travel()
            return 200, {"ok": True, "result": await self._call(method, params)}
        except ApiError as error:
            if isinstance(error, Violation):
                self.violations.append(f"{method}: {error}")
            return error.status, error.body
        finally:
            self.changed.set()

    async def _call(self, method, params):
        self.calls.append((method, params))
        if method not in METHODS:
            raise Violation("Not Found", status=404)
        if self._validate:
            self._validate(method, params)
        if failures := self._failures.get(method):
            raise failures.popleft()
        try:
            result = METHODS[method](self, params)
            return await result if method == "getUpdates" else result
        except (AttributeError, KeyError, TypeError, ValueError) as error:
            raise Violation(f"the fake could not read the request: {error!r}") from error

    async def _travel(self):
        if self.latency_secs:
            await asyncio.sleep(self.latency_secs / 2)
