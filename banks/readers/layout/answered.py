"""What is known of one question's answer."""

from dataclasses import dataclass, field

from banks.messages import _
from banks.model.drafts import ReadError
from banks.readers.layout import labels
from banks.readers.layout.entries import Entry
from banks.readers.layout.lines import Line

DISAGREE = _("its answers disagree. Keep one.")


@dataclass(slots=True)
class Answered:
    """An entry as text, with its `keys` if it has options and else its `answer`."""

    entry: Entry
    prompt: str
    options: list[str] = field(default_factory=list)
    keys: set[int] = field(default_factory=set)
    # The sign that gave the keys, unless a line states them.
    key_sign: str = ""
    answer: str = ""
    remarks: list[str] = field(default_factory=list)
    # The unlabelled text that ends it.
    trailing: list[Line] = field(default_factory=list)
    signs: dict[str, set[int]] = field(default_factory=dict)
    # For a sign that is a line: that line, and what it says besides.
    sign_lines: dict[str, tuple[Line, str]] = field(default_factory=dict)
    # Signs that could each be the key, and that disagree.
    rivals: list[str] = field(default_factory=list)
    # Why the text after its label for a key is none. That matters only if it has no other.
    unread_key: ReadError | None = None
    error: ReadError | None = None

    @property
    def is_surely_keyed(self) -> bool:
        """Whether its keys are shown by more than a style or a symbol, as any text may have."""
        return bool(self.keys) and not self.key_sign.startswith(("style", "starts", "ends"))

    @property
    def is_marked(self) -> bool:
        """Whether a sign sets some of its options apart from the rest."""
        return any(len(places) < len(self.options) for places in self.signs.values())

    @property
    def names_an_option(self) -> bool:
        """Whether its answer is a letter, although it has no options. "F" may be "false"."""
        return self.answer != "F" and labels.is_only_letters(self.answer)

    @property
    def is_sound(self) -> bool:
        """Whether it is surely a question, even if it lacks its key."""
        if self.entry.list_:
            return bool(self.keys) or self.entry.list_.is_sure
        return bool(self.answer) and not self.names_an_option
