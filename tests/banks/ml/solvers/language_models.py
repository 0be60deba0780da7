"""Solvers for the language model topics."""

from datetime import timedelta
from itertools import combinations, product

import numpy as np
from scipy import optimize, special, stats

from tests.banks.ml.solvers import solves


@solves("pretraining-perplexity-of-three")
def perplexity_of_three(a, b, c, **_):
    return np.exp(-np.log([a, b, c]).mean())


@solves("pretraining-training-compute")
def training_compute(n, d, r, **_):
    forward = 2 * (n * 1e9) * (d * 1e9)
    backward = 2 * forward
    return timedelta(seconds=(forward + backward) / (r * 1e15)) / timedelta(days=1)


@solves("decoding-reheated")
def reheated(a, b, t, **_):
    return special.softmax(np.log([a, b, 1 - a - b]) / t)[0]


@solves("decoding-cache-size")
def cache_size(layers, h, d, n, **_):
    keys = values = np.broadcast_to(np.float16(0), [int(size) for size in (layers, h, n, d)])
    return round((keys.nbytes + values.nbytes) / 1e6)


@solves("decoding-speculative-yield")
def speculative_yield(k, p, q, **_):
    target, draft = np.array([p, 1 - p]), np.array([q, 1 - q])
    accepted = np.minimum(1, target / draft)
    drafts = map(list, product([0, 1], repeat=int(k)))
    return sum(draft[each].prod() * (1 + accepted[each].cumprod().sum()) for each in drafts)


@solves("fine-tuning-lora-parameters")
def lora_parameters(d, k, r, **_):
    up, down = np.zeros((int(d), int(r))), np.zeros((int(r), int(k)))
    return up.size + down.size


@solves("fine-tuning-bradley-terry")
def bradley_terry(a, b, **_):
    return special.softmax([a, b])[0]


@solves("fine-tuning-optimal-policy")
def optimal_policy(p, a, b, k, **_):
    def cost(first):
        policy = [first, 1 - first]
        return k * stats.entropy(policy, [p, 1 - p]) - np.dot(policy, [a, b])

    return optimize.minimize_scalar(cost, bounds=(0, 1)).x


@solves("rag-chunk-overlap")
def chunk_overlap(c, o, n, **_):
    ends = [c]
    while ends[-1] < n:
        ends.append(ends[-1] - o + c)
    return len(ends)


@solves("rag-pass-at-k")
def pass_at_k(n, c, k, **_):
    passes = [program < c for program in range(int(n))]
    return np.mean([any(drawn) for drawn in combinations(passes, int(k))])
