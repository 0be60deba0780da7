"""Solvers for the topics on training deep networks, recurrent networks and embeddings."""

from itertools import permutations, product

import numpy as np
from scipy import optimize, special, stats

from tests.banks.ml.solvers import solves


@solves("optimisers-terminal-step")
def terminal_step(b, r, g, **_):
    velocity = 0
    for _step in range(1000):
        velocity = b * velocity + g
    return r * velocity


@solves("optimisers-adam-second-step")
def adam_second_step(a, c, b, **_):
    first = second = 0
    for gradient in (a, -c):
        first = b * first + (1 - b) * gradient
        second = 0.9 * second + 0.1 * gradient**2
    return first / (1 - b**2) / np.sqrt(second / (1 - 0.9**2))


@solves("norm-init-batch-norm-output")
def batch_norm_output(a, d, k, g, s, **_):
    return g * stats.zscore([a, a + d, a + d, a + k * d])[0] + s


@solves("norm-init-he-deviation")
def he_deviation(n, **_):
    # The deviation at which unit-variance pre-activations give the same in the next layer.
    mean_square = stats.norm.expect(np.square, lb=0)
    return optimize.brentq(lambda deviation: n * deviation**2 * mean_square - 1, 0, 1)


@solves("deep-regularisation-survivor-value")
def survivor_value(p, a, **_):
    return optimize.brentq(lambda kept: np.average([0, kept], weights=[p, 1 - p]) - a, 0, 100)


@solves("deep-regularisation-dropout-as-penalty")
def dropout_as_penalty(p, a, b, u, v, y, **_):
    masks = np.array(list(product([0, 1], repeat=2)))
    predictions = (masks * [u, v] / (1 - p)) @ [a, -b]
    return stats.bernoulli.pmf(masks, 1 - p).prod(axis=1) @ (y - predictions) ** 2


@solves("rnn-shared-weight-gradient")
def shared_weight_gradient(w, a, b, c, y, **_):
    def loss(weight):
        state = 0
        for x in (a, b, c):
            state = weight * state + x
        return (state - y) ** 2 / 2

    return (loss(w + 1e-5) - loss(w - 1e-5)) / 2e-5


@solves("rnn-lstm-parameters")
def lstm_parameters(d, h, **_):
    shapes = [(h, d), (h, h), (h,)]
    return sum(np.prod(shape) for _ in ("input", "forget", "output", "cell") for shape in shapes)


@solves("embeddings-skip-gram-pairs")
def skip_gram_pairs(n, w, **_):
    return sum(abs(centre - context) <= w for centre, context in permutations(range(int(n)), 2))


@solves("embeddings-info-nce")
def info_nce(p, q, t, k, **_):
    return -special.log_softmax(np.array([p] + [q] * int(k)) / t)[0]
