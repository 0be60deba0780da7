"""Tells shell commands and regular expressions from LaTeX, which uses the same signs."""

import re

# How far around a formula to look, which keeps a scan of a long line linear.
_REACH = 120

_COMMAND = r"\b(?:echo|printf|print|sed|[ef]?grep|awk|perl|expr|find|export|eval|cat|kill|bash|sh)"
_IN_QUOTED_ARGUMENT = re.compile(
    rf"""{_COMMAND}(?: +-[\w-]+| +'[^']*')* +(?:'[^']*|"[^"]*)\Z|(?<![\w/])s/\S*\Z"""
)
_IN_QUOTED_VALUE = re.compile(r"""(?:\b[A-Z_][A-Z\d_]+\+?|\balias \w+)=\$?(?:'[^']*|"[^"]*)\Z""")
_AFTER_COMMAND = re.compile(rf"""{_COMMAND}(?: +-[\w-]+)* +\S*\Z|\w=["']?\Z""")
# Classes, wildcards and find's tests. None of them is LaTeX.
_PATTERN = re.compile(
    r"\[\^|\[\[:|\[[^\]\s]*(?:a-z|A-Z|0-9)[^\]\s]*\]|(?<![\w)}])\.[*+]|\\[dwsDWS](?:[*+?]|\{\d)"
    r"|(?<!\S)-(?:i?name|type|path)\s|\A[a-z]{2,}\\\|[a-z]{2,}\Z"
)
# What a shell's prompt puts between \[ and \]: a terminal's control sequence.
_TERMINAL_CODE = re.compile(r"\\(?:[eE]|033|x1[bB])[\[\]]|\$\(tput |\A\$\{?\w+\}?\Z")
# Two of make's or the shell's variables that are no names: $@$<, $(CC)$(FLAGS), $(OUT)/$@.
_SIGN_VARIABLES = re.compile(
    r"\$(?:[@<^?*#]|\([\w@<^]{2,}\)|\{\w+\})(?:[/.:_-][\w/.-]*)?\$(?:[@<^*#]|[({][\w@<^]{2})"
)
# A back-reference: LaTeX has no command that is a digit.
_BACK_REFERENCE = re.compile(r"\S*?(?<!\\)\\[1-9]")
# What lies between two variables, or between two anchors of a pattern: $a$b, ${a}_$b, ^a$|^b$.
_VARIABLE = re.compile(r"(?:[A-Za-z_]\w*|\{\w+\}|\([\w -]+\)|[#?@!*\d])(?P<joint>[^\w\s\\^]*|_)")
_BETWEEN_ANCHORS = re.compile(r"\)?\|\(?\^.*|/.*/.*")
_NEXT_VARIABLE = re.compile(r"[A-Za-z_]\w*|[{(]\w|[#?@!*]")
# $n$th, $x$s, $k$NN and $k$means are formulas with an ending.
_ENDING = re.compile(r"s|th|st|nd|rd|[A-Za-z]{2,}")


def is_code(text: str, start: int, end: int) -> bool:
    """Say whether `text[start:end]`, which has a formula's delimiters, is code."""
    before = text[max(start - _REACH, 0) : start].rpartition("\n")[2]
    after = text[end : end + _REACH]
    if _IN_QUOTED_ARGUMENT.search(before) or _IN_QUOTED_VALUE.search(before):
        return True
    if text[start] == "\\":
        is_closed = end - start > 2
        body = text[start + 2 : end - 2] if is_closed else after.partition(" ")[0]
        is_pattern = _PATTERN.search(body) or _BACK_REFERENCE.match(after)
        return bool(is_pattern or _TERMINAL_CODE.search(body))
    if text.startswith("$$", start):
        return bool(_AFTER_COMMAND.search(before)) and text[start + 2] in " ;"
    if _SIGN_VARIABLES.match(text, start, end + _REACH):
        return True
    body = text[start + 1 : end - 1]
    return bool(_BETWEEN_ANCHORS.fullmatch(body)) or _joins_variables(before, body, after)


def _joins_variables(before: str, body: str, after: str) -> bool:
    """Say whether the closing dollar opens a second variable."""
    first = _VARIABLE.fullmatch(body)
    second = _NEXT_VARIABLE.match(after)
    if not first or not second:
        return False
    if body[0] in "{#?@" or _AFTER_COMMAND.search(before):
        ends_a_sentence = second[0] in "?!" and body[0].isalnum()
        return not ends_a_sentence
    is_second_a_name = second[0][0].isalpha() or second[0][0] == "_"
    if not is_second_a_name:
        return False
    if first["joint"]:
        return first["joint"] not in ("'", "!", "%", "*")
    is_subscripted = re.fullmatch(r"[A-Za-z]{0,2}_\w", body)
    if is_subscripted or body.isdigit():
        return False
    is_formula_with_ending = len(body) == 1 and _ENDING.fullmatch(second[0])
    return not is_formula_with_ending
