"""The ways in which people write the same three questions."""

import pytest

from banks.loading.sources import read_upload

QUESTIONS = [
    ("Which is a metal?", ["Neon", "Tin", "Salt"], 1),
    ("Which is a gas?", ["Argon", "Lead", "Wax"], 0),
    ("Which is a liquid?", ["Iron", "Chalk", "Water"], 2),
]
EXPECTED = [(prompt, options, (options[key],)) for prompt, options, key in QUESTIONS]


def written(
    head="{n}. {prompt}", option="{L}) {text}", right=None, foot="", between="\n", letters="ABC"
):
    blocks = []
    for n, (prompt, options, key) in enumerate(QUESTIONS, 1):
        fields = [
            {"n": n, "prompt": prompt, "text": text, "L": x, "l": x.lower()}
            for x, text in zip(letters, options, strict=True)
        ]
        lines = [
            (right if i == key and right else option).format(**f) for i, f in enumerate(fields)
        ]
        block = (head.format(**fields[key]), between.join(lines), foot.format(**fields[key]))
        blocks.append("\n".join(filter(None, block)))
    return "\n\n".join(blocks) + "\n"


def read(text):
    return read_upload("quiz.txt", text.encode())


def found(bank):
    return [(q.prompt, [o.text for o in q.options], q.keys) for q in bank.questions]


def assert_read(text):
    bank = read(text)
    assert (found(bank), bank.problems) == (EXPECTED, ())
    return bank


@pytest.mark.parametrize("head", ["{n}. {prompt}", "{prompt}"])
@pytest.mark.parametrize(
    "foot",
    [
        "ANSWER: {L}",
        "{l}",
        "\n{L}",
        "({l})",
        "→ {L}",
        "{L}) {text}\n".join(("\n", "")),
        "✅ {L}) {text}".join(("\n", "")),
        "Ans. ({l})",
        "Ans:- {l}",
        "Ans-{L}",
        "Answer: {text}",
        "Answer: {text} — it is in the table.",
        "Answer: Option {L}",
        "Answer: `{L}`",
        "Answer: ||{L}||",
        "Answer:\n{L}",
        "*Answer: {L}*",
        "**Answer**: {L}",
        "> **Answer:** {L}. {text}",
        "👉 Correct Answer: {L} ✅",
        "Correct: {L}",
        "Key: {L}",
        "Solution: {L}",
        "The correct answer is {l}) {text}.",
        "The correct answer is: {text}",
        "Explanation: Option {L} is correct because of its bonds.",
        "Explanation:\nThe correct answer is {L}. Its bonds show it.",
        "Respuesta correcta: {l}",
        "Oikea vastaus: {L}",
        "Poprawna odpowiedź: {L}) {text}",
        "La bonne option est la {L}.",
        "【答案】{L}",
        "正确答案： {L}",
        "<details><summary>Show</summary>{L}</details>",
        "<details>\n<summary>Ver</summary>\n\n**{L} — {text}.** See why.\n\n</details>",
        "<details><summary><b>Answer</b></summary>\n<p>\n#### Answer: {L}\n\nSo.\n</p></details>",
        "A: {l}",
        "View Answer\nAnswer: {l}",
    ],
)
def test_a_key_under_the_options(head, foot):
    assert_read(written(head, foot=foot))


@pytest.mark.parametrize(
    "head",
    [
        "Q{n}) {prompt}",
        "Q.{n} {prompt}",
        "Q: {prompt}",
        "{n}.- {prompt}",
        "**{n}. {prompt}**",
        "### {prompt}",
        "### Question {n}\n\n{prompt}",
        "### Question {n}\n**Question:** {prompt}",
        "Pregunta {n}: {prompt}",
        "## Вопрос {n}\n{prompt}",
        "Câu {n}. {prompt}",
        "第{n}题 {prompt}",
        "1. {prompt}",
        "{n} {prompt}",
        "4.{n} {prompt}",
        "QUESTION NO: {n}\n{prompt}",
    ],
)
def test_the_start_of_a_question(head):
    assert_read(written(head, foot="Answer: {L}"))


@pytest.mark.parametrize("head", ["{n}. {prompt}", "{prompt}", "#### {prompt}\n"])
@pytest.mark.parametrize(
    ("option", "right"),
    [
        ("{l}) {text}", "*{l}) {text}"),
        ("{l}) {text}", "{l}) {text} *"),
        ("{l}) {text}", "{l}) *{text}"),
        ("{L}. {text}", "{L}. {text} ✅"),
        ("{L}. {text} ❌", "✅ {L}. {text}"),
        ("{L}. {text}", "{L}. {text} (Correct Answer)"),
        ("{L}. {text}", "{L}. {text} <-- correct"),
        ("{L}. {text}", "**{L}. {text}**"),
        ("- **{L}.** {text}", "- **{L}.** **{text}**"),
        ("- [ ] {text}", "- [x] {text}"),
        ("* [ ] {L}) {text}", "* [X] {L}) {text}"),
        ("( ) {text}", "(x) {text}"),
        ("☐ {text}", "☑ {text}"),
    ],
)
def test_a_marked_option(head, option, right):
    assert_read(written(head, option, right))


