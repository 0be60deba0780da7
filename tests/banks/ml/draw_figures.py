"""Draws banks/ml/figures/ from figure_data.py: `python -m tests.banks.ml.draw_figures [NAME...]`.

A figure is about as wide as a phone, so its type is set at the size that it is read at. Series
differ in marker, dash or hatching as well as in colour.
"""

import sys
from io import BytesIO
from pathlib import Path

import matplotlib.pyplot as plt
import numpy as np
from matplotlib.colors import ListedColormap
from matplotlib.patches import Circle, Rectangle
from PIL import Image
from PIL.PngImagePlugin import PngInfo
from scipy.cluster import hierarchy
from sklearn.metrics import precision_recall_curve, roc_curve
from sklearn.svm import SVC

from tests.banks.ml import figure_data

FOLDER = Path(__file__).parents[3] / "banks" / "ml" / "figures"
BLUE, ORANGE, GREY, PALE = "#1d56c4", "#d97400", "#777777", "#c5d5f5"
COLOURS = [BLUE, ORANGE, "black", "#00875f", "#a03ca0"]
DASHES = ["-", "--", ":", "-.", (0, (5, 1, 1, 1, 1, 1))]
MARKERS = "o^sDv"
TENTHS, FIFTHS = np.arange(11) / 10, np.arange(6) / 5
STYLE = {
    "font.size": 12,
    "axes.titlesize": 13,
    "axes.titleweight": "bold",
    "axes.axisbelow": True,
    "grid.color": "#d5d5d5",
    "lines.linewidth": 2.2,
    "legend.framealpha": 1,
    "figure.constrained_layout.use": True,
}
DRAWINGS = {}


def drawing(function):
    DRAWINGS[function.__name__] = function
    return function


def axes(xlabel="", ylabel="", height=3.0, grid=True, **settings):
    _, ax = plt.subplots(figsize=(4, height))
    ax.set(xlabel=xlabel, ylabel=ylabel, **settings)
    ax.grid(grid)
    return ax


def plane(height=3.2, **settings):
    """Axes with equal scales and no numbers."""
    return axes(height=height, grid=False, aspect="equal", xticks=[], yticks=[], **settings)


def panels(contents, height=3.6, **settings):
    """Yield four titled panels, each with its part of `contents`."""
    _, grid = plt.subplots(2, 2, figsize=(4, height))
    for ax, (name, content) in zip(grid.flat, contents.items(), strict=True):
        ax.set(title=name, xticks=[], yticks=[], **settings)
        yield ax, content


def label(ax, text, point, offset=(7, 5)):
    ax.annotate(text, point, xytext=offset, textcoords="offset points", weight="bold", size=14)


def lines(ax, x, series, has_markers=True):
    for n, (name, y) in enumerate(series.items()):
        marker = MARKERS[n] if has_markers else ""
        ax.plot(x, y, color=COLOURS[n], linestyle=DASHES[n], marker=marker, label=name)


def classes(ax, points, labels, size=60):
    for n in (0, 1):
        ax.scatter(*points[labels == n].T, s=size, color=COLOURS[n], marker=MARKERS[n], zorder=3)


def named_points(ax, points):
    for name, point in points.items():
        ax.scatter(*point, s=65, color=ORANGE, edgecolor="black", marker="D", zorder=4)
        label(ax, name, point)


def arrow(ax, start, end, gap=0):
    style = {"arrowstyle": "-|>", "lw": 2, "color": "black", "shrinkA": gap, "shrinkB": gap}
    ax.annotate("", end, start, arrowprops=style | {"mutation_scale": 16})


def centred(ax, point, text, **style):
    ax.text(*point, text, ha="center", va="center", **{"weight": "bold", "size": 14} | style)


def compass(ax, start, angles, length):
    for name, angle in angles.items():
        step = np.array([np.cos(np.radians(angle)), np.sin(np.radians(angle))])
        arrow(ax, start, start + length * step)
        backing = {"color": "white", "pad": 0.5}
        centred(ax, start + (length + 0.35) * step, name, bbox=backing)


def heat_map(ax, values, rows=(), columns=(), text=lambda value: f"{value:g}"):
    ax.pcolormesh(values, cmap="Blues", edgecolor="#bbbbbb", linewidth=0.5)
    ax.invert_yaxis()
    ax.set_xticks(np.arange(len(columns)) + 0.5, columns)
    ax.set_yticks(np.arange(len(rows)) + 0.5, rows)
    for (row, column), value in np.ndenumerate(values):
        is_dark = value - values.min() > 0.55 * np.ptp(values)
        shown = text(value).replace("-", "−")
        centred(ax, (column + 0.5, row + 0.5), shown, color="white" if is_dark else "black")


