"""Statistics, probability, linear algebra, ML basics, bias and variance, and gradient descent."""

from itertools import combinations, product

import numpy as np
from scipy import optimize, spatial, stats
from sklearn.linear_model import SGDRegressor
from sklearn.metrics.pairwise import cosine_similarity
from sklearn.naive_bayes import GaussianNB
from sklearn.utils import gen_batches

from tests.banks.ml.solvers import solves


def two_points(mean, variance):
    """Return two equally likely values with this mean and variance."""
    return mean + np.sqrt(variance) * np.array([-1, 1])


@solves("statistics-median-of-six")
def median_of_six(**times):
    return np.median(list(times.values()))


@solves("statistics-range-of-temperatures")
def range_of_temperatures(**readings):
    return np.ptp(list(readings.values()))


@solves("statistics-sample-variance")
def sample_variance(**sample):
    return stats.tvar(list(sample.values()))


@solves("statistics-merged-variance")
def merged_variance(m, gap, va, vb):
    return np.var([*two_points(m, va), *two_points(m + gap, vb)])


@solves("probability-one-mislabelled")
def one_mislabelled(n, bad):
    picks = combinations(range(int(n)), 3)
    return np.mean([sum(image < bad for image in pick) == 1 for pick in picks])


@solves("probability-neither-fault")
def neither_fault(a, b, both):
    no_age, no_income = range(int(a)), range(int(a - both), int(a - both + b))
    return sum(row not in no_age and row not in no_income for row in range(100))


@solves("probability-which-supplier")
def which_supplier(share, fa, fb):
    rates = [fa if batch < share else fb for batch in range(100)]
    return np.mean([batch < share for batch, chip in np.ndindex(100, 100) if chip < rates[batch]])


@solves("probability-two-positive-tests")
def two_positive_tests(n, sens, spec):
    ill = np.arange(n) == 0
    return np.average(ill, weights=stats.binom.pmf(2, 2, np.where(ill, sens, 100 - spec) / 100))


@solves("probability-hastings-acceptance")
def hastings_acceptance(here, there, fwd, back):
    """Accept as often as possible while the flows between the two states balance."""
    best = optimize.linprog([-1, -1], A_eq=[[here * fwd, -there * back]], b_eq=[0], bounds=(0, 1))
    return best.x[0]


@solves("linear-algebra-cosine-of-embeddings")
def cosine_of_embeddings(a, b, c, p, q, r):
    return cosine_similarity([[a, b, c]], [[p, q, r]]).item()


@solves("linear-algebra-image-of-a-point")
def image_of_a_point(a, b, c, d, x, y):
    return tuple(np.column_stack([(a, b), (c, d)]) @ (x, y))


@solves("linear-algebra-area-after-a-map")
def area_after_a_map(a, b, c, d, area):
    corners = np.array([[0, 0], [2, 0], [0, area]]) @ np.array([[a, b], [c, d]]).T
    return spatial.ConvexHull(corners).volume


@solves("linear-algebra-predicted-rating")
def predicted_rating(a, b, c, p, q, r):
    return (np.array([[a, b, c]]) @ np.array([[p, q, r]]).T).item()


@solves("ml-basics-forgetting-rate")
def forgetting_rate(rate, old, jump, gap):
    estimate, updates = old, 0
    while abs(old + jump - estimate) > gap:
        estimate, updates = estimate + rate * (old + jump - estimate), updates + 1
    return updates


@solves("ml-basics-shifted-class-prior")
def shifted_class_prior(p, share):
    def fraud(x, prior):
        model = GaussianNB(priors=[1 - prior, prior]).fit([[-2], [0], [0], [2]], [0, 0, 1, 1])
        return model.predict_proba([[x]])[0, 1]

    claim = optimize.brentq(lambda x: fraud(x, 0.5) - p, -5, 5)
    return fraud(claim, share / 100)


@solves("bias-variance-from-three-fits")
def from_three_fits(a, b, c, truth, sd):
    return np.mean([(fit - y) ** 2 for fit, y in product((a, b, c), two_points(truth, sd**2))])


@solves("bias-variance-best-shrinkage")
def best_shrinkage(mu, v):
    return optimize.minimize_scalar(lambda c: np.mean((c * two_points(mu, v) - mu) ** 2)).x


@solves("gradient-descent-one-example-step")
def one_example_step(w, x, y, rate):
    model = SGDRegressor(
        penalty=None, fit_intercept=False, learning_rate="constant", eta0=rate, max_iter=1, tol=None
    )
    return model.fit([[x]], [y], coef_init=[w]).coef_.item()


@solves("gradient-descent-count-the-updates")
def count_the_updates(n, size, epochs):
    return sum(1 for _ in range(int(epochs)) for _ in gen_batches(int(n), int(size)))


@solves("gradient-descent-momentum-two-steps")
def momentum_two_steps(start, rate, beta):
    """Use Polyak's form, which has no velocity, and a numerical slope."""
    before = w = start
    for _ in range(2):
        slope = optimize.approx_fprime([w], lambda point: point[0] ** 2).item()
        before, w = w, w - rate * slope + beta * (w - before)
    return w
