"""One bank, written in each of the conventions that people use, always reads back the same.

Its options are of the sorts that look like labels: numbers, and names with initials.
"""

import csv
import io
import json
import re

import pytest

from banks.loading.sources import read_upload
from banks.readers.layout.lines import classify
from tests.banks.readers.uploads import upload

CHOICES = [
    ("Which of these is a gas?", ("Iron", "Tin", "Neon", "Lead"), 2),
    ("Which river is the longest?", ("The Nile", "The Seine", "The Po", "The Elbe"), 0),
    ("The largest planet is", ("Mars", "Jupiter", "Venus", "Earth"), 1),
    ("What is 12 times 12?", ("124", "142", "122", "144"), 3),
    ("Choose the bird:", ("Bat", "Owl", "Eel", "Ant"), 1),
    ("Who wrote Hamlet?", ("W. Shakespeare", "J. Austen", "C. Dickens", "G. Orwell"), 0),
    ("Which organ pumps blood?", ("Liver", "Lung", "Heart", "Kidney"), 2),
]
EXPECTED = [(prompt, options, (options[key],)) for prompt, options, key in CHOICES]
OPEN = [
    ("What is the capital of France?", "Paris"),
    ("Who wrote Hamlet?", "W. Shakespeare"),
    ("What is 12 times 12?", "144"),
    ("Why is the sky blue?", "Air scatters short waves more than long ones"),
    ("Which planet is the largest?", "Jupiter"),
]


def fill(form, number, place=None):
    """Fill a form in for one of a question's options, by default the right one."""
    prompt, options, key = CHOICES[number - 1]
    place = key if place is None else place
    labels = {"A": "ABCD"[place], "a": "abcd"[place], "i": place + 1, "ring": "ⒶⒷⒸⒹ"[place]}
    return form.format(n=number, prompt=prompt, text=options[place], key="ABCD"[key], **labels)


def written(head="{n}. {prompt}", option="{A}) {text}", tail="", right=None):
    questions = []
    for number, (_, _, key) in enumerate(CHOICES, 1):
        forms = [right if right and place == key else option for place in range(4)]
        options = [fill(form, number, place) for place, form in enumerate(forms)]
        questions.append("\n".join([fill(head, number), *options, fill(tail, number)]).strip())
    return "\n\n".join(questions)


def found(content):
    questions = upload(content).questions
    return [(q.prompt, tuple(option.text for option in q.options), q.keys) for q in questions]


def as_csv(rows):
    file = io.StringIO()
    csv.writer(file).writerows(rows)
    return file.getvalue()


@pytest.mark.parametrize(
    "tail",
    [
        "=> {A}",
        "> {A}",
        "#{A}",
        "Ans>{A}",
        "R/ {a}",
        "R. {a}",
        "答：{A}",
        "答：\n```\n{A}\n```",
        "【答案】{A}【解析】就是这样。",
        "Doğru cevap {A} seçeneğidir.",
        "correct_option: {text}",
        "Die richtige Antwort ist: {text}",
        "A resposta correta é: {text}",
        "Correct Answer: {A} [{text}]",
        "{n}. Answer- {a}) {text}",
        "Ans/ {A}",
        "Ans{n}. {A}",
        "A{n}: {a}",
        "Answer-\n({A}) {text}",
        "Answer: Option {i}",
    ],
)
def test_a_line_that_gives_the_key(tail):
    assert found(written(tail=tail)) == EXPECTED


@pytest.mark.parametrize("tail", ["Your answer: {A}", "Level {A}", "Set B of the paper"])
def test_a_line_that_names_a_letter_and_is_no_key(tail):
    assert not found(written(tail=tail))


