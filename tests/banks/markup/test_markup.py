import subprocess
import sys
import time

import pytest
from hypothesis import assume, given
from hypothesis import strategies as st

from banks.markup import parse, problems, rename_pictures
from banks.markup.pieces import Code, Formula, Picture, Prose, Table
from banks.markup.rendition import Run, as_text


@pytest.mark.parametrize(
    ("text", "pieces"),
    [
        (r"$a$ \(b\)", [Formula("a"), Prose(" "), Formula("b")]),
        ("So\n$$a$$\n\\[b\\]", [Prose("So"), Formula("a", True), Formula("b", True)]),
        (r"\$x\$", [Prose("$x$")]),
        ("`$a$`", [Code("$a$")]),
        (
            "Run:\n```py\n  a | $b$\n```\nnow",
            [Prose("Run:"), Code("  a | $b$", True, "py"), Prose("now")],
        ),
        ("![a plot](p.png)", [Picture("p.png", "a plot")]),
        (
            "a | b\n-|-\n$|x|$ | 2",
            [Table((((Prose("a"),), (Prose("b"),)), ((Formula("|x|"),), (Prose("2"),))))],
        ),
    ],
)
def test_pieces(text, pieces):
    assert list(parse(text)) == pieces


@pytest.mark.parametrize(
    "text",
    [
        "$5 and $10",
        "5$ or 10$",
        "$5-$10",
        "$5 here\nor 6$",
        "cost ($) and tax ($)",
        "$HOME/$USER",
        "a*b*c __init__ P(a|b)",
        "|x| + |y|",
    ],
)
def test_prices_and_signs_are_not_markup(text):
    assert as_text(text).text == text and not problems(text)


def test_only_what_text_cannot_show_needs_a_picture():
    needs = {"$x^2$": False, "```\nx\n```": False, "a|b\n-|-\n1|2": True, "![](p.png)": True}
    assert {text: as_text(text).needs_picture for text in needs} == needs


def test_a_fraction_is_kept_apart_from_the_prose_that_touches_it():
    assert as_text(r"2$\frac{1}{x}$").text == "2(1/x)"


def test_a_table_stands_in_aligned_and_its_pictures_follow_it():
    text = "So:\n\n| a | $x^2$ |\n|:-|-:|\n| 数字 | b\\|c |\n| ![p](p.png) |\n\nWhy?"
    lines = ["So:", "a    | x²", "-----+----", "数字 | b|c", "[p]  |", "[Picture: p]", "Why?"]
    assert as_text(text).text.splitlines() == lines


def test_a_broken_formula_is_quoted_to_its_author_and_shown_as_code():
    text = r"See $\alpah$"
    assert as_text(text).runs == (Run("See "), Run(r"\alpah", is_code=True))
    assert not as_text(text).needs_picture
    assert problems(text)[0].startswith(r"the formula “$\alpah$” has the unknown command")


@pytest.mark.parametrize(
    "unit", [*"$`| \n^", r"\(", r"\\(", "![", "![a](", "a|b\n", "```\n", "$a "]
)
def test_hostile_text_takes_linear_time(unit):
    started = time.process_time()
    parse("$" + unit * (60_000 // len(unit)) + "a$|")
    assert time.process_time() - started < 2


def test_text_without_formulas_imports_no_converter():
    script = (
        "import sys; from banks.markup.rendition import as_text; as_text('`a` is $5'); "
        "sys.exit('latex2mathml' in sys.modules)"
    )
    subprocess.run([sys.executable, "-c", script], check=True)


def test_an_unclosed_opener_is_a_problem():
    assert [problem.partition("end it with ")[2] for problem in problems(r"See \(x")] == [r"\)"]


def test_renaming_touches_only_pictures():
    text = "![a](x.png) `![b](x.png)`"
    assert rename_pictures(text, lambda picture: "y.png") == "![a](y.png) `![b](x.png)`"


@given(
    st.lists(
        st.sampled_from(
            [*"$`|\n -x", "$$", "```", r"\(", r"\)", r"\[", r"\]", "![", "](", ")", "ж"]
        ),
        max_size=25,
    ).map("".join)
)
def test_any_text_parses_and_keeps_its_letters(text):
    assume(not ("![" in text or "```" in text))
    assert as_text(text).text.count("ж") == text.count("ж")