@pytest.mark.parametrize(
    "layout",
    [
        {"letters": "АБВ", "foot": "Ответ: {L}"},
        {"letters": "АБВ", "option": "{l}) {text}", "foot": "{l}"},
        {"letters": "ABС", "foot": "ANSWER: {L}"},
        {"letters": "ΑΒΓ", "foot": "Απάντηση: {L}"},
        {"letters": "123", "foot": "Answer: {L}"},
        {"letters": "123", "option": "   {L}. {text}", "foot": "Answer: {text}"},
        {"letters": "123", "option": "({L}) {text}", "right": "({L}) {text} ✓"},
        {"option": "- {text}", "foot": "Answer: {text}"},
        {"option": "- {text}", "right": "- **{text}**"},
        {"option": "{text}", "foot": "Answer: {text}"},
        {"option": "{text}", "foot": "Answer: {L}"},
        {"option": "{L} {text}", "foot": "Answer: {L}"},
        {"option": "Option {L}: {text}", "foot": "Answer: {L}"},
        {"option": "({l}) {text}", "between": "  ", "foot": "Ans: ({l})"},
        {"head": "{n}. {prompt}\nAnswer: {L}"},
    ],
)
def test_other_kinds_of_option(layout):
    assert_read(written(**layout))


def test_a_whole_question_on_one_line():
    text = written(between=" ", foot="Answer: {L}").replace("?\n", "? ").replace("\nAns", " Ans")
    assert_read(text)


@pytest.mark.parametrize(
    "keys",
    [
        "1. B\n2. A\n3. C",
        "Answers:\n1) b\n2) a\n3) c",
        "Answers: 1-B, 2-A, 3-C",
        "Gabarito\n1.B 2.A 3.C",
        "ANSWER KEY\n1B 2A 3C",
        "1-3 BAC",
        "---\n## Answer key\n\n1-B · 2-A · 3-C\n\n---",
        "## Key\nQ1: B\nQ2: A\nQ3: C",
        "Answers\n1. Tin\n2. Argon\n3. Water",
        "## Answers\n1. **B** — It bends.\n2. **A**.\n3. C) Water\n   It flows.",
        "## Answers\n" + written(option="", foot="Answer: {L}\nExplanation: So it is."),
        "## Solutions\n" + written("### Question {n}", option="", foot="**Answer: {L}**"),
        "<details><summary>Answers</summary>\n\n1. B\n2. A\n3. C\n\n</details>",
        "| Q | Topic | Answer |\n|-|-|-|\n| 1 | Metal | B |\n| 2 | Gas | A |\n| 3 | Other | C |",
        "| Q | 1 | 2 | 3 |\n|--|--|--|--|\n| Answer | B | A | C |",
        "| Q | A | Q | A |\n|--|--|--|--|\n| 1 | B | 3 | C |\n| 2 | A | | |",
        "1\tB\n2\tA\n3\tC",
    ],
)
@pytest.mark.parametrize("head", ["{n}. {prompt}", "{prompt}"])
def test_keys_at_the_end(head, keys):
    assert [topic.name for topic in assert_read(f"{written(head)}\n{keys}\n").topics] == ["quiz"]


def test_each_section_may_start_its_numbers_again():
    sections = f"# One\n{written()}\n{{}}\n# Two\n{written('{n}. So: {prompt}')}\n{{}}"
    first, second = "1. B\n2. A\n3. C\n", "1. A\n2. B\n3. B\n"
    for text in (
        sections.format(f"Answers\n{first}", f"Answers\n{second}"),
        sections.format("", f"# Answers\n## One\n{first}\n## Two\n{second}"),
    ):
        bank = read(text)
        keys = [q.keys[0] for q in bank.questions]
        assert (keys, bank.problems) == (["Tin", "Argon", "Water", "Neon", "Lead", "Chalk"], ())


