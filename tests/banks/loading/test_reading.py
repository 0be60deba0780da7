"""Both formats, as files on disk."""

import pytest
import yaml
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from banks.lint import lint
from banks.loading import sources
from banks.model import limits
from banks.model.question import Kind
from tests.harness.banks import png, question

TEXT = """\
Rivers (RV)
1. Which river flows through Cairo, near the café?
A) The Niger
B) The Nile
C) The Congo
Answer: B
Explanation: Cairo lies above its delta.
Lakes
2. Which lake is the deepest?
A) Baikal
B) Superior
Answer: A
"""


@pytest.fixture
def read(tmp_path):
    def read(content, name="bank.txt"):
        if not isinstance(content, str | bytes):
            content = yaml.safe_dump(content, sort_keys=False)
        (tmp_path / name).write_bytes(content if isinstance(content, bytes) else content.encode())
        return sources.at(tmp_path / name).read()

    return read


reusing_the_folder = settings(
    suppress_health_check=[HealthCheck.function_scoped_fixture], max_examples=60
)


def test_numbered_text_with_headings_as_topics(read):
    bank = read(TEXT)
    assert [(q.topic, q.keys) for q in bank.questions] == [
        ("rivers-rv", ("The Nile",)),
        ("lakes", ("Baikal",)),
    ]
    assert bank.questions[0].explanation == "Cairo lies above its delta."
    assert bank.topics[0].aliases == ("RV", "Rivers") and bank.problems == ()


@pytest.mark.parametrize(
    "saved",
    [
        TEXT.replace("\n", "\r\n").encode("utf-8-sig"),
        TEXT.encode("utf-16"),
        TEXT.encode("cp1252"),
        TEXT.replace("\n", "  \n\n"),
        "My quiz\n\n" + TEXT,
        TEXT.replace("Answer: B", "**Correct answer:** b) The Nile").replace("1.", "Q1:"),
        TEXT.replace("A)", "(a)")
        .replace("B)", "(b)")
        .replace("C)", "(c)")
        .replace("Lakes", "## Lakes"),
        TEXT.replace("Answer: B\n", "").replace("B) The Nile", "*B) The Nile"),
    ],
    ids=range(8),
)
def test_text_as_people_save_it_reads_the_same(read, saved):
    assert read(saved).questions == read(TEXT).questions


@pytest.mark.parametrize(
    "answer",
    [
        "",
        "Answer: F",
        "Answer: A or B",
        "Answer: A) The Nile",
        "Answer: A\nAnswer: B",
        "Answer: CAB",
    ],
)
def test_a_key_is_never_guessed(read, answer):
    bank = read(TEXT.replace("Answer: B", answer))
    assert [q.keys for q in bank.questions] == [("Baikal",)]
    assert [problem.line for problem in bank.problems] == [2]


@pytest.mark.parametrize("answer", ["A, C", "a and c", "AC"])
def test_several_letters_make_a_select_all_question(read, answer):
    first = read(TEXT.replace("Answer: B", f"Answer: {answer}")).questions[0]
    assert (first.kind, first.keys) == (Kind.MULTI, ("The Niger", "The Congo"))


def test_an_id_outlives_a_new_number_key_and_explanation(read):
    edited = TEXT.replace("1.", "7.").replace("Answer: B", "Answer: C").replace("delta", "mouth")
    assert read(edited).questions[0].id == read(TEXT).questions[0].id


def test_repeats_are_listed_and_named(read):
    bank = read(TEXT + TEXT)
    assert len({q.id for q in bank.questions}) == 4
    assert ["repeats the question at bank.txt:" in p.message for p in bank.problems] == [True] * 2


@pytest.mark.parametrize(
    ("old", "new", "shuffle"),
    [
        ("The Congo", "None of the above", False),
        ("The Congo", "Both A and B", False),
        ("Cairo lies", "Option C is far; Cairo lies", False),
        ("The Congo", "Vitamin C", True),
    ],
)
def test_options_that_depend_on_their_order_are_not_shuffled(read, old, new, shuffle):
    assert read(TEXT.replace(old, new)).questions[0].shuffle is shuffle


