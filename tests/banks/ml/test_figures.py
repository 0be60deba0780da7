"""Works out the key of each question with a figure from the data that the figure is drawn from."""

from io import BytesIO
from itertools import product
from pathlib import Path

import numpy as np
import pytest
from PIL import Image
from scipy import optimize, stats
from scipy.cluster import hierarchy
from scipy.signal import correlate2d
from scipy.special import softmax
from sklearn import metrics
from sklearn.cluster import DBSCAN
from sklearn.covariance import EmpiricalCovariance
from sklearn.decomposition import PCA
from sklearn.ensemble import AdaBoostClassifier
from sklearn.manifold import Isomap
from sklearn.neighbors import KNeighborsClassifier
from sklearn.svm import SVC
from sklearn.tree import DecisionTreeClassifier

from banks.markup import parse
from banks.markup.pieces import Picture
from banks.model.question import Kind
from tests.banks.ml import figure_data
from tests.harness.banks import ml_bank

BANK = ml_bank()
FILES = sorted((Path(__file__).parents[3] / "banks" / "ml" / "figures").iterdir())
FILE_WITH = {file.read_bytes(): file for file in FILES}
QUESTIONS = {question.id: question for question in BANK.questions}
SHOWN = {
    question.id: FILE_WITH[BANK.pictures[piece.name]]
    for question in BANK.questions
    for piece in parse(question.prompt)
    if isinstance(piece, Picture)
}
SOLVERS = {}


def solves(question_id, *givens):
    """Register a solver, with the words of the prompt that it relies on.

    It takes the figure's data. It returns a number, or a test that only right options' texts pass.
    """

    def register(solver):
        SOLVERS[question_id] = solver, givens
        return solver

    return register


def data_name(file):
    return file.stem.replace("-", "_")


@pytest.mark.parametrize("question_id", sorted(SHOWN.keys() | SOLVERS.keys()))
def test_the_key_follows_from_the_figures_data(question_id):
    question = QUESTIONS[question_id]
    solver, givens = SOLVERS[question_id]
    assert [given for given in givens if given not in question.prompt] == []
    found = solver(getattr(figure_data, data_name(SHOWN[question_id]))())
    if question.kind is Kind.NUMBER:
        assert float(question.answers[0]) == pytest.approx(found, abs=0.005)
    else:
        assert tuple(each.text for each in question.options if found(each.text)) == question.keys


@pytest.mark.parametrize("file", FILES, ids=lambda file: file.stem)
def test_a_figure_is_used_small_and_drawn_from_the_present_data(file):
    content = file.read_bytes()
    image = Image.open(BytesIO(content))
    assert file in SHOWN.values()
    assert image.mode == "P" and len(content) < 40_000
    assert image.info["data"] == figure_data.stamp(data_name(file)), "Run draw_figures.py."


def best(contents, score):
    """The option that ends with the name of the panel, point or arrow with the highest score."""
    first, second, *_ = sorted(contents, key=lambda name: -float(score(contents[name])))
    assert score(contents[first]) != score(contents[second])
    return lambda text: text.split()[-1] == first


def number(text):
    return float(text.split()[-1].replace("−", "-"))


def unit(angle):
    return np.array([np.cos(np.radians(angle)), np.sin(np.radians(angle))])


@solves("statistics-box-plot-spread")
def _(values):
    return stats.iqr(values)


@solves("statistics-read-the-quantile-plot")
def _(data):
    skew, kurtosis = stats.skew(data[1]), stats.kurtosis(data[1])
    is_symmetric = abs(skew) < 0.5
    return {
        "It is skewed to the right": skew > 0.5,
        "It is skewed to the left": skew < -0.5,
        "It is symmetric with heavier tails": is_symmetric and kurtosis > 0,
        "It is symmetric with lighter tails": is_symmetric and kurtosis < 0,
    }.get


@solves("probability-area-under-steps", "X > 2.5 | X > 2")
def _(data):
    edges, heights = data
    assert heights @ np.diff(edges) == pytest.approx(1)
    x = stats.rv_histogram((heights, edges), density=True)
    return x.sf(2.5) / x.sf(2)


@solves("linear-algebra-determinant-from-arrows")
def _(matrix):
    return lambda text: np.isclose(number(text), np.linalg.det(matrix))


@solves("vc-dimension-pick-the-shattered-set")
def _(sets):
    def is_shattered(points):
        subsets = [points[list(chosen)] for chosen in product([True, False], repeat=4)][:-1]
        return all(
            ((each.min(0) <= points) & (points <= each.max(0))).all(1).sum() == len(each)
            for each in subsets
        )

    return best(sets, is_shattered)


