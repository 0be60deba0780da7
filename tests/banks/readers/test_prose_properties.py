"""What holds for any text."""

import random

from hypothesis import given, settings
from hypothesis import strategies as st

from banks.loading.sources import read_upload

words = st.lists(
    st.sampled_from(["river", "Nile", "x²", "50%", "naïve", "(sic)", "a*b", "key"]),
    min_size=2,
    max_size=4,
).map(" ".join)
entries = st.tuples(words, st.lists(words, min_size=2, max_size=5, unique=True), st.integers(0, 4))


@settings(max_examples=150, derandomize=True, deadline=None)
@given(
    st.lists(st.tuples(entries, st.booleans()), min_size=2, max_size=6),
    st.sampled_from(["line", "star", "box", "list", "table"]),
    st.sampled_from(["\n", "\n\n"]),
)
def test_each_question_has_its_own_key_or_is_a_draft(written, way, newline):
    lines, listed, expected = [], [], []
    for number, ((prompt, options, key), is_keyed) in enumerate(written, 1):
        key = key % len(options) if is_keyed or number < 3 else None
        lines.append(f"{number}. {prompt} {number}?")
        for place, option in enumerate(options):
            box = "- [x]" if place == key else "- [ ]"
            star = "*" if place == key and way == "star" else ""
            lines.append(f"{box if way == 'box' else star + 'abcde'[place] + ')'} {option}")
        if key is not None:
            letter = "ABCDE"[key]
            lines += [f"Answer: {letter}"] * (way == "line")
            listed += {"list": [f"{number}. {letter}"], "table": [f"| {number} | {letter} |"]}.get(
                way, []
            )
            expected.append((f"{prompt} {number}?", (options[key],)))
    bank = read_upload("quiz.txt", newline.join(lines + listed).encode())
    assert [(q.prompt, q.keys) for q in bank.questions] == expected
    assert len(bank.unanswered) == len(bank.problems) == len(written) - len(expected)


FRAGMENTS = """\
1. Which?¦2. Why¦1.¦3) B¦Q: x¦Q2¦Pregunta 1¦What is it?¦Term¦A sentence.¦A) x¦B) y¦*c) z¦b)¦A: x
А) я¦Б) ю¦a) x b) y¦- [x] p¦- [ ]¦- item¦- **it**¦Answer: B¦Answer:¦Answer: 2¦Answers¦Ответ: Б¦b
True¦#¦---
Explanation: The correct answer is A.¦Solution:¦... Fine¦Title: t¦1-B, 2-A¦1-2 AB¦| 1 | B |¦|¦|-|-|
| Q | 1 | 2 |¦1\tA¦# Head¦## What?¦```¦<details>¦<summary>1. Why?</summary>¦</details>¦¦¦¦x? - y
Frage: x¦Antwort: y¦![a](b.png)¦**¦✅¦(B)¦1. x Answer: B¦Question 2:¦٣. x¦Q: ? A: ¦ß) x""".replace(
    "\n", "¦"
).split("¦")


def test_any_mix_of_lines_ends_in_questions_or_a_problem():
    chance = random.Random(5)
    for _ in range(2500):
        text = "\n".join(chance.choices(FRAGMENTS, k=chance.randint(1, 14)))
        bank = read_upload("quiz.txt", text.encode("utf-8-sig"))
        assert bank.questions or bank.problems, text
        assert all(question.prompt and all(question.keys) for question in bank.questions), text
