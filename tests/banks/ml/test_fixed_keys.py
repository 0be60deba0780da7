"""Recomputes the keys of some questions whose numbers are fixed."""

import math
import re
from collections.abc import Callable
from fractions import Fraction
from itertools import combinations, count, permutations, product
from statistics import correlation, harmonic_mean, linear_regression, mean

import numpy as np
import pytest
from scipy import stats
from scipy.cluster.hierarchy import linkage
from scipy.integrate import quad
from scipy.optimize import approx_fprime, brentq, linprog, minimize, minimize_scalar
from scipy.spatial import ConvexHull, Voronoi
from scipy.spatial.distance import pdist
from scipy.special import softmax
from sklearn.cluster import DBSCAN
from sklearn.linear_model import lars_path_gram

from banks.model.question import Kind, Option, Question
from tests.harness.banks import ml_bank

BANK = ml_bank()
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


@solves("anomaly-detection-mahalanobis-correlated", r"\rho = 0.8")
def mahalanobis_correlated():
    density = stats.multivariate_normal(cov=[[1, 0.8], [0.8, 1]]).logpdf
    return brentq(lambda t: density((t, t)) - density((1, -1)), 0, 9)


@solves("anomaly-detection-density-cut-off", "exactly 4%", "doubles the covariance")
def density_cut_off():
    normal = stats.multivariate_normal(cov=[[2, 1], [1, 3]], seed=1)
    readings = normal.rvs(400_000)
    cut_off = np.quantile(normal.pdf(readings), 0.04)
    return np.mean(normal.pdf(math.sqrt(2) * readings) < cut_off)


@solves("anomaly-detection-masked-outlier", "s > 3")
def masked_outlier():
    return next(n for n in count(2) if stats.zscore(np.eye(n)[0], ddof=1)[0] > 3)


@solves("anomaly-detection-dual-weights", "n = 200", r"\nu = 0.1", "14 training points")
def dual_weights():
    return (1 - 14 / (0.1 * 200)) / 10


@solves("anomaly-detection-expected-isolation", "0, 1, 2 and 10")
def expected_isolation():
    def depth(values):
        gaps = np.diff(values) / np.ptp(values)
        return sum(gap * (1 + depth(values[i + 1 :])) for i, gap in enumerate(gaps))

    return depth([0, 1, 2, 10])


@solves("anomaly-detection-many-sensors", "50 independent", "40%")
def many_sensors():
    return brentq(lambda q: stats.binom.sf(0, 50, q) - 0.4, 0, 1)


@solves("bayesian-networks-noisy-descendant", "= 0.9", "= 0.3")
def noisy_descendant():
    joint = [0.25 * (0.9 if a != 1 else 0.3) for a in (0, 1)]
    return joint[1] / sum(joint)


@solves("bayesian-networks-gibbs-step", "= 0.2", "= 0.9", "= 0.4")
def gibbs_step():
    joint = [(0.2 if b else 0.8) * (1 - (0.9 if b else 0.4)) * 0.7 for b in (0, 1)]
    return joint[1] / sum(joint)


@solves("bayesian-networks-intervention", "0.1 + 0.2X + 0.5Z")
def intervention():
    chances = [0.1 + 0.2 + 0.5 * z for z in (0, 1)]
    return np.average(chances, weights=(0.2, 0.8)) - mean(chances)


@solves("bias-variance-optimism-gap", r"50 \times 10", r"\sigma^2 = 5")
def optimism_gap():
    x = np.random.default_rng(1).normal(size=(50, 10))
    hat = x @ np.linalg.pinv(x)
    return 5 * (50 + np.sum(hat**2) - np.sum((np.eye(50) - hat) ** 2)) / 50


@solves("bias-variance-best-window", "j^2", "variance 36")
def best_window():
    errors = {
        2 * m + 1: mean(j * j for j in range(-m, m + 1)) ** 2 + 36 / (2 * m + 1) for m in range(9)
    }
    return min(errors, key=errors.get)


@solves("bias-variance-blend-two-estimators", "variance 6", "bias 1 and variance 2")
def blend_two_estimators():
    return minimize_scalar(lambda w: (1 - w) ** 2 + 6 * w**2 + 2 * (1 - w) ** 2).fun


@solves("bias-variance-variance-divisor", "7 degrees")
def variance_divisor():
    return min(range(5, 13), key=lambda c: stats.chi2(7).expect(lambda s: (s / c - 1) ** 2))


@solves("boosting-same-stump-again", "= 0.2", "0.05", "0.24")
def same_stump_again():
    alpha = math.log(0.8 / 0.2) / 2
    weights = np.array([0.05, 0.24, 0.15, 0.56]) * np.exp(alpha * np.array([1, -1, 1, -1]))
    return weights[:2].sum() / weights.sum()


@solves("boosting-rounds-to-zero-error", "n = 1000", "= 0.2")
def rounds_to_zero_error():
    return next(t for t in count() if (2 * math.sqrt(0.2 * 0.8)) ** t < 1 / 1000)


@solves("boosting-score-to-probability", r"\ln 3")
def score_to_probability():
    def best_score(p):
        return minimize_scalar(lambda f: p * math.exp(-f) + (1 - p) * math.exp(f)).x

    return brentq(lambda p: best_score(p) - math.log(3), 0.5, 0.99)


@solves("boosting-split-gain", r"\lambda = 1", "4, 5 and −3")
def split_gain():
    def cost(*residuals):
        return minimize_scalar(lambda w: (sum((r - w) ** 2 for r in residuals) + w * w) / 2).fun

    return cost(4, 5, -3) - cost(4, 5) - cost(-3)


@solves("clustering-pairwise-scatter", "5 points", "120")
def pairwise_scatter():
    points = np.random.default_rng(1).normal(size=(5, 3))
    points *= math.sqrt(120 / pdist(points, "sqeuclidean").sum())
    return np.sum((points - points.mean(axis=0)) ** 2)


