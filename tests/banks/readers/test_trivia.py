import base64
import json
from html import escape
from urllib.parse import quote

import pytest

from banks.model.drafts import Reading
from banks.model.question import Doubt, Subject
from banks.readers.exact.quiz_json import read_json
from tests.banks.readers.uploads import complaint, only, upload


def listed(*answers, options=("x", "y", "z")):
    return json.dumps(
        [{"question": f"Q{n}", "options": options, "answer": a} for n, a in enumerate(answers)]
    )


@pytest.mark.parametrize("code", [escape, quote, lambda t: base64.b64encode(t.encode()).decode()])
def test_open_trivia_in_each_encoding(code):
    texts = {"type": "multiple", "difficulty": "hard", "category": "Science: Computers"}
    texts |= {"question": "What's <b> for?", "correct_answer": "Bold & dark"}
    entry = {key: code(text) for key, text in texts.items()}
    bank = upload(json.dumps({"results": [entry | {"incorrect_answers": [code("A break")]}]}))
    [question], [topic] = bank.questions, bank.topics
    assert (question.prompt, question.keys) == ("What's <b> for?", ("Bold & dark",))
    assert (question.difficulty, topic.name, topic.area) == ("hard", "Computers", "Science")


@pytest.mark.parametrize(
    ("content", "keys"),
    [
        (listed("y", "C"), ["y", "z"]),
        (listed(0, 2), ["x", "z"]),
        (listed(1, 3), ["x", "z"]),
        (listed(1, 2), []),
        (listed(0, 3), []),
        (listed(2, 8, options=(8, 4, 2)), ["2", "8"]),
        (listed(1, 3, options=(3, 2, 1)), []),
        ('{"q": "Q", "answers": [{"text": "x"}, {"text": "y", "isCorrect": true},]}', ["y"]),
        ('{"question": "Q", "A": "x", "B": "y", "answer": "B"}\n{"q": "R", "a": "z"}', ["y", "z"]),
        ('[{"question": "Q", "picks": ["x", "y"], "answer": "B"}]', []),
    ],
)
def test_a_json_key_is_never_guessed(content, keys):
    bank = upload(content)
    assert [key for question in bank.questions for key in question.keys] == keys
    assert bool(bank.problems) == (not keys)


def test_json_problems_name_their_place():
    assert upload('[{"q": "Q", "a": "x"},\n{"other": 1}]').problems[0].line == 2
    assert "entry 2" in upload(listed("x", "w")).problems[0].message
    assert "cut short" in complaint('[{"question": "Q')
    assert "nested" in complaint('{"a":' * 5000)


def test_red_answers_stay_as_written():
    bank = upload(
        "AUTHOR: me\nCONFIG:\n  bot_plays: false\nCode?:\n- 07\n- 12:30\nTrue?:\n- No\n"
        "Show?:\n- Star Trek: Voyager\nCode?:\n- 1.10\nEmpty?:\n"
    )
    keys = [("07", "12:30"), ("No", "False"), ("Star Trek: Voyager",), ("1.10",)]
    assert [question.keys for question in bank.questions] == keys
    assert [problem.line for problem in bank.problems] == [11, 13] and len(bank.unanswered) == 1


def test_red_needs_no_header_and_allows_no_alias():
    assert only("Capital of Peru?:\n- Lima\n- Ciudad de los Reyes\n").kind == "text"
    assert "aliases" in complaint("AUTHOR: me\nOne?:\n- &a x\nTwo?:\n- *a\n")


@pytest.mark.parametrize(
    "entry",
    [
        {"question": "Gas?", "options": ["A. Tin", "B. Neon"], "answer": "B. Neon"},
        {"question": "Gas?", "options": ["A) Tin", "B) Neon"], "answer": "B"},
        {
            "question": "Gas?",
            "options": [{"id": "o7", "text": "Tin"}, {"id": "o3", "text": "Neon"}],
            "correct": "o3",
        },
        {"pregunta": "Gas?", "opciones": ["Tin", "Neon"], "respuesta_correcta": "Neon"},
        {"frage": "Gas?", "antwort_1": "Tin", "antwort_2": "Neon", "richtig": "Neon"},
        {"pergunta": "Gas?", "resposta": "Neon", "errada1": "Tin"},
    ],
)
def test_json_with_other_labels_and_names(entry):
    question = only(json.dumps({"quiz": [entry]}))
    assert {(o.text, o.right) for o in question.options} == {("Tin", False), ("Neon", True)}


def test_a_picture_that_json_names_is_not_lost_in_silence():
    bank = upload('[{"question": "Who is this?", "image": "ada.jpg", "answer": "Ada"}]')
    assert "missing picture" in bank.questions[0].prompt
    assert "ada.jpg" in bank.problems[0].message