@pytest.mark.parametrize(
    "head",
    [
        "Question #{n} Topic 1\n{prompt}",
        "Question {n} (2 points)\n{prompt}",
        "QUESTION {n}:\n{n}) {prompt}",
        "{n}º) {prompt}",
        "{n}ª Questão\n{prompt}",
        "1-{n}. {prompt}",
        "{n}\ufe0f\u20e3 {prompt}",
        "س{n}/ {prompt}",
        "【問{n}】{prompt}",
        "Q- {prompt}",
        "Pregunta {n}\n{prompt}\nSeleccione una:",
        "Q)\n{prompt}",
        "{n}/ {prompt}",
        "Câu {n}:{prompt}",
        "Question {n}\n{prompt}\nQuestion {n} options:",
        "Frage {n}\nFrage markieren\nFragetext\n{prompt}",
        "Question {n}\nComplete\nMark 1.00 out of\n1.00\n{prompt}",
        "{n}. kérdés 1 / 1 pont\n{prompt}",
        "Question {n}: Round {key}\nQuestion: {prompt}",
        "Question {n}: START\n{prompt}\nQuestion {n}: END",
    ],
)
def test_what_stands_around_a_prompt(head):
    assert found(written(head, tail="Answer: {A}")) == EXPECTED


@pytest.mark.parametrize(
    "option",
    [
        "{A}.{text}",
        "{A} {text}",
        "{A}.\n{text}",
        "{A}\n{text}",
        "o {text}",
        "{A}> {text}",
        "<{A}> {text}",
        "{A}= {text}",
        "Option_{a}: {text}",
        "Вариант {A}: {text}",
        "o {a}) {text}",
        "{ring} {text}",
    ],
)
def test_any_prefix_that_counts_labels_options(option):
    assert found(written(option=option, tail="Answer: {A}")) == EXPECTED


@pytest.mark.parametrize("option", ["{i} {text}", "Risposta{i}: {text}"])
def test_digits_label_options_if_they_do_so_in_most_questions(option):
    assert found(written("Q{n}. {prompt}", option, "Answer: {i}")) == EXPECTED


@pytest.mark.parametrize(
    "options",
    [("1 year", "2 years", "3 years"), ("Vitamin A drops", "Vitamin B pills", "Vitamin C syrup")],
)
def test_options_that_only_happen_to_count_keep_their_text(options):
    content = "\n".join(["Which is it?", *options, f"Answer: {options[1]}"])
    assert found(content) == [("Which is it?", options, (options[1],))]


@pytest.mark.parametrize(
    ("head", "right", "wrong"),
    [
        ("{n}. {prompt}", "{A}*) {text}", "{A}) {text}"),
        ("{n}. {prompt}", "({A}) {text}", "{A}) {text}"),
        ("{n}. {prompt}", "{A}) {text} OK", "{A}) {text}"),
        ("{n}. {prompt}", "{A}) {text} // correct", "{A}) {text}"),
        ("{n}. {prompt}", "{a}) (X) {text}", "{a}) ( ) {text}"),
        ("{n}. {prompt}", "( x ) {text}", "(   ) {text}"),
        ("{n}. {prompt}", "{i}. [+] {text}", "{i}. [-] {text}"),
        ("{n}. {prompt}", "● {text}", "○ {text}"),
        ("{n}. {prompt}", "{A}) {text} <------", "{A}) {text}"),
        ("{n}. {prompt}", "X {A}) {text}", "{A}) {text}"),
        ("{prompt}\n{key}", "{text}", "{text}"),
        ("{n}. {prompt}", "V: {text}", "F: {text}"),
        ("{n}. {prompt}", "1 {text}", "0 {text}"),
        ("{n}. {prompt}", "(!) {text}", "(?) {text}"),
        ("~{prompt}", "|+{text}", "|{text}"),
        ("{n}. {prompt}", "*{text}", "{text}"),
        ("#{prompt}", "+{text}", "-{text}"),
        ("I:\nS: {prompt}", "+: {text}", "-: {text}"),
        ("<question{n}> {prompt}", "<variant>+{text}", "<variant>{text}"),
        ("Вопрос: {prompt}", "Правильный ответ: {text}", "Неправильный ответ: {text}"),
        ("Question {n}\n0 / 1 pts\n{prompt}", "Correct Answer\n{text}", "{text}"),
        ("({key}) {n}. {prompt}", "{A}) {text}", "{A}) {text}"),
        ("{key} {n}. {prompt}", "{A}) {text}", "{A}) {text}"),
    ],
)
def test_what_sets_the_right_option_apart(head, right, wrong):
    assert found(written(head, wrong, right=right)) == EXPECTED


