"""Plain logs that never hold a token, tracebacks included."""

import logging
import re
from collections.abc import Collection

from adapters.cli.settings import Settings

# Interaction tokens travel in Discord's addresses, as the bot's own does in Telegram's.
_IN_ADDRESSES = r"(?<=/bot)\d+(?::|%3A)[\w-]+|(?<=\d{16}/)[\w.-]{50,}"


class RedactingFormatter(logging.Formatter):
    def __init__(self, tokens: Collection[str]) -> None:
        super().__init__("%(asctime)s %(levelname)s %(message)s", "%Y-%m-%d %H:%M:%S")
        self._secret = re.compile("|".join([*map(re.escape, filter(None, tokens)), _IN_ADDRESSES]))

    def format(self, record: logging.LogRecord) -> str:
        return self._secret.sub("[token]", super().format(record))


def configure(settings: Settings) -> None:
    handler = logging.StreamHandler()
    handler.setFormatter(RedactingFormatter(settings.tokens.values()))
    logging.basicConfig(level=logging.WARNING, handlers=[handler], force=True)
    logging.captureWarnings(True)
    for package in ("adapters", "bot"):
        logging.getLogger(package).setLevel(logging.INFO)
