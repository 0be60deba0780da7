"""Recognising mended questions and renamed topics, and keeping corrections across revisions."""

from dataclasses import replace
from random import Random
from string import ascii_lowercase

import pytest

from banks.model.question import Kind, Option, Question
from bot.core.catalog.corrections import also_accepting, corrected_alike, rekeyed
from bot.core.catalog.rewording import former_ids, renamed_topics


def choice(number, prompt, right, *wrong):
    return Question(f"{number:016x}", "t", prompt, (Option(right, True), *map(Option, wrong)))


def words(rng, count):
    return " ".join("".join(rng.choices(ascii_lowercase, k=7)) for _ in range(count))


def with_typo(rng, text):
    place = rng.randrange(len(text))
    return text[:place] + text[place + 1 :]


def test_a_typo_anywhere_is_recognised_among_thousands():
    rng, new, gone = Random(1), [], []
    for number in range(3000):
        options = ["True", "False"] if number % 3 else [words(rng, 1) for _ in range(4)]
        texts = [words(rng, 6), *options]
        new.append(choice(number, *texts))
        place = rng.randrange(len(texts))
        texts[place] = with_typo(rng, texts[place])
        gone.append(choice(number + 10**6, *texts))
    assert former_ids(new, gone) == {one.id: old.id for one, old in zip(new, gone, strict=True)}


def test_one_prompt_with_other_options_is_another_question():
    old = choice(1, "Which is a mammal?", "whale", "shark", "trout")
    assert former_ids([choice(2, old.prompt, "bat", "crow", "wren")], [old]) == {}


def test_a_question_as_like_one_as_another_takes_neither_id():
    gone = [
        choice(n, f"Which river flows through the city {x}?", "a", "b") for n, x in enumerate("XY")
    ]
    assert former_ids([choice(9, "Which river flows through the city Z?", "a", "b")], gone) == {}


@pytest.mark.parametrize(
    ("old_options", "new_options", "is_matched"),
    [
        ("CO2 neon argon", "CO2 argon neon", True),
        ("CO2 neon argon", "neon CO2 argon", False),
        ("CO2 neon argon", "CO2 neon xenon", False),
        ("10 20 30", "10 20 30", False),
        ("True False", "True False", False),
    ],
)
def test_a_figure_may_be_mended_where_the_options_do_not_hang_on_it(
    old_options, new_options, is_matched
):
    old = choice(1, "Found in 1745?", *old_options.split())
    new = choice(2, "Found in 1754?", *new_options.split())
    assert former_ids([new], [old]) == ({new.id: old.id} if is_matched else {})


def test_questions_that_differ_only_in_figures_are_not_taken_for_each_other():
    one, two, three = (choice(n, f"What is in figure {n}?", "a", "b", "c") for n in (1, 2, 3))
    assert former_ids([three], [one, two]) == former_ids([two, three], [one]) == {}
    old, new = (choice(n, f"Is {n} over {2 * n} small?", "a", "b", "c") for n in (1, 2))
    assert former_ids([new], [old]) == {}


def test_a_topic_is_renamed_only_to_a_new_one_that_has_its_questions():
    moves = [("a", "x", 9), ("b", "x", 3), ("c", "y", 1), ("d", "old", 5)]
    gone, added = {"a": 10, "b": 3, "c": 10, "d": 5}, {"x": 12, "y": 10}
    assert renamed_topics(moves, gone, added) == {"a": "x"}


def test_a_corrected_key_follows_its_option_through_any_order_and_typo():
    rng = Random(2)
    for _ in range(200):
        old = choice(1, "Which?", *(words(rng, 2) for _ in range(4)))
        options = [replace(each, text=with_typo(rng, each.text)) for each in old.options]
        chosen = options[2].text
        rng.shuffle(options)
        new = replace(old, options=tuple(options))
        assert corrected_alike(old, rekeyed(old, "C"), new).keys == (chosen,)


@pytest.mark.parametrize(
    "options", [("1946", "1945", "1939"), ("1954", "1944", "1939"), ("1945", "1954", "1939")]
)
def test_another_key_or_a_lost_option_ends_a_correction(options):
    old = choice(1, "When?", "1954", "1945", "1939")
    assert corrected_alike(old, rekeyed(old, "B"), choice(1, "When?", *options)) is None


def test_typed_corrections_hold_while_the_answer_does():
    old = Question("q", "t", "Wich river?", kind=Kind.TEXT, answers=("Nile",))
    new, accepting = replace(old, prompt="Which river?"), also_accepting(old, "Nil")
    assert corrected_alike(old, accepting, new) == replace(new, answers=("Nile", "Nil"))
    assert corrected_alike(old, rekeyed(old, "Niger"), new).answers == ("Niger",)
    assert corrected_alike(old, accepting, replace(new, answers=("Congo",))) is None
