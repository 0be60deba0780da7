from html import escape

import pytest
from hypothesis import given
from hypothesis import strategies as st

from banks.markup import literal, parse
from banks.markup.pieces import Code, Prose
from banks.model.drafts import ReadError
from banks.readers.documents.html import markup_of

SIGNS = ["$", "`", "```", "\\", "(", ")", "[", "]", "!", "|", "---", "\n", " ", "x", "![a](b)"]


@pytest.mark.parametrize(
    ("html", "markup"),
    [
        ('<p dir="ltr">a <b>b</b><br></p>', "a b"),
        ("<p>a</p>\n<p>b&nbsp;c</p><div>d</div><div>e<br>f</div>", "a\n\nb c\n\nd\ne\nf"),
        (
            "H<sub>2</sub>O, 10<sup>-3</sup>, e<sup>x+1</sup>, 2<sup>nd</sup>",
            "H₂O, 10⁻³, e^(x+1), 2nd",
        ),
        ("List<T> and a<b and c>d, &lt;b&gt;", "List<T> and a<b and c>d, <b>"),
        ("What goes in <title> here?", "What goes in <title> here?"),
        ('<style>p{}</style>a<span style="display:none">key</span><!-- c -->', "a"),
        (r"\(a &lt; b<br>+ c\) costs $5", r"\(a < b + c\) costs $5"),
        ("$x$ and `y`", r"\$x\$ and \`y\`"),
        ("<anki-mathjax>x^2</anki-mathjax>", r"\(x^2\)"),
        ("<math><mfrac><mi>a</mi> <mn>2</mn></mfrac></math>", r"\(\frac{a}{2}\)"),
        ("a <code>$x$</code><pre>if a:\n  <b>b</b></pre>", "a `$x$`\n```\nif a:\n  b\n```"),
        ("<ol type=a><li>x<li>y<ul><li>z</ul></ol>", "a. x\nb. y\n  • z"),
        (
            "<table><tr><td rowspan=2>a<td>b|c<tr><td>d</table>",
            "| a | b\\|c |\n|---|---|\n|  | d |",
        ),
        ('<img src="a (1).png" alt="a [b]">', "![a b](a%20%281%29.png)"),
    ],
)
def test_html_keeps_its_meaning(html, markup):
    assert markup_of(html) == markup


@given(st.lists(st.sampled_from(SIGNS), min_size=1).map("".join))
def test_literal_text_is_shown_as_it_is(text):
    assert parse(literal(text)) == (Prose(text),)


@given(st.text("ab$`|!(){}<>&", min_size=1).filter(lambda text: "$$" not in text))
def test_escaped_text_comes_back_beside_code(text):
    pieces = parse(markup_of(f"{escape(text)} <code>c</code> {escape(text)}"))
    assert pieces == (Prose(f"{text} "), Code("c"), Prose(f" {text}"))


def test_deep_nesting_is_refused():
    with pytest.raises(ReadError, match="nested"):
        markup_of("<ul>" * 100)
