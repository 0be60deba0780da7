"""Recomputes the keys of some questions whose numbers are fixed."""

import math
import re
from collections.abc import Callable
from fractions import Fraction
from itertools import combinations, product
from statistics import correlation, harmonic_mean, linear_regression, mean

import pytest

from banks.question import Option, Question
from banks.sources import shipped

BANK = shipped()[0].read()
QUESTIONS = {question.id: question for question in BANK.questions}


def key(question: Question) -> Option:
    (right,) = (option for option in question.options if option.right)
    return right


# Numeric keys. Where it can, a solver searches, counts or iterates instead of repeating the
# explanation's formula. Each quotes its inputs, so that rewording them in a prompt fails here.

Solver = Callable[[], float | tuple[float, ...]]
SOLVERS: dict[str, tuple[Solver, tuple[str, ...]]] = {}
NUMBER = re.compile(r"(?=[-\d√])(-?\d+(?:\.(\d+))?)?(?:/(\d+))?(?:√(\d+))?(%)?")


def solves(question_id: str, *givens: str) -> Callable[[Solver], Solver]:
    def register(solver: Solver) -> Solver:
        SOLVERS[question_id] = (solver, givens)
        return solver

    return register


def states(text: str, values: tuple[float, ...]) -> bool:
    """Whether the numbers in `text`, such as −0.4, 2/3, 2√5 or 20%, are `values` as rounded."""
    found = NUMBER.findall(text.replace("Q-", "Q ").replace("−", "-"))
    if len(found) != len(values):
        return False
    for (digits, decimals, divisor, root, percent), value in zip(found, values, strict=True):
        number = float(digits or 1) / int(divisor or 1) * math.sqrt(int(root or 1))
        tolerance = 0.005 if len(decimals) == 2 else 0.001
        if abs(number - value * (100 if percent else 1)) > tolerance:
            return False
    return True


def grid(low, high, steps):
    return [low + (high - low) * i / steps for i in range(steps + 1)]


def dot(a, b):
    return sum(x * y for x, y in zip(a, b, strict=True))


def derivative(function, at):
    return (function(at + 1e-6) - function(at - 1e-6)) / 2e-6


def descend(loss, point, rate):
    u, v = point
    return (
        u - rate * derivative(lambda t: loss(t, v), u),
        v - rate * derivative(lambda t: loss(u, t), v),
    )


def top_eigenvector(matrix):
    vector = [1.0] * len(matrix)
    for _ in range(200):
        vector = [dot(row, vector) for row in matrix]
        norm = math.hypot(*vector)
        vector = [x / norm for x in vector]
    return vector


@solves("svm-margin-width", "w = (2, −1, 2)", "b = 4")
def margin_width():
    w, b = (2, -1, 2), 4
    edges = [[x * (level - b) / dot(w, w) for x in w] for level in (-1, 1)]
    assert [dot(w, edge) + b for edge in edges] == pytest.approx([-1, 1])
    return math.dist(*edges)


@solves("svm-total-slack", "(+1, 2.5), (+1, 0.4) and (−1, 0.7)")
def total_slack():
    return sum(
        next(slack for slack in grid(0, 5, 500) if y * score >= 1 - slack - 1e-9)
        for y, score in [(1, 2.5), (1, 0.4), (-1, 0.7)]
    )


@solves("svm-rbf-feature-distance", "γ = ln 2", "x = (1, 0)", "z = (0, 1)")
def rbf_feature_distance():
    gamma = math.log(2)

    def features(point):  # The explicit map, from the kernel's Taylor series.
        return [
            math.prod(
                math.exp(-gamma * x * x) * math.sqrt((2 * gamma) ** n / math.factorial(n)) * x**n
                for x, n in zip(point, powers, strict=True)
            )
            for powers in product(range(20), repeat=2)
        ]

    return math.dist(features((1, 0)), features((0, 1))) ** 2


@solves("probability-either-alarm", "probability 0.3", "probability 0.6")
def either_alarm():
    return mean(a < 3 or b < 6 for a, b in product(range(10), repeat=2))


@solves("probability-flagged-weld", "4% of welds", "90% of faulty", "15% of sound")
def flagged_weld():
    welds = product(range(100), repeat=2)
    return mean(weld < 4 for weld, scan in welds if scan < (90 if weld < 4 else 15))