def paired_bars(ax, x, series, width):
    """Draw two series side by side, each bar with its value."""
    for n, (name, heights) in enumerate(series.items()):
        style = {"color": (PALE, ORANGE)[n], "hatch": ("", "//")[n], "edgecolor": "black"}
        ax.bar_label(ax.bar(x + (n - 0.5) * width, heights, width, label=name, **style))
    ax.margins(y=0.15)
    ax.legend()


def roc_axes(xticks=FIFTHS, yticks=FIFTHS):
    ax = axes("False positive rate", "True positive rate", 3.4, xticks=xticks, yticks=yticks)
    ax.set(xlim=(-0.02, 1.02), ylim=(-0.02, 1.05))
    return ax


def add_tenths(ax):
    ax.set_xticks(TENTHS, minor=True)
    ax.set_yticks(TENTHS, minor=True)
    ax.grid(which="both")


@drawing
def box_plot(values):
    ax = axes("Delivery time (days)", height=1.8, xticks=range(0, 25, 2), xlim=(0, 24))
    thick = {"linewidth": 2}
    parts = {"boxprops": thick, "whiskerprops": thick, "capprops": thick, "medianprops": thick}
    ax.boxplot(values, orientation="horizontal", widths=0.5, tick_labels=[""], **parts)


@drawing
def quantile_plot(data):
    ax = axes("Normal quantile", "Sample quantile")
    ax.axline((0, 0), slope=1, color=GREY, linestyle="--")
    ax.scatter(*data, color=BLUE, s=25, zorder=3)


@drawing
def step_density(data):
    edges, heights = data
    ax = axes("x", "Density", 2.6, xticks=edges, yticks=TENTHS[:6], ylim=(0, 0.5))
    ax.stairs(heights, edges, color=BLUE, linewidth=3)


@drawing
def linear_map(matrix):
    ax = axes(aspect="equal", xticks=range(5), yticks=range(4), xlim=(-0.3, 4.4), ylim=(-0.3, 3.3))
    first, second = matrix.T
    ax.fill(*np.array([(0, 0), first, first + second, second]).T, color=PALE, alpha=0.6)
    for name, end, offset in (("Ae₁", first, (-28, 6)), ("Ae₂", second, (4, -16))):
        arrow(ax, (0, 0), end)
        label(ax, name, end, offset)


@drawing
def rectangle_sets(sets):
    for ax, points in panels(sets, xlim=(0, 6), ylim=(0, 6)):
        ax.scatter(*points.T, color=BLUE, s=70)


@drawing
def targets(estimates):
    for ax, points in panels(estimates, aspect="equal", xlim=(-3.6, 3.6), ylim=(-3, 3)):
        for radius in (1, 2):
            ax.add_patch(Circle((0, 0), radius, fill=False, color=GREY))
        ax.scatter(*points.T, color=BLUE, s=16)
        ax.scatter(0, 0, marker="+", color="black", s=200)


@drawing
def learning_curve(data):
    ax = axes("Training examples", "Error (%)", ylim=(0, 45))
    lines(ax, *data)
    ax.legend()


@drawing
def two_learning_curves(data):
    ax = axes("Training examples", "Validation error (%)", ylim=(0, 50))
    lines(ax, *data)
    ax.legend()


@drawing
def loss_curves(runs):
    ax = axes("Step", "Loss", xlim=(-0.3, 9), yscale="log")
    lines(ax, range(9), {name: losses for name, (_, losses) in runs.items()})
    for name, (_, losses) in runs.items():
        label(ax, name, (8, losses[-1]), (8, -5))
    ax.set_ylim(1e-4, 10)


@drawing
def contours(data):
    loss, point, angles = data
    ax = plane(2.7)
    x, y = np.meshgrid(np.linspace(-1.5, 5.2, 200), np.linspace(-1.8, 2.6, 200))
    levels = loss(*point) * (np.arange(1, 7) / 3) ** 2
    ax.contour(x, y, loss(x, y), levels, colors="#7f9fe0", linewidths=1.3)
    ax.scatter(0, 0, marker="+", color="black", s=150)
    ax.scatter(*point, color="black")
    compass(ax, point, angles, 1.3)


