"""Solvers for policy gradients and the applied machine learning topics."""

import numpy as np
from scipy import optimize, special, stats
from sklearn.linear_model import Ridge
from sklearn.metrics import ndcg_score

from tests.banks.ml.solvers import solves


@solves("policy-optimisation-softmax-update")
def softmax_update(p, g, r, **_):
    def log_probability(change):
        return special.log_softmax([np.log(p) + change, np.log(1 - p)])[0]

    return r * g * (log_probability(1e-5) - log_probability(-1e-5)) / 2e-5


@solves("policy-optimisation-best-baseline")
def best_baseline(p, a, b, **_):
    def variance(baseline):
        estimates = (np.array([a, b]) - baseline) * (np.array([1, 0]) - p)
        return np.cov(estimates, aweights=[p, 1 - p], bias=True).item()

    return optimize.minimize_scalar(variance).x


@solves("ab-testing-z-statistic")
def z_statistic(n, a, d, **_):
    table = [[n * rate / 100, n * (100 - rate) / 100] for rate in (a, a + d)]
    return np.sqrt(stats.chi2_contingency(table, correction=False).statistic)


@solves("ab-testing-many-metrics")
def many_metrics(m, a, **_):
    return stats.binom.sf(0, int(m), a)


@solves("recommenders-fold-in")
def fold_in(a, b, k, **_):
    return Ridge(alpha=k, fit_intercept=False).fit([[1, 0], [1, 1]], [a, b]).predict([[1, 2]])[0]


@solves("recommenders-ndcg-of-three")
def ndcg_of_three(a, b, c, **_):
    return ndcg_score([[a, b, c]], [[3, 2, 1]])


@solves("calibration-ece")
def expected_calibration_error(n, a, b, **_):
    return np.average(np.abs(np.subtract([a, b], [0.6, 0.9])), weights=[n, 100 - n])


@solves("calibration-downsampled")
def downsampled(k, q, **_):
    return optimize.brentq(lambda p: p / (p + (1 - p) / k) - q, 0, 1)


@solves("ml-systems-estimate-new-prior")
def estimate_new_prior(t, f, m, **_):
    rates = np.array([[t, f], [1 - t, 1 - f]])
    true_positives, false_positives = rates[0] * np.linalg.solve(rates, [m, 1 - m])
    return true_positives / (true_positives + false_positives)


@solves("ml-systems-reweighted-error")
def reweighted_error(s, t, a, b, **_):
    validation = np.repeat([b, a], [int(s), int(100 - s)])
    importance = np.where(validation == b, t / s, (100 - t) / (100 - s))
    return np.mean(importance * validation)
