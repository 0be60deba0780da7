"""The data of the bank's figures: one function for each file in banks/ml/figures/.

draw_figures.py draws them, and test_figures.py works the keys out from them. Panels and points are
named from P on, so that nobody takes them for the letters of options.
"""

import hashlib
import inspect

import numpy as np
from scipy import stats
from sklearn.cluster import KMeans
from sklearn.datasets import make_moons
from sklearn.linear_model import LogisticRegression
from sklearn.neighbors import KNeighborsClassifier
from sklearn.svm import SVC
from sklearn.tree import DecisionTreeClassifier


def stamp(name):
    """A hash of a figure's function. Its PNG holds this, which shows when it is out of date."""
    return hashlib.sha256(inspect.getsource(globals()[name]).encode()).hexdigest()[:16]


def box_plot():
    return np.array([2, 3, 4, 6, 8, 9, 10, 14, 22])


def quantile_plot():
    """Normal quantiles, and the standardised sample's."""
    levels = (np.arange(40) + 0.5) / 40
    return stats.norm.ppf(levels), stats.zscore(stats.gamma(1.5).ppf(levels))


def step_density():
    """The edges of the steps, and their heights."""
    return np.arange(5), np.array([0.1, 0.4, 0.3, 0.2])


def linear_map():
    return np.array([[1, 3], [2, 1]])


def rectangle_sets():
    return {
        "P": np.array([(1, 1), (1, 5), (5, 1), (5, 5)]),
        "Q": np.array([(1, 1), (3, 5), (5, 1), (3, 2.5)]),
        "R": np.array([(1, 1), (2, 3), (4, 4), (5, 5)]),
        "S": np.array([(1, 3), (3, 5), (5, 3), (3, 1)]),
    }


def targets():
    """Estimates of a true value that lies at the origin."""
    noise = np.random.RandomState(3).normal(size=(12, 2))
    noise -= noise.mean(axis=0)
    shift = np.array([1.3, 1.1])
    return {"P": 0.7 * noise, "Q": 0.2 * noise + shift, "R": 0.2 * noise, "S": 0.7 * noise + shift}


def learning_curve():
    sizes = np.arange(100, 1001, 100)
    return sizes, {"validation": 42 * (sizes / 100) ** -0.36, "training": 1 + sizes / 500}


def two_learning_curves():
    sizes = np.array([50, 100, 200, 300, 400, 600, 800, 1000])
    return sizes, {"P": 20 + 300 / sizes, "Q": 4 + 300 / np.sqrt(sizes)}


def loss_curves():
    """Each run's learning rate, and its losses on f(w) = w² from w = 1."""
    rates = {"P": 0.02, "Q": 0.2, "R": 1.04, "S": 0.08}
    return {name: (rate, (1 - 2 * rate) ** (2 * np.arange(9))) for name, rate in rates.items()}


def contours():
    """The loss, the current point, and each arrow's angle in degrees."""
    angles = {"P": 191, "Q": 61, "R": 331, "S": 241}
    return (lambda x, y: x**2 + 9 * y**2), np.array([3, 0.6]), angles


def roc_crossing():
    """Each model's false and true positive rates."""
    return {
        "P": ([0, 0.02, 0.05, 0.1, 0.4, 1], [0, 0.35, 0.5, 0.6, 0.76, 1]),
        "Q": ([0, 0.1, 0.3, 0.5, 1], [0, 0.35, 0.9, 0.98, 1]),
    }


def roc_steps():
    """Labels and scores."""
    return np.array([1, 1, 0, 1, 0, 0, 1, 0, 0]), np.arange(9, 0, -1)


def roc_points():
    return {"P": (0.1, 0.5), "Q": (0.2, 0.7), "R": (0.4, 0.9), "S": (0.7, 1.0)}


def precision_recall():
    """Labels and scores."""
    positives = stats.norm(1.8).ppf((np.arange(100) + 0.5) / 100)
    negatives = stats.norm(0).ppf((np.arange(400) + 0.5) / 400)
    return np.repeat([1, 0], [100, 400]), np.concatenate([positives, negatives])


def confusion():
    """The classes, and counts with a row for each true class."""
    return ["cat", "dog", "fox"], np.array([[40, 5, 5], [20, 70, 10], [20, 5, 25]])


def score_counts():
    """The edges of the score bands, and the negatives and positives in each."""
    return np.arange(6) / 5, np.array([600, 200, 100, 40, 10]), np.array([2, 3, 5, 20, 20])


def residual_plots():
    fitted = np.linspace(0, 1, 50)
    noise = np.random.RandomState(4).uniform(-1, 1, 50)
    return fitted, {
        "P": 1.1 * noise,
        "Q": 0.4 * noise + 10 * (fitted - 0.5) ** 2 - 0.87,
        "R": 3.2 * fitted**1.5 * noise,
        "S": 0.6 * noise + 2.5 * (np.arange(50) == 24),
    }


