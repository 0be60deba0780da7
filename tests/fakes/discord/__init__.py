"""A strict Discord (REST and gateway) on loopback, for real-process tests and benchmarks."""

from .interaction import Interaction
from .message import Message
from .model import Channel, Guild, User
from .server import FakeDiscord

__all__ = ["Channel", "FakeDiscord", "Guild", "Interaction", "Message", "User"]
