"""Limits on a formula's source, and the faults that show before it is read."""

import re

from banks.maths.symbols import is_known

MAX_CHARS = 1000
# Bounds recursion, here and on the drawing side.
MAX_DEPTH = 10

# A JSON or YAML string turns the start of \text, \frac or \beta into a control character.
_ESCAPES = {
    "\a": "a",
    "\b": "b",
    "\f": "f",
    "\n": "n",
    "\r": "r",
    "\t": "t",
    "\v": "v",
    "\x1b": "e",
}
_AFTER_ESCAPE = re.compile(r"[\a\b\f\v\x1b][a-zA-Z]*|[\n\r\t][a-zA-Z]{2,}|(?<=[^\n\t])\to\b")
# What is left when the control character has since been tidied away.
_REMNANTS = {
    "ext{": "text",
    "extbf{": "textbf",
    "rac{": "frac",
    "egin{": "begin",
    "inom{": "binom",
    "ilde{": "tilde",
    "oldsymbol{": "boldsymbol",
    "abla": "nabla",
    "heta": "theta",
    "imes": "times",
    "lpha": "alpha",
}
_WORD = re.compile(r"(\\[a-zA-Z]+|\\.)|([a-zA-Z]+)(\{?)")
_COMMENT = re.compile(r"(?<!\\)%.")


class FormulaError(ValueError):
    """What is wrong with a formula and how to mend it, worded to follow "the formula".

    Only the command line shows it, so it is plain English. A chat shows the formula as typed.
    """


def check_source(tex: str) -> None:
    """Raise `FormulaError` if a formula is too long, or was damaged on its way here."""
    if len(tex) > MAX_CHARS:
        raise FormulaError(f"is longer than {MAX_CHARS} characters: split it into several")
    if command := _command_lost_to_escape(tex):
        raise FormulaError(
            f"has lost the start of \\{command}: write it out again, and double "
            "each backslash inside a JSON or double-quoted YAML string"
        )
    if not "".join(tex.split()).isprintable():
        raise FormulaError("holds an invisible character: type it again")
    if _COMMENT.search(tex):
        raise FormulaError(r"has a % that hides the rest of its line: write \%")


def check_drawable(tex: str) -> None:
    """Have the drawing side's parser judge commands whose arguments our reader does not know."""
    from latex2mathml.converter import convert_to_element

    try:
        tree = convert_to_element(tex)
    except Exception as error:  # Bad input raises anything from StopIteration to RecursionError.
        raise FormulaError("cannot be read: check each command's arguments") from error
    level = [tree]
    # A level of TeX takes up to three of MathML.
    for _ in range(3 * MAX_DEPTH):
        level = [child for element in level for child in element]
    if level:
        raise too_deep()


def too_deep() -> FormulaError:
    return FormulaError(f"nests more than {MAX_DEPTH} levels deep: split it into several")


def _command_lost_to_escape(tex: str) -> str | None:
    """Return the command whose backslash and first letter a string escape took, if any."""
    for found in _AFTER_ESCAPE.findall(tex):
        command: str | None = _ESCAPES[found[0]] + found[1:]
        if is_known(f"\\{command}"):
            return command
    for _, word, brace in _WORD.findall(tex):
        if command := _REMNANTS.get(word + brace) or _REMNANTS.get(word):
            return command
    return None
