"""Solvers for the classifier, ensemble and graphical-model topics."""

from itertools import combinations, product

import numpy as np
from scipy import linalg, optimize, stats
from sklearn.discriminant_analysis import LinearDiscriminantAnalysis
from sklearn.ensemble import GradientBoostingRegressor
from sklearn.metrics import hinge_loss
from sklearn.metrics.pairwise import rbf_kernel
from sklearn.naive_bayes import BernoulliNB, MultinomialNB
from sklearn.neighbors import KNeighborsClassifier
from sklearn.preprocessing import MinMaxScaler
from sklearn.svm import SVC
from sklearn.tree import DecisionTreeClassifier

from tests.banks.ml.solvers import solves


def column(*values):
    return np.array(values, dtype=float).reshape(-1, 1)


def argmin(function):
    return optimize.minimize_scalar(function).x


def bernoulli(value, p):
    return p if value else 1 - p


def conditional(joint, size, event, given):
    """Work out P(event | given) by listing every world of `size` binary variables."""
    worlds = [world for world in product((0, 1), repeat=size) if given(*world)]
    return sum(joint(*w) for w in worlds if event(*w)) / sum(joint(*w) for w in worlds)


def free_entries(*tables):
    """Count the entries of tables, less one for each row, which has to sum to 1."""
    return sum(len(row) - 1 for shape in tables for row in np.ones(shape).reshape(-1, shape[-1]))


def bernoulli_posterior(priors, rates, observed):
    """Ask scikit-learn for the first class's posterior, given each class's feature rates."""
    rows = list(product((0, 1), repeat=len(observed)))
    weights = [stats.bernoulli.pmf(row, each).prod() for each in rates for row in rows]
    model = BernoulliNB(alpha=1e-12, class_prior=priors)
    model.fit(rows * 2, np.repeat([0, 1], len(rows)), sample_weight=weights)
    return model.predict_proba([observed])[0, 0]


def exponential_loss_step(weights, margins):
    """Find the vote that minimises the exponential loss, which is what AdaBoost's α does."""
    return argmin(lambda alpha: np.dot(weights, np.exp(-alpha * np.array(margins))))


@solves("svm-bias-on-a-line")
def bias_on_a_line(n, gap, left, right, **_):
    points = column(n - left, n, n + gap, n + gap + right)
    return SVC(kernel="linear", C=1e6, tol=1e-8).fit(points, [-1, -1, 1, 1]).intercept_[0]


@solves("svm-distance-to-boundary")
def distance_to_boundary(k, b, x1, x2, **_):
    # The line's points are (t, −(b + 3kt)/4k).
    return optimize.minimize_scalar(lambda t: np.hypot(t - x1, -(b + 3 * k * t) / (4 * k) - x2)).fun


@solves("svm-rbf-value")
def rbf_value(gamma, a, b, dx, dy, **_):
    return rbf_kernel([[a, b]], [[a + dx, b + dy]], gamma=gamma)[0, 0]


@solves("svm-primal-objective")
def primal_objective(w, c, u, v, **_):
    return w * w / 2 + c * 3 * hinge_loss([1, 1, -1], w * np.array([2, u, v]))


@solves("svm-tube-loss")
def tube_loss(eps, a, b, c, **_):
    residuals = np.array([a, -b, c])
    slacks = np.vstack([-np.eye(3), -np.eye(3)])
    return optimize.linprog(np.ones(3), slacks, np.r_[eps - residuals, eps + residuals]).fun


@solves("knn-scaled-distance")
def scaled_distance(a, da, s, ds, **_):
    first, second = MinMaxScaler().fit([[20, 20], [70, 220]]).transform([[a, s], [a + da, s + ds]])
    return np.linalg.norm(first - second)


@solves("knn-weighted-tie-break")
def weighted_tie_break(a, b, c, d, **_):
    model = KNeighborsClassifier(4, weights="distance").fit(column(a, b, -c, -d), list("AABB"))
    return model.predict_proba([[0]])[0, 0]


@solves("naive-bayes-count-parameters")
def count_parameters(d, k, **_):
    d, k = int(d), int(k)
    return free_entries((k,), *[(k, 2)] * d)


@solves("naive-bayes-posterior-with-absent-word")
def posterior_with_absent_word(prior, a, b, c, d, **_):
    return bernoulli_posterior([prior, 1 - prior], [[a, b], [c, d]], [1, 0])


@solves("naive-bayes-smoothed-word")
def smoothed_word(count, total, vocab, **_):
    counts = [count, total - count] + [0] * int(vocab - 2)
    return np.exp(MultinomialNB(alpha=1).fit([counts], ["sport"]).feature_log_prob_[0, 0])


@solves("naive-bayes-copied-feature")
def copied_feature(m, r, copies, **_):
    rates = [[0.1 * r] * int(copies), [0.1] * int(copies)]
    return bernoulli_posterior([1 / (m + 1), m / (m + 1)], rates, [1] * int(copies))