@solves("bias-variance-four-targets", "high bias and low variance")
def _(estimates):
    return best(estimates, lambda dots: (dots.mean(0) ** 2).sum() - dots.var(0).sum())


@solves("bias-variance-next-step-from-curves")
def _(data):
    validation, training = data[1]["validation"], data[1]["training"]
    has_high_variance = validation[-1] > 3 * training[-1] and (np.diff(validation) < 0).all()
    return lambda text: ("more examples" in text) == has_high_variance


@solves("bias-variance-curves-that-cross", "Compared with Q")
def _(data):
    excess = data[1]["P"] - data[1]["Q"]
    bias = "Higher" if excess[-1] > 0 else "Lower"
    variance = "higher" if excess[0] > excess[-1] else "lower"
    return f"{bias} bias and {variance} variance".__eq__


@solves("gradient-descent-rate-from-the-loss", "f(w) = w² from w = 1", "run Q")
def _(runs):
    def matches(text):
        w = [1.0]
        for _ in range(8):
            w.append(w[-1] - number(text) * 2 * w[-1])
        return np.allclose(np.square(w), runs["Q"][1])

    return matches


@solves("gradient-descent-step-on-contours")
def _(data):
    loss, point, angles = data
    return best(angles, lambda angle: -loss(*(point + 1e-4 * unit(angle))))


@solves("metrics-roc-under-a-limit", "at least 90%")
def _(curves):
    return max(np.interp(0.1, *rates) for rates in curves.values())


@solves("metrics-area-under-steps")
def _(data):
    return metrics.roc_auc_score(*data)


@solves("metrics-ranking-from-roc", "nine test cases", "five highest")
def _(data):
    labels, scores = data
    assert len(set(scores)) == 9
    return metrics.precision_score(labels, scores >= np.sort(scores)[-5])


@solves("metrics-cheapest-roc-point", "One case in five", "positive costs 6", "alarm costs 1")
def _(points):
    return best(points, lambda rates: -(4 * rates[0] + 6 * (1 - rates[1])))


@solves("metrics-positives-from-pr-curve", "500 test cases")
def _(data):
    assert len(data[0]) == 500
    return lambda text: number(text) == data[0].sum()


@solves("metrics-precision-from-heat-map", 'class "cat"')
def _(data):
    names, counts = data
    truth, predicted = np.indices(counts.shape).reshape(2, -1)
    scores = metrics.precision_score(truth, predicted, average=None, sample_weight=counts.ravel())
    return scores[names.index("cat")]


@solves("imbalance-threshold-from-bars", "0.2, 0.4, 0.6 or 0.8")
def _(data):
    edges, negatives, positives = data
    scores = np.repeat(np.tile(edges[:-1] + 0.1, 2), [*negatives, *positives])
    labels = np.repeat([0, 1], [negatives.sum(), positives.sum()])
    return max(metrics.f1_score(labels, scores > edge) for edge in edges[1:-1])


@solves("regression-diagnostics-spot-unequal-variance")
def _(data):
    fitted, residuals = data
    return best(residuals, lambda each: abs(stats.spearmanr(fitted, abs(each)).statistic))


@solves("regression-diagnostics-spot-the-missing-term")
def _(data):
    fitted, residuals = data

    def error(each, degree):
        return np.polyfit(fitted, each, degree, full=True)[1][0]

    return best(residuals, lambda each: error(each, 1) - error(each, 2))


@solves("regression-diagnostics-most-influential-point")
def _(data):
    cluster, named = data

    def slope(without):
        kept = [point for point in named.values() if point != without]
        return stats.linregress(*np.vstack([cluster, kept]).T).slope

    return best(named, lambda point: abs(slope(point) - slope(None)))


@solves("regularization-read-the-lasso-path", "λ = 2")
def _(data):
    return sum(np.interp(2, data[0], path) != 0 for path in data[1].values())


@solves("logistic-regression-weights-from-the-curve")
def _(data):
    x, p = data
    fitted = np.polyfit(x, np.log(p / (1 - p)), 1)
    return lambda text: np.allclose([number(part) for part in text.split(",")], fitted)


@solves("logistic-regression-read-the-reliability-diagram", "200 cases", "of 0.9")
def _(data):
    return 200 * np.interp(0.9, *data)


@solves("knn-vote-on-the-grid", "k = 3, and then for k = 5")
def _(data):
    query, classes = data
    points, labels = zip(*((p, name) for name in classes for p in classes[name]), strict=True)
    votes = [KNeighborsClassifier(k).fit(points, labels).predict([query])[0] for k in (3, 5)]
    return ", then ".join(votes).capitalize().__eq__


@solves("knn-spot-the-boundary")
def _(data):
    points, labels, models = data
    return best(models, lambda model: model.score(points, labels) == 1)