@pytest.mark.parametrize(
    "options",
    [
        ("ECG", "X-ray", "CT"),
        ("E. coli", "B. subtilis", "C. tetani"),
        ("Apple", "Pear", "Both a) and b)"),
        ("A-3, B-1, C-2", "A-1, B-2, C-3", "A-2, B-3, C-1"),
    ],
)
def test_signed_options_keep_what_looks_like_labels(options):
    odd = "1947 was the year of which?\n+{}\n-{}\n-{}".format(*options)
    content = f"{written('#{prompt}', '-{text}', right='+{text}')}\n\n#{odd}"
    assert found(content) == [*EXPECTED, ("1947 was the year of which?", options, options[:1])]


@pytest.mark.parametrize(
    "prompt",
    [
        "Consider these:\n1. Water boils.\n2. Ice sinks.\nWhich are true?",
        "What is printed?\nint a = 5;\nprint(a);",
        "Complete it:\n- How are you?\n- ____",
    ],
)
def test_a_prompt_with_no_number_keeps_all_its_lines(prompt):
    content = f"{written('{prompt}', tail='ANSWER: {A}')}\n\n{prompt}\nA) One\nB) Two\nANSWER: B"
    assert found(content) == [*EXPECTED, (prompt, ("One", "Two"), ("Two",))]


def test_paragraphs_above_a_lettered_question_are_not_its_options():
    notes = [f"Traders reached town {n} by river, and came back with salt." for n in range(5)]
    content = "\n\n".join(["Lecture", *notes, "1. Which river?\nA) Po\nB) Ob\nAnswer: A"])
    assert found(content) == [("Which river?", ("Po", "Ob"), ("Po",))]


def test_a_topics_label_is_no_part_of_its_name():
    bank = upload(f"Тема: Природа\n\n{written(tail='Ответ: {A}')}")
    assert [topic.name for topic in bank.topics] == ["Природа"]


def test_steady_fields_under_answers_are_no_options():
    form = "Question: {}\nAnswer: {}\nHint: first\nHint: second"
    bank = upload("\n\n".join(form.format(*pair) for pair in OPEN))
    assert [(q.prompt, q.keys[0], q.options) for q in bank.questions] == [(*x, ()) for x in OPEN]


def test_a_verdict_that_could_be_either_neighbours_is_no_key():
    assert not found(written(option="{text}", right="Correct!\n{text}"))


@pytest.mark.parametrize("title", ["", "Answer Key", "Vastaukset ja selitykset"])
@pytest.mark.parametrize(
    "item",
    [
        "{n}. Answer: {A}\nExplanation: See page\n789.\n",
        "{n}. Resposta: {a}) {text} Explicação: É assim.",
        "{n}. The correct answer is {A}. It is so.",
        "Question {n}\nAnswer: {A}\nIt is so.\n",
        "S{n}. Ans.({a})\nSol. It is so.",
        "{n}. {prompt} — {A}",
        "{n}. {text}",
        "{n}. {text} ({A})",
        "{n} → {A}",
        "{n}\n{A}",
        "{n}. {prompt}\n{A}) {text}\n",
    ],
)
def test_a_section_of_answers_at_the_end(title, item):
    items = [fill(item, number) for number in range(1, len(CHOICES) + 1)]
    assert found("\n".join([written(), "", title, *items])) == EXPECTED


def test_a_table_with_a_few_letters_stays_a_table():
    prompt = "Which is last?\n| Sign | Code |\n|---|---|\n| A | 65 |\n| Z | 90 |"
    assert found(f"1. {prompt}\n\nA) Zed\nB) Ay\nAnswer: A")[0][0] == prompt