@solves("bayesian-networks-count-free-parameters")
def count_free_parameters(a, b, c, d, **_):
    a, b, c, d = map(int, (a, b, c, d))
    return free_entries((a,), (b,), (a, b, c), (c, d))


@solves("bayesian-networks-against-the-arrow")
def against_the_arrow(p, hit, other, **_):
    return bernoulli_posterior([p, 1 - p], [[hit], [other]], [1])


@solves("bayesian-networks-either-cause")
def either_cause(p, q, **_):
    def joint(a, b, c):
        return bernoulli(a, p) * bernoulli(b, q) * (c == (a or b))

    evidence = (lambda a, b, c: c, lambda a, b, c: b and c)
    return tuple(conditional(joint, 3, lambda a, b, c: a, given) for given in evidence)


@solves("bayesian-networks-along-a-chain")
def along_a_chain(b1, b0, c1, c0, **_):
    def joint(a, b, c):
        return bernoulli(a, 0.3) * bernoulli(b, b1 if a else b0) * bernoulli(c, c1 if b else c0)

    return conditional(joint, 3, lambda a, b, c: c, lambda a, b, c: a)


@solves("lda-how-many-directions")
def how_many_directions(k, d, **_):
    k, d = int(k), int(d)
    points = np.random.default_rng(0).normal(size=(30 * k, d))
    return LinearDiscriminantAnalysis().fit_transform(points, np.arange(30 * k) % k).shape[1]


@solves("lda-threshold-with-priors")
def threshold_with_priors(m0, gap, var, r, **_):
    a, b = stats.norm(m0, var**0.5), stats.norm(m0 + gap, var**0.5)
    return optimize.brentq(lambda x: r * a.pdf(x) - b.pdf(x), m0, m0 + 15)


@solves("lda-fisher-score")
def fisher_score(m1, gap, s1, s2, **_):
    # With two points a class, the one-way ANOVA statistic is twice the criterion.
    spread = np.array([-1, 1]) / np.sqrt(2)
    return stats.f_oneway(m1 + s1**0.5 * spread, m1 + gap + s2**0.5 * spread).statistic / 2


@solves("decision-trees-node-entropy")
def node_entropy(a, b, **_):
    return stats.entropy([a, b], base=2)


@solves("decision-trees-leaf-share")
def leaf_share(a, b, c, total, **_):
    inside = np.concatenate([np.arange(total) < count for count in (a, b, c)])
    tree = DecisionTreeClassifier().fit(column(*inside), np.repeat([0, 1, 2], total))
    return tree.predict_proba([[1]])[0, 1]


@solves("decision-trees-split-cost")
def split_cost(a, b, c, d, **_):
    sides, labels = np.repeat([0, 0, 1, 1], [a, b, c, d]), np.repeat([1, 0, 1, 0], [a, b, c, d])
    tree = DecisionTreeClassifier().fit(column(*sides), labels).tree_
    return np.average(tree.impurity[1:], weights=tree.n_node_samples[1:])


@solves("ensembles-majority-of-three")
def majority_of_three(p, **_):
    return stats.binom.sf(1, 3, p)


@solves("ensembles-weighted-soft-vote")
def weighted_soft_vote(w1, w2, p1, p2, p3, **_):
    return np.mean([p1] * int(w1) + [p2] * int(w2) + [p3])


@solves("random-forest-variance-of-the-mean")
def variance_of_the_mean(var, rho, b, **_):
    covariance = var * linalg.toeplitz([1] + [rho] * int(b - 1))
    weights = np.full(int(b), 1 / b)
    return weights @ covariance @ weights


@solves("random-forest-useful-feature-on-offer")
def useful_feature_on_offer(p, m, **_):
    return np.mean([0 in subset or 1 in subset for subset in combinations(range(int(p)), int(m))])


@solves("random-forest-rows-left-out")
def rows_left_out(n, **_):
    return stats.binom.pmf(0, n, 1 / n)


@solves("boosting-new-weight")
def new_weight(n, k, **_):
    n, k = int(n), int(k)
    margins = np.repeat([-1, 1], [k, n - k])
    weights = np.exp(-exponential_loss_step(np.full(n, 1 / n), margins) * margins)
    return weights[0] / weights.sum()


@solves("boosting-learner-weight")
def learner_weight(a, b, **_):
    return exponential_loss_step([a, b] + [(1 - a - b) / 8] * 8, [-1, -1] + [1] * 8)


@solves("boosting-xgboost-leaf")
def xgboost_leaf(r1, r2, r3, lam, **_):
    return argmin(lambda w: sum((r - w) ** 2 for r in (r1, r2, r3)) / 2 + lam * w**2 / 2)


@solves("boosting-residual-after-rounds")
def residual_after_rounds(r, rate, m, **_):
    model = GradientBoostingRegressor(learning_rate=rate, n_estimators=int(m))
    return r - model.fit(column(0, 1), [r, -r]).predict([[0]])[0]
