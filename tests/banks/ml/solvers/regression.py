"""Features, class imbalance, and linear, penalised and logistic regression."""

import numpy as np
from scipy import optimize, stats
from sklearn.linear_model import Lasso, LinearRegression, LogisticRegression, Ridge
from sklearn.metrics import log_loss
from sklearn.preprocessing import (
    LabelBinarizer,
    MinMaxScaler,
    OneHotEncoder,
    PolynomialFeatures,
    StandardScaler,
    TargetEncoder,
)

from tests.banks.ml.solvers import solves

# Two uncorrelated samples with mean 0 and variance 1, for building data with given moments.
SIGNAL = np.array([-1.0, -1.0, 1.0, 1.0])
NOISE = np.array([-1.0, 1.0, -1.0, 1.0])


def column(values):
    return np.reshape(values, (-1, 1))


def correlated(r):
    return r * SIGNAL + np.sqrt(1 - r**2) * NOISE


def logistic(weights, bias):
    model = LogisticRegression()
    model.classes_ = np.array([0, 1])
    model.coef_, model.intercept_ = np.array([weights]), np.array([bias])
    return lambda *x: model.predict_proba([x])[0, 1]


def best_constant(positives, negatives):
    """Find the probability with the least log loss, given each class's total weight."""
    return optimize.minimize_scalar(
        lambda p: log_loss([1, 0], [p, p], sample_weight=[positives, negatives]),
        bounds=(0, 1),
        options={"xatol": 1e-7},
    ).x


@solves("features-z-score")
def z_score(mu, sd, x, **_):
    return StandardScaler().fit(column(mu + sd * SIGNAL)).transform([[x]]).item()


@solves("features-min-max-beyond-range")
def min_max(lo, span, over, **_):
    return MinMaxScaler().fit([[lo], [lo + span]]).transform([[lo + span + over]]).item()


@solves("features-encoded-width")
def encoded_width(num, a, b, c, **_):
    table = column(np.arange(a)) % [a, b, c]
    return num + OneHotEncoder(drop="first").fit_transform(table).shape[1]


@solves("features-smoothed-category-mean")
def smoothed_mean(n, k, g, m, **_):
    rows = 200
    labels = np.concatenate([np.arange(n) < k, np.arange(rows - n) < round(g * rows) - k])
    cities = column(np.arange(rows) < n).astype(int)
    return TargetEncoder(smooth=float(m)).fit(cities, labels).transform([[1]]).item()


@solves("features-neighbourhood-edge")
def neighbourhood_edge(d, pct, **_):
    # The largest of d uniform coordinates follows Beta(d, 1).
    return stats.beta(d, 1).ppf(pct / 100)


@solves("imbalance-weighted-constant")
def weighted_constant(pos, neg, w, **_):
    return best_constant(w * pos, neg)


@solves("imbalance-synthetic-point")
def synthetic_point(a, b, c, d, u, **_):
    return tuple(np.average([[a, b], [c, d]], axis=0, weights=[1 - u, u]))


@solves("imbalance-undo-undersampling")
def undo_undersampling(k, p, **_):
    positives = round(100 * p)
    return np.repeat([1, 0], [positives, (100 - positives) * int(k)]).mean()


@solves("linear-regression-swap-the-roles")
def swap_the_roles(b, r, **_):
    x, y = SIGNAL, correlated(r)
    y *= b / stats.linregress(x, y).slope
    return stats.linregress(y, x).slope


@solves("linear-regression-average-the-conditional-means")
def overall_mean(a, b, mu, s2, **_):
    return np.polyval([b, 0, a], mu + np.sqrt(s2) * SIGNAL).mean()


@solves("linear-regression-intercept-from-summaries")
def intercept(mx, vx, my, b, **_):
    spread = np.sqrt(vx) * SIGNAL
    return stats.linregress(mx + spread, my + b * spread + NOISE).intercept


@solves("linear-regression-one-residual")
def residual(a, b, x, y, **_):
    return y - LinearRegression().fit([[0], [1]], [a, a + b]).predict([[x]]).item()


