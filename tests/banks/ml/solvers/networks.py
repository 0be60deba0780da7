"""Solvers for the neural network and reinforcement learning topics."""

from fractions import Fraction
from itertools import count, product

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view
from numpy.polynomial.hermite_e import hermegauss
from scipy import optimize, signal, special, stats
from sklearn.linear_model import Perceptron
from sklearn.neural_network import MLPRegressor

from tests.banks.ml.solvers import solves


def slope(function, at, step=1e-5):
    return (function(at + step) - function(at - step)) / (2 * step)


def perceptron(weights, rate, bias=None):
    """Return a scikit-learn perceptron that carries on from the given parameters."""
    model = Perceptron(eta0=rate, fit_intercept=bias is not None)
    model.partial_fit([np.ones(len(weights))], [1], classes=[-1, 1])
    model.coef_[:] = weights
    model.intercept_[:] = bias or 0
    return model


@solves("perceptron-mistake-bound")
def mistake_bound(r, g, c, **_):
    # The bound is tight: orthogonal inputs cost one update each, and n of them have a margin of
    # radius/√n. So it is the most such inputs that keep the margin.
    def margin(n):
        normal = np.ones(n)
        return c * r * normal[0] / np.linalg.norm(normal)

    return next(n for n in count(1) if margin(n + 1) < c * g - 1e-9)


@solves("perceptron-one-update")
def one_update(a, b, u, v, eta, **_):
    return tuple(perceptron([a, b], eta).partial_fit([[u, v]], [-1]).coef_[0])


@solves("perceptron-score-after-update")
def score_after_update(u, v, z, s, eta, **_):
    model = perceptron([1, 1, 1], eta, bias=s - u - v - z)
    return model.partial_fit([[u, v, z]], [-1]).decision_function([[u, v, z]])[0]


@solves("perceptron-repeats-to-fix")
def repeats_to_fix(u, v, s, **_):
    model = perceptron([0, 0], 0.5, bias=s)
    return len({model.partial_fit([[u, v]], [1]).intercept_[0] for _ in range(12)})


@solves("neural-networks-two-hidden-paths")
def two_hidden_paths(a, b, c, d, x, y, **_):
    return slope(lambda w: (np.dot([c, d], np.maximum([a * w * x, b * w * x], 0)) - y) ** 2 / 2, 1)


@solves("neural-networks-sigmoid-chain")
def sigmoid_chain(n, w, **_):
    def output(x, biases):
        for bias in biases:
            x = special.expit(w * x + bias)
        return x

    def cost(biases):
        return -np.log(slope(lambda x: output(x, biases), 0, step=1e-4))

    return np.exp(-optimize.minimize(cost, np.full(int(n), -1.0), method="Powell").fun)


@solves("neural-networks-softmax-probability")
def softmax_probability(a, b, c, **_):
    return special.softmax([a, b, c])[0]


@solves("neural-networks-widen-a-layer")
def widen_a_layer(i, h, o, k, **_):
    def size(hidden):
        model = MLPRegressor(hidden_layer_sizes=[int(hidden)], random_state=0)
        model.partial_fit(np.zeros((2, int(i))), np.zeros((2, int(o))))
        return sum(array.size for array in model.coefs_ + model.intercepts_)

    return size(h + k) - size(h)


@solves("cnn-slide-a-filter")
def slide_a_filter(u, v, w, a, b, c, d, f, **_):
    return signal.correlate([a, b, c, d, f], [u, v, w], mode="valid")[::2][1]


@solves("cnn-receptive-field")
def receptive_field(a, b, **_):
    def first_output(row):
        pooled = np.convolve(row, np.ones(int(a)), "valid").reshape(-1, 2).max(axis=1)
        return np.convolve(pooled, np.ones(int(b)), "valid")[0]

    return sum(first_output(impulse) > 0 for impulse in np.eye(40))


@solves("cnn-count-parameters")
def convolution_parameters(f, k, c, **_):
    # A convolution is one dense layer, applied to every patch.
    patches = np.zeros((2, int(k), int(k), int(c))).reshape(2, -1)
    model = MLPRegressor(hidden_layer_sizes=[int(f)], random_state=0).partial_fit(patches, [0, 0])
    return model.coefs_[0].size + model.intercepts_[0].size