def test_yaml_of_every_kind_keeps_its_scalars_as_text(read):
    bank = read(
        """\
topic: mixed
questions:
  - {prompt: One, options: [No, 07, 1.10], answer: B}
  - {prompt: Two, options: [right: a, right: b, wrong: c]}
  - {prompt: Three, answer: 50, tolerance: 2%}
  - {prompt: Four, range: [-1, 1/2]}
  - {prompt: Five, kind: text, answer: [yes, 12:30]}
  - {prompt: Six, kind: Card, answer: 'Back, with a comma'}
  - {prompt: 'Seven <<n>>', variables: {n: [1, 2]}, answer: 2 * n}
"""
    )
    assert bank.problems == ()
    assert [(q.kind, q.keys, q.bounds) for q in bank.questions] == [
        ("choice", ("07",), None),
        ("multi", ("a", "b"), None),
        ("number", ("50",), (49, 51)),
        ("number", ("-1 to 1/2",), (-1, 0.5)),
        ("text", ("yes", "12:30"), None),
        ("card", ("Back, with a comma",), None),
        ("number", ("<<2 * n>>",), None),
    ]


@pytest.mark.parametrize(
    ("entry", "named"),
    [
        ("{prompt: P, options: [a, b]}", "no option is marked right"),
        ("{prompt: P, options: [right: a, b], answer: b}", "different options"),
        ("{prompt: P, kind: choice, options: [right: a, right: b]}", "kind: multi"),
        ("{prompt: P, answer: Paris}", '"kind:"'),
        ("{prompt: P, kind: essay}", "unknown"),
        ("{prompt: P, kind: text}", "needs one answer"),
        ("{prompt: P, kind: number, answer: '1,200'}", "1200"),
        ("{prompt: P, answer: 9, range: [1, 2]}", "hold its answer"),
        ("{prompt: P, variables: {n: 1..3}, answer: m}", '"m" is not defined'),
        ("{prompt: P, variables: {lambda: 1..3}, answer: 1}", "reserved"),
        ("{prompt: P, prompt: Q}", "twice"),
        ("{id: first, prompt: P, options: [right: a, b]}", "already used"),
        ("prompt: a: b", "quotes"),
        ("{prompt: '![x](../secret.png)', kind: card, answer: a}", "not in the bank's folder"),
        ("{prompt: '![x](https://example.com/x.png)', kind: card, answer: a}", "on the web"),
        ("{prompt: '![x](bank.txt)', kind: card, answer: a}", "PNG"),
    ],
)
def test_a_bad_question_is_left_out_with_its_line_and_the_fix(read, tmp_path, entry, named):
    (tmp_path.parent / "secret.png").write_bytes(png())
    good = "  - {{id: {0}, prompt: {0}, options: [right: a, b]}}\n"
    bank = read(f"questions:\n{good.format('first')}  - {entry}\n{good.format('last')}")
    assert [q.id for q in bank.questions] == ["first", "last"]
    [problem] = bank.problems
    assert problem.line == 3 and named in problem.message


def test_a_misspelt_key_is_named(read):
    [problem] = read({"questions": [question("q", explaination="x")]}).problems
    assert 'Did you mean "explanation"' in problem.message


@pytest.mark.parametrize(
    ("content", "named"),
    [
        (b"", "empty"),
        (png(), "picture"),
        ("Only prose here.", "No questions were found"),
        ("questions:\n  - prompt: &a x\n  - prompt: *a", "aliases"),
        ("questions: " + "[" * 50, "nested"),
        (b"x" * (limits.MAX_FILE_BYTES + 1), "larger than 16 MB"),
        ("1. Q\nA) a\nB) b\nAnswer: A\n" * 20_001, "at most 20,000"),
    ],
    ids=range(7),
)
def test_a_file_with_nothing_playable_says_why(read, content, named):
    bank = read(content)
    assert bank.questions == () and named in bank.problems[-1].message