@pytest.mark.parametrize(
    "text",
    [
        written(foot="Difficulty: {L}"),
        written(foot="Your answer: {L}"),
        written(foot="Explanation: The correct answer is not {L}."),
        written(foot="Explanation: The answer is a matter of taste."),
        written(foot="Answer: A\nExplanation: The correct answer is B."),
        written(foot="<details><summary>Hint</summary>{L}</details>"),
        written(foot="<details><summary>Why</summary>\nA) Wrong: no.\nB) It fits.\n</details>"),
        written(foot="Oma vastaus: A\nOikea vastaus: B"),
        written(letters="АБВ", foot="Ответ: B"),
        written(option="* ({l}) {text}"),
        written(option="*{l}) {text}"),
        written(option="**{L}) {text}**"),
        written(option="**{L}) {text}**", right="{L}) {text}"),
        written().replace("B) Tin", "B) **Tin**"),
        written().replace("Tin", "int*"),
        written().replace("metal?", "metal (C)?"),
        written(option="- [ ] {text}"),
        written(option="{text}"),
        written(option="- {text}"),
        written("Part {n}\n{n}. {prompt}").replace("t 1", "t A").replace("t 2", "t B"),
        written() + written("{n}. So: {prompt}") + "\nAnswers\n1. B\n2. A\n3. C",
        written("{prompt}") + "\nAnswers\n1. B\n2. A",
        written()
        + "\n| Q | Form 1 | Form 2 |\n|-|-|-|\n| 1 | A | B |\n| 2 | B | C |\n| 3 | C | A |",
    ],
    ids=range(23),
)
def test_a_key_is_not_made_of_something_else(text):
    bank = read(text)
    assert bank.questions == () and len(bank.problems) >= 3


def test_a_question_that_the_list_of_keys_skips_is_kept_as_a_draft():
    bank = read(written() + "\nAnswers\n1. B\n3. C\n")
    assert found(bank) == [EXPECTED[0], EXPECTED[2]]
    assert [q.prompt for q in bank.unanswered] == ["Which is a gas?"]
    assert [problem.line for problem in bank.problems] == [6]


def test_a_key_in_the_prompts_gap_is_taken_out():
    bank = read(written("{n}. {prompt} ( {L} )"))
    assert found(bank) == [(f"{prompt} ( )", *rest) for prompt, *rest in EXPECTED]


def test_feedback_above_the_options_is_no_part_of_the_prompt():
    head = "Title: T{n}\nPoints: 1\n{n}. {prompt}\n... It is {text}."
    bank = assert_read(written(head, right="*{L}) {text}"))
    assert bank.questions[0].explanation == "It is Tin."


def test_options_keep_their_code():
    bank = read(written(option="- [ ]\n\n```\n{text}\n```\n", right="- [x]\n\n```\n{text}\n```\n"))
    assert [q.keys for q in bank.questions] == [(f"```\n{k}\n```",) for *_, (k,) in EXPECTED]


def test_an_unnumbered_prompt_keeps_its_code():
    bank = read(written("{prompt}\n\n```\nx = {n}\n\ny\n```\n", foot="ANSWER: {L}"))
    assert bank.questions[1].prompt == "Which is a gas?\n\n```\nx = 2\n\ny\n```"


def test_text_under_every_key_explains_it_and_a_closing_remark_does_not():
    bank = assert_read(written(foot="Answer: {L}\n\nIt is {text}, of course."))
    assert bank.questions[2].explanation == "It is Water, of course."
    bank = read(written(foot="Answer: {L}") + "\nLet me know if you want more!")
    assert (bank.questions[2].explanation, len(bank.problems)) == ("", 1)


def test_a_second_copy_of_the_right_option_is_dropped_and_named():
    bank = read(written(foot="Answer: {L}").replace("C) Salt", "C) Salt\nD) Tin"))
    assert found(bank) == EXPECTED and "twice" in bank.problems[0].message


def test_a_stray_line_among_unlettered_options_does_not_shift_the_key():
    text = written(option="{text}", foot="Answer: {L}").replace("metal?", "metal?\nPick one.")
    assert found(read(text)) == EXPECTED[1:]


def test_numbered_options_with_a_letter_for_a_key_in_an_admonition():
    foot = '</div>\n\n??? question "Show Answer"\n    The correct answer is **[{L}]**. So it is.'
    text = written("#### {n}. {prompt}\n\n<div markdown>", "{L}. {text}", None, foot, letters="123")
    assert_read(text.replace("[1]", "A").replace("[2]", "B").replace("[3]", "C"))


@pytest.mark.parametrize(
    "answer", ["A) Neon, C) Salt", "\nA) Neon\nC) Salt", "\n- A\n- C", "A and C. Both are dull."]
)
def test_several_options_copied_out_make_a_select_all_question(answer):
    [question] = read(f"1. Which?\nA) Neon\nB) Tin\nC) Salt\nAnswer: {answer}").questions
    assert question.keys == ("Neon", "Salt")


def test_a_letter_that_is_also_an_option_follows_the_files_other_keys():
    doubtful = "4. Which vitamin?\nA) C\nB) D\nC) K\nAnswer: C\n"
    assert read(written(foot="Answer: {L}") + doubtful).questions[3].keys == ("K",)
    assert len(read(written(foot="Answer: {text}") + doubtful).questions) == 3


def test_a_decimal_may_touch_its_letter():
    assert read("1. Half?\nA.0.5\nB.1.5\nAnswer: A").questions[0].keys == ("0.5",)


def test_tags_in_options_are_text():
    [question] = read("Which folds?\nA) <details>\nB) <p>\nANSWER: A").questions
    assert [option.text for option in question.options] == ["<details>", "<p>"]
