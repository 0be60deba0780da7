"""The rules for `reply_markup` and for t.me start links."""

import re
from urllib.parse import parse_qs, urlsplit

from .errors import Violation

LOOKS = {"text", "style", "icon_custom_emoji_id"}


def rows(markup):
    """The buttons of an inline or reply keyboard, as rows of dicts."""
    markup = markup or {}
    found = markup.get("inline_keyboard") or markup.get("keyboard") or []
    return [[{"text": b} if isinstance(b, str) else b for b in row] for row in found]


def start_payload(url, username):
    """The payload of a start link to this bot; None for any other URL."""
    parts = urlsplit(url)
    if parts.netloc != "t.me" or parts.path.lower() != f"/{username.lower()}":
        return None
    payload = parse_qs(parts.query, keep_blank_values=True).get("start", [None])[0]
    if payload and not re.fullmatch(r"[A-Za-z0-9_-]{1,64}", payload):
        raise Violation("START_PARAM_INVALID")
    return payload


def checked_markup(params, chat, username, inline_only=False):
    markup = params.get("reply_markup")
    if not markup or markup == {"inline_keyboard": []}:
        return None
    inline, buttons = "inline_keyboard" in markup, rows(markup)
    if not inline and (inline_only or chat.type == "channel"):
        raise Violation("inline keyboard expected")
    if any(len(row) > 8 for row in buttons) or sum(map(len, buttons)) > 100:
        raise Violation("reply markup is too long")  # Telegram would cut it without a word.
    if len(markup.get("input_field_placeholder", "")) > 64:
        raise Violation("REPLY_MARKUP_INVALID")
    for button in (button for row in buttons for button in row):
        if not button.get("text", "").strip():
            raise Violation("BUTTON_TEXT_INVALID")
        if inline:
            _check_inline(button, username)
        elif "request_chat" in button and chat.type != "private":
            raise Violation("chats can be requested in private chats only")
    return markup


def _check_inline(button, username):
    if len(button.keys() - LOOKS) != 1:
        raise Violation("can't parse inline keyboard button: exactly one action is required")
    if "callback_data" in button and not 1 <= len(button["callback_data"].encode()) <= 64:
        raise Violation("BUTTON_DATA_INVALID")
    if "url" in button:
        if not re.fullmatch(r"(https?|tg)://\S+", button["url"]):
            raise Violation("BUTTON_URL_INVALID")
        start_payload(button["url"], username)
