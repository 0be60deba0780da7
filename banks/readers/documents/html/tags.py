"""Finds the tags and entities of HTML. `List<T>` and `a<b and c>d` are text."""

import re
from collections.abc import Iterator
from html import unescape

PARAGRAPHS = {"p", "h1", "h2", "h3", "h4", "h5", "h6", "blockquote", "hr"}
BLOCKS = {
    *("div", "dl", "dt", "dd", "section", "article", "header", "footer", "main", "aside"),
    *("figure", "figcaption", "center", "details", "summary", "caption", "address", "form"),
}
INVISIBLE = {"script", "style", "head", "title", "template", "button", "rp", "annotation"}
# Each stands in the text as a missing picture of this name.
UNPLAYABLE = {"audio": "sound", "video": "video", "iframe": "embedded page", "object": "object"}
CODE = {"code", "tt", "kbd", "samp"}
STRUCK = {"s", "strike", "del"}
MATHML = {
    *("math", "mi", "mn", "mo", "mtext", "mrow", "mstyle", "semantics", "mfrac", "msqrt"),
    *("mroot", "msub", "msup", "msubsup", "munder", "mover", "munderover", "mfenced"),
}
# These can be converted only once all their content is known.
CONVERTED_WHOLE = {
    *("pre", "sub", "sup", "rt", "table", "tr", "td", "th", "ol", "ul", "anki-mathjax"),
    *(*CODE, *STRUCK, *MATHML),
}
VOID = {"br", "hr", "img", "input", "meta", "link", "source", "col", "wbr", "embed", "mspace"}
_KNOWN = {
    *(*PARAGRAPHS, *BLOCKS, *INVISIBLE, *UNPLAYABLE, *CONVERTED_WHOLE, *VOID),
    *("a", "abbr", "b", "bdi", "big", "body", "cite", "colgroup", "dfn", "em", "font", "html"),
    *("i", "ins", "label", "li", "mark", "nobr", "picture", "q", "rb", "ruby", "small", "span"),
    *("strong", "svg", "tbody", "tfoot", "thead", "time", "u", "var"),
}
_INVISIBLE_END = re.compile(rf"</({'|'.join(sorted(INVISIBLE))})\b", re.IGNORECASE)
_WORD_PREFIXES = ("o:", "v:", "w:", "st1:")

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
    position = 0
    # A <title> that never ends is being talked about, and must not hide all that follows.
    never_ended = INVISIBLE - {name.lower() for name in _INVISIBLE_END.findall(html)}
    for tag in _TAG.finditer(html):
        name = (tag["name"] or "").lower()
        is_comment = not name
        if is_comment or (name not in never_ended and _is_html_tag(name, tag["attributes"] or "")):
            yield html[position : tag.start()], tag
            position = tag.end()
    yield html[position:], None


def _is_html_tag(name: str, source: str) -> bool:
    """Return whether a name is an element's, and what follows it could be attributes."""
    if name not in _KNOWN and not name.startswith(_WORD_PREFIXES):
        return False
    return not source or "=" in source or bool(_BARE_ATTRIBUTES.fullmatch(source))


def attributes(source: str) -> dict[str, str]:
    """Return the attributes that are written after a tag's name, by their lower-case names."""
    return {name.lower(): unescaped("".join(value)) for name, *value in _ATTRIBUTE.findall(source)}


def unescaped(text: str) -> str:
    """Resolve entities. Unlike a browser, leave the `&copy=1` of an address alone."""
    return _ENTITY.sub(lambda entity: unescape(entity[0]), text) if "&" in text else text


def has_html(text: str) -> bool:
    """Return whether text holds an entity or a whole element, and does not merely name a tag."""
    if unescaped(text) != text:
        return True
    if "<" not in text:
        return False
    opened = set()
    for _text, tag in tokens(text):
        if not tag or not tag["name"]:
            continue
        name = tag["name"].lower()
        is_break = name == "br" and tag[0] != text.strip()
        is_picture = name == "img" and "src" in (tag["attributes"] or "")
        if is_break or is_picture or (tag["end"] and name in opened):
            return True
        opened.add(name)
    return False
