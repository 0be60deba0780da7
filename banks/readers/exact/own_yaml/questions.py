"""One question of drillbot's YAML format, of any kind."""

import re
from collections.abc import Sequence
from dataclasses import replace

from banks.model.drafts import Draft, Heading, ReadError, Reading, quoted
from banks.model.question import LETTERS, Calculation, Difficulty, Kind, Option, Question
from banks.readers.bounds import with_bounds
from banks.readers.exact.own_yaml.fields import Fields, has_key, pairs, prose_of, text_of
from banks.readers.exact.own_yaml.tree import Node
from banks.readers.keys import read_keys
from banks.readers.shuffling import with_shuffle

_KEYS = (
    *("id", "kind", "prompt", "options", "answer", "tolerance", "range"),
    *("variables", "let", "where", "explanation", "tags", "difficulty", "shuffle"),
)
_OPTION_KEYS = ("right", "wrong", "note")
_DIFFICULTIES = {difficulty.value: difficulty for difficulty in Difficulty}
BOOLEANS = {"true": True, "false": False, "yes": True, "no": False, "on": True, "off": False}
_TYPED_LETTER = re.compile(r"\(?([A-Ja-j])[.)] +(.+)", re.DOTALL)


class Unanswered(ReadError):
    """A question lacks only its key."""

    def __init__(self, message: str, draft: Draft) -> None:
        super().__init__(message)
        self.draft = draft


def read_question(node: Node, heading: Heading, reading: Reading) -> Draft:
    if not node.is_mapping:
        raise ReadError('it needs "prompt:", and "options:" or "answer:".')
    fields = Fields(node, _KEYS, reading)
    kind = _kind(fields)
    question = Question(
        id=fields.text("id"),
        topic="",
        prompt=fields.prose("prompt"),
        explanation=fields.prose("explanation"),
        tags=fields.texts("tags"),
        difficulty=fields.one_of("difficulty", _DIFFICULTIES),
        calculation=_calculation(fields),
    )
    draft = Draft(node.line, heading, question)
    draft = with_shuffle(draft, fields.text("shuffle")) or replace(
        draft, shuffle=fields.one_of("shuffle", BOOLEANS)
    )
    if kind is None or kind in (Kind.CHOICE, Kind.MULTI):
        return _with_options(draft, kind, fields, reading)
    if fields.node("options"):
        raise ReadError(f'a {kind} question has "answer:" and no "options:". Remove one.')
    question = replace(question, kind=kind, answers=_answers(fields, reading))
    ends = _range(fields) if kind is Kind.NUMBER else []
    if question.prompt and not (question.answers or ends):
        needed = "one number" if kind is Kind.NUMBER else "one answer. Add it"
        raise Unanswered(f'it needs {needed} under "answer:".', replace(draft, question=question))
    if kind is Kind.NUMBER:
        question = with_bounds(question, fields.text("tolerance"), ends)
    return replace(draft, question=question)


def _kind(fields: Fields) -> Kind | None:
    """Return None where the options will tell."""
    if written := fields.text("kind").casefold():
        if written not in tuple(Kind):
            raise ReadError(f"the kind {quoted(written)} is unknown. Use one of {', '.join(Kind)}.")
        return Kind(written)
    if fields.node("options"):
        return None
    if any(fields.node(name) for name in ("tolerance", "range", "variables")):
        return Kind.NUMBER
    if fields.text("prompt") and not fields.texts("answer"):
        return Kind.TEXT
    raise ReadError(
        'it has no options. List them under "options:", or add "kind:" with text, number or card.'
    )


def _answers(fields: Fields, reading: Reading) -> tuple[str, ...]:
    node = fields.node("answer")
    nodes = node.children if node and node.is_list else [node] if node else []
    return tuple(filter(None, (prose_of(each, "answer", reading) for each in nodes)))


def _range(fields: Fields) -> list[str]:
    if not (node := fields.node("range")):
        return []
    ends = fields.texts("range") if node.is_list else re.split(r"\.\.| to ", fields.text("range"))
    if len(ends) != 2:
        raise ReadError('"range:" needs two ends, as in [0.4, 0.6].', node.line)
    return [end.strip() for end in ends]


