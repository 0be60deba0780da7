import pytest

from adapters.pictures.formulas import terms_of
from adapters.pictures.labels import Labels
from adapters.pictures.spacing import IN_BRACKETS, RELATION, TERM, WIDE_SPACE
from adapters.pictures.typesetting import png_of
from banks.markup.card import Block, Card


def drawn(markup):
    return png_of(Card("", (Block(markup),)), {}, Labels())


@pytest.mark.parametrize(
    ("tex", "other"),
    [
        (r"\operatorname*{arg\,min}_x f", r"\operatorname{arg\,min}_x f"),
        (r"\begin{bmatrix} 1 \\ 2 \end{bmatrix}^T", r"\begin{pmatrix} 1 \\ 2 \end{pmatrix}^T"),
        (r"\begin{array}{c|c} a & b \end{array}", r"\begin{array}{cc} a & b \end{array}"),
        (r"\begin{cases} 1 & x \\ 0 & y \end{cases}", r"\binom{1}{0}"),
        (r"\underbrace{ab}_{c}", r"\overbrace{ab}^{c}"),
        (r"\hat x \vec y", r"\bar x \tilde y"),
        (r"a \\ b", r"a b"),
        (r"\sqrt[3]{x}", r"\sqrt{x}"),
        (r"\mathbf{x}", r"\boldsymbol{x}"),
        (r"\boxed{x}", r"\cancel{x}"),
        (r"a \xrightarrow{n} b", r"a \overset{n}{\sim} b"),
        (r"\left( \frac ab \middle| c \right)", r"\Big( \tfrac ab \Big)"),
        (r"a \not\perp b", r"a \perp b"),
        (r"\color{red} x", r"\phantom{y} x"),
    ],
)
def test_what_differs_is_drawn_differently_and_not_as_source(tex, other):
    pictures = [drawn(form.format(t)) for t in (tex, other) for form in ("$${}$$", "```\n{}\n```")]
    assert len(set(pictures)) == 4


@pytest.mark.parametrize(
    ("tex", "same"),
    [
        (r"a \not= b", r"a \ne b"),
        (r"\frac{1}23 \sqrt45", r"\frac{1}{2}3 \sqrt{4}5"),
        (r"\text{a {b} c\%}", r"\text{a b c\%}"),
        (r"\arg\max_x f", r"\operatorname{arg}\max_x f"),
        (r"a \\[2pt] b", r"a \\ b"),
        (r"\text{if $x$}", r"\text{if }x"),
        (r"\exp\!\left(x\right)", r"\exp\left(x\right)"),
        (r"\begin{align} a &= b \end{align}", r"\begin{aligned} a &= b \end{aligned}"),
    ],
)
def test_what_means_the_same_is_drawn_the_same(tex, same):
    assert drawn(f"$${tex}$$") == drawn(f"$${same}$$")


def test_a_sign_is_not_spaced_as_a_subtraction():
    def tight(tex):
        return drawn(f"${tex}$") == drawn("$" + tex.replace("-", r"\text{−}") + "$")

    assert tight("y = -1") and tight("|-x|") and tight("(a, -b)")
    assert not tight("|x| - 1")


def test_lines_break_at_the_loosest_joints_first():
    ranks = [rank for rank, _ in terms_of(r"(a + b) - c = d \quad e")]
    assert [ranks[at] for at in (2, 5, 7, 10)] == [IN_BRACKETS, TERM, RELATION, WIDE_SPACE]
