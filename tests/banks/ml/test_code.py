"""Runs the Python listing of each question, as the bank has it, and checks the key."""

from contextlib import redirect_stdout
from importlib import import_module
from io import StringIO

import numpy as np
import pandas as pd
import pytest
from sklearn import model_selection
from sklearn.pipeline import make_pipeline

from banks.markup import parse
from banks.markup.pieces import Code
from banks.model.question import Kind
from tests.harness.banks import ml_bank

QUESTIONS = {question.id: question for question in ml_bank().questions}
LISTINGS = {
    question.id: piece.text
    for question in QUESTIONS.values()
    for piece in parse(question.prompt)
    if isinstance(piece, Code) and piece.language == "python"
}
# Listings leave their imports out, to fit a phone.
MODULES = """cluster decomposition discriminant_analysis ensemble feature_selection linear_model
    manifold metrics mixture model_selection naive_bayes neighbors preprocessing svm tree"""
IMPORTS = {"np": np, "pd": pd} | {
    name: value
    for module in MODULES.split()
    for name, value in vars(import_module(f"sklearn.{module}")).items()
}
# The rows, columns and classes of the `X` and `y` that a prompt describes in words.
DESCRIBED = {
    "logistic-regression-shape-of-the-weights": (90, 5, 3),
    "lda-shape-of-the-projection": (120, 10, 4),
    "gmm-shape-of-the-covariances": (200, 4, 1),
    "pca-shape-of-the-components": (100, 6, 1),
}
DEMONSTRATIONS = {}


def run(listing, **given):
    """Return what a listing prints, and its variables."""
    names = IMPORTS | given
    np.random.seed(0)  # scikit-learn draws from it when it has no random_state.
    with redirect_stdout(StringIO()) as output:
        exec(listing, names)
    return output.getvalue(), names


def score(listing, **given):
    return float(run(listing, **given)[0])


def words(text):
    """NumPy pads the entries of an array, and the options do not."""
    return text.strip("`").replace("[", " [ ").replace("]", " ] ").split()


def changed(listing, old, new):
    assert old in listing
    return listing.replace(old, new)


def noise(*shape):
    return np.random.default_rng(0).normal(size=shape)


def demonstrates(question_id):
    """Register a function that takes the listing, shows why an option is right, and returns it."""
    return lambda function: DEMONSTRATIONS.setdefault(question_id, function)


@demonstrates("cross-validation-leak-in-selection")
def _(listing):
    data = {"X": noise(60, 2000), "y": np.arange(60) % 2}
    printed, names = run(listing, **data)
    without_scaler = changed(listing, "StandardScaler().fit_transform(Z)", "Z")
    pipeline = make_pipeline(names["pick"], names["model"])
    assert float(printed) > 0.85 and score(without_scaler, **data) > 0.85
    assert model_selection.cross_val_score(pipeline, **data).mean() < 0.65
    return "The selector has seen every fold's labels"


@demonstrates("cross-validation-leak-across-visits")
def _(listing):
    patients = np.repeat(np.arange(40), 5)
    data = {"X": noise(40, 6)[patients] + 0.01 * noise(200, 6), "y": patients % 2}
    assert score(listing, **data) > 0.95

    def score_with(splitter, groups=None):
        folds = list(splitter.split(*data.values(), groups))
        return score(changed(listing, "cv=cv", "cv=folds"), folds=folds[:20], **data)

    assert score_with(model_selection.StratifiedKFold(shuffle=True, random_state=0)) > 0.95
    assert score_with(model_selection.LeaveOneOut()) > 0.95
    assert score_with(model_selection.RepeatedKFold(random_state=0)) > 0.95
    assert score_with(model_selection.GroupKFold(), patients) < 0.65
    return "Use `GroupKFold`, grouped by patient"


@demonstrates("features-leak-in-encoding")
def _(listing):
    df = pd.DataFrame({"city": np.arange(400) % 300, "y": noise(400)})
    assert score(listing, df=df) > 0.6
    assert score(changed(listing, "split(df)", "split(df, shuffle=False)"), df=df) > 0.3
    others_only = '((g.transform("sum") - df.y) / (g.transform("size") - 1)).fillna(0)'
    assert score(changed(listing, 'g.transform("mean")', others_only), df=df) < 0.1
    return "Each row's own target went into its feature"


@demonstrates("features-leak-in-a-window")
def _(listing):
    def last_features(today):
        df = pd.DataFrame({"y": [3, 1, 4, 1, 5, today]})
        run(listing, df=df)
        return df.drop(columns="y").iloc[-1]

    differs = last_features(0) != last_features(9)
    (leaking,) = differs.index[differs]
    return f"`{leaking}`"


@demonstrates("imbalance-leak-in-oversampling")
def _(listing):
    cols = ["a", "b", "c"]
    df = pd.DataFrame(noise(600, 3), columns=cols).assign(y=np.arange(600) % 10 == 0)
    stratified = changed(listing, "split(big)", "split(big, stratify=big.y)")
    split_first = "train_test_split(df)\ntr = pd.concat([tr] + [tr[tr.y]] * 8)"
    assert score(listing, df=df, cols=cols) > 0.95 and score(stratified, df=df, cols=cols) > 0.95
    assert score(changed(listing, "train_test_split(big)", split_first), df=df, cols=cols) < 0.35
    return "Copies of one positive land on both sides"


@demonstrates("ensembles-leak-in-stacking")
def _(listing):
    columns = noise(300, 4)
    data = {"X": columns[:, :3], "y": columns[:, 3]}
    mended = changed(listing, "tree.fit(X, y).predict(X)", "cross_val_predict(tree, X, y)")
    assert score(listing, **data) == pytest.approx(1)
    assert abs(score(mended, **data)) < 0.2
    return "Build `z` with `cross_val_predict`"


@demonstrates("random-forest-beyond-the-training-range")
def _(listing):
    return f"About {round(score(listing), -1):.0f}"


@pytest.mark.parametrize("question_id", DEMONSTRATIONS)
def test_the_key_is_borne_out(question_id):
    right = DEMONSTRATIONS[question_id](LISTINGS[question_id])
    assert QUESTIONS[question_id].keys == (right,)


@pytest.mark.parametrize("question_id", sorted(LISTINGS.keys() - DEMONSTRATIONS.keys()))
def test_the_key_is_what_the_listing_prints(question_id):
    question, given = QUESTIONS[question_id], {}
    if question_id in DESCRIBED:
        rows, columns, classes = DESCRIBED[question_id]
        assert f"{rows} rows and {columns} columns" in question.prompt
        assert classes == 1 or f"{classes} classes" in question.prompt
        given = {"X": noise(rows, columns), "y": np.arange(rows) % classes}
    printed, _ = run(LISTINGS[question_id], **given)
    if question.kind is Kind.NUMBER:
        assert float(printed) == float(question.answers[0])
    else:
        matching = [each.text for each in question.options if words(each.text) == words(printed)]
        assert tuple(matching) == question.keys
