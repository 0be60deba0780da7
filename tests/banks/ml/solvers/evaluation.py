"""PAC learning, VC dimension, metrics and cross-validation."""

import math
from itertools import combinations_with_replacement, count, groupby, product

import numpy as np
from scipy import optimize, stats
from sklearn import metrics, model_selection
from sklearn.dummy import DummyClassifier
from sklearn.preprocessing import PolynomialFeatures

from tests.banks.ml.solvers import solves


def labellings(n):
    return product((0, 1), repeat=round(n))


def rows(n):
    return np.zeros((round(n), 1))


def classes(*sizes):
    return np.repeat(range(len(sizes)), [round(size) for size in sizes])


def scored(metric, tp, fp, fn, tn):
    """Apply a metric to the four cells of a confusion matrix, each weighted by its count."""
    return metric([1, 0, 1, 0], [1, 1, 0, 0], sample_weight=[tp, fp, fn, tn])


def polynomial_capacity(inputs, degree):
    """The most points on which a polynomial can take any values, and so any signs."""
    points = np.random.default_rng(0).normal(size=(100, round(inputs)))
    return np.linalg.matrix_rank(PolynomialFeatures(degree).fit_transform(points))


@solves("pac-learning-true-error")
def true_error(a, b, c, **_):
    bits = np.array(list(labellings(2)))
    weights = [a, b, c, 1 - a - b - c]
    return metrics.zero_one_loss(bits.any(axis=1), bits.all(axis=1), sample_weight=weights)


@solves("pac-learning-expected-error")
def expected_error(eps, delta, **_):
    errors = np.linspace(0, 1, 101)
    failed = errors > eps + 1e-9
    return -optimize.linprog(-errors, [failed], [delta], [np.ones(101)], [1]).fun


@solves("pac-learning-count-inputs")
def count_inputs(n, **_):
    return len(set(labellings(n)))


@solves("pac-learning-unseen-inputs")
def unseen_inputs(n, m, **_):
    tables = labellings(len(list(labellings(n))))
    return sum(not any(table[: round(m)]) for table in tables)


@solves("pac-learning-bad-hypothesis-survives")
def bad_hypothesis_survives(eps, m, **_):
    return stats.binom.pmf(0, round(m), eps)


@solves("pac-learning-noisy-disagreement")
def noisy_disagreement(eta, err, **_):
    def disagreement(error):
        joint = np.outer([1 - error, error], [1 - eta, eta])
        return joint[0, 1] + joint[1, 0]

    stated = err * (1 - 2 * eta) + eta
    return optimize.brentq(lambda error: disagreement(error) - stated, 0, 1)


@solves("pac-learning-conjunction-sample-size")
def conjunction_sample_size(n, eps, delta, **_):
    size = sum(math.comb(round(n), used) * 2**used for used in range(round(n) + 1))
    return next(m for m in count() if size * math.exp(-eps * m) <= delta)


@solves("vc-dimension-count-labellings")
def count_labellings(n, **_):
    return len(set(labellings(n)))


@solves("vc-dimension-interval-labellings")
def interval_labellings(n, **_):
    ends = combinations_with_replacement(np.arange(-1, n + 1, 0.5), 2)
    return len({tuple(a <= x <= b for x in range(round(n))) for a, b in ends})


@solves("vc-dimension-finite-class")
def finite_class(size, **_):
    def shatters(d):
        return len({h % (1 << d) for h in range(round(size))}) == 1 << d

    return next(d for d in count() if not shatters(d + 1))


@solves("vc-dimension-linear-classifiers")
def linear_classifiers(d, **_):
    return polynomial_capacity(d, 1)


@solves("vc-dimension-quadratic-boundaries")
def quadratic_boundaries(d, **_):
    return polynomial_capacity(d, 2)


@solves("vc-dimension-two-intervals")
def union_of_intervals(k, **_):
    def shatters(n):
        return all(sum(label for label, _ in groupby(each)) <= k for each in labellings(n))

    return next(n for n in count() if not shatters(n + 1))


