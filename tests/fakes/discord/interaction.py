"""One interaction, from its dispatch through its first response to its follow-ups."""

import asyncio
import time

from .errors import Refusal, Violation, require
from .limits import EPHEMERAL, FILE_BYTES, check_choices, check_modal
from .message import Message
from .model import snowflake

COMMAND, COMPONENT, AUTOCOMPLETE, SUBMIT = 2, 3, 4, 5
REPLY, DEFER_REPLY, DEFER_UPDATE, UPDATE, CHOICES, MODAL = 4, 5, 6, 7, 8, 9
RESPONSES = {
    COMMAND: {REPLY, DEFER_REPLY, MODAL},
    COMPONENT: {REPLY, DEFER_REPLY, DEFER_UPDATE, UPDATE, MODAL},
    AUTOCOMPLETE: {CHOICES},
    SUBMIT: {REPLY, DEFER_REPLY, DEFER_UPDATE, UPDATE},
}
RESPONSE_SECS, TOKEN_SECS = 3, 15 * 60


class Interaction:
    def __init__(self, kind, user, channel, data, source=None):
        self.id, self.kind, self.user, self.channel, self.data = (
            snowflake(),
            kind,
            user,
            channel,
            data,
        )
        self.token = f"interaction-{self.id}"
        self.source = source  # The message that was clicked.
        self.original = None  # What "@original" names.
        self.message = self.modal = self.choices = self.response_secs = None
        self.deferred = self.late = False
        self.followups = []
        self.dispatched_at = time.perf_counter()  # A test may move this back to age the token.
        self._replied = asyncio.Event()

    async def reply(self, timeout=10):  # noqa: ASYNC109
        """Wait for `message`."""
        try:
            async with asyncio.timeout(timeout):
                await self._replied.wait()
        except TimeoutError:
            raise TimeoutError(
                f"no reply to {self.data} in {timeout} s (deferred={self.deferred}, "
                f"late={self.late}); violations: {self.channel.fake.violations}"
            ) from None
        return self.message

    @property
    def payload(self):
        channel, guild, fake = self.channel, self.channel.guild, self.channel.fake
        payload = {
            "id": str(self.id),
            "application_id": str(fake.bot.id),
            "type": self.kind,
            "token": self.token,
            "version": 1,
            "data": self.data,
            "channel_id": str(channel.id),
            "channel": channel.payload,
            "locale": "en-US",
            "app_permissions": str(channel.bot_permissions.value),
            "attachment_size_limit": FILE_BYTES,
            "authorizing_integration_owners": {"0": str(guild.id if guild else 0)},
            "context": 0 if guild else 1,
        }
        if self.source:
            payload["message"] = self.source.payload
        if not guild:
            return payload | {"user": self.user.payload}
        return payload | {
            "guild_id": str(guild.id),
            "guild_locale": "en-US",
            "member": guild.member(self.user),
        }

    def respond(self, body, files):
        """Take the first response; return the body that `with_response` asks for."""
        age = time.perf_counter() - self.dispatched_at
        if self.response_secs is not None:
            raise Violation(40060)
        if age > RESPONSE_SECS:
            self.late = True
            raise Refusal(10062)
        kind, data = body["type"], body.get("data") or {}
        require(kind in RESPONSES[self.kind], f"response {kind} to interaction type {self.kind}")
        if kind == REPLY:
            self.original = self.write(
                Message(self.channel, data.get("flags"), self.user), data, files
            )
        elif kind == DEFER_REPLY:
            require(not data.get("flags", 0) & ~EPHEMERAL, "a defer takes only the ephemeral flag")
            self.original = Message(self.channel, data.get("flags"), self.user)
        elif kind in (DEFER_UPDATE, UPDATE):
            require(self.source, "no message to update")
            self.original = self.write(self.source, data, files) if kind == UPDATE else self.source
        elif kind == CHOICES:
            check_choices(data)
            self.choices = data["choices"]
        else:
            check_modal(data)
            self.modal = data
        self.response_secs, self.deferred = age, kind in (DEFER_REPLY, DEFER_UPDATE)
        summary, resource = {"id": str(self.id), "type": self.kind}, {"type": kind}
        if self.original:
            summary["response_message_id"] = str(self.original.id)
            summary["response_message_loading"] = self.original.loading
            summary["response_message_ephemeral"] = self.original.ephemeral
        if kind in (REPLY, UPDATE):
            resource["message"] = self.original.payload
        return {"interaction": summary, "resource": resource}

    def check_webhook(self):
        if self.response_secs is None:
            raise Refusal(10015) if self.late else Violation(10015, "used before a first response")
        if time.perf_counter() - self.dispatched_at > TOKEN_SECS:
            raise Refusal(50027)

    def follow_up(self, body, files):
        # The first follow-up to a deferred reply fills it, and so takes its visibility.
        if self.original and self.original.loading:
            return self.write(self.original, body, files)
        message = self.write(Message(self.channel, body.get("flags"), self.user), body, files)
        self.followups.append(message)
        return message

    def find(self, message_id):
        for message in filter(None, [self.original, *self.followups]):
            if message_id == str(message.id) or (
                message_id == "@original" and message is self.original
            ):
                return message
        raise Violation(10008)

    def write(self, message, body, files):
        if message.deleted:
            raise Refusal(10008)
        message.write(body, files)
        self.message = self.message or message
        self._replied.set()
        return message