@drawing
def roc_crossing(curves):
    ax = roc_axes()
    add_tenths(ax)
    for n, (name, rates) in enumerate(curves.items()):
        ax.plot(*rates, color=COLOURS[n], linestyle=DASHES[n], label=name)
    ax.legend(loc="lower right")


@drawing
def roc_steps(data):
    ax = roc_axes(yticks=np.arange(5) / 4)
    ax.plot(*roc_curve(*data, drop_intermediate=False)[:2], color=BLUE, marker="o")


@drawing
def roc_points(points):
    ax = roc_axes()
    add_tenths(ax)
    ax.plot(*np.array([(0, 0), *points.values(), (1, 1)]).T, color=BLUE)
    for name, point in points.items():
        ax.scatter(*point, color="black", s=55, zorder=3)
        label(ax, name, point, (5, -16))


@drawing
def precision_recall(data):
    precision, recall, _ = precision_recall_curve(*data)
    ax = axes("Recall", "Precision", xticks=FIFTHS, yticks=FIFTHS, ylim=(0, 1.05))
    ax.plot(recall, precision, color=BLUE, marker="o", markevery=[0])


@drawing
def confusion(data):
    names, counts = data
    heat_map(axes("Predicted class", "True class", 2.7, grid=False), counts, names, names)


@drawing
def score_counts(data):
    edges, negatives, positives = data
    ax = axes("Score", "Cases", xticks=edges, yticks=[])
    paired_bars(ax, edges[:-1] + 0.1, {"negative": negatives, "positive": positives}, 0.08)


@drawing
def residual_plots(data):
    fitted, residuals = data
    for ax, each in panels(residuals, ylim=(-3, 3)):
        ax.axhline(0, color=GREY, linewidth=1)
        ax.scatter(fitted, each, color=BLUE, s=12)
    plt.gcf().supxlabel("Fitted value", size=12)
    plt.gcf().supylabel("Residual", size=12)


@drawing
def influence(data):
    points, named = data
    ax = axes("x", "y", grid=False, xlim=(-0.5, 12.5), ylim=(1, 11.5))
    ax.scatter(*points.T, color=BLUE, s=25)
    named_points(ax, named)


@drawing
def lasso_path(data):
    ax = axes("Penalty λ", "Coefficient", xticks=range(6), xlim=(-0.5, 5))
    penalties, paths = data
    lines(ax, penalties, paths, has_markers=False)
    for name, path in paths.items():
        label(ax, name, (0, path[0]), (-15, -5))
    ax.set_ylim(-4.2, 5.3)


@drawing
def logistic_curve(data):
    ax = axes("x", "P(y = 1)", 2.7, xticks=range(-1, 8), yticks=np.arange(5) / 4)
    ax.plot(*data, color=BLUE)


@drawing
def reliability(data):
    ax = axes("Predicted probability", "Share of positives", 3.3, xticks=data[0], yticks=data[0])
    ax.plot([0, 1], [0, 1], color=GREY, linestyle="--", linewidth=1.3)
    ax.plot(*data, color=BLUE, marker="o")


@drawing
def neighbours(data):
    query, points = data
    ax = axes(height=3.6, aspect="equal", xticks=range(11), yticks=range(11))
    for n, each in enumerate(points.values()):
        ax.scatter(*np.array(each).T, color=COLOURS[n], marker=MARKERS[n], s=100)
    ax.scatter(*query, marker="*", color="black", s=220)


@drawing
def boundaries(data):
    points, labels, models = data
    low, high = points.min(axis=0) - 0.2, points.max(axis=0) + 0.2
    x, y = np.meshgrid(*np.linspace(low, high, 400).T)
    for ax, model in panels(models, 3.9):
        predicted = model.predict(np.c_[x.ravel(), y.ravel()]).reshape(x.shape)
        ax.contourf(x, y, predicted, [-1, 0.5, 2], colors=["#e3ebfb", "white"])
        ax.contour(x, y, predicted, [0.5], colors="black", linewidths=1.4)
        classes(ax, points, labels, 11)


@drawing
def word_rates(data):
    words, rates = data
    ax = axes("", "P(word appears | class)", 2.8, grid=False, ylim=(0, 1.15), yticks=[0, 0.5, 1])
    paired_bars(ax, np.arange(2), rates, 0.35)
    ax.set_xticks(range(2), words)
    ax.legend(ncols=2, loc="upper center")


