"""One odd entry costs at most itself and a neighbour, and never moves a key."""

import pytest

from banks.loading import sources
from tests.banks.readers.uploads import only, upload

COUNT = 30
LETTERED = "A) {n}a\nB) {n}b\nC) {n}c\n"
LAYOUTS = {
    "key first": "Answer: {key}\n{n}. Which is {n}?\n" + LETTERED + "\n",
    "key at the end": "{n}. Which is {n}?\n" + LETTERED + "\n",
    "records": "Which is {n}?\n{n}a\n{n}b\n{n}c\n{key}\n",
    "labelled records": "Which is {n}?\n{n}a\n{n}b\n{n}c\nRETT={key}\n---\n",
    "unlettered": "Which is {n}?\n{n}a\n{n}b\n{n}c\nAnswer: {key}\n\n",
    "paired labels": "Spørsmål: Which is {n}?\nSvar: {right}\n\n",
    "cards": "Which is {n}?\n\n{right}\n\n",
}
ODD = [
    "7. Is this odd?\nA) Yes\nB) No\nAnswer: A\n\n",
    "Who said so?\nA. Smith did.\nAnswer: Smith\n\n",
    "Q: What is this?\n- topic: keys\n\n",
]


@pytest.mark.parametrize("odd", ODD)
@pytest.mark.parametrize("layout", LAYOUTS)
def test_the_others_keep_their_keys(layout, odd):
    keys = {n: "ABC"[n * n % 5 % 3 if n % 4 else 2] for n in range(1, COUNT + 1)}
    rights = {n: f"{n}{key.lower()}" for n, key in keys.items()}
    entries = [LAYOUTS[layout].format(n=n, key=keys[n], right=rights[n]) for n in keys]
    entries.insert(15, odd)
    if layout == "key at the end":
        entries += ["Answers\n", *(f"{n}. {key}\n" for n, key in keys.items())]
    found = {q.prompt: q.keys for q in upload("".join(entries)).questions}
    for n, right in rights.items():
        allowed = [(right,), None] if n in (15, 16) else [(right,)]
        assert found.get(f"Which is {n}?") in allowed


def test_a_choice_among_cards_stays_a_choice():
    cards = [f"What follows {n}?\n\nIt is {n + 1}.\n\n" for n in range(20)]
    cards.insert(9, "Which floats?\nA) Lead\nB) Cork\nAnswer: B\n\n")
    questions = upload("".join(cards)).questions
    assert (len(questions), questions[9].keys) == (21, ("Cork",))


@pytest.mark.parametrize("between", ["\n", "\nOr, as code:\n\n```\nfloat()\n```\n\n"])
def test_two_ticked_lists_are_no_select_all(between):
    text = f"### Q1. Which floats?\n\n- [ ] Lead\n- [x] Cork\n{between}- [x] Oil\n- [ ] Tin\n"
    others = (f"\n### Q{n}. Which is {n}?\n\n- [x] {n}a\n- [ ] {n}b\n" for n in (2, 3))
    bank = upload(text + "".join(others))
    assert (len(bank.questions), "two lists" in bank.problems[0].message) == (2, True)


def test_each_stray_paragraph_is_named():
    bank = upload("1. Which floats?\nA) Lead\nB) Cork\nAnswer: B\n\nSo it is.\n\nAnd so on.\n")
    assert [problem.line for problem in bank.problems] == [6, 8]


def test_a_listed_key_that_ends_in_a_colon_takes_the_list_below():
    text = "1. Two gases?\n2. A metal?\n\nAnswers\n\n1. Any two:\n\n- Neon\n- Argon\n\n2. Tin"
    assert upload(text).questions[0].keys == ("Any two:\n\n- Neon\n- Argon",)


def test_an_explanation_may_hold_two_numbered_lists():
    steps = "1. Drop it.\n2. Watch.\n"
    bank = upload(f"5. Which floats?\nA) Lead\nB) Cork\nAnswer:\nB\n\n{steps}\nAgain:\n\n{steps}")
    assert (bank.questions[0].explanation.count("Watch"), len(bank.problems)) == (2, 0)


@pytest.mark.parametrize(
    "text",
    [
        "1. Which floats?\n... Think of\n    wine.\n+   Good.\n-   No.\na) Lead\n*b) Cork",
        "## Which floats?\n\n1. [x] Cork\n    > As in wine.\n1. [ ] Lead",
        "Q: Which floats?\nA: Cork\nE: As in wine.",
        "1. Which floats?\nA) Lead\nB) Cork\n*Jawaban: B. As in wine.*",
    ],
)
def test_feedback_goes_to_the_explanation(text):
    question = only(text)
    assert (question.prompt, question.keys) == ("Which floats?", ("Cork",))
    assert "wine." in question.explanation
    assert "*" not in question.explanation


@pytest.mark.parametrize(
    ("lines", "keys", "bounds"),
    [
        ("=   5", ("5",), (5, 5)),
        ("=   5 +- 0.5", ("5",), (4.5, 5.5)),
        ("=   [4, 6]", ("4 to 6",), (4, 6)),
        ("*   five\n*   a handful", ("five", "a handful"), None),
    ],
)
def test_typed_answers_of_text2qti(lines, keys, bounds):
    text = f"1. Which floats?\na) Lead\n*b) Cork\n\nGROUP\n\n2. How many?\n{lines}\n\nEND_GROUP"
    bank = upload(text)
    assert (bank.questions[1].keys, bank.questions[1].bounds or None) == (keys, bounds)
    assert not bank.problems