def test_a_folder_gives_a_bank_per_file_with_distinct_names_and_no_clutter(tmp_path):
    (tmp_path / "images").mkdir()
    for name in ("ml.txt", "a.txt", "a.md", ".hidden", "~$a.docx", "b.png", "images/c.png"):
        (tmp_path / name).write_text(TEXT)
    assert [source.name for source in sources.in_folder(tmp_path)] == ["a", "a.txt", "ml.txt"]


def test_a_picture_is_named_by_its_content_and_changes_the_fingerprint(read, tmp_path):
    (tmp_path / "my plot.png").write_bytes(png())
    bank = read({"questions": [question("q", prompt="See ![a plot](my%20plot.png)")]})
    [(name, content)] = bank.pictures.items()
    assert content == png() and bank.questions[0].prompt == f"See ![a plot]({name})"
    source = sources.at(tmp_path / "bank.txt")
    before = source.fingerprint()
    assert source.fingerprint() == before
    (tmp_path / "my plot.png").write_bytes(png(400))
    assert source.fingerprint() != before


def test_the_lint_finds_what_makes_a_bank_worse(read):
    def giving_away(n):
        return question(
            f"q{n}", options=[{"right": f"the long one {n}"}, "always", "never"], shuffle=False
        )

    questions = [giving_away(n) for n in range(40)]
    questions[0] |= {"explanation": ""}
    questions[1] |= {"explanation": r"So $\frac{1}{2$."}
    questions[2] |= {"prompt": "question Q3", "options": [{"right": "the long one 3"}, "no"]}
    found = "\n".join(problem.message for problem in lint(read({"questions": questions})))
    for named in (
        "no explanation",
        "frac",
        "nearly repeats",
        "longest option wins 100%",
        "without always",
        "Picking A",
    ):
        assert named in found
    assert "shortest" not in found


words = st.lists(
    st.sampled_from(["river", "Nile", "x²", "50%", "naïve", "(sic)", "a*b"]), min_size=2, max_size=5
).map(" ".join)
entries = st.tuples(words, st.lists(words, min_size=2, max_size=5, unique=True), st.integers(0, 4))


@reusing_the_folder
@given(
    st.lists(entries, min_size=1, max_size=4),
    st.sampled_from(["{})", "{}.", "({})"]),
    st.sampled_from(["\n", "\r\n", "\n\n"]),
)
def test_whatever_is_written_in_either_format_is_read_back(read, written, label, newline):
    lines, listed, expected = [], [], []
    for number, (prompt, options, key) in enumerate(written, 1):
        letter = "ABCDE"[key % len(options)]
        lines += [
            f"{number}. {prompt}?",
            *(f"{label.format(x)} {o}" for x, o in zip("ABCDE", options, strict=False)),
            f"Answer: {letter}",
        ]
        listed.append({"prompt": f"{prompt}?", "options": options, "answer": letter})
        expected.append((f"{prompt}?", options, (options[key % len(options)],)))
    for content in (newline.join(lines), {"questions": listed}):
        found = [(q.prompt, [o.text for o in q.options], q.keys) for q in read(content).questions]
        assert found == expected


FRAGMENTS = [
    *TEXT.splitlines(),
    "",
    "```",
    "# H",
    "---",
    "Answer:",
    "*",
    "questions:",
    "  - prompt: p",
    "    options: [right: a, b]",
    "    answer: [",
    "    kind: number",
    "    answer: 1",
    "    variables: {n: 1..2}",
    "    let: x",
    "topics:",
    "  - topic: t",
    "\t",
    "'",
]


@settings(reusing_the_folder, max_examples=300)
@given(st.lists(st.sampled_from(FRAGMENTS) | st.text(max_size=5), max_size=14))
def test_any_file_ends_in_questions_or_a_problem(read, lines):
    bank = read("\n".join(lines))
    assert bank.questions or bank.problems
    assert all(question.prompt and question.keys for question in bank.questions)