@solves("probability-third-toss", "three fair coins and one coin", "two heads")
def third_toss():
    runs = [run for coin in ["HT"] * 3 + ["HH"] for run in product(coin, repeat=3)]
    return mean(run[2] == "H" for run in runs if run[:2] == ("H", "H"))


@solves("bias-variance-average-of-four", "mean is 10", "variance is 2", "mean 7 and variance 4")
def average_of_four():
    observations = [10 - math.sqrt(2), 10 + math.sqrt(2)]
    return mean((mean(four) - y) ** 2 for four in product([5, 9], repeat=4) for y in observations)


@solves("gradient-descent-one-step", "u² + 3v²", "rate 0.1", "(2, −1)")
def one_step():
    return descend(lambda u, v: u * u + 3 * v * v, (2, -1), 0.1)


@solves("gradient-descent-stable-rates", "2u² + 2uv + 2v²")
def stable_rates():
    def converges(rate):
        point = (1.0, 0.3)
        for _ in range(2000):
            point = descend(lambda u, v: 2 * u * u + 2 * u * v + 2 * v * v, point, rate)
            if math.hypot(*point) > 2:
                return False
        return True

    low, high = 0.0, 2.0
    for _ in range(16):
        middle = (low + high) / 2
        low, high = (middle, high) if converges(middle) else (low, middle)
    return 0, low


@solves("metrics-f1-from-counts", "30 true positives, 10 false positives, 30 false negatives")
def f1_from_counts():
    return harmonic_mean([30 / (30 + 10), 30 / (30 + 30)])


@solves("metrics-auc-from-scores", "0.9, 0.6 and 0.35", "0.8, 0.4, 0.3 and 0.1")
def auc_from_scores():
    positives, negatives = [0.9, 0.6, 0.35], [0.8, 0.4, 0.3, 0.1]
    # The area under the curve itself: it steps right at each negative, at the height of the TPR.
    return sum(mean(p >= cut for p in positives) / len(negatives) for cut in negatives)


@solves("cross-validation-nested-fits", "5 outer folds", "8 settings by 3-fold")
def nested_fits():
    return len([fit for _ in range(5) for fit in (*product(range(8), range(3)), "refit")])


@solves("linear-regression-fit-the-slope", "(0, 1), (1, 4), (2, 4) and (3, 7)")
def fit_the_slope():
    return linear_regression([0, 1, 2, 3], [1, 4, 4, 7]).slope


@solves("linear-regression-minimum-norm", "ŷ = 15x₁", "x₂ = 2x₁")
def minimum_norm():
    return min(((15 - 2 * w, w) for w in grid(-20, 20, 4000)), key=lambda w: dot(w, w))


@solves("logistic-regression-pairwise-models", "7 classes")
def pairwise_models():
    return len(list(combinations(range(7), 2)))


@solves("logistic-regression-softmax-share", "0, ln 2 and ln 5", "with score ln 2")
def softmax_share():  # Softmax is the gradient of log-sum-exp.
    return derivative(lambda s: math.log(sum(map(math.exp, (0, s, math.log(5))))), math.log(2))


@solves("decision-trees-gini-three-classes", "5 cats, 3 dogs and 2 rabbits")
def gini():
    return mean(a != b for a, b in product("c" * 5 + "d" * 3 + "r" * 2, repeat=2))


@solves("decision-trees-information-gain", "8 positive and 8 negative", "4 of the positives")
def information_gain():  # The mutual information between side and label.
    joint = {("left", "+"): 4 / 16, ("right", "+"): 4 / 16, ("right", "-"): 8 / 16}

    def marginal(value):
        return sum(p for cell, p in joint.items() if value in cell)

    return sum(p * math.log2(p / marginal(a) / marginal(b)) for (a, b), p in joint.items())


@solves("k-means-one-iteration", "0, 2, 4, 8 and 15", "centroids 0 and 6")
def one_iteration():
    clusters = {0: [], 6: []}
    for x in (0, 2, 4, 8, 15):
        clusters[min((abs(x - centre), centre) for centre in clusters)[1]].append(x)
    return tuple(mean(cluster) for cluster in clusters.values())


@solves("k-means-third-seed", "0, 1, 4, 7 and 10", "are 0 and 10", "centre is 4")
def third_seed():
    tickets = [x for x in (0, 1, 4, 7, 10) for _ in range(min((x - c) ** 2 for c in (0, 10)))]
    return mean(x == 4 for x in tickets)