@solves("decision-trees-spot-the-boundary")
def _(data):
    return best(data[2], lambda model: isinstance(model, DecisionTreeClassifier))


@solves("decision-trees-depth-from-the-curve")
def _(data):
    return data[0][data[1]["validation"].argmin()]


@solves("naive-bayes-posterior-from-bars", "one email in five", '"offer" but not "meeting"')
def _(data):
    words, rates = data
    seen = [word == "offer" for word in words]
    spam, other = (stats.bernoulli(rates[name]).pmf(seen).prod() for name in ("spam", "not spam"))
    return spam / (spam + 4 * other)


@solves("bayesian-networks-independences-in-the-graph")
def _(data):
    parents, rng = data[1], np.random.default_rng(0)
    tables = [rng.dirichlet([1, 1], (2,) * len(each)) for each in parents.values()]
    families = ",".join(each + node for node, each in parents.items())

    def is_independent(text):
        a, b, *given = filter(str.isupper, text)
        joint = np.einsum(f"{families}->{a}{b}{''.join(given)}", *tables)
        apart = joint.sum(0, keepdims=True) * joint.sum(1, keepdims=True)
        return np.allclose(joint * joint.sum((0, 1)), apart, rtol=1e-9, atol=0)

    return is_independent


@solves("bayesian-networks-parameters-of-the-graph", "Q takes three values")
def _(data):
    sizes = dict.fromkeys(data[1], 2) | {"Q": 3}
    return sum((sizes[n] - 1) * np.prod([sizes[p] for p in each]) for n, each in data[1].items())


@solves("lda-direction-on-the-plot")
def _(data):
    clouds, angles = data

    def criterion(angle):
        first, second = (cloud @ unit(angle) for cloud in clouds)
        return (first.mean() - second.mean()) ** 2 / (first.var() + second.var())

    return best(angles, criterion)


@solves("lda-regions-from-densities", "equally common", "class Q")
def _(densities):
    return lambda text: densities["Q"].pdf(number(text)) > densities["P"].pdf(number(text))


@solves("svm-points-that-hold-the-line")
def _(data):
    points, labels, names = data

    def boundary(kept):
        model = SVC(kernel="linear", C=1e6).fit(points[kept], labels[kept])
        line = np.append(model.coef_, model.intercept_)
        return line / np.linalg.norm(model.coef_)

    rows = np.arange(len(points))
    whole = boundary(rows)
    return lambda text: not np.allclose(boundary(rows != names.index(text[-1])), whole, atol=0.01)


@solves("ensembles-vote-on-the-grid")
def _(right):
    return stats.mode(right).mode.sum()


@solves("random-forest-oob-from-the-grid", "example S")
def _(counts):
    assert (counts.sum(1) == counts.shape[1]).all()
    *others, last = np.flatnonzero(counts[:, "PQRST".index("S")] == 0) + 1
    return f"Trees {', '.join(map(str, others))} and {last}".__eq__


@solves("random-forest-correlation-from-the-floor")
def _(data):
    one, two = data[1][:2]
    covariance = (4 * two - 2 * one) / 2
    return covariance / one


@solves("boosting-reweight-from-the-plot", "six points on the left")
def _(data):
    points, labels, threshold = data
    is_left = points[:, 0] < threshold
    model = AdaBoostClassifier(n_estimators=1, random_state=0).fit(points, labels)
    assert is_left.sum() == 6 and (model.predict(points) == ~is_left).all()
    weights = np.exp(model.estimator_weights_[0] * (model.predict(points) != labels))
    return weights[is_left].sum() / weights.sum()


@solves("clustering-read-the-silhouettes")
def _(clusters):
    return best(clusters, lambda values: values.min() < 0)


@solves("k-means-read-the-elbow")
def _(data):
    counts, inertias = data
    return counts[1 + np.diff(inertias, 2).argmax()]


def merges(places, method):
    return hierarchy.linkage(np.c_[list(places.values())], method)


@solves("hierarchical-count-at-a-cut", "height of 3.5")
def _(data):
    return hierarchy.fcluster(merges(*data), 3.5, "distance").max()


@solves("hierarchical-distance-from-the-tree", "single linkage")
def _(data):
    places, method = data
    assert method == "single"

    # These points give the tree, so they refute whatever does not hold of them.
    def holds(text):
        first, _, second, *relation, limit, _ = text.split()
        excess = abs(places[first] - places[second]) - int(limit)
        return {"exactly": excess == 0, "least": excess >= 0, "most": excess <= 0}[relation[-1]]

    return holds


@solves("hierarchical-change-the-linkage", "complete-linkage", "under single linkage")
def _(data):
    assert data[1] == "complete"
    return merges(data[0], "single")[-1, 2]