def test_a_list_in_a_prompt_is_no_typed_answer():
    bank = upload("1. Which floats?\na) Lead\nb) Cork ✅\n\n2. Compare these.\n* Oil\n* Tin")
    assert len(bank.questions) == 1


@pytest.mark.parametrize(
    ("written", "prompt"),
    [("It is wet. <br/>Which floats?", "It is wet.\nWhich floats?"), ("Is <br> a tag?",) * 2],
)
def test_a_break_between_sentences(written, prompt):
    question = only(f"1. {written}\n- A: Lead\n- B:`cork`\nAnswer: B")
    assert (question.prompt, question.keys) == (prompt, ("`cork`",))


@pytest.mark.parametrize(
    "text",
    [
        "#separator:tab\n\towl\thibou\n\tfox\trenard",
        "#separator:comma\n#guid column:1\nGUID,Word,Meaning\ng1,owl,hibou\ng2,fox,renard",
        "owl\thibou\tn.m.\tA bird that hunts by night\nfox\trenard\tn.m.\tA wild red dog",
    ],
)
def test_anki_fields_that_are_no_side(text):
    cards = [(q.prompt, *q.keys) for q in upload(text).questions]
    assert cards == [("owl", "hibou"), ("fox", "renard")]


def test_a_question_that_an_explanation_runs_into_is_reported():
    text = "1. One?\nA) a\nB) b\nAnswer: B\nExplanation: Why.\n\nWhat is two?\nA pair\nof things\n"
    bank = sources.read_upload("notes.txt", text.encode())
    assert [(p.line, "part of another question" in p.message) for p in bank.problems] == [(7, True)]


def test_a_verdict_copied_under_an_option_does_not_give_the_key_away():
    text = "1. One?\n- [ ] a gain\n- [x] a loss\n> Correct\n> That is so.\n"
    [question] = sources.read_upload("quiz.md", text.encode()).questions
    assert [(o.text, o.note) for o in question.options] == [
        ("a gain", ""),
        ("a loss", "That is so."),
    ]


def test_an_upload_with_a_title_and_no_headings_has_the_title_for_its_topic():
    text = "title: Rivers\nquestions:\n- {prompt: Which?, kind: text, answer: Nile}\n"
    [topic] = sources.read_upload("scan_0032.yaml", text.encode()).topics
    assert topic.name == "Rivers"


def test_a_caption_is_no_answer():
    cards = [f"{n}. What follows {n}?\n\nIt is {n + 1}.\n\n" for n in range(1, 5)]
    bank = upload("".join(cards) + "5. What is this cell?\n![](cell.png)\nFigure 1: a cell\n")
    assert (len(bank.questions), len(bank.unanswered)) == (4, 1)


@pytest.mark.parametrize("key", ["Answer(b) – Cork", "Answer-( b) -cork", "Answer-( B )- Cork"])
def test_a_key_in_loosely_typed_brackets(key):
    assert only(f"1. Which floats?\na) Lead\nb) Cork\n{key}\n").keys == ("Cork",)


def test_the_numbered_lines_of_a_program_are_no_questions():
    code = "1. class Tin {\n2. int mass = {n};\n3. }"
    entry = f"QUESTION NO: {{n}}\n{code}\nWhat is its mass?\nA) {{n}}\nB) 0\nAnswer: A\n\n"
    bank = upload("".join(entry.replace("{n}", n) for n in "123"))
    assert not bank.problems
    assert [question.number for question in bank.questions] == [1, 2, 3]
    assert bank.questions[0].prompt.startswith("```code\n1. class Tin {\n")


def test_numbered_options_with_braces_are_no_program():
    options = "1) class A {}\n2) class B { int }\n3) class C {\nint }"
    assert only(f"Which compiles?\n{options}\nAnswer: 1\n").keys == ("class A {}",)


def test_a_copy_of_the_right_option_ends_a_record():
    records = [f"Which is {n}?\n{n} ant\n{n} bee\n{n} cat\n{n} bee\n" for n in "wxyz"]
    questions = upload("".join(records).replace("\nw ", "\nv ")).questions
    assert [(len(each.options), each.keys[0][2:]) for each in questions] == [(3, "bee")] * 4


@pytest.mark.parametrize("sign", "#@~")
def test_a_rare_sign_may_divide_columns(sign):
    rows = [f"Which is {n}?,Ant {n},Bee {n},Cat {n},{n % 3 + 1}\n" for n in range(6)]
    questions = upload("".join(rows).replace(",", sign)).questions
    assert [each.keys for each in questions[:3]] == [("Ant 0",), ("Bee 1",), ("Cat 2",)]


def test_true_and_false_do_not_stay_in_the_prompt():
    question = only("1. Cork floats.\ntrue. 正确\nfalse. 错误\nAnswer: true\n")
    assert (question.prompt, question.keys) == ("Cork floats.", ("True",))


def test_two_lists_that_are_lettered_differently_keep_their_own_questions():
    text = "Which floats?\na) Lead\n*b) Cork\n\nWhich sinks?\n*A. Tin\nB. Oil\n"
    assert [question.keys for question in upload(text).questions] == [("Cork",), ("Tin",)]


def test_questions_may_be_numbered_by_chapter():
    numbers = [(chapter, n) for chapter in (1, 2, 3) for n in (1, 2)]
    text = "".join(f"{a}.{b} What is {a} and {b}?\n\nIt is {a + b}.\n\n" for a, b in numbers)
    prompts = [question.prompt for question in upload(text).questions]
    assert prompts == [f"What is {a} and {b}?" for a, b in numbers]
