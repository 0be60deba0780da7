"""A simulation: what /review's choice gains in recall over as many answers to random questions.

Learners meet new questions in a daily drill. They practise in the evening, on what the bot's own
queries and memory rule say is due, or else on any that they have met.
"""

from datetime import timedelta
from math import exp
from pathlib import Path
from random import Random
from statistics import mean, stdev
from tempfile import TemporaryDirectory

from sqlalchemy import delete, select

from bot.core.rounds.model import Mode
from bot.core.rounds.picking import Learner, PickRequest
from bot.core.scoring.memory import AGAIN, GOOD, memory_after
from bot.core.scoring.memory_store import Memories
from bot.db import tables
from bot.features.review import review_store
from tests.benchmarks.learners import Activation, HalfLife
from tests.harness.banks import topic, write_bank
from tests.harness.bare import BareWorld, room

DAYS, NEW_A_DAY, SEEDS = 84, 2, 20
# The most that a learner will practise in a day.
BUDGETS = (5, 10, 25)
DRILL_AT, PRACTICE_AT, TESTED_AFTER = 0.05, 0.45, 7
DAYS_OFF, GUESS = 0.2, 0.25
PERSON = GROUP = 1


class Student:
    def __init__(self, model, seed):
        self.model, self.known = model, {}
        # Apart, so that both ways of practising get the same questions and the same days off.
        self.fate, self.luck = Random(seed), Random(-seed)

    def learn(self, question_id, day):
        """Return whether the first answer was right. The verdict teaches the question."""
        ease = self.fate.gauss(0, 1)
        self.known[question_id] = self.model(ease)
        knew = self.fate.random() < 1 / (1 + exp(-ease))
        self.known[question_id].meet(day + DRILL_AT, knew)
        return knew or self.fate.random() < GUESS

    def practise(self, question_id, day):
        memory = self.known[question_id]
        was_recalled = self.luck.random() < memory.recall(day + PRACTICE_AT)
        memory.meet(day + PRACTICE_AT, was_recalled)
        return was_recalled or self.luck.random() < GUESS

    def is_free_tonight(self):
        return self.fate.random() >= DAYS_OFF

    def recall(self):
        return 100 * mean(each.recall(DAYS + TESTED_AFTER) for each in self.known.values())


def lessons(question_ids):
    return enumerate(question_ids[n * NEW_A_DAY :][:NEW_A_DAY] for n in range(DAYS))


async def by_review(db, start, bank, student, budget):
    """Return how many they practised each day."""
    await db.execute(delete(tables.memories))
    learner, counts, known = Learner(PERSON, [GROUP]), [], {}
    wanted = PickRequest([*set(bank.values())], budget, mode=Mode.REVIEW, learner=learner)

    async def record(answers, at, *, in_review):
        changed = Memories()
        for n, is_right in answers.items():
            known[n] = memory_after(
                known.get(n), GOOD if is_right else AGAIN, at, at.date(), in_review=in_review
            )
            changed.put((PERSON, n), known[n])
        await changed.save(db)

    for day, new in lessons([*bank]):
        morning, evening, midnight = (
            start + timedelta(day + x) for x in (DRILL_AT, PRACTICE_AT, 2 / 3)
        )
        await record({n: student.learn(n, day) for n in new}, morning, in_review=False)
        due = (
            await review_store.due(db, GROUP, wanted, evening, midnight, None)
            if student.is_free_tonight()
            else []
        )
        await record({n: student.practise(n, day) for n in due}, evening, in_review=True)
        counts.append(len(due))
    return counts


def at_random(bank, student, counts):
    for day, new in lessons([*bank]):
        for question_id in new:
            student.learn(question_id, day)
        student.is_free_tonight()
        for question_id in student.luck.sample([*student.known], counts[day]):
            student.practise(question_id, day)


async def compare(db, start, bank, model, budget):
    results = []
    for seed in range(1, SEEDS + 1):
        reviewing, other = Student(model, seed), Student(model, seed)
        counts = await by_review(db, start, bank, reviewing, budget)
        at_random(bank, other, counts)
        results.append((sum(counts), other.recall(), reviewing.recall()))
    answers, random, reviewed = map(mean, zip(*results, strict=True))
    gains = [ours - theirs for _, theirs, ours in results]
    spread = f"{mean(gains):+6.1f} ± {stdev(gains):.1f} ({min(gains):+.1f} to {max(gains):+.1f})"
    print(f"{model.__name__:11}{budget:6}{answers:9.0f}{random:8.1f}{reviewed:9.1f}{spread}")


async def main():
    print(f"\nSimulated recall in %, {TESTED_AFTER} days after a 12-week term; {SEEDS} seeds")
    print(f"{'Learner':11}{'A day':>6}{'Answers':>9}{'Random':>8}{'/review':>9}  Gain ± sd (range)")
    with TemporaryDirectory() as folder:
        world = BareWorld(Path(folder))
        write_bank(world.banks, "course", topic("term", "Term", DAYS * NEW_A_DAY))
        async with world.open():
            await world.command(room(), "ann", "/streak")
            async with world.engine.database.write() as db:
                query = select(tables.questions.c.id, tables.questions.c.topic_id).order_by("id")
                bank = dict((await db.execute(query.limit(DAYS * NEW_A_DAY))).all())
                for model in (Activation, HalfLife):
                    for budget in BUDGETS:
                        await compare(db, world.clock.now(), bank, model, budget)
