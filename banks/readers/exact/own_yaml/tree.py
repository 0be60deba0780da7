"""YAML as a tree of texts that remember their lines, built within the limits."""

import re
from dataclasses import dataclass, field
from itertools import islice

import yaml

from banks.model.drafts import ReadError, Reading
from banks.model.limits import MAX_FILE_BYTES, MAX_YAML_DEPTH, MAX_YAML_VALUES

_MAX_REPAIRS = 50
_QUESTIONS = re.compile(r"[ -]*questions *:\s*(?:#.*)?", re.IGNORECASE)
_QUOTE_IT = "Put the text in 'single quotes'."
_FIXES = {
    "mapping values": f'A ": " inside a text needs quotes. {_QUOTE_IT} If not, check the indent.',
    "escape": "A backslash inside \"double quotes\" is a code. Use 'single quotes'.",
    "hexdecimal": "A backslash inside \"double quotes\" is a code. Use 'single quotes'.",
    "tab": "Indent with spaces, not tabs.",
    "cannot start any token": f"Indent with spaces. If it starts with a sign: {_QUOTE_IT}",
    "end of stream": "Close the quote.",
    "expected ':'": 'Write "key: text", with a space after the colon, or indent the line.',
}
_USUAL_FIX = "Check the indent, and quote the whole of a text that starts with a sign or a quote."


@dataclass(slots=True)
class Node:
    """A text, a list or a mapping, whose `children` are then its keys and values in turn."""

    line: int
    text: str = ""
    children: list["Node"] = field(default_factory=list)
    is_list: bool = False
    is_mapping: bool = False
    lost_start: bool = False  # YAML took "!x" or "&x" for markup
    lost_end: bool = False  # YAML may have taken " #x" for a comment


def parse(text: str, reading: Reading) -> list[Node]:
    """Return each document. A question with broken syntax is reported and cut out."""
    # Each repair reads the file again, so a large file is allowed fewer.
    repairs_left = min(_MAX_REPAIRS, MAX_FILE_BYTES // len(text))
    while True:
        try:
            return _build(text)
        except yaml.MarkedYAMLError as error:
            lines = text.split("\n")
            marks = [m.line for m in (error.context_mark, error.problem_mark) if m]
            marks = [min(mark, len(lines) - 1) for mark in marks]
            refusal = _explain(error, marks)
            broken = next(filter(None, (_question_at(lines, m, refusal.line) for m in marks)), None)
            if not broken or not repairs_left:
                raise ReadError(f"The file was not read: {refusal}", refusal.line) from error
            reading.leave_out(refusal.line, refusal)
            text = "\n".join("" if i in broken else line for i, line in enumerate(lines))
            repairs_left -= 1
        except yaml.reader.ReaderError as error:
            line = text.encode()[: error.position].count(b"\n") + 1
            raise ReadError(
                "YAML cannot hold a control character. Retype the line.", line
            ) from error


def _build(text: str) -> list[Node]:
    """Build from events: PyYAML's own composer recurses, and drops repeated keys."""
    stack, no_children, words = [Node(0)], list[Node](), dict[str, str]()
    events = yaml.parse(text, Loader=yaml.CBaseLoader)
    for event in islice(events, MAX_YAML_VALUES):
        line = event.start_mark.line + 1 if event.start_mark else 0
        if isinstance(event, yaml.ScalarEvent):
            value = event.value.strip()
            # Keys recur in every question, and texts need no list of their own.
            node = Node(line, words.setdefault(value, value), no_children)
            node.lost_start = bool(event.anchor or event.tag)
            end = event.end_mark.index if event.end_mark else 0
            node.lost_end = not event.style and text.startswith(" #", end)
            stack[-1].children.append(node)
        elif isinstance(event, yaml.CollectionStartEvent):
            is_list = isinstance(event, yaml.SequenceStartEvent)
            node = Node(line, is_list=is_list, is_mapping=not is_list)
            stack[-1].children.append(node)
            stack.append(node)
            if len(stack) > MAX_YAML_DEPTH + 1:
                raise ReadError(f"The YAML is nested more than {MAX_YAML_DEPTH} levels deep.", line)
        elif isinstance(event, yaml.CollectionEndEvent):
            stack.pop()
        elif isinstance(event, yaml.AliasEvent):
            raise ReadError(
                "YAML aliases (*name) are not allowed. Write the value out, or put a text "
                "that starts with * in 'single quotes'.",
                line,
            )
    if next(events, None):
        raise ReadError(f"The file has more than {MAX_YAML_VALUES:,} YAML values. Split it.")
    return stack[0].children


def _explain(error: yaml.MarkedYAMLError, marks: list[int]) -> ReadError:
    problem = error.problem or ""
    fix = next((fix for sign, fix in _FIXES.items() if sign in problem), _USUAL_FIX)
    # These are noticed only further down, so they point at where the text began.
    noticed_late = "end of stream" in problem or "expected ':'" in problem
    return ReadError(f"invalid YAML ({problem}). {fix}", marks[0 if noticed_late else -1] + 1)


def _question_at(lines: list[str], index: int, error_line: int) -> range | None:
    """Find by indentation the lines of the entry of a `questions:` list that holds `index`."""
    header = next((i for i in range(index, -1, -1) if _QUESTIONS.fullmatch(lines[i])), -1)
    indents = {
        i: len(line) - len(line.lstrip(" "))
        for i, line in enumerate(lines[header + 1 :], header + 1)
        if line.strip() and not line.lstrip().startswith("#")
    }
    first = next(iter(indents), None)
    if first is None or not lines[first].lstrip().startswith("-"):
        return None
    edges = [i for i, indent in indents.items() if indent <= indents[first]]
    starts = [i for i in edges if i <= index and lines[i].startswith("-", indents[first])]
    if not starts or any(starts[-1] < i < index for i in edges):
        return None
    end = next((i for i in edges if i > index and i + 1 != error_line), len(lines))
    return range(starts[-1], end)