def test_boxes_may_share_a_line():
    content = written(option="☐ {text}", right="☒ {text}")
    assert found(re.sub("(?<=[☐☒] )(.*)\n(?=[☐☒])", r"\1  ", content)) == EXPECTED


def test_a_key_may_follow_the_last_option():
    assert found(written(tail="({A})").replace("\n(", " (")) == EXPECTED


def test_a_list_of_keys_may_open_the_file_under_any_label():
    keys = " ".join(fill("{n}{a}", number) for number in range(1, len(CHOICES) + 1))
    assert found(f"Rozwiązania: {keys}\n\n{written()}") == EXPECTED


@pytest.mark.parametrize("item", ["{n}. {A} {text} it is", "{n}. {A}\n#### Why\nIt is so."])
def test_keys_in_a_list_may_have_more_to_say(item):
    items = [fill(item, number) for number in range(1, len(CHOICES) + 1)]
    assert found("\n".join([written(), "", "Answers", *items])) == EXPECTED


def test_a_list_of_keys_goes_on_under_a_heading():
    keys = "Answers: Part one\n1 → C\n2 → A\n3 → B\n\nThe rest:\n4 → D\n5 → B\n6 → A\n7 → C"
    assert found(f"{written()}\n\n{keys}") == EXPECTED


def test_what_to_do_with_a_word_stays_in_its_prompt():
    content = "\n".join(f"{n}.\nTranslate\n{x}\nAnswer: it" for n, x in enumerate("abcd", 1))
    assert all(prompt.startswith("Translate") for prompt, *_rest in found(content))


def test_an_answer_may_be_a_numbered_list():
    content = "Q: Name two metals.\nAns: 1. Iron\n2. Tin\n\nQ: Name a gas.\nAns: Neon"
    assert [keys for *_rest, keys in found(content)] == [("1. Iron\n2. Tin",), ("Neon",)]


def test_columns_of_ticks_may_follow_all_the_options():
    rows = [(p, *options, *(int(n == key) for n in range(4))) for p, options, key in CHOICES]
    assert found(as_csv(rows)) == EXPECTED


def test_a_row_of_keys_is_no_row_of_options():
    keys = "1. (c) 2. (a) 3. (b) 4. (d)\n5. (b) 6. (a) 7. (c)"
    assert found(f"{written()}\n\n{keys}") == EXPECTED


def test_a_table_of_keys_may_be_cut_in_two_by_a_column_of_questions():
    *first, last = written().split("\n\n")
    parts = [*first, "1. C  2. A  5. B  6. A", last, "3. B  4. D  7. C"]
    assert found("\n\n".join(parts)) == EXPECTED


def test_options_may_have_letters_in_squares():
    content = written(option="{A} {text}", tail="Answer: {A}")
    squared = re.sub(r"(?m)^[A-D](?= )", lambda x: chr(0x1F1E6 + "ABCD".index(x[0])), content)
    assert found(squared) == EXPECTED


def test_a_raised_digit_among_keys_is_no_number():
    keys = "1 C ² B\n2 A\n3 B\n4 D\n5 B\n6 A\n7 C"
    assert found(f"{written()}\n\nAnswers\n{keys}") == EXPECTED[1:]


