"""Puts all that the bot says into a language with no Latin letters, to find text that escaped.

Whatever words remain must have come from a user or a bank. Tests still read the English.
"""

import re
from dataclasses import fields, is_dataclass, replace
from functools import cache, lru_cache
from gettext import NullTranslations

from sqlalchemy import select, union_all

from bot.api.translation import Translator
from bot.core.calendar.zones import all_zones
from bot.db import tables

_WORD = re.compile(r"[A-Za-z]{2,}")
_PLACE_OR_LETTER = re.compile(r"(\{[^}]*\})|[A-Za-z]")
# Links, commands with their codes, the names of files, and a question as YAML.
_NOT_LANGUAGE = re.compile(
    r"https://t\.me/\S+|"
    r"\S*\.(?:xlsx|json|txt|yaml|csv|gift|zip|png)\b|/[a-z]+(?: [0-9A-Z-]{14})?|(?s:^topic: .*)"
)
# Fields that hold codes, and no text.
_CODES = {"data", "listens", "asks", "role", "ping_role", "language"}
_PROPER_NAMES = "Telegram Discord Terminal Excel YAML CSV GIFT Moodle Anki "
_USERS_COLUMNS = (
    *(tables.banks.c.title, tables.topics.c.name, tables.topics.c.area),
    *(tables.revisions.c.content, tables.spaces.c.title, tables.chats.c.title),
)
_USERS_TEXTS = union_all(*map(select, _USERS_COLUMNS))


@lru_cache(maxsize=4096)
def words_of(text):
    return frozenset(_WORD.findall(text.casefold()))


_ALWAYS_ALLOWED = words_of(" ".join([_PROPER_NAMES, *all_zones()]))


@lru_cache(maxsize=4096)
def _suspect_words(text):
    # A word before an ellipsis may have been cut short.
    return words_of(re.sub(r"\w+…", "", _NOT_LANGUAGE.sub("", text))) - _ALWAYS_ALLOWED


@cache
def _without_latin(message):
    return _PLACE_OR_LETTER.sub(lambda found: found[1] or "ж", message)


class PseudoCatalog(NullTranslations):
    def gettext(self, message):
        return _without_latin(message)

    def ngettext(self, singular, plural, count):
        return self.gettext(plural)

    def pgettext(self, context, message):
        return self.gettext(message)


PSEUDO = Translator(PseudoCatalog(), "ru")


@cache
def _text_fields(kind):
    names = (field.name for field in fields(kind)) if is_dataclass(kind) else ()
    return [name for name in names if name not in _CODES]


def _texts_in(content):
    if isinstance(content, str):
        yield content
    elif isinstance(content, tuple):
        for part in content:
            yield from _texts_in(part)
    else:
        for name in _text_fields(type(content)):
            if part := getattr(content, name):
                yield from _texts_in(part)


class EscapeFinder(Translator):
    """Speaks English, and notes what the pseudo-language leaves untranslated."""

    def __init__(self):
        super().__init__()
        self._said, self._users_words = set(), set()

    def text(self, text):
        self._note(text)
        return super().text(text)

    def view(self, view):
        self._note(view)
        return super().view(view)

    def reply(self, reply):
        self._note(replace(reply, view=None))
        return super().reply(reply)

    def _note(self, content):
        self._said.update(_texts_in(PSEUDO.translate(content)))

    def allow(self, text):
        self._users_words |= words_of(text)

    def listen_to(self, engine):
        """Allow the words of every event that the engine is given."""

        async def handle(event, *rest):
            self.allow(" ".join([*_texts_in(event), *getattr(event, "named", {}).values()]))
            if upload := getattr(event, "upload", None):
                event = replace(event, upload=replace(upload, fetch=lambda: fetch(upload)))
            return await type(engine).handle(engine, event, *rest)

        async def fetch(upload):
            content = await upload.fetch()
            self.allow(content.decode(errors="replace"))
            return content

        engine.handle = handle

    async def check(self, database):
        async with database.read() as db:
            for text in await db.scalars(_USERS_TEXTS):
                self.allow(text.replace("\\n", " "))
        escaped = sorted(text for text in self._said if self._has_our_words(text))
        self._said.clear()
        assert not escaped, f"This text is in no message, so it cannot be translated: {escaped}"

    def _has_our_words(self, text):
        return not _suspect_words(text) <= self._users_words
