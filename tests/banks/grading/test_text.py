from contextlib import suppress
from string import ascii_lowercase

import pytest
from hypothesis import given
from hypothesis import strategies as st

from banks.grading import NearMiss, Unreadable, grade
from banks.model.question import Kind, Question


def accepts(key, typed, *others, prompt="Name it."):
    """Return None for a near miss."""
    try:
        return grade(Question("q", "t", prompt, kind=Kind.TEXT, answers=(key, *others)), typed)
    except NearMiss:
        return None


def pairs(table):
    """Each line holds a key and then what is typed for it."""
    rows = [line.strip().split(" | ") for line in table.strip().splitlines()]
    return [(key, typed) for key, *rest in rows for typed in rest]


SAME = r"""
    k-means | K Means | kmeans | k–means. | the k-means! | "k-means" | 'k-means' | k - means
    The Hague | hague
    Bayes' theorem | bayes theorem | Bayes’s theorem
    $\epsilon$-greedy | ε-greedy | epsilon greedy | ϵ greedy | \varepsilon-greedy
    λ | lambda | $\lambda$
    $L_2$ norm | L2 norm | l₂ norm | L-2 norm | $\ell_{2}$ norm
    R² | R^2 | r2 | $R^{2}$ | R-squared
    $\chi^2$ test | chi-squared test
    $\var(x)$ | var(x)
    $\hat{y}$ | ŷ | y hat | y-hat
    $\frac{1}{n}$ | 1/n | 1 / n
    $\frac{a+b}{2}$ | (a + b)/2
    $\sqrt{n}$ | √n | sqrt(n)
    $e^{-x}$ | e^-x | e^(-x) | e⁻ˣ
    $O(n \log n)$ | O(n log n) | o(nlog(n))
    $x \le 1$ | x <= 1 | x≤1
    $\alpha\beta$ | αβ | alpha beta
    n-1 | n - 1 | n−1 | n -1
    `learning_rate` | learning rate | learning_rate
    `//` | //
    C++ | c++ | C++. | c++!
    C | c | C.
    R&D | R and D
    U.S.A. | usa
    GPT-4 | gpt4 | gpt 4
    1,000 | 1000
    0.5 | .5
    1945 | 1945!
    7 | seven
    type II error | Type 2 error | type two error
    one-hot | one hot
    Ph.D. | PhD
    J. R. R. Tolkien | JRR Tolkien
    n log n | nlogn
    Ohm's law | ohms law
    माता-पिता | माता पिता
    机器学习 | 机器 学习
    ภาษาไทย | ภาษา ไทย
    La Paz | LA PAZ | la paz
    Leonardo da Vinci | Leonardo Da Vinci
    colour | color
    regularization | regularisation
    centre | center
    नमस्ते | नमस्ते।
"""
TYPOS = r"""
    a priori | apriori
    naïve Bayes | Naive Bayes
    Gödel | godel
    Łódź | lodz
    decision tree | decision trees
    probability | probabilities
    feature map | feature maps
    Nile | Niel
    regularization | regularizaton | regulraization
    regularization | regularisaton | regularizatiom
    $L_2$ regularization | l2 regulariztion
    backpropagation | backpropogation | back propogation | backpropagatio | bckpropagation
    gradient descent | gradiant descent | gardient descent | gradeintdescent | graident desscent
    support vector machine | suport vector machines | supportvector machines
    entropy | entorpy | enttropy
    overfitting | overfiting | overfittting | overfirting | over fiting
    mitochondria | mitocondria
    independent | independant
    регрессия | регресия
"""
DIFFERENT = r"""
    supervised learning | unsupervised learning | semi-supervised learning | learning
    svm | not svm | svm or knn | svm, knn | svm/knn | svm (knn) | non-svm | svn | !svm | ¬svm
    L1 regularization | L2 regularization | regularization | L12 regularization
    symmetric | asymmetric | antisymmetric
    hypertension | hypotension
    overfitting | underfitting
    intracellular | intercellular
    microeconomics | macroeconomics
    Henry VII | Henry VIII | Henry | Henry 8
    MDCCCLXXXVIII | MDCCCLXXXVII
    ATGCGTACGT | ATGCGTCAGT
    Elizabeth | Elizabeth I
    hepatitis | hepatitis A
    vitamin A | vitamin | vitamin E
    C | C++ | C# | C--
    R | R² | R*
    x² | x₂ | x-2 | 2x
    10² | 102
    1.5 | 15 | 1 5 | 1-5 | 1:5 | -1.5
    12 | 1 2 | 1,2 | 1/2
    slope 1 | slope -1
    x-y | xy | x+y | y-x
    O- | O | O+
    n | n! | -n
    O(n) | O(n!) | O(n²)
    f(x) | f'(x)
    y | ŷ
    x = y | x ≠ y | x != y
    (a+b)*c | a+b*c
    (ab)^2 | ab^2
    [0, 1] | (0, 1) | [0, 1)
    $5 | 5 | €5
    `__init__` | init
    `//` | / | %
    HTTP | HTTPS
    Austria | Australia | Austrian
    Australia | Australian
    absorption | adsorption
    alkane | alkene
    cyclohexanes | cyclohexenes
    sulphate | sulphite
    chloride | chlorine | chlorite
    methanol | ethanol | methanal
    dimethylamine | diethylamine
    encoder | decoder | encoded
    convex | concave
    mitosis | meiosis
    neutrons | neurons
    quantile | quartile
    causal | casual
    causally | casually
    Pearson | person
    processor | professor
    nucleotide | nucleoside
    simulation | stimulation
    convection | convention | conduction
    exploration | exploitation
    prescription | proscription
    afferent | efferent
    employer | employee
    Colombia | Columbia
    这个模型是线性可分的 | 这个模型不是线性可分的
"""