@pytest.mark.parametrize(
    "form",
    [
        "{n}. {prompt} {answer}",
        "{n}. {prompt} ({answer})",
        "{n}. {prompt} = {answer}",
        "{n}. **{prompt}** {answer}",
        "{n}. {prompt} **{answer}**",
        "{n}. {prompt} R: {answer}",
        "{prompt} - ANSWER {answer}",
        "{prompt} correct answers {answer}",
        "{n}) {prompt}\n{n}) {answer}",
        "س{n}: {prompt}\nج{n}: {answer}",
        "Question {n}\n{prompt}\nAnswer {n}\n{answer}",
        "Q - {prompt}\nA - {answer}",
        "Q: {prompt}\nAnswer: {letter}. {answer}",
        "- Question: {prompt}\n- Answer: {answer}",
        "Вопрос {n}:\n{prompt}\n\nОтвет:\n{answer}\n\nИсточник:\nкнига\n\nАвтор:\nникто",
    ],
)
def test_questions_with_no_options(form):
    content = "\n\n".join(
        form.format(n=n, prompt=p, answer=a, letter="ABCD"[n % 4])
        for n, (p, a) in enumerate(OPEN, 1)
    )
    assert [(q.prompt, q.keys[0]) for q in upload(content).questions] == OPEN


@pytest.mark.parametrize("ending", ["({n} marks)", "(May 202{n})", "Explain it in {n} ways."])
def test_what_follows_a_question_on_its_line_may_be_no_answer(ending):
    lines = [f"{n}. {prompt} {ending.format(n=n)}" for n, (prompt, _) in enumerate(OPEN, 1)]
    assert not found("\n".join(lines))


def test_a_line_whose_answer_cannot_be_told_apart_is_reported():
    lines = [f"{prompt} ({answer})" for prompt, answer in OPEN]
    bank = upload("\n".join([*lines[:2], "Name a noble gas", *lines[2:]]))
    assert [q.keys[0] for q in bank.questions] == [answer for _, answer in OPEN]
    assert [problem.line for problem in bank.problems] == [3]


def test_rounds_of_questions_each_followed_by_its_answers():
    lines = [f"{n}. {pair[side]}" for side in (0, 1) for n, pair in enumerate(OPEN, 1)]
    assert [(q.prompt, q.keys[0]) for q in upload("\n".join(lines)).questions] == OPEN


def test_folded_cards_need_not_ask():
    terms = {"Atom": "The least of an element", "Ion": "A charged atom"}
    terms |= {"Mole": "An amount of substance", "Salt": "An ionic compound"}
    form = "<details><summary>{}</summary>\n<table><tr><td>\n\n{}\n\n</td></tr></table>\n</details>"
    content = "\n".join(form.format(*card) for card in terms.items())
    assert {q.prompt: q.keys[0] for q in upload(content).questions} == terms


def test_short_lines_between_questions_are_not_all_taken_for_headings():
    first, *rest = written(tail="Answer: {A}").split("\n\n")
    bank = upload("\n\n".join([first, "Pick a metal\nWood\nGlass\nGold\nClay", *rest]))
    assert any("Wood" in problem.message for problem in bank.problems)


@pytest.mark.parametrize("between", ["##", "~", "|"])
def test_options_that_share_a_cell(between):
    rows = [(p, between.join(options), options[key]) for p, options, key in CHOICES]
    assert found(as_csv([("Question", "Options", "Answer"), *rows])) == EXPECTED


def test_whether_numbers_count_from_0_or_1_is_asked_once_for_the_whole_sheet():
    header = ("Question", "Option A", "Option B", "Option C", "Answer index")
    rows = [("A gas?", "Tin", "Neon", "Oak", "1"), ("A tree?", "Tin", "Neon", "Oak", "2")]
    content = as_csv([header, *rows])
    bank = upload(content)
    assert not bank.questions and bank.doubt.prompt == "A gas?"
    for text, keys in (("Neon", ["Neon", "Oak"]), ("Tin", ["Tin", "Neon"])):
        decisions = {bank.doubt.subject: dict(bank.doubt.choices)[text]}
        decided = read_upload("bank.csv", content.encode(), decisions=decisions)
        assert [q.keys[0] for q in decided.questions] == keys and not decided.doubt


def test_a_separator_in_mid_sentence_needs_no_quotes():
    rows = [";".join((p, *options, "ABCD"[key])) for p, options, key in CHOICES]
    content = "\n".join(["Frage;A;B;C;D;Lösung", *rows, "Eins; zwei?;Ja;Nein; nie;Oft;Selten;B"])
    assert found(content) == [
        *EXPECTED,
        ("Eins; zwei?", ("Ja", "Nein; nie", "Oft", "Selten"), ("Nein; nie",)),
    ]


