"""Finds the tags and entities of HTML. `List<T>` and `a<b and c>d` are text."""

import re
from collections.abc import Iterator
from html import unescape

PARAGRAPHS = {"p", "h1", "h2", "h3", "h4", "h5", "h6", "blockquote", "hr"}
BLOCKS = {"div", "dl", "dt", "dd", "section", "article", "header", "footer", "main", "aside"}
BLOCKS |= {"figure", "figcaption", "center", "details", "summary", "caption", "address", "form"}
UNSEEN = {"script", "style", "head", "title", "template", "button", "rp", "annotation"}
UNPLAYED = {"audio": "sound", "video": "video", "iframe": "embedded page", "object": "object"}
CODE = {"code", "tt", "kbd", "samp"}
STRUCK = {"s", "strike", "del"}
MATHML = {"math", "mi", "mn", "mo", "mtext", "mrow", "mstyle", "semantics", "mfrac", "msqrt"}
MATHML |= {"mroot", "msub", "msup", "msubsup", "munder", "mover", "munderover", "mfenced"}
GATHERING = {"pre", "sub", "sup", "rt", "table", "tr", "td", "th", "ol", "ul", "anki-mathjax"}
GATHERING |= CODE | STRUCK | MATHML
VOID = {"br", "hr", "img", "input", "meta", "link", "source", "col", "wbr", "embed", "mspace"}
_KNOWN = {
    *(*PARAGRAPHS, *BLOCKS, *UNSEEN, *UNPLAYED, *GATHERING, *VOID),
    *("a", "abbr", "b", "bdi", "big", "body", "cite", "colgroup", "dfn", "em", "font", "html"),
    *("i", "ins", "label", "li", "mark", "nobr", "picture", "q", "rb", "ruby", "small", "span"),
    *("strong", "svg", "tbody", "tfoot", "thead", "time", "u", "var"),
}
_UNSEEN_END = re.compile(rf"</({'|'.join(sorted(UNSEEN))})\b", re.IGNORECASE)
_FROM_WORD = ("o:", "v:", "w:", "st1:")

_TAG = re.compile(
    r"""<!--.*?(?:-->|\Z)|<(?:!doctype|!\[(?:end)?if|\?xml)[^<>]*+>
    |<(?P<end>/?)(?P<name>[a-z][\w:-]*+)
    (?P<attributes>[\s/](?:=\s*+"[^"<]*+"|=\s*+'[^'<]*+'|[^<>])*+)?>""",
    re.IGNORECASE | re.DOTALL | re.VERBOSE,
)
_ATTRIBUTE = re.compile(r"""(?<![\w-])([\w-]++)\s*+=\s*+(?:"([^"]*+)"|'([^']*+)'|(\S++))""")
_BARE_ATTRIBUTES = re.compile(r"(?:[\s/]|controls|hidden|open|nowrap|reversed|autoplay)*+")
_ENTITY = re.compile(r"&(?:#\d{1,8}|#[xX][0-9a-fA-F]{1,6}|[A-Za-z]\w{1,31});|&nbsp")


def tokens(html: str) -> Iterator[tuple[str, re.Match[str] | None]]:
    """Yield each tag or comment with the text before it, and then the rest."""
    done = 0
    ended = {name.lower() for name in _UNSEEN_END.findall(html)}
    for tag in _TAG.finditer(html):
        name, source = (tag["name"] or "p").lower(), tag["attributes"] or ""
        # A <title> that never ends is being talked about, and must not hide all that follows.
        is_known = name in (ended if name in UNSEEN else _KNOWN) or name.startswith(_FROM_WORD)
        if is_known and (not source or "=" in source or _BARE_ATTRIBUTES.fullmatch(source)):
            yield html[done : tag.start()], tag
            done = tag.end()
    yield html[done:], None


def attributes(source: str) -> dict[str, str]:
    return {name.lower(): unescaped("".join(value)) for name, *value in _ATTRIBUTE.findall(source)}


def unescaped(text: str) -> str:
    """Resolve entities. Unlike a browser, leave the `&copy=1` of an address alone."""
    return _ENTITY.sub(lambda entity: unescape(entity[0]), text) if "&" in text else text


def has_html(text: str) -> bool:
    """Whether text holds an entity or a whole element, and does not merely name a tag."""
    if unescaped(text) != text:
        return True
    opened = set()
    for _, tag in tokens(text) if "<" in text else ():
        if not tag or not (name := (tag["name"] or "").lower()):
            continue
        is_break = name == "br" and tag[0] != text.strip()
        is_picture = name == "img" and "src" in (tag["attributes"] or "")
        if is_break or is_picture or (tag["end"] and name in opened):
            return True
        opened.add(name)
    return False
