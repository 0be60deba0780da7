"""What a reader finds in one file, before it is checked and given ids."""

from dataclasses import dataclass, field

from banks.model.limits import MAX_QUESTIONS
from banks.model.question import Problem, Question


class ReadError(Exception):
    """Why a file or a question cannot be used, in words for its author."""

    def __init__(self, message: str, line: int = 0) -> None:
        super().__init__(message)
        self.line = line


@dataclass(frozen=True, slots=True)
class Heading:
    """A topic as its file describes it. What is left empty gets a default."""

    id: str
    name: str = ""
    area: str = ""
    aliases: tuple[str, ...] = ()


@dataclass(frozen=True, slots=True)
class Draft:
    """A question as written, with no topic yet and perhaps no id.

    `lettered` says that its author called the options by letter. `borrowed_id` says that its id
    comes from another program, and gives way to ours if it is taken or unfit. `is_ordered` says
    that its author put the options in an order, with letters or without.
    """

    line: int
    heading: Heading
    question: Question
    shuffle: bool | None = None
    lettered: bool = False
    borrowed_id: bool = False
    is_ordered: bool = False


@dataclass(slots=True)
class Reading:
    """One file's drafts and problems, filled in by the reader of its format.

    `embedded` holds the files that came inside it, by the name that its markup uses.
    """

    file: str
    default_topic: str
    title: str = ""
    drafts: list[Draft] = field(default_factory=list)
    problems: list[Problem] = field(default_factory=list)
    unanswered: list[Draft] = field(default_factory=list)
    embedded: dict[str, bytes] = field(default_factory=dict)
    pictures: dict[str, bytes] = field(default_factory=dict)
    # What the file says about shuffling all its questions.
    shuffle: bool | None = None

    def report(self, line: int, message: str) -> None:
        self.problems.append(Problem(self.file, line, message))

    def leave_out(self, line: int, refusal: ReadError) -> None:
        self.report(refusal.line or line, f"Question left out: {refusal}")

    def keep_unanswered(self, draft: Draft, refusal: ReadError) -> None:
        """Leave out a question that lacks only its key, but keep it to export and fill in."""
        self.leave_out(draft.line, refusal)
        self.unanswered.append(draft)


def check_count(questions: int) -> None:
    if questions > MAX_QUESTIONS:
        raise ReadError(f"A bank holds at most {MAX_QUESTIONS:,} questions. Split this one.")


def quoted(text: str) -> str:
    """Quote the start of an author's text for a message."""
    line = " ".join(text[:200].split())
    return f'"{line}"' if len(line) <= 50 else f'"{line[:49]}…"'