def test_columns_of_true_and_of_false_options():
    header = ("question", "TRUE_1", "TRUE_2", "FALSE_1", "FALSE_2")
    rows = [("Which are gases?", "Neon", "Argon", "Tin", ""), ("A metal?", "Tin", "", "Oak", "Ash")]
    assert [q.keys for q in upload(as_csv([header, *rows])).questions] == [
        ("Neon", "Argon"),
        ("Tin",),
    ]


def test_each_kind_of_question_may_have_its_own_column_of_keys():
    rows = [(p, "", "|".join(options), "ABCD"[key]) for p, options, key in CHOICES]
    rows += [(prompt, answer, "", "") for prompt, answer in OPEN[:1]]
    bank = upload(as_csv([("question", "answer", "options", "correctOption"), *rows]))
    assert [q.keys for q in bank.questions] == [keys for *_, keys in EXPECTED] + [("Paris",)]


@pytest.mark.parametrize(
    "header", [("Lato A", "Lato B", "Tag"), ("korean", "english", "example_translation")]
)
def test_the_first_two_columns_of_cards_are_their_sides(header):
    cards = [("봄", "spring"), ("여름", "summer"), ("가을", "autumn")]
    rows = [(*card, f"It is {card[1]} in the hills and on the plains.") for card in cards]
    assert [(q.prompt, *q.keys) for q in upload(as_csv([header, *rows])).questions] == cards


@pytest.mark.parametrize("label", ["الشرح", "التعليل", "व्याख्या", "स्पष्टीकरण"])
def test_an_explanation_is_labelled_in_arabic_or_hindi(label):
    text = f"1. Which is a gas?\nA) Iron\nB) Neon\nAnswer: B\n{label}: It glows."
    sheet = f"Question,A,B,Answer,{label}\nWhich is a gas?,Iron,Neon,B,It glows."
    for content in (text, sheet):
        [question] = upload(content).questions
        assert question.explanation == "It glows."


@pytest.mark.parametrize(
    ("letters", "key"),
    [("أبج", "الإجابة: أ، ج"), ("أبج", "الإجابة: أ و ج"), ("कखग", "उत्तर: क और ग")],
)
def test_several_keys_are_listed_in_arabic_or_hindi(letters, key):
    text = "1. Which are gases?\n{}) Neon\n{}) Iron\n{}) Argon\n".format(*letters)
    [question] = upload(text + key).questions
    assert list(question.right_places) == [0, 2]


def test_the_right_option_may_be_copied_out_under_the_last():
    assert found(written(head="{prompt}", option="{a}) {text}", tail="{a}) {text}")) == EXPECTED


def test_a_letter_and_its_text_may_be_joined_by_an_equals_sign():
    text = written(tail="Ans. {A}= {text}")
    assert found(text) == EXPECTED
    assert not any(question.explanation for question in upload(text).questions)


def test_an_equation_under_options_names_none_of_them():
    assert not upload("1. Which holds?\nA) It is odd\nB) It is even\nAnswer: a = 5").questions


def test_a_lone_bullet_under_each_question_is_its_answer():
    pairs = [*OPEN, ("A square has sides of 3 cm.\n\nGive its area in cm².", "9")]
    text = "\n\n".join(f"{prompt}\n\n- {answer}" for prompt, answer in pairs)
    assert [(q.prompt, *q.keys) for q in upload(text).questions] == pairs


def test_a_question_with_no_number_keeps_the_plain_code_under_it():
    prompt = "What does this print?\n\nprint(2 + 2);\nexit();"
    text = written(head="{prompt}", tail="Answer: {A}") + f"\n\n{prompt}\n\nA) 2\nB) 4\nAnswer: B"
    assert found(text) == [*EXPECTED, (prompt, ("2", "4"), ("4",))]