@drawing
def network(data):
    places, parents = data
    ax = plane(2.7, xlim=(-0.5, 3.5), ylim=(-0.6, 2.4), frame_on=False)
    for name, place in places.items():
        ax.add_patch(Circle(place, 0.3, facecolor=PALE, edgecolor="black"))
        centred(ax, place, name, size=16)
        for parent in parents[name]:
            arrow(ax, places[parent], place, gap=19)


@drawing
def two_classes(data):
    clouds, angles = data
    ax = plane(2.8, xlim=(-4.2, 6.6), ylim=(-3.8, 3.3))
    classes(ax, np.vstack(clouds), np.repeat([0, 1], len(clouds[0])), 16)
    compass(ax, np.array([3.8, -3.2]), angles, 1.8)


@drawing
def class_densities(densities):
    x = np.linspace(-8, 8, 300)
    ax = axes("x", "Density", 2.7, xticks=range(-8, 9, 2))
    lines(ax, x, {name: each.pdf(x) for name, each in densities.items()}, has_markers=False)
    ax.legend()


@drawing
def margin(data):
    points, labels, names = data
    ax = axes(height=3.5, aspect="equal", xticks=range(8), yticks=range(8))
    model = SVC(kernel="linear", C=1e6).fit(points, labels)
    (across, up), bias = model.coef_[0], model.intercept_[0]
    ax.axline((0, -bias / up), slope=-across / up, color="black")
    classes(ax, points, labels, 80)
    for name, point in zip(names, points, strict=False):
        label(ax, name, point)


@drawing
def depth_curve(data):
    ax = axes("Maximum depth", "Error (%)", xticks=data[0], ylim=(-2, 44))
    lines(ax, *data)
    ax.legend(ncols=2, loc="upper center", columnspacing=0.8, handlelength=1.6)


@drawing
def votes(right):
    ax = axes("Test case", "Model", 2.0, grid=False)
    heat_map(ax, right, list("PQR"), range(1, 9), lambda value: "✓" if value else "✗")


@drawing
def bootstrap_counts(counts):
    heat_map(axes("Training example", "Tree", grid=False), counts, range(1, 6), list("PQRST"))


@drawing
def forest_variance(data):
    ax = axes("Trees", "Variance", xticks=[1, 10, 20, 30, 40], yticks=range(10), ylim=(0, 9))
    ax.plot(*data, color=BLUE, marker="o", markevery=[0])


@drawing
def stump(data):
    points, labels, threshold = data
    ax = plane(2.8, xlim=(0, 10), ylim=(0, 6.8))
    ax.axvline(threshold, color="black", linestyle="--")
    classes(ax, points, labels, 110)
    centred(ax, (2.5, 6.2), "predicts ●", weight="normal")
    centred(ax, (7.5, 6.2), "predicts ▲", weight="normal")


@drawing
def silhouettes(clusters):
    ax = axes("Silhouette", "Cluster", grid=False, xlim=(-0.5, 1), xticks=[-0.5, 0, 0.5, 1])
    start, middles = 0, []
    for values in clusters.values():
        ax.barh(start - np.arange(len(values)), values[::-1], height=1, color=BLUE)
        middles.append(start - len(values) / 2)
        start -= len(values) + 4
    ax.set_yticks(middles, list(clusters))
    ax.axvline(0, color="black", linewidth=1)


@drawing
def elbow(data):
    axes("Clusters k", "Inertia", xticks=data[0]).plot(*data, color=BLUE, marker="o")


@drawing
def dendrogram(data):
    places, method = data
    merges = hierarchy.linkage(np.c_[list(places.values())], method)
    ax = axes("", "Height")
    hierarchy.dendrogram(merges, labels=list(places), link_color_func=lambda _: BLUE, ax=ax)
    ax.set_yticks(range(int(merges[-1, 2]) + 2))
    ax.grid(False, axis="x")


DRAWINGS["complete_dendrogram"] = dendrogram


@drawing
def grid_points(points):
    ax = axes(height=2.7, aspect="equal", xticks=range(9), yticks=range(6))
    ax.set(xlim=(0.4, 7.6), ylim=(0.4, 4.6))
    ax.scatter(*points.T, color=BLUE, s=90)


@drawing
def ellipses(mixtures):
    turn = np.linspace(0, 2 * np.pi, 100)
    circle = np.array([np.cos(turn), np.sin(turn)])
    for ax, covariances in panels(mixtures, 3.0, aspect="equal", xlim=(-3, 3), ylim=(-1.8, 1.8)):
        for centre, covariance in zip((-1.4, 1.4), covariances, strict=True):
            x, y = np.linalg.cholesky(covariance) @ circle
            ax.fill(x + centre, y, facecolor=PALE, edgecolor=BLUE, linewidth=2)


