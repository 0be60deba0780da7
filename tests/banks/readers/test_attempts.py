"""Pages that show somebody's marked attempt at a quiz."""

import pytest

from tests.banks.readers.uploads import only, upload

QUESTIONS = [
    ("Which is a gas?", ("Iron", "Tin", "Neon"), "Neon"),
    ("Which is a tree?", ("Oak", "Fern", "Moss"), "Oak"),
    ("Which is a bird?", ("Bat", "Wren", "Moth"), "Wren"),
    ("Which is a fish?", ("Cod", "Seal", "Crab"), "Cod"),
    ("Which is a river?", ("Etna", "Gobi", "Nile"), "Nile"),
]
KEYS = {prompt: (key,) for prompt, _options, key in QUESTIONS}


def attempt(form, option_form, marks):
    """Return a page on which the second question was answered wrongly."""
    parts = []
    for n, (prompt, options, key) in enumerate(QUESTIONS, 1):
        pick = "Fern" if n == 2 else key
        listed = (
            option_form.format(letter=letter, text=text, mark=marks[text == pick])
            for letter, text in zip("abc", options, strict=True)
        )
        verdict = "Correct" if pick == key else "Incorrect"
        values = {"verdict": verdict, "said": verdict.lower(), "got": int(pick == key), "key": key}
        parts.append(form.format(n=n, prompt=prompt, options="\n".join(listed), **values))
    return "\n\n".join(parts)


def keys_of(page):
    return {question.prompt: question.keys for question in upload(page).questions}


OPTION_FORMS = pytest.mark.parametrize(
    ("option_form", "marks"),
    [
        ("- [{mark}] {text}", " x"),
        ("{letter}. {text}{mark}", ("", " ✓")),
        ("{letter}) {mark}{text}{mark}", ("", "**")),
    ],
)


@OPTION_FORMS
@pytest.mark.parametrize(
    "form",
    [
        "{n}. {prompt}\n{got} / 1 point\n{options}",
        "Question {n}\n{got} / 1 pts\n{prompt}\n{options}",
        "Question {n}\n{verdict}\nMark {got},00 out of 1,00\nFlag question\n{prompt}\n{options}",
        "{n}. {prompt} *\n{got}/1\n{options}",
        "Pregunta {n}\nFinalizado\nSe puntúa {got},00 sobre 1,00\n{prompt}\n{options}",
        "Вопрос {n}\nВыполнен\nБаллов: {got},00 из 1,00\n{prompt}\n{options}",
    ],
)
def test_a_pick_is_the_key_only_where_it_got_full_marks(form, option_form, marks):
    page = attempt(form, option_form, marks)
    assert keys_of(page) == {prompt: key for prompt, key in KEYS.items() if key != ("Oak",)}
    assert "Which is a tree?" in " ".join(problem.message for problem in upload(page).problems)


@OPTION_FORMS
@pytest.mark.parametrize(
    "form",
    [
        "Question {n}\n{verdict}\nMark {got}.00 out of 1.00\n{prompt}\nSelect one:\n{options}\n"
        "Feedback\nYour answer is {said}.\nThe correct answer is: {key}",
        "{n}) {prompt}\n{options}\nYour answer is {said}.\nScore: {got}\nAccepted Answers:\n{key}",
    ],
)
def test_the_stated_key_overrules_a_wrong_pick(form, option_form, marks):
    assert keys_of(attempt(form, option_form, marks)) == KEYS


@pytest.mark.parametrize(
    "form",
    [
        "{got} / 1 point\n{n}. {prompt}\n{options}",
        "{n}. {prompt}\n{options}\n{got} / 1 point",
    ],
)
def test_a_score_between_two_questions_keys_neither_wrongly(form):
    keys = keys_of(attempt(form, "- [{mark}] {text}", " x"))
    assert len(keys) == 3
    assert keys.items() <= KEYS.items()