FACTS = [
    ("Which of these is a gas?", ["Tin", "Neon", "Zinc"], 1),
    ("Which of these is a river?", ["Nile", "Etna", "Gobi"], 0),
    ("Which of these is a bird?", ["Carp", "Mole", "Wren"], 2),
    ("Which of these is a tree?", ["Fern", "Oak", "Moss"], 1),
]


def flagged(options, right, flag):
    return [{"zz": text, flag: place == right} for place, text in enumerate(options)]


def keys_of(records):
    return [key for question in upload(json.dumps(records)).questions for key in question.keys]


@pytest.mark.parametrize(
    "record",
    [
        lambda q, options, right: {"question": q, "answers": flagged(options, right, "ok")},
        lambda q, options, right: {"kk": q, "vv": flagged(options, right, "ok")},
        lambda q, options, right: {"kk": q, "vv": options, "oo": options[right]},
        lambda q, options, right: {"kk": q, "vv": options, "oo": right},
        lambda q, options, right: {"question": q, "picks": options, "answer": "ABC"[right]},
        lambda q, o, right: {"kk": q, "vv": dict(zip("abc", o, strict=True)), "oo": "abc"[right]},
        lambda q, o, right: {"kk": q, "v1": o[0], "v2": o[1], "v3": o[2], "oo": f"v{right + 1}"},
        lambda q, o, right: {"kk": q, "vv": [[text, text == o[right]] for text in o]},
        lambda q, o, right: {"kk": {"question": q}, "options": flagged(o, right, "correct")},
        lambda q, o, right: {"type": 1, "title": q, "vv": o, "answer": "ABC"[right]},
        lambda q, o, right: {"q": q, "o": o, "a": [right]},
    ],
)
def test_json_fields_are_told_by_their_values(record):
    assert keys_of({"all": [record(*fact) for fact in FACTS]}) == ["Neon", "Nile", "Wren", "Oak"]


@pytest.mark.parametrize("flag", ["selected", "isWrong"])
def test_a_flag_that_means_something_else_is_no_key(flag):
    assert not keys_of([{"q": q, "options": flagged(o, right, flag)} for q, o, right in FACTS])


def test_json_of_other_things_holds_no_questions():
    people = [{"name": name, "pets": pets, "age": 30 + n} for name, pets, n in FACTS]
    assert "no questions" in complaint(json.dumps(people))


def test_one_faulty_number_costs_only_its_question():
    bank = upload(listed(*[0, 1, 2] * 20, 3))
    assert [question.keys for question in bank.questions[:3]] == [("x",), ("y",), ("z",)]
    assert (len(bank.questions), len(bank.unanswered)) == (60, 1)


def test_what_somebody_picked_is_no_key():
    assert not keys_of([{"q": q, "options": o, "userAnswer": o[n]} for q, o, n in FACTS])


def test_the_sender_is_asked_how_json_numbers_count():
    asked, decided = Reading("", ""), Reading("", "", decisions={Subject.KEY: "from1"})
    read_json(listed(1, 2), asked)
    read_json(listed(1, 2), decided)
    assert asked.doubt == Doubt(Subject.KEY, "Q0", (("y", "from0"), ("x", "from1")))
    assert [draft.question.keys for draft in decided.drafts] == [("x",), ("y",)]


def test_json_records_that_a_table_would_join_are_refused():
    records = [{"kk": q, "vv": text, "ok": text == o[n]} for q, o, n in FACTS for text in o]
    assert "no questions" in complaint(json.dumps(records))


@pytest.mark.parametrize("field", ["imgPath", "imgUrl", "imagePath"])
def test_a_picture_under_these_names_is_no_part_of_the_id(field):
    record = {"question": "Which sign is this?", "options": ["Stop", "Yield"], "answer": "Stop"}
    shown = only(json.dumps([record | {field: "stop.png"}]))
    assert "picture" in shown.prompt
    assert shown.id == only(json.dumps([record])).id


def test_json_of_an_unknown_shape_keeps_its_other_questions():
    records = [{"kk": q, "vv": o, "oo": "abc"[n]} for q, o, n in FACTS]
    others = [{"kk": "Who wrote Emma?", "oo": "Austen"}, {"kk": "Why?", "vv": ["x", "y"], "oo": ""}]
    bank = upload(json.dumps([{"kk": "Unit 1", "parts": [{"items": records + others}]}]))
    assert [question.kind for question in bank.questions] == ["choice"] * 4 + ["card"]
    assert len(bank.unanswered) == 1


def test_two_fields_that_could_be_the_key_give_none():
    assert not keys_of([{"kk": q, "vv": o, "oo": o[n], "pp": o[n - 1]} for q, o, n in FACTS])


def test_other_spellings_of_an_answer_are_no_options():
    records = [{"question": q, "aliases": o, "answer": o[n]} for q, o, n in FACTS]
    assert {question.kind for question in upload(json.dumps(records)).questions} == {"card"}
