"""YAML as a tree of texts that remember their lines, built within the limits."""

import re
from dataclasses import dataclass, field
from itertools import islice

import yaml

from banks.messages import _, join, ngettext
from banks.model.drafts import ReadError, Reading
from banks.model.limits import MAX_FILE_BYTES, MAX_YAML_DEPTH, MAX_YAML_VALUES

_MAX_REPAIRS = 50
_QUESTIONS_KEY = re.compile(r"[ -]*questions *:\s*(?:#.*)?", re.IGNORECASE)
_BACKSLASH_ADVICE = _("A backslash inside \"double quotes\" is a code. Use 'single quotes'.")
# By the words in which libyaml describes the fault. The misspelling is its own.
_ADVICE = {
    "mapping values": _(
        "A \": \" inside a text needs quotes. Put the text in 'single quotes'. "
        "If not, check the indent."
    ),
    "escape": _BACKSLASH_ADVICE,
    "hexdecimal": _BACKSLASH_ADVICE,
    "tab": _("Indent with spaces, not tabs."),
    "cannot start any token": _(
        "Indent with spaces. If it starts with a sign: Put the text in 'single quotes'."
    ),
    "end of stream": _("Close the quote."),
    "expected ':'": _('Write "key: text", with a space after the colon, or indent the line.'),
}
_GENERAL_ADVICE = _(
    "Check the indent, and quote the whole of a text that starts with a sign or a quote."
)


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

    def pairs(self) -> list[tuple["Node", "Node"]]:
        """Return a mapping's keys with their values."""
        return list(zip(self.children[::2], self.children[1::2], strict=True))

    def has_key(self, name: str) -> bool:
        return self.is_mapping and any(key.text.casefold() == name for key in self.children[::2])

    def as_list(self) -> list["Node"]:
        """Return a list's entries, or any other node as a list of one."""
        return self.children if self.is_list else [self]


def parse(text: str, reading: Reading) -> list[Node]:
    """Return each document. A question with broken syntax is reported and cut out."""
    # Each repair reads the file again, so a large file is allowed fewer.
    repairs_left = min(_MAX_REPAIRS, MAX_FILE_BYTES // len(text))
    while True:
        try:
            return _build_tree(text)
        except yaml.MarkedYAMLError as error:
            lines = text.split("\n")
            marks = (error.context_mark, error.problem_mark)
            suspects = [min(mark.line, len(lines) - 1) for mark in marks if mark]
            fault = _explain(error, suspects)
            questions = (_question_lines(lines, suspect, fault.line) for suspect in suspects)
            broken = next(filter(None, questions), None)
            if not broken or not repairs_left:
                reason = _("The file was not read: {reason}", reason=fault.message)
                raise ReadError(reason, fault.line) from error
            reading.leave_out(fault.line, fault)
            text = "\n".join("" if index in broken else line for index, line in enumerate(lines))
            repairs_left -= 1
        except yaml.reader.ReaderError as error:
            line = text.encode()[: error.position].count(b"\n") + 1
            reason = _("YAML cannot hold a control character. Retype the line.")
            raise ReadError(reason, line) from error


def _build_tree(text: str) -> list[Node]:
    """Return each document, built from events: PyYAML's composer recurses, and drops repeats."""
    open_nodes = [Node(0)]
    # To save memory, texts share one empty list, and keys that recur share one string.
    no_children: list[Node] = []
    interned: dict[str, str] = {}
    events = yaml.parse(text, Loader=yaml.CBaseLoader)
    for event in islice(events, MAX_YAML_VALUES):
        line = event.start_mark.line + 1 if event.start_mark else 0
        if isinstance(event, yaml.ScalarEvent):
            value = event.value.strip()
            node = Node(line, interned.setdefault(value, value), no_children)
            node.lost_start = bool(event.anchor or event.tag)
            end = event.end_mark.index if event.end_mark else 0
            node.lost_end = not event.style and text.startswith(" #", end)
            open_nodes[-1].children.append(node)
        elif isinstance(event, yaml.CollectionStartEvent):
            is_list = isinstance(event, yaml.SequenceStartEvent)
            node = Node(line, is_list=is_list, is_mapping=not is_list)
            open_nodes[-1].children.append(node)
            open_nodes.append(node)
            if len(open_nodes) > MAX_YAML_DEPTH + 1:
                reason = ngettext(
                    "The YAML is nested more than {count} level deep.",
                    "The YAML is nested more than {count} levels deep.",
                    MAX_YAML_DEPTH,
                )
                raise ReadError(reason, line)
        elif isinstance(event, yaml.CollectionEndEvent):
            open_nodes.pop()
        elif isinstance(event, yaml.AliasEvent):
            reason = _(
                "YAML aliases (*name) are not allowed. Write the value out, or put a text "
                "that starts with * in 'single quotes'."
            )
            raise ReadError(reason, line)
    if next(events, None):
        raise ReadError(
            ngettext(
                "The file has more than {count} YAML value. Split it.",
                "The file has more than {count} YAML values. Split it.",
                MAX_YAML_VALUES,
            )
        )
    return open_nodes[0].children


def _explain(error: yaml.MarkedYAMLError, suspects: list[int]) -> ReadError:
    """Add advice to a syntax error, and choose its line among the indexes that it points at."""
    problem = error.problem or ""
    advice = next((_ADVICE[words] for words in _ADVICE if words in problem), _GENERAL_ADVICE)
    # These are noticed only further down, so they point at where the text began.
    is_noticed_late = "end of stream" in problem or "expected ':'" in problem
    index = suspects[0] if is_noticed_late else suspects[-1]
    cause = _("invalid YAML ({parser_error}).", parser_error=problem)
    return ReadError(join(" ", [cause, advice]), index + 1)


def _question_lines(lines: list[str], suspect: int, error_line: int) -> range | None:
    """Find by indentation the entry of a `questions:` list that holds the line `lines[suspect]`."""
    above = range(suspect, -1, -1)
    header = next((index for index in above if _QUESTIONS_KEY.fullmatch(lines[index])), -1)
    indents = {
        index: len(line) - len(line.lstrip(" "))
        for index, line in enumerate(lines[header + 1 :], header + 1)
        if line.strip() and not line.lstrip().startswith("#")
    }
    first = next(iter(indents), None)
    if first is None or not lines[first].lstrip().startswith("-"):
        return None
    list_indent = indents[first]
    # Each of these lines starts an entry, or ends the list.
    boundaries = [index for index, indent in indents.items() if indent <= list_indent]
    starts = [
        index
        for index in boundaries
        if index <= suspect and lines[index].startswith("-", list_indent)
    ]
    if not starts or any(starts[-1] < index < suspect for index in boundaries):
        return None
    ends = (index for index in boundaries if index > suspect and index + 1 != error_line)
    return range(starts[-1], next(ends, len(lines)))