@solves("clustering-chance-rand-index", "4 groups of 3")
def chance_rand_index():
    pairs = product(combinations(range(12), 2), product(range(4), repeat=2))
    return mean((i // 3 == j // 3) == (a == b) for (i, j), (a, b) in pairs)


@solves("clustering-laplacian-null-space", "9 points", "1–2, 2–3, 1–3, 4–5, 5–6 and 7–8")
def laplacian_null_space():
    links = np.zeros((9, 9))
    for i, j in (1, 2), (2, 3), (1, 3), (4, 5), (5, 6), (7, 8):
        links[i - 1, j - 1] = links[j - 1, i - 1] = 1
    return np.linalg.matrix_rank(np.diag(links.sum(axis=0)) - links)


@solves("clustering-fuzzy-membership", "1, 2 and 2")
def fuzzy_membership():
    return minimize(lambda u: u[0] ** 2 + 4 * u[1] ** 2 + 4 * (1 - u.sum()) ** 2, (0, 0)).x[0]


@solves("clustering-unit-vectors", "0.82")
def unit_vectors():
    return math.dist((1, 0), (0.82, math.sin(math.acos(0.82))))


@solves("cnn-dilated-stack", "(2, 1), (1, 2), (2, 1) and (1, 4)")
def dilated_stack():
    seen = {0}
    for stride, dilation in reversed([(2, 1), (1, 2), (2, 1), (1, 4)]):
        seen = {stride * place + dilation * tap for place in seen for tap in range(3)}
    return max(seen) - min(seen) + 1


@solves("cnn-shared-weight-gradient", "(1, 3, 2, 5, 1)", "(2, -1)")
def shared_weight_gradient():
    def loss(w):
        responses = np.correlate((1, 3, 2, 5, 1), (w, -1))
        return (responses.reshape(2, 2).max(axis=1).sum() - 10) ** 2 / 2

    return derivative(loss, 2)


@solves("dbscan-smallest-radius", "0, 1, 3, 7, 12, 14 and 15")
def smallest_radius():
    points = np.c_[[0, 1, 3, 7, 12, 14, 15]]
    return next(
        r for r in count(0.5, 0.5) if not DBSCAN(r, min_samples=3).fit_predict(points).any()
    )


@solves("dbscan-core-in-uniform-noise", "MinPts = 4", "= 2")
def core_in_uniform_noise():
    return stats.poisson.sf(2, 2)


@solves("dbscan-radius-in-ten-dimensions", "average 5", "1.5")
def radius_in_ten_dimensions():
    return 5 * 1.5**10


@solves("dbscan-mutual-reachability", "0, 1, 2, 6, 9 and 20")
def mutual_reachability():
    def joined(radius):
        fit = DBSCAN(radius, min_samples=4).fit(np.c_[[0, 1, 2, 6, 9, 20]])
        return {2, 4} <= set(fit.core_sample_indices_) and fit.labels_[2] == fit.labels_[4]

    return next(filter(joined, count(0.5, 0.5)))


@solves("decision-trees-weakest-link", "adds 5", "adds 6", "12 errors")
def weakest_link():
    subtrees = [(5, 3), (6, 3), (11, 2), (12, 1)]
    return max(a for a in grid(0, 10, 1000) if all(4 * a <= e + a * n for e, n in subtrees))


@solves("ensembles-negative-weight", "= 1$", "= 4", "= 1.5")
def negative_weight():
    covariance = np.array([[1, 1.5], [1.5, 4]])
    return minimize_scalar(lambda w: (w, 1 - w) @ covariance @ (w, 1 - w)).x


@solves("ensembles-expert-outvotes", "0.9, 0.7 and 0.7")
def expert_outvotes():
    def chance(votes, truth):
        return np.where(np.equal(votes, truth), (0.9, 0.7, 0.7), (0.1, 0.3, 0.3)).prod() / 2

    return sum(max(chance(votes, 0), chance(votes, 1)) for votes in product((0, 1), repeat=3))


@solves("ensembles-average-of-calibrated", "0.1 + 0.4A + 0.4B")
def average_of_calibrated():
    rates = np.array([[0.1 + 0.4 * a + 0.4 * b for b in (0, 1)] for a in (0, 1)])
    return rates[1, 1] - (rates[1].mean() + rates[:, 1].mean()) / 2


@solves("ensembles-code-distance", "0000000, 1111100, 0011111 and 1100011")
def code_distance():
    words = (0b0000000, 0b1111100, 0b0011111, 0b1100011)
    failures = [
        (seen ^ true).bit_count()
        for seen in range(128)
        for true, rival in permutations(words, 2)
        if (seen ^ rival).bit_count() <= (seen ^ true).bit_count()
    ]
    return min(failures) - 1


@solves("ensembles-gate-between-experts", "+2")
def gate_between_experts():
    return minimize_scalar(lambda w: mean([(2 * w) ** 2, (2 * (1 - w)) ** 2])).fun


@solves("features-scaling-changes-the-penalty", "exactly half", "doubles")
def scaling_changes_the_penalty():
    def prediction(x):
        return x * minimize_scalar(lambda w: (1 - w * x) ** 2 + w * w).x

    assert prediction(1) == pytest.approx(0.5)
    return prediction(2)


@solves("gmm-m-step-variance", "0, 2 and 6", "1, 0.5 and 0.5")
def m_step_variance():
    return np.cov((0, 2, 6), aweights=(1, 0.5, 0.5), bias=True).item()


@solves("gmm-mixture-covariance", "(2, 1)", "(-2, -1)")
def mixture_covariance():
    noise = product((-1, 1), repeat=2)
    points = [(2 * sign + u, sign + v) for u, v in noise for sign in (-1, 1)]
    return correlation(*zip(*points, strict=True))


@solves("gradient-descent-best-fixed-rate", "1, 4 and 9")
def best_fixed_rate():
    return min(max(abs(1 - rate * h) for h in (1, 4, 9)) for rate in grid(0, 1, 1000))


@solves("gradient-descent-stationary-error", "variance 9", r"\eta = 0.2")
def stationary_error():
    return sum(9 * (0.2 * 0.8**age) ** 2 for age in range(200))


@solves("gradient-descent-limit-keeps-the-start", "w_1 + 2 w_2 - 10", "(5, 0)")
def limit_keeps_the_start():
    point = (5, 0)
    for _ in range(200):
        point = descend(lambda u, v: (u + 2 * v - 10) ** 2 / 2, point, 0.05)
    return point


@solves("gradient-descent-rates-that-stall", "w_1 = 6", "1/(t + 1)^2")
def rates_that_stall():
    return 6 * math.prod(1 - 1 / (t + 1) ** 2 for t in range(1, 10_000))


@solves("hierarchical-ward-prefers-small", "12 points with mean 0", "4 points with mean 3", "at 8")
def ward_prefers_small():
    clusters = ([0] * 12, [3] * 4, [8])
    return min(len(a + b) * np.var(a + b) for a, b in combinations(clusters, 2))


@solves("hierarchical-centroid-inversion", "(10, 0)", "(5, 9)")
def centroid_inversion():
    first, second = linkage([(0, 0), (10, 0), (5, 9)], "centroid")[:, 2]
    return second - first


@solves("hierarchical-minimax-path", "d_{15} = 14", "d_{23} = 6")
def minimax_path():
    distances = [2, 9, 11, 14, 6, 10, 8, 3, 12, 5]
    return linkage(distances, "complete")[-1, 2] - linkage(distances, "single")[-1, 2]


@solves("hierarchical-greedy-is-not-optimal", "0, 4, 7 and 12")
def greedy_is_not_optimal():
    points = np.array([0, 4, 7, 12])
    best = min(max(np.ptp(points[:cut]), np.ptp(points[cut:])) for cut in (1, 2, 3))
    return linkage(np.c_[points], "complete")[-2, 2] - best


@solves("imbalance-weights-move-the-threshold", "9 y", "0.75")
def weights_move_the_threshold():
    def slope(p):
        return derivative(lambda q: 9 * p * math.log(q) + (1 - p) * math.log(1 - q), 0.75)

    return brentq(slope, 0, 1)


@solves("imbalance-smote-shrinks-variance", "variance 12")
def smote_shrinks_variance():
    ends = (-math.sqrt(12), math.sqrt(12))
    return np.var([x + u * (other - x) for x in ends for other in ends for u in grid(0, 1, 2000)])


@solves("imbalance-precision-after-rebalancing", "precision 0.9 and recall 0.72", "36 negatives")
def precision_after_rebalancing():
    false_rate = brentq(lambda rate: 0.72 / (0.72 + rate) - 0.9, 0, 1)
    return 0.72 / (0.72 + 36 * false_rate)


@solves("imbalance-balanced-accuracy-cut", "9 negatives")
def balanced_accuracy_cut():
    scores = stats.beta(1, 9)
    cuts = np.linspace(0, 1, 1001)
    masses = scores.pdf(cuts)
    positives, negatives = np.cumsum(masses * cuts), np.cumsum(masses * (1 - cuts))
    return cuts[np.argmax(negatives / negatives[-1] - positives / positives[-1])]


@solves("knn-three-nn-limit", "= 0.8", "3-NN")
def three_nn_limit():
    return sum(
        math.prod(0.8 if y else 0.2 for y in (label, *votes))
        for label, *votes in product((0, 1), repeat=4)
        if (sum(votes) > 1) != label
    )


@solves("knn-own-vote", "5-NN")
def own_vote():
    return mean((sum(votes) > 2) == votes[0] for votes in product((0, 1), repeat=5))


@solves("knn-cell-area", "(4, 0)", "(2, 2)")
def cell_area():
    cells = Voronoi([(0, 0), (4, 0), (0, 4), (-4, 0), (0, -4), (2, 2)])
    return ConvexHull(cells.vertices[cells.regions[cells.point_region[0]]]).volume


@solves("knn-bagged-one-nn", "second-nearest")
def bagged_one_nn():
    n = 10_000
    return (1 - 1 / n) ** n - (1 - 2 / n) ** n


@solves("lda-useless-feature-helps", "(1, 0)", "correlation 0.8")
def useless_feature_helps():
    first, second = np.linalg.solve([[1, 0.8], [0.8, 1]], (1, 0))
    return second / first


@solves("lda-bayes-error", "(6, 4)", "4 and 1")
def bayes_error():
    return max((6 + 4 * w) / 2 / math.sqrt(4 + w * w) for w in grid(0, 9, 900))


@solves("lda-collinear-means", "(4, 6, 5)", "(0, -2, 1)")
def collinear_means():
    return np.linalg.matrix_rank(
        np.cov([(1, 0, 2), (2, 2, 3), (4, 6, 5), (0, -2, 1)], rowvar=False)
    )


@solves("lda-prior-squeezes-a-class", "−2, 0 and 2")
def prior_squeezes_a_class():
    x = np.linspace(-5, 5, 101)
    middle, outer = stats.norm.pdf(x), np.maximum(stats.norm.pdf(x, -2), stats.norm.pdf(x, 2))
    return brentq(lambda p: max(p * middle / outer) - (1 - p) / 2, 0, 1)


@solves("linear-algebra-rank-one-update", "(1, 2, 2)", "(2, 0, 1)")
def rank_one_update():
    return np.linalg.det(2 * np.eye(3) + np.outer((1, 2, 2), (2, 0, 1)))


@solves("manifold-learning-loop-cannot-unroll", "Four points")
def loop_cannot_unroll():
    squares = np.array([np.roll((0, 1, 2, 1), i) for i in range(4)]) ** 2
    centring = np.eye(4) - 1 / 4
    return np.linalg.eigvalsh(-centring @ squares @ centring / 2)[0]


@solves("mdp-switching-discount", "pays 6", "pays 2", "0.8")
def switching_discount():
    return brentq(lambda g: sum(2 * (0.8 * g) ** t for t in range(200)) - 6, 0, 1)


@solves("mdp-stopping-bound", r"\gamma = 0.8", "= 0.5")
def stopping_bound():
    # One state that pays 0.5 and loops to itself, after one update from 0.
    return sum(0.5 * 0.8**t for t in range(200)) - 0.5


@solves("mdp-one-step-deviation", r"\gamma = 0.75", "pays 4", "1/4")
def one_step_deviation():
    later = sum(0.75**t for t in range(1, 200))
    return (0 + 4 * later) - (4 + 4 / 4 * later)


@solves("naive-bayes-bernoulli-weight", "= 0.8", "= 0.4")
def bernoulli_weight():
    absent, present = stats.bernoulli.pmf((0, 1), 0.8) / stats.bernoulli.pmf((0, 1), 0.4)
    return present / absent


@solves("naive-bayes-copies-raise-the-error", "= 0.9", "= 0.7")
def copies_raise_the_error():
    return next(m for m in count(1) if 0.1 * 0.7**m > 0.9 * 0.3**m)


@solves("naive-bayes-smoothing-flips-evidence", "N_S = 100", "N_H = 1900", "6 times")
def smoothing_flips_evidence():
    return brentq(lambda a: a / (100 + 100 * a) - (6 + a) / (1900 + 100 * a), 0, 9)


@solves("naive-bayes-missing-feature", "0.9, 0.6 and 0.5", "0.1, 0.2 and 0.25")
def missing_feature():
    return np.average((0.6, 0.2), weights=(0.25 * 0.9, 0.75 * 0.1))


@solves("perceptron-run-to-the-end", "(1, 0)", "(2, 1)")
def run_to_the_end():
    w, updates = np.zeros(2), 0
    for x, y in [((1, 0), 1), ((2, 1), -1)] * 50:
        if y * w @ x <= 0:
            w += np.multiply(y, x)
            updates += 1
    return updates


@solves("q-learning-double-estimator", "true value 0", "true value 1", "+2")
def double_estimator():
    tables = list(product((-2, 2), (-1, 3)))
    return mean(map(max, tables)), mean(b[np.argmax(a)] for a in tables for b in tables)


@solves("q-learning-sarsa-fixed-point", "pays 3", "pays 10", "−40")
def sarsa_fixed_point():
    return brentq(lambda e: (1 - e) * 10 + e * mean((10, -40)) - 3, 0, 1)


@solves("q-learning-diverging-weight", "2w", r"\alpha = 0.1")
def diverging_weight():
    return brentq(lambda g: (1 + 0.1 * (g * 2 - 1)) ** 50 - 1, 0, 1)


@solves("q-learning-replay-order", "pays 64", r"\alpha = 0.5")
def replay_order():
    def first_value(order):
        q = [0, 0, 0, 0, 64]
        for state in order:
            q[state] += 0.5 * (q[state + 1] - q[state])
        return q[0]

    return first_value([0, 1, 2, 3] * 4), first_value([3, 2, 1, 0])


@solves("random-forest-correlation-from-two-forests", "variance 20", "variance 8", "4.5")
def correlation_from_two_forests():
    def variance(trees, rho):
        return np.where(np.eye(trees), 20, 20 * rho).mean()

    rho = brentq(lambda r: variance(4, r) - 8, 0, 1)
    return next(trees for trees in count(1) if round(variance(trees, rho), 6) <= 4.5)


@solves("random-forest-no-oob-vote", "5 trees", "n = 10000")
def no_oob_vote():
    return 10_000 * stats.binom.sf(0, 10_000, 1 / 10_000) ** 5


@solves("random-forest-bagging-a-mean", "n = 10", r"\sigma^2 = 20", "B = 3")
def bagging_a_mean():
    # Each target's weight is its share of the 30 draws.
    return 20 * 10 * stats.binom(30, 1 / 10).moment(2) / 30**2


@solves("random-forest-root-feature-rank", "6 features", "draws 3")
def root_feature_rank():
    return mean(min(ranks) == 1 for ranks in combinations(range(6), 3))


@solves("random-forest-permutation-against-refit", "variance 3")
def permutation_against_refit():
    values = (-math.sqrt(3), math.sqrt(3))
    return mean((x - (other + x) / 2) ** 2 for x in values for other in values)


@solves("regularization-input-noise", "n = 20", "= 30", "= 70", "deviation 0.5")
def input_noise():
    x = math.sqrt(30 / 20)
    y = 70 / 20 / x
    return minimize_scalar(lambda w: sum((y - w * (x + noise)) ** 2 for noise in (-0.5, 0.5))).x


@solves("regularization-lasso-second-entry", "= 0.5", "= 10", "= 7")
def lasso_second_entry():
    strengths, _, _ = lars_path_gram(
        np.array([10.0, 7]), np.array([[1, 0.5], [0.5, 1]]), n_samples=1, method="lasso"
    )
    return strengths[1]


@solves("regularization-elastic-net-closed-form", "8 and −5 into 2 and −1", "14")
def elastic_net_closed_form():
    def shrunk(z):
        return minimize_scalar(lambda w: (z - w) ** 2 / 2 + 2 * abs(w) + w * w).x

    assert (shrunk(8), shrunk(-5)) == pytest.approx((2, -1))
    return shrunk(14)


@solves("rl-basics-value-of-exploring", "two pulls", "0.55")
def value_of_exploring():
    def value(pulls, wins, losses):
        if not pulls:
            return 0
        p = stats.beta.mean(wins + 1, losses + 1)
        unknown = p * (1 + value(pulls - 1, wins + 1, losses)) + (1 - p) * value(
            pulls - 1, wins, losses + 1
        )
        return max(unknown, 0.55 + value(pulls - 1, wins, losses))

    return value(2, 0, 0)


@solves("statistics-correlation-bound", "(X, Y) = 0.8", "(Y, Z) = 0.8")
def correlation_bound():
    return brentq(
        lambda r: np.linalg.eigvalsh([[1, 0.8, r], [0.8, 1, 0.8], [r, 0.8, 1]])[0], -1, 0.7
    )


@solves("statistics-asymmetric-loss", "y/50", "pay 9", "16")
def asymmetric_loss():
    y = np.linspace(0, 10, 2001)
    return min(grid(0, 10, 100), key=lambda c: y @ np.maximum(9 * (y - c), 16 * (c - y)))


@solves("statistics-size-biased-mean", "size of 20", "deviation of 10")
def size_biased_mean():
    return mean([10] * 10 + [30] * 30)


@solves("statistics-range-covers-median", "Five values")
def range_covers_median():
    return mean(sorted(signs)[1] < 0 < sorted(signs)[3] for signs in product((-1, 1), repeat=5))


@solves("transformers-attention-dilution", "d = 16", r"2\sqrt{2}", "101 keys")
def attention_dilution():
    length = 2 * math.sqrt(2)
    return softmax(length * np.array([length] + [-length] * 100) / math.sqrt(16))[0]


@solves("transformers-rotary-offset", "(2, 0)", "(0, 3)", "position 7", "position 5")
def rotary_offset():
    turn = np.exp(1j * math.radians(30))
    return (2 * turn**7 * np.conj(3j * turn**5)).real


@solves("transformers-block-parameters", "8 heads", "4d")
def block_parameters():
    d = 64
    shapes = [(d, d), (d, d / 8), (d, d / 8), (d, d), (d, 4 * d), (4 * d, d)]
    return sum(map(math.prod, shapes)) / d**2


@solves("transformers-quadratic-crossover", "d = 512", "8 heads of size 64")
def quadratic_crossover():
    return next(n for n in count(1) if 2 * 8 * n * n * 64 >= n * (4 * 512 * 512 + 2 * 512 * 2048))


@solves("transformers-window-reach", "6 layers", "128 positions")
def window_reach():
    seen = {0}
    for _ in range(6):
        seen = {place - back for place in seen for back in range(128)}
    return len(seen)


@solves("transformers-softmax-gradient", r"(\ln 2, 0, 0)", "(1, 4, 10)")
def softmax_gradient():
    return tuple(approx_fprime(np.log((2, 1, 1)), lambda s: softmax(s) @ (1, 4, 10)))


@solves("transformers-merge-two-blocks", r"\ell = 6", r"m = \ln 3", r"\ell = 3")
def merge_two_blocks():
    return softmax([0] * 6 + [math.log(3)] * 3) @ ([10] * 6 + [5] * 3)


def least_squares(rows, targets):
    return np.linalg.lstsq(np.array(rows, float), np.array(targets, float))[0]


def squared_spread(values):
    return len(values) * np.var(values)


@solves("decision-trees-leaves-for-majority", r"\{0, 1\}^5", r"\ge 3")
def leaves_for_majority():
    def leaves(ones, zeros):
        return 1 if 3 in (ones, zeros) else leaves(ones + 1, zeros) + leaves(ones, zeros + 1)

    return leaves(0, 0)


@solves("decision-trees-best-category-subset", "(1, 4, 4, 1)", "(0, 9, 4, 12)")
def best_category_subset():
    y = np.repeat([0, 9, 4, 12], [1, 4, 4, 1])
    sides = [np.isin(y, left) for k in (1, 2) for left in combinations([0, 9, 4, 12], k)]
    return squared_spread(y) - min(squared_spread(y[s]) + squared_spread(y[~s]) for s in sides)


@solves("decision-trees-gain-from-noise", "n = 20", "4 rows to the left")
def gain_from_noise():
    def impurity(rows):
        return stats.binom(rows, 0.5).expect(lambda k: 2 * k / rows * (1 - k / rows))

    return impurity(20) - 0.2 * impurity(4) - 0.8 * impurity(16)


@solves("decision-trees-greedy-on-a-parabola", "Y = X^2")
def greedy_on_a_parabola():
    y = np.linspace(0, 1, 1001) ** 2
    return min(range(1, 1000), key=lambda i: squared_spread(y[:i]) + squared_spread(y[i:])) / 1000


@solves("linear-algebra-shear-low-rank", r"3 & 0 \\ 4 & 5")
def shear_low_rank():
    return np.linalg.norm([[3, 0], [4, 5]], 2)


@solves("linear-algebra-mutual-cosine", "Five unit vectors")
def mutual_cosine():
    corners = np.eye(5) - 1 / 5
    return np.corrcoef(corners)[0, 1], np.linalg.matrix_rank(corners)


@solves("linear-algebra-rank-of-a-square", r"7 \times 7", "(A) = 5", "(A^2) = 4")
def rank_of_a_square():
    # A nilpotent Jordan block of size k adds max(k - p, 0) to the rank of the p-th power.
    blocks = [each for each in product(range(8), repeat=3) if sum(each) <= 7]
    ranks = [[7 - sum(min(k, p) for k in each) for p in (1, 2, 4)] for each in blocks]
    return tuple(sorted({last for *first, last in ranks if first == [5, 4]}))


@solves("linear-algebra-constrained-rayleigh", "diag(1, 2, 6)")
def constrained_rayleigh():
    centre = np.eye(3) - 1 / 3
    return np.linalg.eigvalsh(centre @ np.diag([1, 2, 6]) @ centre).max()


@solves("logistic-regression-omitted-feature", r"-\ln 9 + X \ln 9 + Z \ln 9")
def omitted_feature():
    low, high = (mean(1 / (1 + 9.0 ** (1 - x - z)) for z in (0, 1)) for x in (0, 1))
    return high / (1 - high) / (low / (1 - low))


@solves("logistic-regression-duplicate-under-ridge", r"\lambda = 12", "(x, x, 2x)")
def duplicate_under_ridge():
    cheapest = least_squares([[1, 1, 2]], [1])
    return 2 * 12 / dot(cheapest, cheapest)


@solves("logistic-regression-gaussian-boundary-shift", "mean 3 and variance 4", "mean −1", "= 0.2")
def gaussian_boundary_shift():
    return brentq(
        lambda x: 0.2 * stats.norm.pdf(x, 3, 2) / (0.8 * stats.norm.pdf(x, -1, 2)) - 4, 0, 9
    )


@solves("cross-validation-mean-predictor-folds", r"\sigma^2 = 24", "3-fold")
def mean_predictor_folds():
    others = (1 - np.kron(np.eye(3), np.ones((4, 4)))) / 8
    return 24 * (np.sum((np.eye(12) - others) ** 2) - np.sum((np.eye(12) - 1 / 12) ** 2)) / 12


@solves("cross-validation-twins-across-folds", "3 folds of 4 rows")
def twins_across_folds():
    return mean(0.5 if a // 4 == b // 4 else 1 for a, b in permutations(range(12), 2))


@solves("cross-validation-unstratified-majority", "4 positive and 4 negative")
def unstratified_majority():
    folds = [set(fold) for fold in combinations(range(8), 4)]
    return mean(
        (row < 4) == (sum(i < 4 for i in fold) >= 2)
        for fold in folds
        for row in set(range(8)) - fold
    )


@solves("cross-validation-loo-prefers-zero", "n = 5", "= 80")
def loo_prefers_zero():
    y = np.array([-6, -2, 0, 2, 6])
    left_out = mean((y[i] - np.delete(y, i).mean()) ** 2 for i in range(5))
    return brentq(lambda centre: np.mean((y + centre) ** 2) - left_out, 0, 9)


@solves("cross-validation-winner-on-validation", "0.8 and 0.6", "same 2 validation")
def winner_on_validation():
    return sum(
        stats.binom.pmf(a, 2, 0.8) * stats.binom.pmf(b, 2, 0.6) * (0.7 + 0.1 * np.sign(a - b))
        for a, b in product(range(3), repeat=2)
    )


@solves("metrics-lowest-auc", "rate $0.8$", "rate $0.3$")
def lowest_auc():
    pairs = list(product([1] * 8 + [0] * 2, [1] * 3 + [0] * 7))
    return mean(p > n for p, n in pairs), mean(p >= n for p, n in pairs)


@solves(
    "metrics-best-f1-threshold", "10% of cases score $0.9$", "30% score $0.4$", "60% score $0.1$"
)
def best_f1_threshold():
    scores = np.repeat([0.9, 0.4, 0.1], [1, 3, 6])
    flagged = [scores[scores >= cut] for cut in set(scores)]
    return max(harmonic_mean([each.mean(), each.sum() / scores.sum()]) for each in flagged)


@solves("metrics-accuracy-from-rates", "precision 0.6, recall 0.75 and accuracy 0.85")
def accuracy_from_rates():
    tp, fp, fn, tn = np.linalg.solve(
        [[0.4, -0.6, 0, 0], [0.25, 0, -0.75, 0], [1, 0, 0, 1], [1, 1, 1, 1]], [0, 0, 0.85, 1]
    )
    assert min(tp, fn) > 0
    return tn / (tn + fp)


@solves("metrics-auc-with-noisy-labels", "= 0.9", "20% of cases", "Half of the true")
def auc_with_noisy_labels():
    return np.average([0.9, 0.5], weights=[0.8, 0.2 / 2])


@solves("metrics-cost-on-a-curve", "√FPR", "20%", "miss costs 4", "alarm costs 2")
def cost_on_a_curve():
    return min(0.2 * 4 * (1 - math.sqrt(f)) + 0.8 * 2 * f for f in grid(0, 1, 1600))


@solves("neural-networks-dropout-optimum", "q = 0.5", "(1, 2, 4)", "y = 12")
def dropout_optimum():
    x = np.array([1, 2, 4])
    return x @ least_squares([x * mask / 0.5 for mask in product((0, 1), repeat=3)], [12] * 8)


@solves("neural-networks-bounded-logit-loss", "three-class", "equal chance")
def bounded_logit_loss():
    outputs = [(a, b, 1 - a - b) for a, b in product(grid(0, 1, 20), repeat=2) if a + b <= 1]
    return min(-np.log(softmax(each)[:2]).mean() for each in outputs)


@solves("neural-networks-conserved-imbalance", "(1, 6)", "u = 2.5", r"\sqrt{1.25}")
def conserved_imbalance():
    u, v = 2.5, math.sqrt(1.25)
    for _ in range(20_000):
        step = 1e-4 * (6 - u * v)
        u, v = u + step * v, v + step * u
    return u


@solves("regression-diagnostics-deleted-point-variance", "n = 12", "= 60", "e_7 = 3", "0.625")
def deleted_point_variance():
    x = np.zeros(12)
    x[0], x[1] = 1, -1

    def hat(far):
        x[6] = far
        design = np.column_stack([np.ones(12), x])
        return design @ np.linalg.pinv(design)

    leftover = np.eye(12) - hat(brentq(lambda far: hat(far)[6, 6] - 0.625, 0, 9))
    own, other = leftover[6] * 3 / leftover[6, 6], np.eye(12)[2] - np.eye(12)[3]
    y = np.delete(own + other * math.sqrt((60 - own @ own) / 2), 6)
    rest = np.delete(x, 6)
    return np.sum((y - np.polyval(np.polyfit(rest, y, 1), rest)) ** 2) / 9


@solves("regression-diagnostics-residual-against-response", "R^2 = 0.64")
def residual_against_response():
    fitted, residual = 0.8 * np.array([1, 1, -1, -1]), 0.6 * np.array([1, -1, 1, -1])
    line = stats.linregress(fitted + residual, residual)
    return line.slope, line.rvalue


@solves("regression-diagnostics-weighting-efficiency", "(1, 1, 2)", r"\sigma^2 x_i^2")
def weighting_efficiency():
    x = np.array([1, 1, 2])
    ordinary, best = least_squares([x], [1]), least_squares([x / x], [1])
    return np.sum((ordinary * x) ** 2) / np.sum(best**2)


@solves(
    "regression-diagnostics-baseline-adjustment", "variance 30", "means 60", "40 in", "variance 10"
)
def baseline_adjustment():
    cases = [
        (m, m + a * 30**0.5, b * 10**0.5) for m in (40, 60) for a, b in product((-1, 1), repeat=2)
    ]
    return least_squares([(1, t + e, m == 60) for m, t, e in cases], [t for _, t, _ in cases])[2]


@solves("k-means-move-after-convergence", r"\{0, 8\}", r"\{12, 13, 14\}")
def move_after_convergence():
    return squared_spread([8, 12, 13, 14]) - squared_spread([0, 8]) - squared_spread([12, 13, 14])


@solves("k-means-split-a-gaussian", "{diag}(4, 1)")
def split_a_gaussian():
    half = stats.halfnorm(scale=2)
    return 1 - (half.var() + 1) / (4 + 1)


@solves("k-means-seeding-goes-wrong", "$(0, 0)$, $(0, 1)$, $(2, 0)$ and $(2, 1)$", "run twice")
def seeding_goes_wrong():
    points = np.array([(0, 0), (0, 1), (2, 0), (2, 1)])
    squared = ((points[:, None] - points) ** 2).sum(axis=2)
    sides = [squared[0] < squared[second] for second in (1, 2, 3)]
    return np.average([list(side) != [1, 1, 0, 0] for side in sides], weights=squared[0, 1:]) ** 2


@solves("features-ridge-with-dropped-level", "2 rows each", "12 in", r"2\|w\|^2")
def ridge_with_dropped_level():
    def predict(rows):
        penalty = math.sqrt(2) * np.eye(len(rows[0]))[1:]
        return dot(rows[-1], least_squares([*rows, *penalty], [0, 0, 12, 12] + [0] * len(penalty)))

    return predict([(1, 1, 0)] * 2 + [(1, 0, 1)] * 2), predict([(1, 0)] * 2 + [(1, 1)] * 2)


@solves("features-leaked-correlation", "exactly 4 rows", "m = 12")
def leaked_correlation():
    y = np.array(list(product((0, 1), repeat=4)))
    codes = (y.sum(axis=1) + 12 * y.mean()) / (4 + 12)
    line = stats.linregress(np.repeat(codes, 4), y.ravel())
    return line.slope, line.rvalue**2


@solves("features-skewed-binary-distance", "= 0.5", "= 0.1")
def skewed_binary_distance():
    columns = [stats.zscore([1] * ones + [0] * (10 - ones)) for ones in (5, 1)]
    first, second = (np.subtract.outer(each, each) ** 2 for each in columns)
    return second.max() / first.max(), second.mean() / first.mean()


@solves("probability-stopped-on-a-pattern", "probability 2/3", "HHT or THH")
def stopped_on_a_pattern():
    wins = dict.fromkeys(("HH", "HT", "TH", "TT"), 0.0)
    for _, last in product(range(200), list(wins)):
        ends = [{"HHT": 1, "THH": 0}.get(last + toss, wins[last[1] + toss]) for toss in "HT"]
        wins[last] = dot(ends, (2 / 3, 1 / 3))
    return dot(wins.values(), (4 / 9, 2 / 9, 2 / 9, 1 / 9))


@solves("probability-dropping-rejections", "(0.6, 0.3, 0.1)")
def dropping_rejections():
    target = np.array([0.6, 0.3, 0.1])
    moves = np.minimum(1, target / target[:, None]) - np.eye(3)
    return np.linalg.matrix_power(moves / moves.sum(axis=1, keepdims=True), 200)[0, 0]


@solves("probability-pairwise-independent-triple", "= 0.25", "= 1/16")
def pairwise_independent_triple():
    outcomes = np.array(list(product((0, 1), repeat=3))).T
    moments = [np.ones(8), *outcomes, *(a * b for a, b in combinations(outcomes, 2))]
    return -linprog(
        -1.0 * (outcomes.sum(axis=0) >= 2), A_eq=moments, b_eq=[1] + [1 / 4] * 3 + [1 / 16] * 3
    ).fun


@solves("probability-uniform-endpoint", r"1/\theta^2", "x_2 = 2", "x_3 > 4")
def uniform_endpoint():
    return quad(lambda t: (1 - 4 / t) / t**4, 4, np.inf)[0] / quad(lambda t: t**-4, 2, np.inf)[0]


@solves("rl-basics-aliased-corridor", "p = 2/3", "swapped in state 3")
def aliased_corridor():
    moves = np.array([[1, 2, 0], [1, 0, 2], [0, 2, 0]]) / 3
    return np.linalg.solve(np.eye(3) - moves, np.ones(3))[0]


@solves("rl-basics-greedy-sampling-bias", "pulls each arm once", "one more pull")
def greedy_sampling_bias():
    return mean(
        (a + again) / 2 if (a, coin) > (b, 0.5) else a
        for a, b, again, coin in product((0, 1), repeat=4)
    )


@solves("rl-basics-best-baseline", "r(a) = a^2", r"\mu = 1")
def best_baseline():
    z, weights = np.polynomial.hermite_e.hermegauss(8)
    return minimize_scalar(lambda b: weights @ (((1 + z) ** 2 - b) * z) ** 2).x


@solves("rnn-transient-growth", r"0.8 & 1 \\ 0 & 0.8")
def transient_growth():
    return max(np.linalg.matrix_power([[0.8, 1], [0, 0.8]], k)[0, 1] for k in range(1, 99))


@solves("rnn-truncation-bias", "w = 0.5", "h_{T-3}")
def truncation_bias():
    def run(w, state, steps):
        for _ in range(steps):
            state = w * state + 1
        return state

    return tuple(derivative(lambda w, k=k: run(w, run(0.5, 0, 99), k), 0.5) for k in (99, 3))


@solves("linear-regression-suppressor", "r(y, x_1) = 0.6", "r(y, x_2) = 0$", "r(x_1, x_2) = 0.6")
def suppressor():
    return dot([0.6, 0], np.linalg.solve([[1, 0.6], [0.6, 1]], [0.6, 0]))


@solves("linear-regression-one-sided-partialling", r"\beta = 8", "is $0.5$")
def one_sided_partialling():
    x, z = np.array([0.5, math.sqrt(0.75), 0]), np.array([1, 0, 0])
    y = 8 * x + 3 * z + [0, 0, 1]
    x_left, y_left = (each - (each @ z) * z for each in (x, y))
    return x_left @ y / (x_left @ x_left), x @ y_left / (x @ x)


@solves("linear-regression-two-noisy-copies", "Y = 6T", "(U_1) = 1", "(U_2) = 0.5")
def two_noisy_copies():
    cases = list(product((-1, 1), repeat=3))
    return tuple(
        least_squares(
            [(t + u, t + v * 0.5**0.5) for t, u, v in cases], [6 * t for t, _, _ in cases]
        )
    )


@solves("linear-regression-line-through-a-parabola", "x²", "exponential with mean 1")
def line_through_a_parabola():
    x, weights = np.polynomial.laguerre.laggauss(6)
    return np.polyfit(x, x**2, 1, w=np.sqrt(weights))[1]


@solves("manifold-learning-perplexity-with-ties", "8 neighbours at distance 1", "92 points")
def perplexity_with_ties():
    squared = np.repeat([1, 9], [8, 92])
    return tuple(np.exp(stats.entropy(softmax(-squared / width))) for width in (1e-2, 1e6))


@solves("manifold-learning-three-point-map", "3 : 3 : 1")
def three_point_map():
    spacings = np.array(grid(0, 4, 4000))
    similarities = 1 / (1 + np.outer(spacings, [1, 1, 2]) ** 2)
    return spacings[stats.entropy([3, 3, 1], similarities, axis=1).argmin()]


@solves("manifold-learning-som-equilibrium", "h_j = 0.25", "uniform on $[0, 1]$")
def som_equilibrium():
    x, low, high = np.linspace(0.0005, 0.9995, 1000), 0.1, 0.7
    for _ in range(50):
        first = x < (low + high) / 2
        low, high = (np.average(x, weights=np.where(won, 1, 0.25)) for won in (first, ~first))
    return high - low


@solves("rag-plug-in-pass-rate", "p = 0.5", "n = 4")
def plug_in_pass_rate():
    return mean(1 - (1 - mean(passed)) ** 2 for passed in product((0, 1), repeat=4))


@solves("rag-chunk-holds-the-answer", "c = 100", r"\ell = 41", "1.25 times")
def chunk_holds_the_answer():
    strides = [stride for stride in range(1, 101) if 100 / stride <= 1.25]
    return max(mean(start + 41 <= 100 for start in range(stride)) for stride in strides)


@solves("pca-one-noisy-feature", "d = 9", "twice the loading")
def one_noisy_feature():
    def ratio(v):
        first = np.linalg.eigh(1 + np.diag([1] * 8 + [v]))[1][:, -1]
        return first[8] / first[0]

    return brentq(lambda v: ratio(v) - 2, 1, 20)


@solves("pca-slope-between-regressions", "Var(x) = 4", "is 0.5", "2/7")
def slope_between_regressions():
    covariance = 0.5 * 4
    x, y = np.linalg.eigh([[4, covariance], [covariance, covariance / (2 / 7)]])[1][:, -1]
    return y / x


@solves("mdp-value-iteration-switch", "pays 7", r"\gamma = 0.9")
def value_iteration_switch():
    start, loop, sweeps = 0, 0, 0
    while start <= 7:
        start, loop, sweeps = max(7, 0.9 * loop), 1 + 0.9 * loop, sweeps + 1
    return sweeps


@solves("optimisers-sign-steps-drift", "$+9$ with probability $0.2$", "$-1$ with")
def sign_steps_drift():
    gradients = np.array([9, -1, -1, -1, -1])
    return -np.sign(gradients).mean(), -gradients.mean() / math.sqrt(np.mean(gradients**2))


@solves("optimisers-clipped-fixed-point", "(0, 0, 0, 12)", "[-3, 3]")
def clipped_fixed_point():
    y = np.array([0, 0, 0, 12])
    return brentq(lambda w: np.clip(w - y, -3, 3).mean(), -9, 20), brentq(
        lambda w: np.clip(np.mean(w - y), -3, 3), -9, 20
    )


@solves("optimisers-momentum-noise", r"0.8\,v_{t-1} + 0.2\,g_t")
def momentum_noise():
    weights = 0.2 * 0.8 ** np.arange(100_000)
    return np.sum(weights**2), np.mean(np.cumsum(weights) ** 2)


@solves("cnn-effective-receptive-field", "equal to 6")
def effective_receptive_field():
    influence, depth = np.ones(1), 0
    while dot(influence, np.arange(-depth, depth + 1) ** 2) < 6**2 - 1e-9:
        influence, depth = np.convolve(influence, [1 / 3] * 3), depth + 1
    return depth


@solves("cnn-separable-filters", "$(1, 2, 3)$, $(4, 5, 6)$ and $(7, 8, 9)$")
def separable_filters():
    channels = np.linalg.matrix_rank(np.arange(1, 10).reshape(3, 3))
    return channels, 2 * 3 * channels


@solves("calibration-average-of-two-forecasts", "probability $0.8$")
def average_of_two_forecasts():
    error = 0
    for ones in range(3):
        positive, negative = stats.binom.pmf(ones, 2, [0.8, 0.2]) / 2
        error += abs(positive - (positive + negative) * (0.8 * ones + 0.2 * (2 - ones)) / 2)
    return error


@solves("calibration-two-intervals-share-a-quantile", "n = 4", "both are missed")
def two_intervals_share_a_quantile():
    return mean(min(ranks[4:]) > max(ranks[:4]) for ranks in permutations(range(6)))


def assert_only_key(question_id: str, givens: tuple[str, ...], holds: Callable[[str], bool]):
    question = QUESTIONS[question_id]
    for given in givens:
        assert given in question.prompt
    assert [option for option in question.options if holds(option.text)] == [key(question)]


@pytest.mark.parametrize("question_id", SOLVERS)
def test_numeric_key(question_id):
    solver, givens = SOLVERS[question_id]
    answer = solver()
    question = QUESTIONS[question_id]
    if question.kind is Kind.NUMBER:
        low, high = question.bounds
        assert [given for given in givens if given not in question.prompt] == []
        assert low <= round(answer, 6) <= high
    else:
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
