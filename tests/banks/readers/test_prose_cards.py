"""Questions with no options: short answers, true or false, and cards."""

import pytest

from banks.loading.sources import read_upload

PAIRS = [
    ("What is a delta?", "Land that a river builds at its mouth."),
    ("Why do rivers meander?", "The outer bank wears away faster than the inner."),
    ("What is an oxbow?", "A bend that was cut off, and is now a lake."),
]


def read(text):
    return read_upload("quiz.txt", text.encode())


def cards(bank):
    return [(q.prompt, *q.keys) for q in bank.questions]


@pytest.mark.parametrize("gap", ["\n", "\n\n"])
@pytest.mark.parametrize(
    "layout",
    [
        "{q}\n\n{a}",
        "{q}\n{a}",
        "{n}. {q}\n{a}",
        "**{n}. {q}**\n\n{a}",
        "## {q}\n\n{a}",
        "{q} - {a}",
        "Q: {q}\nA: {a}",
        "Q: {q} A: {a}",
        "Q. {q}\nA. {a}",
        "**Q{n}:** {q}\n**A{n}:** {a}",
        "{n}. {q}\nAnswer: {a}",
        "{n}. {q} Answer: {a}",
        "{q}\nAnswer: {a}",
        "### {q}\n\n**Answer:**\n{a}",
        "Frage: {q}\nAntwort: {a}",
        "F: {q}\nA: {a}",
        "Front: {q}\nBack: {a}",
        "<details>\n<summary>{n}. {q}</summary>\n\n{a}\n</details>",
        "{n}. {q}\n<details><summary>Answer</summary>{a}</details>",
    ],
)
def test_pairs(layout, gap):
    gap = "\n\n" if "\n\n" in layout else gap
    bank = read(gap.join(layout.format(n=n, q=q, a=a) for n, (q, a) in enumerate(PAIRS, 1)))
    assert (cards(bank), bank.problems) == (PAIRS, ())


def test_answers_may_be_listed_at_the_end():
    asked, answered = ("".join(f"{n}. {x[i]}\n" for n, x in enumerate(PAIRS, 1)) for i in (0, 1))
    bank = read(f"{asked}\n## Answers\n{answered}")
    assert (cards(bank), bank.problems) == (PAIRS, ())


def test_cards_keep_in_step_past_a_title_a_term_a_heading_and_a_split_answer():
    paragraphs = [
        "Rivers",
        "Forty cards for the exam.",
        *PAIRS[0],
        "Estuary",
        "where a river meets the tide",
        "What is a levee",
        "A bank that floods have",
        "built up.",
        *PAIRS[1],
        "Lakes",
        *PAIRS[2],
        *(text for n in range(6) for text in (f"Define zone {n}.", f"The {n}th belt.")),
    ]
    bank = read("\n\n".join(paragraphs))
    assert cards(bank)[:5] == [
        PAIRS[0],
        ("Estuary", "where a river meets the tide"),
        ("What is a levee", "A bank that floods have built up."),
        *PAIRS[1:],
    ]
    assert (bank.title, bank.topics[-1].name, len(bank.questions)) == ("Rivers", "Lakes", 11)
    assert [problem.line for problem in bank.problems] == [3]


def test_a_card_with_no_back_does_not_take_the_next_question():
    bank = read("\n\n".join((*PAIRS[0], PAIRS[1][0], *PAIRS[2])))
    assert cards(bank) == [PAIRS[0], PAIRS[2]]
    assert [q.prompt for q in bank.unanswered] == [PAIRS[1][0]]


@pytest.mark.parametrize(
    ("side", "named", "drafts"), [(0, "3 questions but no answers", 3), (1, "explanations", 0)]
)
def test_one_side_alone_makes_no_cards(side, named, drafts):
    bank = read("\n\n".join(("Rivers", *(pair[side] for pair in PAIRS))))
    assert (bank.questions, len(bank.unanswered)) == ((), drafts)
    assert named in bank.problems[0].message


@pytest.mark.parametrize(
    ("answer", "kind"),
    [("Cairo", "text"), ("6650", "number"), ("07", "text"), ("1,200", "card"), ("x + 1", "card")],
)
def test_an_answer_decides_the_kind(answer, kind):
    [question] = read(f"Q: What is it?\nA: {answer}").questions
    assert (question.kind, question.keys) == (kind, (answer,))


@pytest.mark.parametrize(
    "text",
    [
        "1. Ice floats.\nAnswer: True\n2. Lead floats.\nAnswer: FALSE. It sinks.",
        "1. Ice floats.\nAns: T\n2. Lead floats.\nAns: F",
        "1. Ice floats. (True)\n2. Lead floats. (False)",
        "1. Ice floats.\nTrue\n\n2. Lead floats.\nFalse",
        "1. Ice floats.\n2. Lead floats.\n\nAnswers\n1. T\n2. F - It sinks.",
        "1. Ice floats.\na) True\nb) False\nAns: T\n2. Lead floats.\na) True\nb) False\nAns: F",
    ],
)
def test_true_or_false(text):
    bank = read(text)
    assert cards(bank) == [("Ice floats.", "True"), ("Lead floats.", "False")]
    assert [len(q.options) for q in bank.questions] == [2, 2]


@pytest.mark.parametrize("text", ["1. Ice floats. True/False", "1. Ice floats. True or False"])
def test_an_offer_of_true_or_false_is_no_key(text):
    assert read(text).questions == ()


def test_a_letter_with_no_options_is_no_short_answer():
    bank = read("1. Which?\nA) x\nB) y\nAnswer: A\n2. Which now?\nAnswer: B")
    assert len(bank.questions) == 1 and "has no options" in bank.problems[0].message