def test_the_names_in_json_may_be_romanian():
    entries = [
        {"textIntrebare": prompt, "raspunsuri": options, "raspunsCorect": key}
        for prompt, options, key in CHOICES
    ]
    assert found(json.dumps(entries)) == EXPECTED


@pytest.mark.parametrize("tail", ["Ans [{a}]", "{n}.Answer- {A}. {text}"])
def test_a_key_may_be_in_square_brackets_or_follow_a_dash(tail):
    assert found(written(tail=tail).split("\n\n")[0]) == EXPECTED[:1]


def test_a_remark_in_italics_after_a_tick_is_no_part_of_the_option():
    assert found(written(right="{A}) {text} ✅ *(oikein)*")) == EXPECTED


def test_options_that_are_called_so_may_share_the_line_of_their_prompt():
    text = written(option="Option {A}: {text}", tail="Correct Answer: {A}")
    assert found("\n".join(" ".join(each.split()) for each in text.split("\n\n"))) == EXPECTED


def test_an_option_that_joins_a_number_to_a_word_is_no_question():
    options = ("2-fold", "3-fold", "4-fold", "5-fold")
    last = "\n".join(["How much did it grow?", *options, "B"])
    text = written(head="{prompt}", option="{text}", tail="{A}")
    assert found(f"{text}\n\n{last}") == [
        *EXPECTED,
        ("How much did it grow?", options, ("3-fold",)),
    ]


def test_the_brackets_of_an_option_that_several_questions_offer_are_no_key():
    text = "\n\n".join(
        f"{number}. Who does job {number}?\nA) The cook\nB) The guard (on duty)\nC) The pilot"
        for number in range(1, 7)
    )
    bank = upload(text)
    assert (len(bank.questions), len(bank.unanswered)) == (0, 6)


def test_code_that_opens_a_brace_has_no_label():
    assert [classify(1, text).own_label for text in ("pets = {", "pets = two")] == ["", "pets"]


def test_two_questions_with_no_rule_between_them_are_not_read_as_one():
    text = written(head="{prompt}", option="====\n{text}", right="====\n#{text}", tail="++++")
    bank = upload(text.replace("++++\n\n", "", 1))
    assert [question.prompt for question in bank.questions] == [each[0] for each in CHOICES[2:]]
    assert "two lists of options" in bank.problems[0].message


def test_bare_options_of_any_number_may_share_a_style_with_lettered_ones():
    lettered = written(head="{prompt}", right="**{A}) {text}**")
    bare = [
        (f"Which is word {n}?", tuple(f"Word {n}{x}" for x in "abcde"[:size]), n % size)
        for n, size in enumerate((4, 2, 3, 4, 2, 5, 3))
    ]
    rest = "\n\n".join(
        "\n".join([prompt, *(f"**{x}**" if x is options[key] else x for x in options)])
        for prompt, options, key in bare
    )
    expected = [(prompt, options, (options[key],)) for prompt, options, key in bare]
    assert found(f"{lettered}\n\n{rest}") == [*EXPECTED, *expected]


def test_a_bold_line_may_be_all_that_starts_a_question():
    lists = [
        tuple(f"{word} {x}" for x in ("here", "there", "away"))
        for word in ("Go", "Be", "Do", "Sit")
    ]
    text = "\n".join("\n".join([f"**Pick one for {each[0]}**", *each]) for each in lists)
    assert [tuple(option.text for option in q.options) for q in upload(text).unanswered] == lists


def test_a_model_answer_in_a_japanese_sheet_is_no_list_of_options():
    rows = [(f"色{n}を挙げよ。", "・赤\n・青\n・緑", n % 3 + 1) for n in range(6)]
    bank = upload(as_csv([("設問", "模範回答（要点）", "必要数"), *rows]))
    assert [question.keys for question in bank.questions] == [("・赤\n・青\n・緑",)] * 6
