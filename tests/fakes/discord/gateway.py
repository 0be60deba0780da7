"""The gateway: one unsharded session, which keeps its events for a resume."""

import asyncio
import contextlib
import json

import discord
from aiohttp import WSMsgType, web

from .model import snowflake

DISPATCH, HEARTBEAT, IDENTIFY, PRESENCE, RESUME, INVALID_SESSION, HELLO, ACK = (
    0,
    1,
    2,
    3,
    6,
    9,
    10,
    11,
)
PRIVILEGED = discord.Intents(members=True, presences=True, message_content=True).value


class Gateway:
    def __init__(self, fake):
        self.fake = fake
        self.socket = self._transport = self._session_id = None
        self._frames, self._sent = [], 0  # Frame n has sequence number n + 1.
        self._flushes = set()

    def _queue(self, event, data):
        if self._session_id:
            frame = {"op": DISPATCH, "t": event, "s": len(self._frames) + 1, "d": data}
            self._frames.append(json.dumps(frame))

    async def _flush(self):
        # An uncompressed send writes before it yields, so concurrent flushes keep the order.
        with contextlib.suppress(ConnectionError):
            while self.socket is not None and self._sent < len(self._frames):
                self._sent += 1
                await self.socket.send_str(self._frames[self._sent - 1])

    async def dispatch(self, event, data):
        self._queue(event, data)
        await self._flush()

    def post(self, event, data):
        """Dispatch from synchronous code."""
        self._queue(event, data)
        if self.socket is not None:
            task = asyncio.create_task(self._flush())
            self._flushes.add(task)
            task.add_done_callback(self._flushes.discard)

    def drop(self, resumable):
        if self.socket is not None:
            self.socket = None
            self._transport.abort()
        if not resumable:
            self._session_id = None
        self.fake.notify()

    async def serve(self, request):
        socket = web.WebSocketResponse(compress=False)
        await socket.prepare(request)
        try:
            await socket.send_json({"op": HELLO, "d": {"heartbeat_interval": 41_250}})
            while (frame := await socket.receive()).type is WSMsgType.TEXT:
                if code := await self._receive(socket, request.transport, frame.json()):
                    await socket.close(code=code)
                self.fake.notify()
            if (
                socket is self.socket
                and frame.type is WSMsgType.CLOSE
                and frame.data in (1000, 1001)
            ):
                self._session_id = None
        except ConnectionError:
            pass
        finally:
            if socket is self.socket:
                self.socket = None
            self.fake.notify()
        return socket

    async def _receive(self, socket, transport, frame):
        """Act on one frame; return a close code to refuse it."""
        op, data = frame.get("op"), frame.get("d")
        if op == HEARTBEAT:
            return await socket.send_json({"op": ACK})
        if op == PRESENCE:
            return None if socket is self.socket else self._violation(4003, "not authenticated")
        if op not in (IDENTIFY, RESUME):
            return self._violation(4001, f"unexpected opcode {op}")
        if socket is self.socket:
            return self._violation(4005, "already authenticated")
        (self.fake.identifies if op == IDENTIFY else self.fake.resumes).append(data)
        if data["token"] != self.fake.token:
            return 4004
        if op == IDENTIFY:
            if data["intents"] & PRIVILEGED:
                return self._violation(4014, "privileged intents")
            self._start_session()
        elif self._session_id and data["session_id"] == self._session_id:
            self._sent = data["seq"] or 0
            self._queue("RESUMED", {})
        else:
            return await socket.send_json({"op": INVALID_SESSION, "d": False})
        self.socket, self._transport = socket, transport
        return await self._flush()

    def _violation(self, code, problem):
        self.fake.violations.append(f"gateway: {code} {problem}")
        return code

    def _start_session(self):
        fake = self.fake
        self._session_id, self._frames, self._sent = str(snowflake()), [], 0
        ready = {
            "v": 10,
            "user": fake.bot.payload,
            "application": {"id": str(fake.bot.id), "flags": 0},
            "session_id": self._session_id,
            "resume_gateway_url": fake.gateway_url,
            "guilds": [{"id": str(guild.id), "unavailable": True} for guild in fake.guilds],
        }
        self._queue("READY", ready)
        for guild in fake.guilds:
            self._queue("GUILD_CREATE", guild.payload | {"unavailable": False})
