"""The order in which a drill tries a plan's topics, when it looks for one question."""

from collections.abc import Collection, Mapping
from datetime import date
from random import Random

from bot.core.calendar.plans import Plan

THIS_WEEKS_SHARE = 0.7
TOPICS_REVISED = 3
# How much a topic that nobody has answered counts as missed.
UNKNOWN_WEAKNESS = 0.5


def _weighted_shuffle(weights: Mapping[int, float], rng: Random) -> list[int]:
    """Shuffle topics so that each comes first in proportion to its weight."""
    return sorted(weights, key=lambda topic: rng.expovariate(weights[topic]))


def topic_order(
    plan: Plan, day: date, taught: Collection[int], weakness: Mapping[int, float], rng: Random
) -> list[int]:
    """Order the taught topics, mostly with this week's first, and weaker ones before stronger.

    `weakness` is the share of the class's answers that were wrong, for each topic with answers.
    It is always above 0.
    """
    current = plan.current(day)
    current_weights = {topic: 1 for topic in taught if topic in current}
    earlier_weights = {
        topic: weakness.get(topic, UNKNOWN_WEAKNESS) ** 2
        for topic in taught
        if topic not in current
    }
    this_week = _weighted_shuffle(current_weights, rng)
    earlier = _weighted_shuffle(earlier_weights, rng)
    return this_week + earlier if rng.random() < THIS_WEEKS_SHARE else earlier + this_week


def revision_order(
    taught: Collection[int], weakness: Mapping[int, float], rng: Random
) -> list[int]:
    """Order the few topics that the class is weakest in. With no answers, there are none."""
    answered = [topic for topic in taught if topic in weakness]
    weakest = sorted(answered, key=lambda topic: -weakness[topic])[:TOPICS_REVISED]
    return _weighted_shuffle({topic: weakness[topic] ** 2 for topic in weakest}, rng)
