import pytest
from hypothesis import given
from hypothesis import strategies as st

from banks.grading import NearMiss, Unreadable, grade
from banks.grading.units import asked_units, split_unit
from banks.loading import sources
from banks.model.question import Kind, Question
from bot.core.catalog.corrections import also_accepting, rekeyed
from bot.core.rounds.responses import is_right


def imported(key, prompt="What is it?"):
    sheet = f'Question,Answer\n"{prompt}","{key}"\nWhat is two and two?,4'
    return sources.read_upload("bank.csv", sheet.encode()).questions[0]


def verdict(question, typed):
    try:
        return grade(question, typed)
    except Unreadable:
        return None


CASES = [
    ("40 mmHg", ["40", "40.0", "40mmHg", "40 mm Hg", "40 mmhg"], ["41", "40 kPa", "40 mm", "40%"]),
    ("125 mL/min", ["125", "125 ml/min", "125 mL per minute"], ["125 L/min", "125 mL", "125 mL/h"]),
    ("-70 mV", ["-70", "−70 mV", "-70 millivolts"], ["70 mV", "-70 MV", "-70 V", "-0.07 V"]),
    ("9.8 m/s²", ["9,8", "9.8 m/s^2", "9.8 m s^-2", "9.8 m/s2"], ["9.8 m/s", "9.8 ms"]),
    ("37 °C", ["37", "37°C", "37 degrees Celsius", "37 C", "37°"], ["37 °F", "37 F", "37 K"]),
    ("5 µm", ["5", "5 um", "5 μm", "5 micrometres"], ["5 mm", "5 μM"]),
    ("20 мс", ["20", "20 мс", "20 ms"], ["20 с"]),
    ("10 units", ["10", "10 U"], ["10 mg", "11"]),
    ("12 metros", ["12", "12 m"], ["12 km", "12 litros"]),
    ("72 beats per minute", ["72", "72 bpm", "72/min"], ["72 Hz", "73 bpm"]),
    ("72 bpm", ["72 beats per minute"], ["72 rpm"]),
    ("60 mph", ["60 miles per hour"], ["60 km/h"]),
    ("5000 cells/µL", ["5000", "5000 cells/uL", "5000/µL"], ["5000 cells/mL", "500"]),
    ("90 mL/min/1.73 m²", ["90", "90 ml/min/1.73m2"], ["90 L/min/1.73 m²", "90 mL/min/2 m²"]),
    ("40 €", ["40", "€40", "40 euros"], ["40 £", "40 $", "41 €"]),
    ("£40", ["40", "40 GBP"], ["€40"]),
    ("8 MB", ["8", "8 megabytes"], ["8 Mb", "8 GB"]),
]


@pytest.mark.parametrize(("key", "rights", "wrongs"), CASES)
def test_the_keys_unit_is_optional_and_another_is_wrong(key, rights, wrongs):
    number, text = imported(key), Question("q", "t", "?", kind=Kind.TEXT, answers=(key,))
    assert number.kind is Kind.NUMBER
    for question in (number, text):
        assert [typed for typed in (key, *rights) if verdict(question, typed) is not True] == []
        assert [typed for typed in wrongs if verdict(question, typed) is not False] == []


@pytest.mark.parametrize(
    "prompt",
    ["A pulse lasts 2 s. What is the delay in ms?", "Delay (ms)?", "How many milliseconds?"],
)
def test_the_unit_that_the_prompt_asks_for_may_be_typed(prompt):
    question = imported("20.5", prompt)
    typed = "20.5 ms", "20.5", "21 ms", "20.5 s"
    assert [verdict(question, each) for each in typed] == [True, True, False, False]


@pytest.mark.parametrize("number", ["5", "6"])
def test_a_unit_that_cannot_be_judged_is_asked_again_whatever_the_number(number):
    assert verdict(imported("5"), f"{number} ms") is None
    assert verdict(imported("5 MHz"), f"{number} mhz") is None


def test_a_key_with_a_thousands_comma_needs_no_unit():
    question = Question("q", "t", "?", kind=Kind.TEXT, answers=("1,000 m",))
    assert [verdict(question, each) for each in ("1000", "1,000 m", "1000 km")] == [
        True,
        True,
        False,
    ]


def test_what_is_counted_may_be_named():
    assert grade(imported("4", "How many chambers has the heart?"), "4 chambers")


@pytest.mark.parametrize("key", ["2s", "1990s", "5 pm", "3 Musketeers", "5G"])
def test_a_name_with_a_number_in_it_needs_all_of_it(key):
    assert not verdict(imported(key), key.rstrip("sG").split()[0])


@pytest.mark.parametrize(
    ("key", "prompt"),
    [
        ("46 chromosomes", "How many chromosomes has a human cell?"),
        ("46 cromosomas", "¿Cuántos cromosomas hay?"),
        ("46 хромосом", "Сколько хромосом у человека?"),
        ("46 Chromosomen", "Wie viele Chromosomen hat der Mensch?"),
    ],
)
def test_what_the_prompt_counts_may_be_left_out(key, prompt):
    question = imported(key, prompt)
    assert [verdict(question, each) for each in ("46", "47", "46 genes")] == [True, False, False]


@pytest.mark.parametrize(
    ("key", "typed", "prompt"),
    [
        ("2 Samuel", "2", "Which book follows 1 Samuel?"),
        ("1984 Orwell", "1984", "Which novel, and by whom?"),
        ("3 million", "3", "It has over a million people. How many?"),
        ("3 millones", "3", "¿Tiene millones de habitantes?"),
        ("46 chromosomes", "46", "What is the diploid number?"),
        ("2.5 tablets", "2,5", "What is the dose?"),
        ("12 метров в секунду", "12", "Какова скорость?"),
        ("5 base pairs", "5 bp", "How long is it?"),
    ],
)
def test_words_that_may_be_no_unit_are_asked_for(key, typed, prompt):
    with pytest.raises(NearMiss):
        grade(imported(key, prompt), typed)


def test_a_yaml_number_takes_a_unit_and_a_tolerance():
    text = b"- prompt: Pressure?\n  answer: 40 mmHg\n  tolerance: 2"
    [question] = sources.read_upload("bank.yaml", text).questions
    assert (question.answers, question.bounds) == (("40 mmHg",), (38, 42))


def test_a_corrected_key_keeps_its_unit():
    question = rekeyed(imported("40 mmHg"), "45")
    assert [is_right(question, each) for each in ("45 mmHg", "45 kPa", "40")] == [
        True,
        False,
        False,
    ]
    question = also_accepting(question, "6 kPa")
    assert [is_right(question, each) for each in ("6 kPa", "6 mmHg", "6")] == [True, False, False]


@given(st.text("0159 .,/^-*()°msVkgperµ\\${}", max_size=30))
def test_nothing_crashes(text):
    split_unit(text), asked_units(text)
    assert verdict(Question("q", "t", text, kind=Kind.TEXT, answers=(text,)), text) is not False
