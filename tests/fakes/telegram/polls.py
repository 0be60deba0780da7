"""Polls as a bot receives them, checked against aiogram's model of the Bot API."""

from dataclasses import dataclass, field
from itertools import count

from .models import model_of
from .schema import unknown_fields

_ids = count(6_000_000_000_000_000_000)


@dataclass
class Poll:
    """A poll that someone has made. With no `right` options, it is no quiz."""

    question: str
    options: list
    right: tuple = ()
    explanation: str = ""
    description: str = ""
    media: dict | None = None
    is_closed: bool = False
    id: str = field(default_factory=lambda: str(next(_ids)))

    def __post_init__(self):
        assert 1 <= len(self.question) <= 300 and 1 <= len(self.options) <= 12
        assert all(1 <= len(option) <= 100 for option in self.options)
        assert len(self.explanation) <= 200 and len(self.description) <= 1024
        assert self.right or not self.explanation, "only a quiz has an explanation"

    def wire(self, is_forwarded):
        poll = {
            "id": self.id,
            "question": self.question,
            "options": [
                {"persistent_id": str(place), "text": text, "voter_count": 0}
                for place, text in enumerate(self.options)
            ],
            "total_voter_count": 0,
            "is_closed": self.is_closed,
            "is_anonymous": True,
            "type": "quiz" if self.right else "regular",
            "allows_multiple_answers": len(self.right) > 1,
            "allows_revoting": not self.right,
            "members_only": False,
        }
        optional = {"description": self.description, "media": self.media}
        # A key that the bot may not know is a missing field, and not an empty list.
        if self.is_closed or not is_forwarded:
            optional |= {"correct_option_ids": list(self.right), "explanation": self.explanation}
            if len(self.right) == 1:
                poll["correct_option_id"] = self.right[0]
        poll |= {name: value for name, value in optional.items() if value}
        assert not list(unknown_fields(model_of("Poll").model_validate(poll)))
        return poll