@solves("cnn-output-size")
def output_size(n, p, k, s, **_):
    return len(sliding_window_view(np.pad(np.ones(int(n)), int(p)), int(k))[:: int(s)])


@solves("transformers-score-spread")
def score_spread(d, s, **_):
    nodes, weights = hermegauss(5)
    terms = np.outer(s * nodes, s * nodes) / np.sqrt(d)
    variance = np.average(terms**2, weights=np.outer(weights, weights))
    return np.sqrt(sum(variance for _ in range(int(d))))


@solves("transformers-attend-to-two")
def attend_to_two(d, a, b, u, v, **_):
    return special.softmax(np.array([a, b]) / np.sqrt(d)) @ [u, v]


@solves("transformers-head-parameters")
def head_parameters(d, h, **_):
    token = np.ones(int(d))
    heads = [np.ones((3, len(part), len(token))) for part in np.split(token, int(h))]
    joined = np.concatenate([value @ token for _, _, value in heads])
    return sum(head.size for head in heads) + np.outer(token, joined).size


@solves("rl-basics-count-policies")
def count_policies(n, k, **_):
    return len(list(product(range(int(k)), repeat=int(n))))


def epsilon_greedy(values, eps):
    """List each (probability, action), over the coin toss and the random pick."""
    return [
        (chance / len(values), pick if explores else np.argmax(values))
        for explores, chance in ((True, eps), (False, 1 - eps))
        for pick in range(len(values))
    ]


@solves("rl-basics-greedy-probability")
def greedy_probability(n, eps, **_):
    return sum(chance for chance, action in epsilon_greedy(np.arange(n), eps) if action == n - 1)


@solves("rl-basics-cost-of-exploring")
def cost_of_exploring(a, b, c, eps, **_):
    means = [a, b, c]
    return max(means) - sum(chance * means[arm] for chance, arm in epsilon_greedy(means, eps))


@solves("rl-basics-decay-episodes")
def decay_episodes(start, r, goal, **_):
    eps, episodes = Fraction(str(start)), 0
    while eps >= Fraction(str(goal)):
        eps, episodes = eps * Fraction(str(r)), episodes + 1
    return episodes


@solves("rl-basics-gaussian-reinforce")
def gaussian_reinforce(mu, s, a, g, b, **_):
    return mu + 0.1 * slope(lambda mean: (g - b) * stats.norm.logpdf(a, mean, s), mu)


@solves("mdp-three-rewards")
def three_rewards(a, b, c, g, **_):
    return np.polyval([c, b, a], g)


@solves("mdp-value-from-q")
def value_from_q(p, a, b, **_):
    return stats.bernoulli(p).expect(lambda took_a: a - np.where(took_a, a, b))


@solves("mdp-two-state-loop")
def two_state_loop(a, b, g, **_):
    moves, values = np.array([[0, 1], [0.5, 0]]), np.zeros(2)
    for _ in range(200):
        values = [a, b] + g * moves @ values
    return values[0]


@solves("mdp-one-backup")
def one_backup(r, h, low, p, g, **_):
    # As a linear program: the least V(s) that no action's backup exceeds.
    bounds = [(None, None), (h, h), (low, low)]
    backups = [[-1, 0, 0], [-1, g * p, g * (1 - p)]]
    return optimize.linprog([1, 0, 0], A_ub=backups, b_ub=[-r, 0], bounds=bounds).fun


@solves("q-learning-three-episodes")
def three_episodes(r, al, g, **_):
    table = {"A": 0, "B": 0, "end": 0}
    for state, reward, following in [("A", 0, "B"), ("B", r, "end")] * 3:
        table[state] = (1 - al) * table[state] + al * (reward + g * table[following])
    return table["A"]


@solves("q-learning-sarsa-step")
def sarsa_step(old, r, lo, al, g, **_):
    # One step of gradient descent on the squared error, with the target held fixed.
    return old - al * slope(lambda value: (r + g * lo - value) ** 2 / 2, old)
