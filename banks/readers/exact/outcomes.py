"""What the readers of structured formats share: topics from paths, and each entry's outcome."""

from collections.abc import Callable, Sequence

from banks.model.drafts import Draft, Heading, ReadError, Reading, check_count, quoted
from banks.model.names import slug
from banks.model.question import Question


class Keyless(ReadError):
    """A question lacks only its key."""

    def __init__(self, question: Question, reason: str = "has no answer. Add one.") -> None:
        super().__init__(f"{quoted(question.prompt)} {reason}")
        self.question = question


class Outcomes:
    """Each entry becomes a draft or a problem."""

    def __init__(self, reading: Reading) -> None:
        self._reading = reading
        self._headings: dict[tuple[str, ...], Heading] = {(): Heading(reading.default_topic)}
        self._ids: set[str] = set()
        self._count = 0

    def add(
        self, line: int, path: Sequence[str], read: Callable[[], Question], label: str = ""
    ) -> None:
        """`path` leads to its topic. `label` names an entry that its line does not tell apart."""
        self._count += 1
        check_count(self._count)
        try:
            self._reading.drafts.append(self._draft(line, path, read()))
        except ReadError as refusal:
            reason = ReadError(f"{label}: {refusal}" if label else str(refusal))
            if isinstance(refusal, Keyless):
                self._reading.keep_unanswered(self._draft(line, path, refusal.question), reason)
            else:
                self._reading.leave_out(line, reason)

    def finish(self, what: str) -> None:
        if not self._count:
            raise ReadError(f"This {what} holds no questions.")

    def _draft(self, line: int, path: Sequence[str], question: Question) -> Draft:
        heading = self._heading(tuple(filter(None, map(str.strip, path[-3:]))))
        shuffle = None if question.shuffle else False
        return Draft(line, heading, question, shuffle, borrowed_id=bool(question.id))

    def _heading(self, path: tuple[str, ...]) -> Heading:
        """The last step names the topic, and the one before it the area."""
        if path not in self._headings:
            name = path[-1]
            topic_id = " ".join(path) if slug(name) in self._ids else name
            self._ids.add(slug(name))
            self._headings[path] = Heading(topic_id, name, "".join(path[-2:-1]))
        return self._headings[path]
