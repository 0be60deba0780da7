"""A bank and its topics, as they are stored."""

from dataclasses import dataclass, field

from banks.loading import sources
from banks.model.question import Problem, Topic

# The operator's own banks may hold a course's secret keys. The shipped ones are public.
SHIPPED = [source.name for source in sources.shipped()]


@dataclass(frozen=True, slots=True)
class StoredTopic:
    id: int
    topic: Topic
    size: int


@dataclass(frozen=True, slots=True)
class StoredBank:
    id: int
    name: str
    title: str
    fingerprint: str
    problems: tuple[Problem, ...]
    topics: tuple[StoredTopic, ...]
    is_shared: bool
    # What its file says about shuffling options.
    shuffle: bool | None = None
    size: int = field(init=False)

    def __post_init__(self) -> None:
        object.__setattr__(self, "size", sum(topic.size for topic in self.topics))

    @property
    def is_exportable(self) -> bool:
        return not self.is_shared or self.name in SHIPPED