@drawing
def mixture(components):
    x = np.linspace(-3, 5, 200)
    ax = axes("x", "Weight × density", xticks=range(-3, 6), yticks=np.arange(6) * 0.06)
    curves = {name: weight * each.pdf(x) for name, (weight, each) in components.items()}
    lines(ax, x, curves, has_markers=False)
    ax.legend()


@drawing
def outliers(data):
    points, named = data
    ax = plane(xlim=(-5.5, 5.5), ylim=(-4.7, 5))
    ax.scatter(*points.T, color=BLUE, s=9)
    named_points(ax, named)


@drawing
def scree(eigenvalues):
    ax = axes("Component", "Eigenvalue", xticks=range(1, 7), yticks=range(9))
    ax.bar(range(1, 7), eigenvalues, color=BLUE)
    ax.grid(False, axis="x")


@drawing
def cloud(data):
    points, angles = data
    ax = plane(2.9, xlim=(-4.5, 4.5), ylim=(-2.8, 3.4))
    ax.scatter(*points.T, color="#7f9fe0", s=12)
    compass(ax, points.mean(axis=0), angles, 2.3)


@drawing
def spiral(data):
    points, marked = data
    ax = plane(3.4, xlim=(-13, 17), ylim=(-13, 16))
    ax.scatter(*points.T, color=BLUE, s=12)
    ax.scatter(*points[marked["start"]], marker="*", color="black", s=260)
    named_points(ax, {name: points[row] for name, row in marked.items() if name != "start"})


@drawing
def separable_sets(data):
    points, labellings = data
    for ax, labels in panels(labellings, xlim=(-4, 4), ylim=(-4, 4)):
        classes(ax, points, labels)


@drawing
def epoch_losses(data):
    ax = axes("Epoch", "Loss", xticks=data[0], ylim=(0, 1.1))
    lines(ax, *data)
    ax.legend(ncols=2, loc="upper right", columnspacing=0.6, handlelength=1.4, fontsize=11)


@drawing
def feature_map(data):
    _, pair = plt.subplots(1, 2, figsize=(4, 2.3))
    for ax, title, values in zip(pair, ("Input", "Output"), data, strict=True):
        heat_map(ax, values)
        ax.set(title=title, aspect="equal", anchor="N")


@drawing
def attention(data):
    tokens, weights = data
    heat_map(axes("Key", "Query", grid=False), weights, tokens, tokens)


@drawing
def attention_masks(masks):
    for ax, mask in panels(masks, 3.9, aspect="equal"):
        ax.pcolormesh(mask, cmap=ListedColormap(["white", BLUE]), edgecolor="#bbbbbb", lw=0.5)
        ax.invert_yaxis()
    plt.gcf().supxlabel("Key position (first at the left)", size=12)
    plt.gcf().supylabel("Query position (first at the top)", size=12)


@drawing
def regret(data):
    ax = axes("Step", "Expected total regret", yticks=range(0, 126, 25))
    ax.plot(*data, color=BLUE)


@drawing
def gridworld(rows):
    ax = plane(2.8, xlim=(-0.05, 4.05), ylim=(3.05, -0.05), frame_on=False)
    for y, row in enumerate(rows):
        for x, cell in enumerate(row):
            is_exit = isinstance(cell, int)
            fill = PALE if is_exit else "#333333" if cell == "#" else "white"
            ax.add_patch(Rectangle((x, y), 1, 1, facecolor=fill, edgecolor="black"))
            text = f"+{cell}" if is_exit else "Start" if cell == "S" else ""
            centred(ax, (x + 0.5, y + 0.5), text, size=16)


@drawing
def action_values(data):
    states, actions, values = data
    heat_map(axes("Action", "State", 2.5, grid=False), values, states, actions)


def save(name):
    with plt.rc_context(STYLE):
        DRAWINGS[name](getattr(figure_data, name)())
        plt.savefig(drawn := BytesIO(), dpi=200)
        plt.close()
    notes = PngInfo()
    notes.add_text("data", figure_data.stamp(name))
    image = Image.open(drawn).convert("RGB").quantize(48, Image.Quantize.MAXCOVERAGE)
    image.save(FOLDER / f"{name.replace('_', '-')}.png", optimize=True, pnginfo=notes)


if __name__ == "__main__":
    for each in sys.argv[1:] or DRAWINGS:
        save(each)