def _calculation(fields: Fields) -> Calculation | None:
    def named(key: str) -> tuple[tuple[str, str], ...]:
        node = fields.node(key)
        if node and not node.is_mapping:
            raise ReadError(f'"{key}:" needs lines such as "n: 1..9" under it.', node.line)
        return tuple(
            (name.text, written(value, key)) for name, value in (pairs(node) if node else ())
        )

    def written(node: Node, key: str) -> str:
        return ", ".join(text_of(each, key) for each in (node.children if node.is_list else [node]))

    where = fields.node("where")
    constraints = (where.children if where.is_list else [where]) if where else []
    if not (variables := named("variables")):
        if constraints or named("let"):
            raise ReadError('"let:" and "where:" need "variables:".')
        return None
    rules = tuple(text_of(each, "where") for each in constraints)
    return Calculation(variables, named("let"), rules, fields.text("tolerance"))


def _with_options(draft: Draft, kind: Kind | None, fields: Fields, reading: Reading) -> Draft:
    options, shows_letters = _options(fields, reading)
    answers, keys, remark = _answers(fields, reading), set[int](), ""
    marked = {index for index, option in enumerate(options) if option.right}

    def unanswered(message: str) -> ReadError:
        if marked or not draft.question.prompt:
            return ReadError(message)
        question = replace(draft.question, kind=kind or Kind.CHOICE, options=tuple(options))
        return Unanswered(message, replace(draft, question=question))

    for answer in answers:
        try:
            found, remark = read_keys(answer, [o.text for o in options], lettered=shows_letters)
        except ReadError as refusal:
            raise unanswered(str(refusal)) from None
        keys |= found
    if keys and marked and keys != marked:
        raise ReadError('"answer:" and "right:" name different options. Remove one.')
    if not (keys := keys or marked):
        raise unanswered('no option is marked right. Write "- right: …" or add "answer: B".')
    question = replace(
        draft.question,
        kind=kind or (Kind.MULTI if len(keys) > 1 else Kind.CHOICE),
        options=tuple(replace(option, right=n in keys) for n, option in enumerate(options)),
        explanation=draft.question.explanation or remark,
    )
    return replace(
        draft, question=question, lettered=shows_letters or any(len(a) == 1 for a in answers)
    )


def _options(fields: Fields, reading: Reading) -> tuple[list[Option], bool]:
    """Return the options, and whether the author typed a letter beside each."""
    node = fields.node("options")
    if not node or not (node.children or node.text):
        raise ReadError('it has no options. List them under "options:".')
    entries = [node] if node.is_mapping else node.children
    labelled = [pair for entry in entries if entry.is_mapping for pair in pairs(entry)]
    if all(e.is_mapping for e in entries) and _run_from_a([key.text for key, _ in labelled]):
        return [Option(prose_of(value, "option", reading)) for _, value in labelled], True
    options = [_option(item, reading) for item in fields.items("options")]
    if have_typed_letters(options):
        return [replace(o, text=_TYPED_LETTER.sub(r"\2", o.text)) for o in options], True
    return options, False


def have_typed_letters(options: Sequence[Option]) -> bool:
    """Does each option start with its own letter, which reading takes off?"""
    typed = (_TYPED_LETTER.fullmatch(option.text) for option in options)
    return _run_from_a([match[1] if match else "" for match in typed])


def _option(node: Node, reading: Reading) -> Option:
    if not node.is_mapping:
        return Option(prose_of(node, "option", reading))
    is_right = has_key(node, "right")
    if is_right == has_key(node, "wrong"):
        start = quoted(node.children[0].text if node.children else "")
        raise ReadError(
            f'the option at {start} needs either "right:" or "wrong:". If it is a plain text '
            "with \": \" or braces, put it in 'single quotes'.",
            node.line,
        )
    fields = Fields(node, _OPTION_KEYS, reading)
    return Option(fields.prose("right" if is_right else "wrong"), is_right, fields.prose("note"))


def _run_from_a(labels: list[str]) -> bool:
    return bool(labels) and [label.upper() for label in labels] == list(LETTERS[: len(labels)])
