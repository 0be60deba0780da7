"""LaTeX respelled where the converter would misread it, mostly without a sign."""

import re
from collections.abc import Callable

_GROUP = r"\{((?:\\.|[^\\{}]|\{(?:\\.|[^\\{}]|\{[^{}]*\})*\})*)\}"
_TEXT = r"\\(?:text(?:bf|it|normal|rm|sf|tt|up)?|emph|[hm]box)\s*"


def _operator(match: re.Match[str]) -> str:
    r"""It takes only letters in a name, or it prints the star of `\operatorname*`."""
    name = re.sub(r"\\[,;: ]", "\u2009", match[2].replace(" ", ""))
    if re.fullmatch(r"[a-zA-Z\s]+", name):
        return rf"\operatorname{match[1]}{{{name}}}"
    return rf"\text{{{name}}}" if re.fullmatch(r"[\w\s-]+", name) else rf"\mathrm{{{match[2]}}}"


def _text(match: re.Match[str]) -> str:
    """It ends a text at the first closing brace, and leaves formulas and escapes in it as typed."""
    parts = re.split(r"(?<!\\)\$(.+?)\$", match[2])
    for at in range(0, len(parts), 2):
        words = re.sub(r"\\([%&#_${} ])", lambda escape: f"&#x{ord(escape[1]):x};", parts[at])
        words = re.sub(r"~|\\[,;:]|\n", " ", re.sub(rf"{_TEXT}|[{{}}]", "", words))
        parts[at] = f"{match[1]}{{{words}}}" if words else ""
    return parts[0] if len(parts) == 1 else "{" + " ".join(parts) + "}"


_RESPELLINGS: tuple[tuple[str, str | Callable[[re.Match[str]], str]], ...] = (
    (rf"({_TEXT}){_GROUP}", _text),
    (rf"\\operatorname\s*(\*?)\s*{_GROUP}", _operator),
    (r"\\arg(?![a-zA-Z])", r"\\operatorname{arg}"),
    # An argument without braces is one digit, not the whole number.
    (rf"(\\[cdt]?(?:frac|binom)\s*{_GROUP})\s*(\d)", r"\1{\3}"),
    (r"(\\[dt]?binom)\s*(\w)\s*(\w)", r"\1{\2}{\3}"),
    (r"(\\(?:sqrt|hat|bar|vec|tilde|dot|overline|math[a-z]+))\s*(\d)", r"\1{\2}"),
    # Options that it would print.
    (r"\\\\\*?\[\s*-?[\d.]+\s*[a-z]{2}\s*\]", r"\\\\"),
    (r"(\\begin\s*\{(?:aligned|array)\})\[[tbc]\]", r"\1"),
    # An equation's number would read as a factor, unless it is dropped or set apart.
    (r"(\\(?:begin|end)\s*\{)align(?:ed)?\}", r"\1align*}"),
    (r"\\tag\b", r"\\quad\\tag"),
    # People take back the space that TeX puts before `\left`. Typst puts none.
    (r"(?<!\\)\\!\s*(?=\\left\b)", " "),
)


def respell(tex: str) -> str:
    for pattern, spelling in _RESPELLINGS:
        tex = re.sub(pattern, spelling, tex)
    return tex