def test_the_right_option_may_be_repeated_after_its_verdict():
    form = "{n}. {prompt}\n{options}\n\nCorrect {key}\n1 / 1 point"
    assert keys_of(attempt(form, "{text}", ("", ""))) == KEYS


def test_fractions_and_verdicts_can_be_options():
    question = only("What is a half?\n1/2\n1/3\nCorrect\nAnswer: A")
    assert [option.text for option in question.options] == ["1/2", "1/3", "Correct"]


def test_a_key_may_copy_several_options_that_have_commas():
    options = "a. Paris, France\nb. Rome, Spain\nc. Lima, Peru"
    question = only(f"Which?\n{options}\nThe correct answers are: Paris, France, Lima, Peru")
    assert question.keys == ("Paris, France", "Lima, Peru")


@pytest.mark.parametrize("right", ["\n\nCorrect\n", "\n\nCorrect\n\nWell done.\n", ""])
@pytest.mark.parametrize("wrong", ["\n\nIncorrect\n", " ❌"])
def test_a_pick_that_is_called_wrong_is_no_key(right, wrong):
    page = keyed("{n}. {prompt}", "- [x] {text}" + right, "- [ ] {text}")
    page = page.replace(f"[x] Oak{right}", "[ ] Oak").replace("[ ] Fern", f"[x] Fern{wrong}")
    questions = upload(page).questions
    assert [(q.prompt, tuple(x.text for x in q.options), *q.keys) for q in questions] == [
        question for question in QUESTIONS if question[2] != "Oak"
    ]


def keyed(question_form, right, wrong):
    return "\n\n".join(
        "\n".join(
            [question_form.format(n=n, prompt=prompt)]
            + [
                (right if text == key else wrong).format(letter=letter, text=text)
                for letter, text in zip("ABC", options, strict=True)
            ]
        )
        for n, (prompt, options, key) in enumerate(QUESTIONS, 1)
    )


@pytest.mark.parametrize(
    "forms",
    [
        ("{n}. {prompt}", "{letter}) {text}\n✓", "{letter}) {text}"),
        ("{n}. {prompt}", "✓\n{letter}) {text}", "{letter}) {text}"),
        ("{n}. {prompt}", "{letter}) {text}", "{letter}) {text} ❌"),
        ("Question: {prompt}", "Answer: {text}", "Wrong: {text}"),
        ("{prompt} *\n1/1", "{text} ✓", "{text}"),
        ("{n}. {prompt}\n2 points", "{text} ✓", "{text}"),
        ("{n}. {prompt}\nAnswers:", "{text} (correct)", "{text}"),
        ("{n}. {prompt}\nОтветы:", "+{text}", "{text}"),
        ("**{n}. {prompt}**\\", "{letter}. **{text}**\\", "{letter}. {text}\\"),
        ("{n}. {prompt}<br>", "{letter}. {text} &#10004;<br>", "{letter}. {text}<br>"),
        ("### {prompt}", "&emsp;{letter}. {text} :white_check_mark:", "&emsp;{letter}. {text}"),
        ("Question {n} of 5\n{prompt}", "*{letter}) {text}", "{letter}) {text}"),
        ("Pregunta {n}/5: {prompt}", "*{letter}) {text}", "{letter}) {text}"),
    ],
)
def test_what_a_quiz_page_shows_around_its_questions_is_understood(forms):
    questions = upload(keyed(*forms)).questions
    assert [(q.prompt, tuple(x.text for x in q.options), *q.keys) for q in questions] == QUESTIONS


def test_a_tick_that_could_be_either_neighbours_is_no_key():
    assert not upload("1. Which is a gas?\nA) Iron\n✓\nB) Neon\nC) Tin").questions


def test_fractions_that_answer_questions_are_no_scores():
    cards = "\n".join(f"What is {n}/{n * n} in lowest terms?\n1/{n}" for n in range(2, 8))
    assert [q.keys for q in upload(cards).questions] == [(f"1/{n}",) for n in range(2, 8)]
