import pytest

from banks.readers.documents.html.page import html_blocks
from tests.banks.readers.documents import reading, styled, texts


@pytest.mark.parametrize(
    ("html", "expected"),
    [
        ("<p>a\n <b> b</b><p>c &amp; d<div>e</div>f", ["a b", "c & d", "e", "f"]),
        ("<p>a<br>b<br></p><p>c</p><p>&nbsp;</p>d", ["a", "b", "", "c", "", "d"]),
        (
            "<ol start=3><li><p>a</p><ol type=A><li>x<li>y</ol><li>b<ul><li>z</ul></ol>",
            ["3. a", "A. x", "B. y", "4. b", "• z"],
        ),
        ('<ol style="list-style: none"><li>a) x</ol>', ["a) x"]),
        (
            "<style>.k>li:before{content:counter(c,lower-latin)}ol.k{list-style-type:none}</style>"
            "<ol class=k><li>x</ol>",
            ["a. x"],
        ),
        (
            "<ul><li><input type=checkbox checked> a</ul><label><input type=radio>b</label>"
            "<label><input type=radio>c</label><input type=radio><div>d</div>",
            ["☒ a", "☐ b", "☐ c", "☐ d"],
        ),
        ("<details><summary>Answer</summary>B</details><p hidden>C", ["Answer", "B", "C"]),
        (
            "<title>No</title><nav>No</nav><script>if (a<b) x='<p>No'</script><p>Yes"
            '<button onclick="a<b">No</button><footer>No</footer>',
            ["Yes"],
        ),
        (
            "Use <code>a &lt; b</code><pre><code>if a:\n  <b>b</b></code></pre>",
            ["Use `a < b`", "```\nif a:\n  b\n```"],
        ),
        ("<pre>1. Which?\n  a) x</pre>", ["1. Which?", "  a) x"]),
        ("x<sup>2</sup> <math><msqrt><mi>y</mi></msqrt></math>", [r"x² \(\sqrt{y}\)"]),
        ('<img src="data:image/png;base64,AA==" alt=map>', ["![map](data:image/png;base64,AA==)"]),
        ("<table><tr><td>a<td>b<tr><td>c<td>d</table>", [[["a", "b"], ["c", "d"]]]),
        ("<table><tr><td>a<td><table><tr><td>b<td>c</table></table>", ["a", [["b", "c"]]]),
        ("<div>" * 500 + "a", ["a"]),
    ],
    ids=lambda value: str(value)[:30],
)
def test_a_page_is_read_as_it_is_shown(html, expected):
    assert texts(html_blocks(html, reading())) == expected


def test_styles_come_from_tags_rules_and_attributes():
    html = """<style>/* .a {color: blue} */ .a {color: green} p.a {font-weight: 700}
        @media print {.a {color: blue}}</style>
        <p class=a>one</p><div class=a style="color: rgb(255, 0, 0)">two</div>
        <p><font color="#00f">three</font> <mark>four</mark> <span style="color:#333">no</span>"""
    assert styled(html_blocks(html, reading())) == {
        "one": {"bold", "colour 008000"},
        "two": {"colour FF0000"},
        "three": {"colour 0000FF"},
        "four": {"highlight FFFF00"},
    }


@pytest.mark.parametrize(
    ("name", "is_style"),
    [
        *(
            (name, True)
            for name in ("option correct", "is-correct", "correctAnswer", "right-answer")
        ),
        *(
            (name, False)
            for name in ("incorrect", "not-correct", "right", "option-a", "correction")
        ),
    ],
)
def test_only_a_class_that_says_correct_is_a_style(name, is_style):
    blocks = html_blocks(f'<p class="{name}">a', reading())
    assert styled(blocks) == ({"a": {"class correct"}} if is_style else {})


@pytest.mark.parametrize(
    ("script", "ticked"),
    [
        ("const answers = {q1: 'b', /* q1: 'a', */ \"q2\": ['a', 'b']};", ["q1b", "q2a", "q2b"]),
        ("const userAnswers = {q1: 'b', q2: 'a'};", []),
        ("const answers = {q1: 'x', q2: 'y'};", []),
        ("keys = {q1: 'b', q2: 'a'}; otherKeys = {q1: 'a', q2: 'a'};", []),
    ],
)
def test_a_script_may_list_the_right_boxes(script, ticked):
    form = "".join(
        f"<label><input type=checkbox name={name} value={value}>{name}{value}</label>"
        for name in ("q1", "q2")
        for value in "ab"
    )
    lines = texts(html_blocks(f"{form}<script>{script}</script>", reading()))
    assert [line[2:] for line in lines if line.startswith("☒")] == ticked