@solves("linear-regression-solve-two-by-two")
def two_by_two(a, c, d, w1, w2, **_):
    stated = [a * w1 + c * w2, c * w1 + d * w2]
    design = np.linalg.cholesky([[a, c], [c, d]]).T
    targets = np.linalg.solve(design.T, stated)
    return tuple(LinearRegression(fit_intercept=False).fit(design, targets).coef_)


@solves("linear-regression-count-polynomial-terms")
def polynomial_terms(d, k, **_):
    return PolynomialFeatures(int(k)).fit_transform(np.ones((1, int(d)))).shape[1]


@solves("regression-diagnostics-cross-the-diagonal")
def crossing(cross, b, **_):
    a = cross * (1 - b)
    return optimize.brentq(lambda x: a + b * x - x, 0, 100)


@solves("regression-diagnostics-predict-the-retest")
def retest(mu, r, gap, **_):
    line = np.polyfit(mu + 12 * SIGNAL, mu + 12 * correlated(r), 1)
    return np.polyval(line, mu + gap)


@solves("regression-diagnostics-hat-value")
def hat_value(a, b, c, d, **_):
    return np.polyval(np.polyfit([a, b, c, d], [0, 0, 0, 1], 1), d)


@solves("regression-diagnostics-total-variance")
def total_variance(a, b, s2, vx, **_):
    return np.var(a + b * np.sqrt(vx) * SIGNAL + np.sqrt(s2) * NOISE)


@solves("regularization-one-feature-ridge")
def one_feature_ridge(sxx, sxy, lam, **_):
    x = np.sqrt(sxx)
    return Ridge(alpha=lam, fit_intercept=False).fit([[x]], [sxy / x]).coef_.item()


@solves("regularization-condition-number")
def condition_number(big, small, lam, **_):
    turn = stats.ortho_group.rvs(2, random_state=0)
    return np.linalg.cond(turn @ np.diag([big, small]) @ turn.T + lam * np.eye(2))


@solves("regularization-soft-threshold")
def soft_threshold(a, b, lam, **_):
    # scikit-learn divides the squared error by twice the number of rows.
    return tuple(Lasso(alpha=lam / 2, fit_intercept=False).fit(np.eye(2), [a, b]).coef_)


@solves("regularization-lasso-switch-off")
def lasso_switch_off(a, b, c, **_):
    def is_zero(lam):
        model = Lasso(alpha=lam / 6, fit_intercept=False, tol=1e-14)
        return abs(model.fit([[1], [2], [3]], [a, b, c]).coef_.item()) < 1e-9

    return optimize.bisect(lambda lam: is_zero(lam) - 0.5, 1, 200, xtol=1e-4)


@solves("regularization-mixed-penalty")
def mixed_penalty(lam, alpha, a, b, **_):
    norms = [np.linalg.norm([a, b, 0], order) ** order for order in (1, 2)]
    return lam * np.average(norms, weights=[alpha, 1 - alpha])


@solves("logistic-regression-predict-a-probability")
def probability(w1, w2, b, x1, x2, **_):
    return logistic([w1, w2], b)(x1, x2)


@solves("logistic-regression-odds-ratio")
def odds_ratio(k, p, **_):
    return logistic([np.log(k)], stats.logistic.ppf(p))(1)


@solves("logistic-regression-mean-log-loss")
def mean_log_loss(p, s, **_):
    return log_loss([1, 0], [p, s])


@solves("logistic-regression-one-gradient-step")
def gradient_step(eta, a, b, **_):
    def loss(w):
        return log_loss([1, 0], stats.logistic.cdf([w * a, w * b]), normalize=False)

    return -eta * (loss(1e-5) - loss(-1e-5)) / 2e-5


@solves("logistic-regression-rest-outnumbers")
def rest_outnumbers(k, n, **_):
    problems = LabelBinarizer().fit_transform(np.repeat(np.arange(int(k)), int(n)))
    return problems.shape[1], np.count_nonzero(problems[:, 0] == 0)