def influence():
    """The unnamed points and the named ones."""
    x = np.linspace(3, 7, 14)
    y = 2 + 0.7 * x + np.random.RandomState(1).normal(0, 0.3, 14)
    return np.c_[x, y], {"P": (11, 3.5), "Q": (5.3, 10), "R": (0.5, 2.9), "S": (6, 3.5)}


def lasso_path():
    """Penalties, and each coefficient's path. With orthonormal features it is a soft threshold."""
    penalties = np.linspace(0, 5, 51)
    unpenalised = {"P": 4.5, "Q": -3.5, "R": 1.5, "S": -0.8, "T": 3.0}
    return penalties, {
        name: np.sign(w) * np.maximum(abs(w) - penalties, 0) for name, w in unpenalised.items()
    }


def logistic_curve():
    x = np.linspace(-1, 7, 81)
    return x, 1 / (1 + np.exp(2 * x - 6))


def reliability():
    """Predicted probabilities, and the share of positives at each."""
    return np.array([0.1, 0.3, 0.5, 0.7, 0.9]), np.array([0.3, 0.42, 0.5, 0.58, 0.7])


def neighbours():
    """The query, and each class's points."""
    return (5, 5), {
        "circle": [(7, 5), (4, 3), (9, 1), (1, 9), (1, 1)],
        "triangle": [(5, 6), (2, 5), (7, 8), (9, 9)],
    }


def boundaries():
    points, labels = make_moons(60, noise=0.33, random_state=3)
    models = {
        "P": SVC(gamma=1, C=3),
        "Q": KNeighborsClassifier(1),
        "R": LogisticRegression(),
        "S": DecisionTreeClassifier(max_depth=3, min_samples_leaf=3, random_state=0),
    }
    return points, labels, {name: model.fit(points, labels) for name, model in models.items()}


def word_rates():
    """The chance that each word appears, by class."""
    return ["offer", "meeting"], {"spam": [0.8, 0.2], "not spam": [0.2, 0.6]}


def network():
    """Each node's place, and its parents."""
    places = {"P": (0, 2), "Q": (2, 2), "R": (1, 1), "S": (3, 1), "T": (1, -0.2)}
    return places, {"P": "", "Q": "", "R": "PQ", "S": "Q", "T": "R"}


def two_classes():
    """Each class's points, and each arrow's angle in degrees."""
    rng = np.random.RandomState(0)
    cloud = rng.normal(size=(50, 2)) @ np.linalg.cholesky([[1, 0.93], [0.93, 1]]).T
    shift = np.array([1.1, 0])
    return (cloud - shift, shift - cloud), {"P": 0, "Q": 45, "R": 90, "S": 135}


def class_densities():
    return {"P": stats.norm(0, 1), "Q": stats.norm(1, 3)}


def margin():
    """Points, their labels, and the names of the first five."""
    points = [(1, 4), (4, 1), (1, 1), (4, 5), (6, 6), (0, 2), (2, 0), (7, 4), (4, 7)]
    return np.array(points), np.array([0, 0, 0, 1, 1, 0, 0, 1, 1]), "PQRST"


def depth_curve():
    return np.arange(1, 10), {
        "validation": np.array([33, 25, 19, 15, 18, 21, 24, 26, 27]),
        "training": np.array([31, 22, 15, 10, 6, 3.5, 2, 0.7, 0]),
    }


def votes():
    """Whether each model (row) is right on each case (column)."""
    return np.array([[1, 1, 0, 1, 0, 1, 1, 0], [1, 0, 1, 1, 0, 1, 0, 1], [0, 1, 1, 1, 1, 0, 1, 0]])


def bootstrap_counts():
    """How often each tree's sample (row) drew each example (column)."""
    return np.array(
        [[2, 0, 1, 1, 1], [0, 1, 3, 0, 1], [1, 2, 0, 0, 2], [1, 1, 1, 2, 0], [3, 1, 1, 0, 0]]
    )


def forest_variance():
    trees = np.arange(1, 41)
    return trees, 2 + 6 / trees


def stump():
    """Points, their labels, and the stump's threshold on the first feature."""
    points = [(1, 2), (2, 5), (3, 1), (4, 4), (2, 3), (3, 4), (6, 2), (7, 5), (8, 1), (9, 3)]
    return np.array(points), np.repeat([0, 1], [4, 6]), 5


