"""A made-up class whose members know more or less, by a logistic model of ability."""

import asyncio
from math import exp
from random import Random

from bot.api.events import Actor, Press
from bot.core.rounds import round_store
from bot.core.rounds.round_buttons import CHOOSE
from bot.features.reports.wrong_keys import Attempt, splits_of, suspects

PLANTED = 0


def choice_of(rng, ability, difficulty, truth, options=4):
    """They know the answer, or else guess, and one wrong option is thrice as tempting."""
    if rng.random() < 1 / (1 + exp(1.3 * (difficulty - ability))):
        return truth
    weights = [3 if place == (truth + 1) % options else 1 for place in range(options)]
    return rng.choices(range(options), weights)[0]


def suspects_in_a_class(seed, members, questions, *, spread=1.0, turnout=0.85):
    """Option 0 is right throughout, but the planted question's key is another."""
    rng, attempts = Random(seed), []
    abilities = [rng.gauss(0, spread) for _ in range(members)]
    for question in range(questions):
        difficulty, key = rng.gauss(-0.3, 1), rng.randint(1, 3) if question == PLANTED else 0
        for person, ability in enumerate(abilities):
            if rng.random() < turnout:
                chosen = choice_of(rng, ability, difficulty, 0)
                attempts.append(Attempt(person, question, chosen == key, chosen))
    return {split.revision_id for split in suspects(splits_of(attempts))}


class SimulatedClass:
    """Answers straight through the engine, as a whole class through an adapter is slow."""

    def __init__(self, world, names, seed=1):
        self.world, self.rng = world, Random(seed)
        self.abilities = {
            Actor(str(9000 + n), name, is_admin=False): self.rng.gauss(0, 1)
            for n, name in enumerate(names)
        }

    async def post_of(self, seen):
        async with self.world.engine.database.read() as db:
            return await round_store.find_post(db, int(seen.buttons["A"].split(":")[2]))

    async def answer(self, post, truth, difficulty=0.0, turnout=1.0):
        """`truth` is the place of the option that is really right, whatever the key says."""
        order, presses = post.round.option_order, []
        for actor, ability in self.abilities.items():
            if self.rng.random() < turnout:
                place = choice_of(self.rng, ability, difficulty, truth, len(order))
                data = CHOOSE.data(post.id, order.index(place))
                presses.append(Press(place=post.chat.place, actor=actor, data=data))
        await asyncio.gather(*map(self.world.engine.handle, presses))
