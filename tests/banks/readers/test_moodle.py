import base64
import re

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tests.banks.readers.uploads import complaint, only, upload
from tests.harness.banks import png


def xml(*questions):
    return '<?xml version="1.0"?>\n<quiz>\n' + "\n".join(questions) + "\n</quiz>"


def entry(kind, prompt, *answers, more="", files=""):
    listed = "".join(f'<answer fraction="{f}"><text>{text}</text></answer>' for f, text in answers)
    text = f'<questiontext format="html"><text><![CDATA[{prompt}]]></text>{files}</questiontext>'
    return f'<question type="{kind}">{text}{listed}{more}</question>'


@pytest.mark.parametrize(
    ("answers", "kind", "keys"),
    [
        ("=a ~b ~c", "choice", ("a",)),
        ("~a~=b", "choice", ("b",)),
        ("~ a = b ~ c", "choice", ("b",)),
        ("~%50%a =b", "choice", ("b",)),
        ("~%50%a ~%50%b ~%-100%c", "multi", ("a", "b")),
        ("~x = 1 =x = 2 ~x=3", "choice", ("x = 2",)),
        ("\n~x = 1 #since y=2\n=x = 2\n", "choice", ("x = 2",)),
        ("\n\n=a\n\n~b\n\n", "choice", ("a",)),
        (r"=\(a = \frac{1}{2} \neq b\) ~c", "choice", (r"\(a = \frac{1}{2} \neq b\)",)),
        ("\n~f(x) =1\n=f(x) =2\n", "choice", ("f(x) =2",)),
        ("=C# ~Java", "choice", ("C#",)),
        ("=it&#039;s ~its", "choice", ("it's",)),
        ("FALSE#no#yes", "choice", ("False",)),
        ("=Nile =%50%Niger =%0%* =*the Nile*", "text", ("Nile", "the Nile")),
        ("=A*", "text", ("A*", "A")),
        ("=Co =%0%CO", "card", ("Co",)),
        ("#=-7 =4", "text", ("-7", "4")),
        ("=a -> 1 =b -> 2 = -> 3", "card", ("a → 1\nb → 2",)),
        ("1:MC:~a~=b", "choice", ("b",)),
    ],
)
def test_gift_keys(answers, kind, keys):
    question = only(f"::T:: Which? {{{answers}}}")
    assert (question.prompt[:6], question.kind) == ("Which?", kind)
    assert question.keys == keys


@pytest.mark.parametrize(
    ("answers", "bounds"),
    [("#3:2", (1, 5)), ("#-1..5", (-1, 5)), ("# =%50%9:5 =9:1 ~#no", (8, 10)), ("#.5", (0.5, 0.5))],
)
def test_gift_numbers(answers, bounds):
    assert only(f"How many? {{{answers}}}").bounds == bounds


def test_gift_keeps_feedback_topics_and_labels():
    bank = upload(
        "$CATEGORY: $course$/top/Geo/Seas//lakes\n// [id:q7] [tag:wet]\n"
        "Is it wet?{T#Think again#Yes####Water is.}\nIt {=is ~was} and {=will} be.\n\n"
        "// [id:q7]\nWhy? {=rain}"
    )
    first, second, third = bank.questions
    assert [(t.name, t.area) for t in bank.topics] == [("Seas/lakes", "Geo")]
    assert (first.id, first.tags, first.explanation) == ("q7", ("wet",), "Water is.")
    assert [option.note for option in first.options] == ["Yes", "Think again"]
    assert second.prompt == "It (1) _____ and (2) _____ be.\n\n(1) is / was"
    assert second.keys == ("(1) is\n(2) will",) and third.id != "q7"


def test_unescaped_code_in_a_gift_prompt_is_no_answer():
    question = only("::T:: int f() {\n  return 0;\n}\nWhat is f()? {=0 ~1}")
    assert question.prompt == "int f() {\n  return 0;\n}\nWhat is f()?" and question.keys == ("0",)


def test_an_unclear_equals_sign_is_not_guessed_at():
    assert "unclear" in complaint("Which? {=x=2~x=3}")


def test_each_gift_entry_left_out_has_its_line():
    bank = upload("Essay {}\n\nA note\n\nOpen {=a ~b\n\nNo key {~a ~%50%b}\n\nFine\n{=a ~b}")
    assert [problem.line for problem in bank.problems] == [1, 3, 5, 7]
    assert [q.prompt for q in (*bank.questions, *bank.unanswered)] == ["Fine", "Essay", "No key"]


@given(
    st.lists(st.text("ab=~#{}:\\", min_size=1), min_size=3, max_size=6, unique=True),
    st.sampled_from([" ", "\n", "\n\n\t"]),
    st.integers(0, 1),
)
def test_escaped_gift_comes_back_with_its_key(texts, between, key):
    prompt, *options = (re.sub(r"[=~#{}:\\]", r"\\\g<0>", text) for text in texts)
    listed = between.join("~="[n == key] + text for n, text in enumerate(options))
    question = only(f"::T:: Q{prompt} {{{listed}}}")
    assert [question.prompt, *(o.text for o in question.options)] == ["Q" + texts[0], *texts[1:]]
    assert question.right_places == [key]


def test_xml_types():
    bank = upload(
        xml(
            '<question type="category"><category><text>$course$/Geo</text></category></question>',
            entry("multichoice", "1", (50, "a"), (100, "b &uarr; & c")),
            entry("multichoice", "2", (50, "a"), (50, "b"), (-50, "c"), more="<single>0</single>"),
            entry("truefalse", "3", (0, "true"), (100, "false")),
            entry("shortanswer", "4", (100, "&lt;br&gt;"), (50, "b")),
            entry("numerical", "5", (100, "1.5")),
            entry("cloze", "6 {1:SA:=a#yes~*#no}"),
        )
    )
    assert [(q.kind, q.keys) for q in bank.questions] == [
        ("choice", ("b ↑ & c",)),
        ("multi", ("a", "b")),
        ("choice", ("False",)),
        ("text", ("<br>",)),
        ("number", ("1.5",)),
        ("text", ("a",)),
    ]
    assert [topic.name for topic in bank.topics] == ["Geo"] and not bank.problems


def test_a_broken_xml_question_costs_only_itself():
    good = entry("shortanswer", "Fine", (100, "a"))
    half = entry("multichoice", "Half", (50, "a"), (0, "b"))
    bank = upload(xml(entry("shortanswer", "x", (100, "a < b")), half, entry("essay", "e"), good))
    assert [problem.line for problem in bank.problems] == [3, 4, 5]
    assert [q.prompt for q in (*bank.questions, *bank.unanswered)] == ["Fine", "Half"]


def test_xml_pictures_of_one_name_stay_apart():
    def showing(content):
        file = f'<file name="a b.png" path="/">{base64.b64encode(content).decode()}</file>'
        return entry("shortanswer", '<img src="@@PLUGINFILE@@/a%20b.png">', (100, "a"), files=file)

    bank = upload(xml(showing(png(10)), showing(png(20))))
    assert [bank.pictures[q.prompt[4:-1]] for q in bank.questions] == [png(10), png(20)]


def test_xml_limits():
    assert "entities" in complaint('<?xml version="1.0"?><!DOCTYPE quiz [<!ENTITY a "b">]><quiz/>')
    assert "nested" in complaint(xml(entry("essay", "", more="<a>" * 200 + "</a>" * 200)))