@pytest.mark.parametrize(("key", "typed"), pairs(SAME))
def test_the_same_thing_is_accepted_both_ways(key, typed):
    assert accepts(key, typed)
    assert accepts(typed, key)


@pytest.mark.parametrize(("key", "typed"), pairs(TYPOS))
def test_a_slip_is_a_near_miss(key, typed):
    assert accepts(key, typed) is None


@pytest.mark.parametrize(("key", "typed"), pairs(DIFFERENT))
def test_a_different_thing_is_refused_both_ways(key, typed):
    assert not accepts(key, typed)
    assert not accepts(typed, key)


def test_any_accepted_answer_will_do_and_one_may_gloss_another():
    assert accepts("support vector machine", "svm", "SVM")
    assert accepts("support vector machine", "Support vector machine (SVM)", "SVM")


def test_a_word_of_the_prompt_is_no_slip():
    assert accepts("addiction", "addition") is None
    assert accepts("addiction", "addition", prompt="Addition or addiction?") is False


@pytest.mark.parametrize(
    ("key", "typed"),
    [
        ("vitamin A", "vitamin E"),
        ("vitamin A", "vitamin"),
        ("hepatitis", "hepatitis A"),
        ("Henry VII", "Henry VIII"),
        ("L1 regularization", "L2 regularization"),
        ("hypertension", "hypotension"),
        ("svm", "svn"),
        ("这个模型是线性可分的", "这个模型不是线性可分的"),
    ],
)
def test_another_letter_numeral_or_prefix_gets_no_second_try(key, typed):
    assert accepts(key, typed) is False


@pytest.mark.parametrize("typed", ["", " \n", "???", "…", "-", "``", "\u200b", "👍", "x" * 5000])
def test_unreadable(typed):
    with pytest.raises(Unreadable):
        accepts("svm", typed)


WORDS = st.text(ascii_lowercase, min_size=4, max_size=14)
NOTATION = st.text("ab1 -_^$\\{}().,'!ε²") | st.text()


@given(st.lists(WORDS, min_size=1, max_size=4), st.sampled_from([" ", "-", "  "]))
def test_case_hyphens_and_dressing_never_matter(words, gap):
    assert accepts(" ".join(words), f"The {gap.join(words).upper()}.")


@given(WORDS, st.sampled_from(["un{}", "non-{}", "not {}", "{} 2", "{} I", "{}+", "{} or other"]))
def test_an_addition_always_matters(word, pattern):
    assert not accepts(word, pattern.format(word))
    assert not accepts(pattern.format(word), word)


@given(NOTATION, NOTATION)
def test_a_key_accepts_itself_and_nothing_crashes(key, typed):
    with suppress(Unreadable):
        assert accepts(key, key)
    with suppress(Unreadable):
        accepts(key, typed)
