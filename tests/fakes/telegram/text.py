"""A message's text as clients get it: trimmed, within limits, with its entities."""

import html
import re

from .errors import Violation
from .markup import CODE, Span, parse_html

DETECTED = {
    "mention": re.compile(r"(?<!\w)@[A-Za-z0-9_]{4,32}(?!\w)"),
    "bot_command": re.compile(r"(?<![\w/<>])/[A-Za-z0-9_]{1,64}(?:@\w{3,32})?(?![\w/<>])"),
}


def units(text):
    return len(text.encode("utf-16-le")) // 2


class Text:
    def __init__(self, source, is_html=False):
        self.html = source if is_html else html.escape(source, quote=False)
        whole, spans = parse_html(source) if is_html else (source, [])
        self.plain = whole.strip()
        cut, size = len(whole) - len(whole.lstrip()), len(self.plain)
        spans = [s._replace(start=max(s.start - cut, 0), end=min(s.end - cut, size)) for s in spans]
        self.written = [s for s in spans if s.start < s.end]
        opaque = [s for s in self.written if s.kind in CODE or s.kind == "text_link"]
        detected = [
            Span(kind, *found.span(), {})
            for kind, pattern in DETECTED.items()
            for found in pattern.finditer(self.plain)
            if not any(s.start < found.end() and found.start() < s.end for s in opaque)
        ]
        self.spans = sorted(self.written + detected, key=lambda s: (s.start, -s.end))
        self.entities = [
            {
                "type": s.kind,
                "offset": units(self.plain[: s.start]),
                "length": units(self.plain[s.start : s.end]),
                **s.extra,
            }
            for s in self.spans
        ]

    def covered_by(self, kind):
        return [self.plain[s.start : s.end] for s in self.spans if s.kind == kind]


def checked_text(params):
    """The text of a sendMessage or editMessageText request."""
    source, mode = params.get("text", ""), params.get("parse_mode", "").lower()
    if mode not in ("", "html") or params.get("entities"):
        raise Violation("unsupported parse_mode (the fake knows HTML and plain text only)")
    if len(source.encode()) > 32768:
        raise Violation("text is too long")
    text = Text(source, is_html=bool(mode))
    if not text.plain:
        raise Violation("message text is empty")
    if units(text.plain) > 4096:
        raise Violation("message is too long")
    if len(text.written) > 100:  # Telegram drops the rest, which could uncover a spoiler.
        raise Violation("ENTITIES_TOO_LONG")
    return text
