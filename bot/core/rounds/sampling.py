"""Shuffling questions in a query, and sampling a large catalog so a paper need not rank it all."""

import heapq
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from math import ceil
from random import Random

from sqlalchemy import bindparam, select

from bot.db.columns import Id
from bot.db.database import Db
from bot.db.dialect import in_id_list
from bot.db.tables import questions, topics

# Larger than any position in a bank, and small enough that its square fits a 64-bit integer.
PRIME = 2**31 - 1
# Ranking this many questions takes only a few milliseconds.
MOST_UNSAMPLED = 2000
# A sample has spare topics and questions, since some will be flashcards, secret or seen.
TOPICS_PER_QUESTION = 2
SAMPLED_PER_WANTED = 3
SPARE_PER_TOPIC = 10

# Squaring a salted id shuffles questions by the caller's randomness, not the database's.
_salted = (
    questions.c.id % PRIME * bindparam("factor", type_=Id) + bindparam("salt", type_=Id)
) % PRIME
SHUFFLED = _salted * _salted % PRIME

_IS_WANTED_TOPIC = in_id_list(topics.c.id, "topic_ids")
_SIZES = select(topics.c.id, topics.c.size).where(_IS_WANTED_TOPIC, topics.c.size > 0)
# It reads only the index of topics, and keeps about `per_topic` questions of each.
_SAMPLE = (
    select(questions.c.id, topics.c.id)
    .join_from(topics, questions)
    .where(_IS_WANTED_TOPIC, SHUFFLED * topics.c.size < bindparam("per_topic", type_=Id) * PRIME)
)


def shuffling(rng: Random) -> dict[str, int]:
    """Return the parameters of `SHUFFLED` for a new order."""
    return {"factor": rng.randrange(1, PRIME), "salt": rng.randrange(PRIME)}


@dataclass(frozen=True, slots=True)
class Sample:
    """Some random questions from some topics, for a paper of `paper_size` questions."""

    paper_size: int
    topic_by_question: dict[int, int]
    # Of every topic that the paper is on, whether or not it is in the sample.
    topic_sizes: dict[int, int]

    @property
    def question_ids(self) -> list[int]:
        return [*self.topic_by_question]

    @property
    def topic_ids(self) -> list[int]:
        return sorted(set(self.topic_by_question.values()))

    def gave_whole_paper(self, question_ids: Sequence[int]) -> bool:
        """Say whether these fill the paper, and no topic with questions left has missed a turn."""
        if len(question_ids) < self.paper_size:
            return False
        taken = Counter(self.topic_by_question[each] for each in question_ids)
        full_turns = max(taken.values()) - 1
        return all(
            taken[topic_id] >= min(full_turns, size) for topic_id, size in self.topic_sizes.items()
        )


async def draw(db: Db, topic_ids: Sequence[int], paper_size: int, rng: Random) -> Sample | None:
    """Return a sample for a paper on these topics, or None if they are too small to need one."""
    rows = await db.execute(_SIZES.order_by(topics.c.id), {"topic_ids": topic_ids})
    sizes: dict[int, int] = dict(rows.all())
    if sum(sizes.values()) <= MOST_UNSAMPLED:
        return None
    # A topic's chance goes by its size, as it does when all of the questions are shuffled.
    chosen = heapq.nsmallest(
        paper_size * TOPICS_PER_QUESTION, sizes, key=lambda each: rng.expovariate(sizes[each])
    )
    turns = _turns_to_fill(paper_size, [sizes[each] for each in chosen])
    per_topic = turns * SAMPLED_PER_WANTED + SPARE_PER_TOPIC
    rows = await db.execute(_SAMPLE, {"topic_ids": chosen, "per_topic": per_topic} | shuffling(rng))
    return Sample(paper_size, dict(rows.all()), sizes)


def _turns_to_fill(paper_size: int, topic_sizes: Sequence[int]) -> int:
    """Return how many turns fill a paper, if each topic that has any left gives one a turn."""
    for turns in range(ceil(paper_size / len(topic_sizes)), paper_size):
        if sum(min(turns, size) for size in topic_sizes) >= paper_size:
            return turns
    return paper_size