def silhouettes():
    spans = {"P": (0.55, 0.85, 14), "Q": (0.1, 0.4, 22), "R": (-0.3, 0.6, 16), "S": (0.4, 0.7, 8)}
    return {name: np.linspace(*span) for name, span in spans.items()}


def elbow():
    points = np.repeat(6 * np.eye(4), 25, axis=0) + np.random.RandomState(0).normal(size=(100, 4))
    counts = np.arange(1, 9)
    return counts, np.array([KMeans(k, random_state=0).fit(points).inertia_ for k in counts])


def dendrogram():
    """Points on a line, and the linkage."""
    return dict(zip("PQRSTUV", [0, 1, 4, 10, 12, 20, 24], strict=True)), "single"


def complete_dendrogram():
    """Points on a line, and the linkage."""
    return {"P": 0, "Q": 2, "R": 6, "S": 9}, "complete"


def grid_points():
    x = [1, 2, 1, 2, 3, 4, 5, 6, 5, 6, 7, 1]
    y = [1, 1, 2, 2, 2, 3, 1, 1, 4, 4, 4, 4]
    return np.c_[x, y]


def ellipses():
    """The covariance matrices of each mixture's two components."""
    rising, falling = [[1, 0.7], [0.7, 1]], [[1, -0.7], [-0.7, 1]]
    return {
        "P": np.array([rising, rising]),
        "Q": np.array([0.4 * np.eye(2), 1.2 * np.eye(2)]),
        "R": np.array([rising, falling]),
        "S": np.array([np.diag([1.2, 0.2]), np.diag([0.2, 1.5])]),
    }


def mixture():
    """Each component's weight and distribution."""
    return {"P": (0.75, stats.norm(0, 1)), "Q": (0.25, stats.norm(2, 1))}


def outliers():
    """The normal data, and the new points."""
    rng = np.random.RandomState(2)
    cloud = rng.normal(size=(120, 2)) @ np.linalg.cholesky([[2, 1.86], [1.86, 2]]).T
    return cloud, {"P": (3.8, 3.8), "Q": (-1.5, 1.5), "R": (-3.4, -3.9), "S": (2, 0.6)}


def scree():
    return np.array([8, 5, 3, 2, 1, 1])


def cloud():
    """Points, and each arrow's angle in degrees."""
    along, across = np.random.RandomState(5).normal(0, [1.7, 0.45], (150, 2)).T
    turned = (along + 1j * across) * np.exp(1j * np.radians(30))
    return np.c_[turned.real, turned.imag], {"P": 30, "Q": 75, "R": 120, "S": 170}


def spiral():
    """Points, and the rows of the marked ones."""
    angles = np.sqrt(np.linspace(3**2, 14**2, 90))
    points = np.c_[angles * np.cos(angles), angles * np.sin(angles)]
    return points, {"start": 11, "P": 37, "Q": 71, "R": 53, "S": 24}


def separable_sets():
    points = np.array([(x, y) for x in (-3, -1, 1, 3) for y in (-3, -1, 1, 3)], dtype=float)
    x, y = points.T
    labels = {"P": x * y > 0, "Q": x**2 + y**2 < 4, "R": 2 * x + y > 0, "S": abs(x) < 2}
    return points, labels


def epoch_losses():
    return np.arange(1, 11), {
        "validation": np.array([0.9, 0.72, 0.58, 0.65, 0.5, 0.57, 0.63, 0.42, 0.55, 0.66]),
        "training": np.array([0.8, 0.6, 0.46, 0.37, 0.3, 0.25, 0.21, 0.17, 0.14, 0.12]),
    }


def feature_map():
    """An image, and the output of one filter."""
    image = np.array([[0, 0, 0, 0], [0, 1, 1, 0], [0, 1, 1, 0], [0, 0, 0, 0]])
    return image, image[:-1] - image[1:]


def attention():
    """Tokens, and weights with a row for each query."""
    tenths = [[6, 2, 1, 1], [1, 3, 5, 1], [1, 6, 1, 2], [1, 2, 4, 3]]
    return ["the", "cat", "sat", "down"], np.array(tenths) / 10


def attention_masks():
    query, key = np.indices((6, 6))
    return {"P": key >= query, "Q": abs(key - query) <= 1, "R": key != query, "S": key <= query}


def regret():
    steps = np.arange(2001)
    return steps, 0.05 * steps + 25 * (1 - np.exp(-steps / 100))


def gridworld():
    """Rows of cells: # is a wall, S the start, and a number an exit with that reward."""
    return [[".", ".", ".", 10], [".", "#", "#", "."], ["S", ".", 6, "."]]


def action_values():
    """States, actions, and values with a row for each state."""
    return ["X", "Y", "Z"], ["left", "stay", "right"], np.array([[1, 0, 2], [8, 3, 4], [5, 9, 7]])