@solves("dbscan-noise-on-the-grid", "ε = 1.2 and minPts = 3")
def _(points):
    return (DBSCAN(1.2, min_samples=3).fit_predict(points) == -1).sum()


@solves("dbscan-bridge-on-the-grid", "radius of 1.5", "at least two others")
def _(points):
    labels = DBSCAN(1.5, min_samples=3).fit_predict(points)
    words = ["no", "one", "two", "three", "four"]
    counts = [words[labels.max() + 1], words[(labels == -1).sum()]]
    return lambda text: [word for word in text.lower().split() if word in words] == counts


@solves("gmm-spot-the-tied-covariance")
def _(mixtures):
    return best(mixtures, lambda covariances: np.allclose(*covariances))


@solves("gmm-responsibility-from-curves", "Q's responsibility", "x = 1")
def _(components):
    heights = {name: weight * each.pdf(1) for name, (weight, each) in components.items()}
    return heights["Q"] / sum(heights.values())


@solves("anomaly-detection-lowest-density-point")
def _(data):
    model = EmpiricalCovariance().fit(data[0])
    return best(data[1], lambda point: model.mahalanobis([point])[0])


@solves("pca-components-from-scree", "at least 85%")
def _(eigenvalues):
    return 1 + np.searchsorted(eigenvalues.cumsum(), 0.85 * eigenvalues.sum())


@solves("pca-second-component-arrow")
def _(data):
    second = PCA().fit(data[0]).components_[1]
    return best(data[1], lambda angle: abs(second @ unit(angle)) > 0.99)


@solves("manifold-learning-farthest-on-the-spiral", "two nearest")
def _(data):
    points, marked = data
    distances = Isomap(n_neighbors=2).fit(points).dist_matrix_[marked["start"]]
    return best(marked, lambda row: distances[row])


@solves("perceptron-spot-the-separable-set")
def _(data):
    points, labellings = data

    def is_separable(labels):
        signed = np.c_[points, np.ones(len(points))] * np.where(labels, 1, -1)[:, None]
        limits = -np.ones(len(points))
        return optimize.linprog(np.zeros(3), -signed, limits, bounds=(None, None)).success

    return best(labellings, is_separable)


@solves("neural-networks-patience-on-the-curve", "two epochs in a row")
def _(data):
    epochs, losses = data[0], data[1]["validation"]
    stop = next(at for at in range(len(losses)) if at - losses[: at + 1].argmin() == 2)
    return epochs[losses[: stop + 1].argmin()]


@solves("cnn-filter-from-its-output")
def _(data):
    image, output = data
    filters = {
        "Column: 1 above −1": [[1], [-1]],
        "Column: −1 above 1": [[-1], [1]],
        "Row: 1 left of −1": [[1, -1]],
        "Row: −1 left of 1": [[-1, 1]],
    }
    return lambda text: np.array_equal(correlate2d(image, filters[text], "valid"), output)


@solves("transformers-output-from-the-map", "2, 4, 10 and −5", 'output for "cat"')
def _(data):
    tokens, weights = data
    assert np.allclose(weights.sum(1), 1)
    return weights[tokens.index("cat")] @ [2, 4, 10, -5]


@solves("transformers-mask-the-map", "2, 4, 10 and −5", 'output at "sat"')
def _(data):
    tokens, weights = data
    scores = np.where(np.tri(len(tokens)), np.log(weights), -np.inf)
    return softmax(scores, axis=1)[tokens.index("sat")] @ [2, 4, 10, -5]


@solves("transformers-spot-the-decoder-mask")
def _(masks):
    return best(masks, lambda mask: not np.triu(mask, 1).any())


@solves("rl-basics-epsilon-from-regret", "0.8 and 0.3", "step 1,000")
def _(data):
    steps, regret = data
    slope = stats.linregress(steps[1000:], regret[1000:]).slope
    return slope / (0.8 - np.mean([0.8, 0.3]))


@solves("mdp-value-in-the-maze", "γ = 0.9")
def _(rows):
    cells = {(y, x): c for y, row in enumerate(rows) for x, c in enumerate(row) if c != "#"}
    values = {place: 0 for place, cell in cells.items() if isinstance(cell, str)}
    for _, (y, x) in product(cells, list(values)):
        moves = cells.keys() & {(y + 1, x), (y - 1, x), (y, x + 1), (y, x - 1)}
        values[y, x] = max(0.9 * values[to] if to in values else cells[to] for to in moves)
    return next(values[place] for place, cell in cells.items() if cell == "S")


@solves("q-learning-update-from-the-table", "reward of 2", "α = 0.5 and γ = 0.5")
def _(data):
    states, actions, values = data
    old = values[states.index("X"), actions.index("right")]
    return np.mean([old, 2 + 0.5 * values[states.index("Y")].max()])