@solves("pca-singular-values", "6, 3, 2 and 1")
def singular_values():
    # Centred, orthogonal columns of these lengths make a matrix with these singular values.
    signs = list(product((-1, 1), repeat=4))
    columns = [[row[i] * length / 4 for row in signs] for i, length in enumerate((6, 3, 2, 1))]
    assert all(correlation(a, b) == 0 for a, b in combinations(columns, 2))
    scatter = [[dot(a, b) for b in columns] for a in columns]
    top = top_eigenvector(scatter)
    return dot(top, [dot(row, top) for row in scatter]) / sum(dot(c, c) for c in columns)


@solves("pca-component-score", "Var(x₁) = 5, Var(x₂) = 2 and Cov(x₁, x₂) = 2", "(3, 4)")
def component_score():
    return abs(dot(top_eigenvector([[5, 2], [2, 2]]), (3, 4)))


@solves("neural-networks-count-parameters", "20 inputs", "10 units and 3 outputs")
def count_parameters():
    layers = [(20, 10), (10, 3)]
    return sum(len(list(product([*range(n), "bias"], range(units)))) for n, units in layers)


@solves("neural-networks-backprop-skip", "v·ReLU(z) + z", "x = 2, y = 5, u = 1 and v = 3")
def backprop_skip():
    return derivative(lambda u: (3 * max(0, u * 2) + u * 2 - 5) ** 2 / 2, 1)


@solves("q-learning-one-update", "= 4", "reward 1", "2 and 10", "rate 0.25 and discount 0.8")
def one_update():
    return (1 - 0.25) * 4 + 0.25 * (1 + 0.8 * max(2, 10))


@solves("q-learning-versus-sarsa", "Work pays 4", "Rest pays 0", "discount is 0.5")
def versus_sarsa():
    def limit(next_value):
        q = [0.0, 0.0]
        for _ in range(100):
            q = [reward + 0.5 * next_value(q) for reward in (4, 0)]
        return q[0]

    return limit(max), limit(mean)


def assert_only_key(question_id: str, givens: tuple[str, ...], holds: Callable[[str], bool]):
    question = QUESTIONS[question_id]
    for given in givens:
        assert given in question.prompt
    assert [option for option in question.options if holds(option.text)] == [key(question)]


@pytest.mark.parametrize("question_id", SOLVERS)
def test_numeric_key(question_id):
    solver, givens = SOLVERS[question_id]
    answer = solver()
    values = answer if isinstance(answer, tuple) else (answer,)
    assert_only_key(question_id, givens, lambda text: states(text, values))


def test_support_vectors_by_searching_the_dual():
    points = {"P": (0, 3), "Q": (3, 0), "R": (2, 3), "S": (5, 1)}
    labels = (-1, -1, 1, 1)

    def dual(weights):
        signed = [weight * y for weight, y in zip(weights, labels, strict=True)]
        w = [dot(signed, axis) for axis in zip(*points.values(), strict=True)]
        return sum(weights) - dot(w, w) / 2

    steps = [Fraction(i, 6) for i in range(13)]
    feasible = [(p, q, r, p + q - r) for p, q, r in product(steps, repeat=3) if r <= p + q]
    best = max(feasible, key=dual)
    # A separator whose ½‖w‖² equals the dual value proves that the search found the optimum.
    w, b = (1, 1), -4
    assert all(y * (dot(w, x) + b) >= 1 for x, y in zip(points.values(), labels, strict=True))
    assert dual(best) == dot(w, w) / 2
    support = [name for name, weight in zip(points, best, strict=True) if weight]
    assert_only_key(
        "svm-find-support-vectors",
        ("Negative: P = (0, 3) and Q = (3, 0)", "Positive: R = (2, 3) and S = (5, 1)"),
        lambda text: re.findall("[PQRS]", text) == support,
    )


def test_feature_map_reproduces_the_kernel():
    root = math.sqrt(2)
    maps = {
        "φ(x) = (x², 2x, 2)": lambda x: (x * x, 2 * x, 2),
        "φ(x) = (x², 4x, 4)": lambda x: (x * x, 4 * x, 4),
        "φ(x) = (x², √2·x, 2)": lambda x: (x * x, root * x, 2),
        "φ(x) = (x², √2·x, 1)": lambda x: (x * x, root * x, 1),
    }

    def reproduces(text):
        pairs = product(range(-3, 4), repeat=2)
        return all(dot(maps[text](x), maps[text](z)) == (x * z + 2) ** 2 for x, z in pairs)

    assert_only_key("svm-feature-map", ("(xz + 2)²",), reproduces)
