"""A small Russian catalog, compiled to gettext's binary format."""

import struct

from bot.api.translation import CompiledCatalog, Translator

_HEADER = (
    "Content-Type: text/plain; charset=UTF-8\n"
    "Plural-Forms: nplurals=3; plural=n%10==1 && n%100!=11 ? 0 : "
    "n%10>=2 && n%10<=4 && (n%100<10 || n%100>=20) ? 1 : 2;\n"
)
# NUL separates plural forms, and EOT follows a context.
_ENTRIES = {
    "": _HEADER,
    "{count} question\0{count} questions": "{count} вопрос\0{count} вопроса\0{count} вопросов",
    "{name} added {title}.": "Банк {title} добавил {name}.",
    "Back": "Оборот",
    "button\4Back": "Назад",
    "Remove {title}": "Удалить насовсем {title}",
}


def compile_mo(entries):
    originals = sorted(entries)
    texts = [text.encode() for text in (*originals, *map(entries.get, originals))]
    count = len(entries)
    header = struct.pack("<7I", 0x950412DE, 0, count, 28, 28 + 8 * count, 0, 0)
    index = body = b""
    for text in texts:
        index += struct.pack("<2I", len(text), 28 + 16 * count + len(body))
        body += text + b"\0"
    return header + index + body


RUSSIAN = Translator(CompiledCatalog(compile_mo(_ENTRIES)))