@solves("metrics-false-alarms")
def false_alarms(n, prev, spec, **_):
    healthy = stats.binom.mean(round(n), 1 - prev / 100)
    return stats.binom.mean(round(healthy), 1 - spec / 100)


@solves("metrics-precision-from-table")
def precision_from_table(tp, fp, fn, tn, **_):
    return scored(metrics.precision_score, tp, fp, fn, tn)


@solves("metrics-search-recall")
def search_recall(got, junk, missed, **_):
    return scored(metrics.recall_score, got - junk, junk, missed, 100)


@solves("metrics-cost-threshold")
def cost_threshold(a, b, **_):
    return optimize.brentq(lambda p: np.dot([1 - p, p], [a, 0]) - np.dot([1 - p, p], [0, b]), 0, 1)


@solves("metrics-f1-from-rates")
def f1_from_rates(p, r, **_):
    return scored(metrics.f1_score, 1, 1 / p - 1, 1 / r - 1, 1)


@solves("metrics-majority-baseline")
def majority_baseline(a, b, c, **_):
    y = classes(a, b, c)
    return DummyClassifier(strategy="most_frequent").fit(rows(len(y)), y).score(rows(len(y)), y)


@solves("metrics-roc-point")
def roc_point(tp, fp, pos, neg, **_):
    xs, ys, _ = scored(metrics.roc_curve, tp, fp, pos - tp, neg - fp)
    return xs[1], ys[1]


@solves("metrics-auc-of-hard-labels")
def auc_of_hard_labels(t, f, **_):
    return scored(metrics.roc_auc_score, t, f, 1 - t, 1 - f)


@solves("metrics-pr-chance")
def pr_chance(k, **_):
    """Scores that say nothing: each of ten values is given to the same mix of classes."""
    mix = classes(k, 1)
    return metrics.average_precision_score(np.tile(mix, 10), np.repeat(range(10), len(mix)))


@solves("metrics-precision-from-roc")
def precision_from_roc(t, f, k, **_):
    return scored(metrics.precision_score, t, k * f, 1 - t, k * (1 - f))


@solves("cross-validation-best-of-many")
def best_of_many(n, k, **_):
    lucky = np.mean([sum(right) >= n - 1 for right in labellings(n)])
    return stats.binom.sf(0, round(k), lucky)


@solves("cross-validation-rows-per-fit")
def rows_per_fit(n, k, **_):
    (size,) = {len(train) for train, _ in model_selection.KFold(round(k)).split(rows(n))}
    return size


@solves("cross-validation-loo-after-holdout")
def loo_after_holdout(n, pct, **_):
    rest, _ = model_selection.train_test_split(rows(n), test_size=round(n * pct / 100))
    return len(list(model_selection.LeaveOneOut().split(rest)))


@solves("cross-validation-cost-of-folds")
def cost_of_folds(t, a, b, **_):
    def minutes(k):
        splits = model_selection.KFold(round(k)).split(rows(100))
        return sum(t * len(train) / 100 for train, _ in splits)

    return minutes(b) - minutes(a)


@solves("cross-validation-positives-in-training")
def positives_in_training(n, k, each, **_):
    y = classes(n - k * each, k * each)
    splits = model_selection.StratifiedKFold(round(k)).split(rows(n), y)
    (positives,) = {y[train].sum() for train, _ in splits}
    return positives


@solves("cross-validation-expanding-window")
def expanding_window(w, h, k, **_):
    def first_window(splits):
        splitter = model_selection.TimeSeriesSplit(splits, test_size=round(h))
        return len(next(splitter.split(rows(w + h * k)))[0])

    return next(splits for splits in count(2) if first_window(splits) == w)


@solves("cross-validation-random-trials")
def random_trials(pct, conf, **_):
    return stats.geom.ppf(conf / 100, pct / 100)


@solves("cross-validation-grid-fits")
def grid_fits(a, b, k, **_):
    grid = model_selection.ParameterGrid({"depth": range(round(a)), "rate": range(round(b))})
    return len(list(product(grid, model_selection.KFold(round(k)).split(rows(20)))))
